package sim_test

import (
	"fmt"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// desk is a wan at 0,0 and a PC of 10 Mbit/s at 10,0.
func desk(events ...sim.Scheduled) *sim.Level {
	level := wire(spread(lanLevel(sim.Wan, sim.PC), 0, 10), 0, 1)
	level.Parts[1].Demand, level.Events = sim.Some(10*sim.Mbit), events
	return level
}

func TestARushHourAndAStormEachScaleTheirOwnTraffic(t *testing.T) {
	level := desk(
		sim.Scheduled{What: sim.RushHour, Tick: 1, Ticks: 2, Scale: sim.Some(1500)},
		sim.Scheduled{What: sim.Storm, Tick: 2, Scale: sim.Some(10_000)},
	)
	level.DemandScale = sim.Some(2000)
	w := running(t, level)
	var events []sim.Event
	for tick, load := range []int64{21_100, 31_100, 41_000, 31_000, 31_000} {
		events = append(events, w.Step()...)
		equal(t, fmt.Sprint("load on tick ", tick), cable(t, w, 0, 1).Load, load)
	}
	deepEqual(t, "events", events, []sim.Event{
		{Tick: 1, What: sim.RushHour, Part: sim.NoID, Share: 1500}, {Tick: 2, What: sim.Storm, Part: sim.NoID, Share: 10_000},
	})
}

func TestACutTakesDownWhatCrossesItAndIsNoOverload(t *testing.T) {
	level := desk(sim.Scheduled{What: sim.CableCut, Tick: 3, Area: sim.BoxOf(at(5), at(5))})
	level.Parts = append(level.Parts, sim.Part{ID: 2, Kind: sim.PC, At: at(4)})
	w := running(t, wire(level, 0, 2))
	deepEqual(t, "events", record(w, 4), []sim.Event{{Tick: 3, What: sim.CableDown, Ends: sim.Ends{0, 1}, Cut: true, Part: sim.NoID}})
	equal(t, "the cable short of the cut is down", cable(t, w, 2, 0).Down, false)
	equal(t, "device-ticks served", w.Ledger().Served, 7)
	equal(t, "drops", w.Ledger().Drops, 0)
}

func TestNightfallAndAFailureTakeSupplyAwayForTheirTime(t *testing.T) {
	level := powerLevel(sim.Solar, sim.Generator, sim.Substation, sim.Machine)
	level.Events = []sim.Scheduled{{What: sim.Nightfall, Tick: 1, Ticks: 2}, {What: sim.SourceFails, Tick: 2, Ticks: 2, Part: 1}}
	w := running(t, level)
	var events []sim.Event
	for tick, want := range []int64{960, 900, 0, 60, 960} {
		events = append(events, w.Step()...)
		_, offer := w.PowerBalance()
		equal(t, fmt.Sprint("offer on tick ", tick), offer, want)
		equal(t, "failed", w.PartStatus(1).Condition == sim.Failed, want < 900)
	}
	deepEqual(t, "events", events, []sim.Event{
		{Tick: 1, What: sim.Nightfall, Part: sim.NoID}, {Tick: 2, What: sim.SourceFails, Part: 1}, {Tick: 2, What: sim.Brownout, Part: 0},
	})
}

func TestOnlyAGeneratorOrPanelThatIsThereCanFail(t *testing.T) {
	level := powerLevel(sim.Battery, sim.Pole)
	for id := range sim.ID(3) {
		level.Events = append(level.Events, sim.Scheduled{What: sim.SourceFails, Part: id})
	}
	w := running(t, level)
	equal(t, "events", len(w.Step()), 0)
	equal(t, "the battery", w.PartStatus(0).Condition, sim.Fine)
}

func TestABrownoutNamesTheGridThatHasJustFallenShort(t *testing.T) {
	level := powerLevel(sim.Pole, sim.Machine, sim.Pole, sim.Pole, sim.Machine, sim.Generator, sim.Solar)
	level.Events = []sim.Scheduled{{What: sim.SourceFails, Tick: 4, Part: 5}}
	w := running(t, spread(level, 0, 1, 2, 30, 31, 32, 33))
	events := record(w, 2)
	apply(t, w, sim.Remove{}) // the dead grid is now named 2
	deepEqual(t, "events", only(sim.Brownout, append(events, record(w, 4)...)), []sim.Event{
		{What: sim.Brownout, Part: 0}, {Tick: 4, What: sim.Brownout, Part: 3, Share: 400},
	})
}

func TestAWanThatIsStillBeingBuiltServesNobody(t *testing.T) {
	level := lanLevel(sim.PC)
	level.BuildTicks = 10
	w := running(t, level)
	run(w, 1)
	apply(t, w, sim.Place{Kind: sim.Wan, At: at(1)})
	edit(t, w, sim.Connect{From: at(0), To: at(1)}) // the editor's cable is ready at once
	run(w, 10)
	equal(t, "device-ticks served while it is built", w.Ledger().Served, 0)
	run(w, 1)
	equal(t, "device-ticks served once it stands", w.Ledger().Served, 1)
}

func TestLosingPowerIsReportedOnceForAllWhoFallAsleep(t *testing.T) {
	w := running(t, bothLevel(sim.Generator, sim.Substation, sim.Switch, sim.PC))
	run(w, 2)
	apply(t, w, sim.Remove{})
	deepEqual(t, "events", record(w, 5), []sim.Event{
		{Tick: 2, What: sim.Brownout, Part: 1}, {Tick: 2, What: sim.FellAsleep, Part: 2, Count: 2},
	})
}

func TestAnOverloadAndItsDropAreReportedOnTheirOwnTicks(t *testing.T) {
	level := desk(sim.Scheduled{What: sim.RushHour, Tick: 10, Scale: sim.Some(39_890)}) // a stress of 2000
	w := running(t, level)
	deepEqual(t, "events", record(w, 190)[1:], []sim.Event{{Tick: 10, What: sim.Overload, Ends: sim.Ends{0, 1}, Part: sim.NoID, Share: 2000}})
	equal(t, "down before tick 190", cable(t, w, 0, 1).Down, false)
	deepEqual(t, "events", w.Step(), []sim.Event{{Tick: 190, What: sim.CableDown, Ends: sim.Ends{0, 1}, Part: sim.NoID, Share: 2000}})
	equal(t, "down after it", cable(t, w, 0, 1).Down, true)
}

func TestAnArrivalKeepsItsTileAndTakesTheNextID(t *testing.T) {
	w := running(t, desk(sim.Scheduled{What: sim.Arrival, Tick: 2, Kind: sim.Camera, At: at(5), Demand: sim.Some(7)}))
	refused(t, w, sim.Player, sim.Reserved, sim.Place{Kind: sim.Hub, At: at(5)})
	refused(t, w, sim.Player, sim.Reserved, sim.Relocate{Tiles: []sim.Tile{at(10)}, By: at(-5)})
	apply(t, w, sim.Place{Kind: sim.Hub, At: at(6)})
	deepEqual(t, "events", record(w, 3), []sim.Event{{Tick: 2, What: sim.Arrival, Part: 3}})
	got, _ := w.PartAt(at(5))
	equal(t, "newcomer", got, sim.Part{ID: 3, Kind: sim.Camera, At: at(5), Demand: sim.Some(7), Locked: true})
}

func TestOnlyDevicesToComeKeepAnUptimeGoalAlive(t *testing.T) {
	for kind, lostAt := range map[sim.Kind]int64{sim.Hub: 11, sim.PC: 19} {
		level := lanLevel(sim.Wan, sim.PC)
		level.Ticks, level.Goals = 100, []sim.Goal{{Kind: sim.Uptime, Target: 900}}
		level.Events = []sim.Scheduled{{What: sim.Arrival, Tick: 50, Kind: kind, At: at(9)}}
		w := running(t, level)
		run(w, 100)
		equal(t, "tick of the loss", w.Tick(), lostAt)
	}
}

func TestEachTriggerIsReachedAtItsFigureAndNoFurther(t *testing.T) {
	level := troubledShift()
	level.Parts[4].Output = sim.Some(150)
	w := running(t, level)
	apply(t, w, sim.Place{Kind: sim.Hub, At: sim.Tile{Y: 3}}, sim.Connect{From: at(0), To: sim.Tile{Y: 3}})
	check := func(figures map[sim.TriggerKind]int64) {
		for kind, figure := range figures {
			got := [2]bool{w.Reached(sim.Trigger{Kind: kind, Value: figure}), w.Reached(sim.Trigger{Kind: kind, Value: figure + 1})}
			equal(t, kind.Figure().Name, got, [2]bool{true, false})
		}
	}
	check(map[sim.TriggerKind]int64{
		sim.PartsBuilt: 1, sim.CableLaid: 3, sim.DevicesOnline: 2, sim.TimePassed: 0, sim.StressReached: 2000, sim.GridsShort: 1,
	})
	run(w, 200)
	check(map[sim.TriggerKind]int64{sim.DevicesOnline: 1, sim.TimePassed: 200, sim.CablesDropped: 1})
	equal(t, "no trigger", w.Reached(sim.Trigger{}), false)
}

func TestAnEventThatCouldNotHappenIsRefused(t *testing.T) {
	for message, event := range map[string]sim.Scheduled{
		`a rush-hour event needs a "scale"`:                                 {What: sim.RushHour},
		`a nightfall event needs a level with the "power" system`:           {What: sim.Nightfall},
		"a cable-cut event has a key that belongs to another kind of event": {What: sim.CableCut, Ticks: 1},
		"the area from 64,0 to 64,0 is not within the 64×32 board":          {What: sim.Arrival, At: at(64)},
		"a level cannot schedule this kind of event":                        {What: sim.Brownout},
	} {
		_, err := sim.NewWorld(desk(event))
		equal(t, "error", fmt.Sprint(err), message)
	}
	simtest.World(t, desk(sim.Scheduled{What: sim.Arrival, At: at(63)}))
}
