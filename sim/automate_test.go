package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func between(from, until int16) sim.Hours { return sim.Hours{From: from * 60, Until: until * 60} }

func TestHoursHoldFromTheirFirstTickAndMayPassMidnight(t *testing.T) {
	const hour = sim.TicksPerHour
	for _, c := range []struct {
		hours        sim.Hours
		at, changeIn int64
		holds        bool
	}{
		{between(9, 16), 9*hour - 1, 1, false}, {between(9, 16), 9 * hour, 7 * hour, true},
		{between(9, 16), 16*hour - 1, 1, true}, {between(9, 16), 16 * hour, 17 * hour, false},
		{between(22, 6), 0, 6 * hour, true}, {between(22, 6), 12 * hour, 10 * hour, false},
		{between(22, 0), 23 * hour, hour, true}, {sim.Hours{}, 23 * hour, hour, true},
	} {
		equal(t, fmt.Sprint(c), [2]any{c.hours.Hold(c.at), c.hours.ChangeIn(c.at)}, [2]any{c.holds, c.changeIn})
	}
}

func TestDaylightRisesAndSetsAsASineDoes(t *testing.T) {
	terms := sim.Terms{Daylight: between(7, 19)}
	for hour, want := range map[int64]int64{6: 0, 7: 0, 9: 500, 10: 705, 13: 1000, 17: 500, 19: 0, 21: 0, 27: 0} {
		equal(t, fmt.Sprint("sun at ", hour), terms.Sun((hour-6)*sim.TicksPerHour), want)
	}
}

// threeBays has a generator (0) and a pole (1) with a machine (2). Breakers (3, 6) lead to two more poles (4, 7), each with a machine (5, 8).
func threeBays(output int32) *sim.Level {
	level := powerLevel(sim.Generator, sim.Pole, sim.Machine, sim.Breaker, sim.Pole, sim.Machine, sim.Breaker, sim.Pole, sim.Machine)
	spread(level, 19, 20, 21, 24, 28, 29, 16, 12, 11)
	level.Parts[0].At.Y, level.Parts[0].Output = 3, sim.Some(output)
	return level
}

func shedding(output int32) *sim.Level {
	level := threeBays(output)
	level.Parts[3].Priority, level.Parts[6].Priority = 1, 2
	return level
}

func openBreakers(w *sim.World) [2]bool { return [2]bool{w.IsOpen(3), w.IsOpen(6)} }

func TestABreakerIsClosedOnlyWithinItsHours(t *testing.T) {
	w := running(t, threeBays(900))
	undo := apply(t, w, sim.Automate{At: at(24), Hours: between(7, 8)})
	equal(t, "in service at 06:00", w.InService(), 2)
	morning := w.Freeze()
	deepEqual(t, "events", slices.DeleteFunc(record(w, 3*sim.TicksPerHour), func(e sim.Event) bool { return e.What == sim.Brownout }), []sim.Event{
		{Tick: sim.TicksPerHour, What: sim.HoursBegan, Part: 3, Count: 1}, {Tick: 2 * sim.TicksPerHour, What: sim.HoursEnded, Part: 3, Count: 1},
	})
	equal(t, "ticks in service", w.Ledger().Served, 7*sim.TicksPerHour)
	ahead, _ := morning.WhatIf(sim.TicksPerHour, nil, nil)
	equal(t, "what if it were 07:00", ahead.InService(), 3)
	w.Revert(ahead.Freeze())
	equal(t, "back at 07:00", w.InService(), 3)
	apply(t, w, sim.Toggle{At: at(24)})
	equal(t, "opened by hand", w.InService(), 2)
	w.Revert(morning)
	apply(t, w, undo...)
	equal(t, "with the hours undone", w.InService(), 3)
}

func TestOnlyWhatMakesSenseCanBeAutomated(t *testing.T) {
	w := running(t, threeBays(900))
	for _, move := range []sim.Automate{
		{At: at(20), Hours: between(7, 8)}, {At: at(24), Hours: between(7, 7)}, {At: at(24), Hours: between(7, 24)},
		{At: at(24), Priority: sim.MaxPriority + 1}, {At: at(24), Hours: between(7, 8), Priority: 1},
	} {
		refused(t, w, sim.Player, sim.CannotAutomate, move)
	}
}

func TestTheLowestPriorityIsShedFirstAndOnlyAsFarAsIsNeeded(t *testing.T) {
	for output, want := range map[int32][2]bool{450: {}, 449: {true, false}, 300: {true, false}, 299: {true, true}, 0: {}} {
		equal(t, fmt.Sprint("open with ", output, " kW"), openBreakers(simtest.World(t, shedding(output))), want)
	}
}

func TestWhatIsKeptDoesNotRebootAndWhatWasShedComesBack(t *testing.T) {
	level := shedding(150)
	level.LAN, level.Cables = true, []sim.Cable{{Ends: sim.Ends{2, 10}}}
	level.Parts = append(level.Parts,
		sim.Part{ID: 9, Kind: sim.Generator, At: sim.Tile{X: 21, Y: 3}}, sim.Part{ID: 10, Kind: sim.Wan, At: at(40)})
	level.Events = []sim.Scheduled{{What: sim.SourceFails, Part: 9, Tick: 10, Ticks: 200}}
	w := running(t, level)
	events := record(w, 600)
	equal(t, "ticks in service", w.Ledger().Served, 600)
	deepEqual(t, "shed", only(sim.LoadShed, events), []sim.Event{{Tick: 10, What: sim.LoadShed, Part: 3, Count: 2}})
	deepEqual(t, "reclosed", only(sim.Reclosed, events), []sim.Event{{Tick: 2 * sim.RecloseTicks, What: sim.Reclosed, Part: 3, Count: 2}})
}

func TestABatteryThatFillsWhileALoadIsShedMakesNoFlicker(t *testing.T) {
	level := shedding(400)
	level.Parts = append(level.Parts, sim.Part{ID: 9, Kind: sim.Battery, At: sim.Tile{X: 21, Y: 3}})
	w := running(t, level)
	start, events := w.Freeze(), record(w, 6*sim.TicksPerHour)
	shed, reclosed := only(sim.LoadShed, events), only(sim.Reclosed, events)
	equal(t, "it comes and goes", len(shed) > 2, true)
	for i, event := range shed[1:] {
		equal(t, "it stays closed for an hour", event.Tick-reclosed[i].Tick >= sim.TicksPerHour, true)
	}
	for _, event := range append(shed[1:], reclosed...) {
		before, _ := start.WhatIf(event.Tick-1, nil, nil)
		after, _ := start.WhatIf(event.Tick, nil, nil)
		equal(t, "what if", [2]bool{before.IsOpen(3), after.IsOpen(3)}, [2]bool{event.What == sim.Reclosed, event.What == sim.LoadShed})
	}
}

func TestAPreviewThatShedsLeavesNoTrace(t *testing.T) {
	w := running(t, shedding(450))
	run(w, 7)
	_, err := w.Preview(sim.Batch{sim.Place{Kind: sim.Machine, At: at(22)}}, sim.Player, func() {
		equal(t, "in the preview", openBreakers(w), [2]bool{true, false})
	})
	equal(t, "error", err, nil)
	equal(t, "after it", openBreakers(w), [2]bool{})
}

func TestASurvivalTrialSheds(t *testing.T) {
	level := shedding(160)
	equal(t, "survivors of any cut", simtest.World(t, level).Weakness(sim.AnyCable).Survivors, 1)
	level.Parts[3].Priority, level.Parts[6].Priority = 0, 0
	equal(t, "with plain breakers", simtest.World(t, level).Weakness(sim.AnyCable).Survivors, 0)
}

func TestABreakerShedsForItsIslandAndForItsGridsRating(t *testing.T) {
	// The generator stands apart, and a feeder brings its power to a busbar by the first pole.
	fed := func(output int32) *sim.Level {
		level := shedding(output)
		level.Parts[0].At = sim.Tile{X: 20, Y: 20}
		level.Parts = append(level.Parts,
			sim.Part{ID: 9, Kind: sim.Busbar, At: sim.Tile{X: 20, Y: 19}}, sim.Part{ID: 10, Kind: sim.Busbar, At: sim.Tile{X: 20, Y: 3}})
		level.Cables = []sim.Cable{{Ends: sim.Ends{9, 10}, Kind: sim.Feeder}}
		return level
	}
	equal(t, "with enough in the island", openBreakers(simtest.World(t, fed(450))), [2]bool{})
	equal(t, "with too little", openBreakers(simtest.World(t, fed(300))), [2]bool{true, false})
	rated := fed(900)
	rated.GridRating = 200
	equal(t, "under a rating", openBreakers(simtest.World(t, rated)), [2]bool{true, true})
}

func TestWhatIfAgreesWithTheShiftAboutAllThatActsByItself(t *testing.T) {
	var acted int
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		level := g.Blackouts()
		level.Ticks, level.Goals, level.Challenges, level.Overload = 0, nil, nil, sim.OverloadSlows
		w := running(t, level)
		start := w.Freeze()
		for range 4 {
			events := record(w, 1+g.IntN(400))
			acted += len(only(sim.LoadShed, events)) + len(only(sim.RanOut, events)) + len(only(sim.HoursEnded, events))
			ahead, _ := start.WhatIf(w.Tick(), nil, nil)
			w.Evaluate()
			for _, part := range w.Parts() {
				figures := func(w *sim.World) [4]any {
					share, fromBackup := w.Supply(part.ID)
					return [4]any{w.IsOpen(part.ID), charge(w, part.ID), share, fromBackup}
				}
				equal(t, fmt.Sprint("part ", part.ID, " on tick ", w.Tick()), figures(ahead), figures(w))
			}
		}
	})
	if acted < 20 {
		t.Errorf("parts acted by themselves only %d times", acted)
	}
}
