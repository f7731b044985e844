package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// lenientRun is a seed's run that cannot be lost, however little is wired.
func lenientRun(t *testing.T, seed int64) *sim.World {
	t.Helper()
	level := sim.Endless(seed)
	level.Floor = sim.Some(0)
	return running(t, level)
}

// fourDesks has one PC on each port of its wan, and an hour of patience.
func fourDesks() *sim.Level {
	level := wire(bothLevel(sim.Wan, sim.PC, sim.PC, sim.PC, sim.PC, sim.Substation, sim.Generator), 0, 1, 0, 2, 0, 3, 0, 4)
	level.Endless, level.Budget, level.Patience = true, sim.Some(100), sim.Some(sim.TicksPerHour)
	return level
}

func TestPoorServiceUsesUpPatienceAndGoodServiceEarnsItBack(t *testing.T) {
	w := running(t, fourDesks())
	undo := apply(t, w, sim.Disconnect{From: at(0), To: at(1)})
	run(w, 300)
	deepEqual(t, "after 300 ticks at 1.3 each", w.Run(), sim.RunStatus{Day: 1, Score: 1, Strain: 650, Floor: 900, Service: 750})
	redo := apply(t, w, undo...)
	run(w, 900)
	equal(t, "after 900 ticks of relief", w.Run().Strain, 500)
	apply(t, w, redo...)
	run(w, 1000)
	equal(t, "the end", fmt.Sprint(w.Phase(), w.Tick(), w.Run().Strain), "lost 1431 1000")
}

func TestANewcomerIsNotMissedUntilItsGraceIsOver(t *testing.T) {
	level := fourDesks()
	level.Events = []sim.Scheduled{{What: sim.Arrival, Tick: 10, At: at(9)}}
	w := running(t, level)
	run(w, 10+sim.GraceTicks)
	equal(t, "strain within the grace", w.Run().Strain, 0)
	w.Step()
	equal(t, "strain after it", w.Run().Strain, 2)
}

func TestADayEndsInAChoiceThatCannotBeTakenBack(t *testing.T) {
	w := lenientRun(t, 1)
	offers := w.Offers()
	refused(t, w, sim.Player, sim.WrongPhase, sim.Choose{Upgrade: offers[0]})
	run(w, sim.TicksPerDay+5)
	equal(t, "the day's end", fmt.Sprint(w.Phase(), w.Tick(), w.Run().Day, restored(t, w).Offers()), fmt.Sprint("choosing 14400 1 ", offers))
	for upgrade := range sim.UpgradeCount + 1 {
		if !slices.Contains(offers[:], upgrade) {
			refused(t, w, sim.Player, sim.NotOffered, sim.Choose{Upgrade: upgrade})
		}
	}
	undo := apply(t, w, sim.Choose{Upgrade: offers[1]})
	equal(t, "the next day", fmt.Sprint(w.Phase(), w.Run().Day), "running 2")
	deepEqual(t, "taken", w.Run().Taken, offers[1:])
	refused(t, w, sim.Player, sim.WrongPhase, undo...)
}

func TestUndoCannotTakeTheTileOfAnArrival(t *testing.T) {
	dusk := lenientRun(t, 1)
	run(dusk, sim.TicksPerDay)
	choice, seen := sim.Choose{Upgrade: dusk.Offers()[0]}, restored(t, dusk)
	apply(t, seen, choice)
	due := seen.Terms().Events[slices.IndexFunc(seen.Terms().Events, func(s sim.Scheduled) bool { return s.What == sim.Arrival })].At

	removed, moved, squatted := restored(t, dusk), restored(t, dusk), restored(t, dusk)
	for w, vacate := range map[*sim.World]sim.Move{removed: sim.Remove{At: due}, moved: sim.Relocate{Tiles: []sim.Tile{due}, By: at(1)}} {
		apply(t, w, sim.Place{Kind: sim.Pole, At: due})
		undo := apply(t, w, vacate)
		apply(t, w, choice)
		refused(t, w, sim.Player, sim.Reserved, undo...)
	}

	apply(t, squatted, sim.Place{Kind: sim.Pole, At: due}, choice)
	run(squatted, sim.TicksPerDay)
	run(seen, sim.TicksPerDay)
	equal(t, "devices with a pole on a desk", squatted.Devices(), seen.Devices())
}

func TestEveryDayIsDealtAlikeInAPreviewAndAfterALoad(t *testing.T) {
	simtest.Seeds(t, 2, func(t *testing.T, g simtest.Gen) {
		w := lenientRun(t, g.Int64())
		var arrivals, arrived int
		met := map[sim.Happening]bool{}
		for range 17 {
			for _, event := range w.Terms().Events {
				if met[event.What] = true; event.What == sim.Arrival {
					arrivals++
				}
			}
			arrived += len(only(sim.Arrival, record(w, sim.TicksPerDay)))
			choice, before, loaded := sim.Choose{Upgrade: w.Offers()[g.IntN(2)]}, w.Hash(), restored(t, w)
			apply(t, loaded, choice)
			_, err := w.Preview(sim.Batch{choice}, sim.Player, func() { simtest.Same(t, w, loaded) })
			equal(t, "error", err, nil)
			equal(t, "hash after a preview", w.Hash(), before)
			apply(t, w, choice)
		}
		equal(t, "arrivals", arrived, arrivals)
		equal(t, "rooms on a full board", len(w.Terms().Rooms), 28)
		equal(t, "kinds of event", len(met), 5)
	})
}

func TestEachUpgradeDoesWhatItSays(t *testing.T) {
	arriving := func(kind sim.Kind) func(*sim.World) any {
		return func(w *sim.World) any {
			return len(slices.DeleteFunc(slices.Clone(w.Terms().Events), func(s sim.Scheduled) bool { return s.What != sim.Arrival || s.Kind != kind }))
		}
	}
	prices := func(kinds ...sim.Kind) func(*sim.World) any {
		return func(w *sim.World) any {
			var prices []int64
			for _, kind := range kinds {
				prices = append(prices, w.Terms().Price(kind))
			}
			return prices
		}
	}
	effects := [sim.UpgradeCount]struct {
		figure func(*sim.World) any
		want   string
	}{
		sim.Grant:          {func(w *sim.World) any { return w.Terms().Budget.Value }, "2100"},
		sim.Goodwill:       {func(w *sim.World) any { return [2]int64{w.Terms().Patience.Or(0), w.Run().Strain} }, "[3600 0]"},
		sim.LooseTerms:     {func(w *sim.World) any { return w.Run().Floor }, "850"},
		sim.PremiumService: {func(w *sim.World) any { return w.Terms().ServicePay }, "165"},
		sim.ExportDeal:     {func(w *sim.World) any { return w.Terms().GoodsPrice.Value }, "2"},
		sim.BulkCable:      {func(w *sim.World) any { return w.Terms().CablePrices[:sim.Feeder] }, "[{2 true} {6 true}]"},
		sim.SwitchSale:     {prices(sim.Hub, sim.Switch), "[7 30]"},
		sim.GridSale:       {prices(sim.Pole, sim.Pylon, sim.Substation, sim.Breaker, sim.Generator), "[2 12 35 5 100]"},
		sim.GreenSubsidy:   {prices(sim.Solar, sim.Battery), "[10 20]"},
		sim.FuelContract:   {func(w *sim.World) any { return w.Terms().FuelPrice.Value }, "1500"},
		sim.OwnCrew:        {func(w *sim.World) any { return w.Charged(100) }, "100"},
		sim.QuickCrew: {func(w *sim.World) any {
			return [3]int64{w.Terms().BuildTicks, w.Terms().RepairTicks, w.Terms().RepairPrice.Or(0)}
		}, "[30 90 10]"},
		sim.LongReach:      {func(w *sim.World) any { return w.Terms().LongestCable.Value }, "26"},
		sim.Caching:        {func(w *sim.World) any { return w.Terms().DemandScale.Value }, "885"},
		sim.QuietProtocols: {func(w *sim.World) any { return w.Terms().BroadcastScale.Value }, "1000"},
		sim.ExtraLine:      {arriving(sim.Wan), "1"},
		sim.SpareGenerator: {arriving(sim.Generator), "1"},
		sim.Conduits: {func(w *sim.World) any {
			for range 2 { // to the day of the first cut
				w.EndDay()
				apply(t, w, sim.Choose{Upgrade: w.Offers()[0]})
			}
			return slices.ContainsFunc(w.Terms().Events, func(s sim.Scheduled) bool { return s.What == sim.CableCut })
		}, "false"},
	}
	tried := map[sim.Upgrade]bool{}
	for seed := range int64(60) {
		for side := range 2 {
			w := running(t, sim.Endless(seed))
			run(w, 10) // with nothing wired, which strains
			w.EndDay()
			upgrade := w.Offers()[side]
			equal(t, "the same offer twice", upgrade == w.Offers()[1-side], false)
			apply(t, w, sim.Choose{Upgrade: upgrade})
			equal(t, upgrade.String(), fmt.Sprint(effects[upgrade].figure(w)), effects[upgrade].want)
			tried[upgrade] = true
		}
	}
	equal(t, "upgrades tried", len(tried), int(sim.UpgradeCount))
}

func TestAnyLevelCanBeDealtAYearOfDays(t *testing.T) {
	simtest.Seeds(t, 6, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		level.LAN, level.Power, level.Budget, level.Endless = true, true, sim.Some(sim.MaxMoney), true
		level.Ticks, level.Goals, level.Challenges = 0, nil, nil
		w := running(t, level)
		for range 364 {
			w.EndDay()
			apply(t, w, sim.Choose{Upgrade: w.Offers()[g.IntN(2)]})
			w = restored(t, w)
		}
	})
}

func TestEndlessTermsThatMakeNoRunAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*sim.Level){
		"hours":                  func(l *sim.Level) { l.Ticks = 1 },
		"no budget":              func(l *sim.Level) { l.Budget = sim.Optional{} },
		"no LAN":                 func(l *sim.Level) { l.LAN, l.Cables = false, nil },
		"no patience":            func(l *sim.Level) { l.Patience = sim.Some(0) },
		"patience without a run": func(l *sim.Level) { l.Endless = false },
	} {
		level := fourDesks()
		spoil(level)
		if _, err := sim.NewWorld(level); err == nil {
			t.Errorf("%s: the level was accepted", name)
		}
	}
}
