package sim_test

import (
	"math"
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// plainYards has power alone, and nothing that the plain rules leave out.
func plainYards(g simtest.Gen) *sim.Level {
	level := g.Yards()
	level.Terms = sim.Terms{Size: level.Size, Power: true, Start: level.Start, Daylight: level.Daylight, GridRating: level.GridRating}
	level.Tools = sim.ToolsThat(func(kind sim.Kind) bool { return kind.IsPower() || kind == sim.Machine || kind == sim.Switch })
	level.Parts = slices.DeleteFunc(level.Parts, func(part sim.Part) bool { return !level.Offers(part.Kind) })
	level.Cables = slices.DeleteFunc(level.Cables, func(cable sim.Cable) bool { return !cable.Kind.IsFeeder() })
	for i := range level.Parts {
		level.Parts[i].Hours, level.Parts[i].Priority = sim.Hours{}, 0
	}
	return level
}

func near(t *testing.T, what string, got, want, slack float64) {
	t.Helper()
	if math.Abs(got-want) > slack {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func kilowatts(watts int64) float64 { return float64(watts) / sim.Kilowatt }

func TestThePlainFeedersAgree(t *testing.T) {
	seen := sightings{}
	simtest.Seeds(t, 80, func(t *testing.T, g simtest.Gen) {
		w := running(t, plainYards(g))
		for range 25 {
			move := g.Move(w)
			if _, automates := move.(sim.Automate); !automates {
				_, _ = w.Apply(sim.Batch{move}, sim.Player) // often refused
			}
			for range 3 {
				stepBesidePlainPower(t, w, seen)
				run(w, g.IntN(20))
			}
		}
	})
	for _, what := range []string{"flow", "transit", "bypassed", "capped", "curtailed", "shared shortage", "charging afar", "draining afar", "wear"} {
		if seen[what] < 100 || seen["trip"] < 5 {
			t.Errorf("the boards are too tame: %v", seen)
			break
		}
	}
}

// stepBesidePlainPower runs a tick, and fails on any figure that differs from the plain one, and on any energy that is made or lost.
func stepBesidePlainPower(t *testing.T, w *sim.World, seen sightings) {
	plain, before := newPlainPower(w.Level(), w.Terms().Sun(w.Tick())), w.Ledger()
	losses := map[sim.Ends]sim.CableStatus{}
	for _, feeder := range w.CableStatuses() {
		losses[feeder.Ends] = feeder
	}
	w.Step()
	for _, part := range w.Parts() {
		grid, onGrid := w.GridOf(part.ID)
		if want := plain.gridOf[part.ID]; onGrid != (want != nil) || onGrid && [2]sim.ID{grid.ID, grid.Island} != [2]sim.ID{want.id, want.island} {
			t.Fatalf("%v is on %+v, want %+v", part, grid, want)
		}
	}
	var sums sim.Mix
	for _, island := range w.Islands() {
		sums.FromGenerators, sums.FromMains = sums.FromGenerators+island.FromGenerators, sums.FromMains+island.FromMains
		sums.ToBatteries += island.ToBatteries - island.FromBatteries
	}
	for _, part := range plain.level.Parts {
		sums.ToBatteries -= charge(w, part.ID) - part.Charge
	}
	equal(t, "energy", sums, sim.Mix{FromGenerators: w.Ledger().Fuel - before.Fuel, FromMains: w.Ledger().Mains - before.Mains})
	for _, grid := range w.Grids() {
		comparePlainGrid(t, w, grid, plain, seen)
	}
	for _, got := range w.CableStatuses() {
		was := losses[got.Ends]
		stress, slack := plain.stress(was.Cable)
		near(t, "flow", kilowatts(got.Flow), plain.flow[got.Ends], 0.01)
		near(t, "stress", float64(got.Stress), stress, slack)
		if got.Stress > 1000 {
			was.Loss += got.Stress
		} else {
			was.Loss = max(was.Loss-1000, 0)
		}
		if seen.note("trip", was.Loss > 360_000); was.Loss > 360_000 {
			was.Loss, was.Down = 0, true
		}
		equal(t, "loss", got.Loss, was.Loss)
		equal(t, "down", got.Down, was.Down)
		seen.note("flow", got.Flow != 0)
		seen.note("wear", got.Loss > 0)
		seen.note("transit", got.FullestBus != sim.NoID)
		seen.note("bypassed", got.Bypassed)
	}
}

func comparePlainGrid(t *testing.T, w *sim.World, got sim.Grid, plain *plainPower, seen sightings) {
	want := plain.gridOf[got.ID]
	for source, watts := range [...]int64{got.FromSolar, got.FromMains, got.FromGenerators, got.FromBatteries} {
		near(t, "supply", kilowatts(watts), want.gives[source], 0.01)
	}
	near(t, "charging", kilowatts(got.ToBatteries), want.takes, 0.01)
	near(t, "wants", float64(got.Wants), want.wants, 0)
	near(t, "gets", kilowatts(got.Gets), want.gets, 0.001)
	near(t, "transit", kilowatts(got.Transit), plain.transit[want], 0.02)
	near(t, "satisfaction", float64(got.Satisfaction), 1000*want.satisfaction, 1)
	equal(t, "short", got.Short(), got.Demand > 0 && got.Satisfaction < sim.Whole)
	island, _ := w.IslandOf(got.ID)
	seen.note("capped", got.Capped())
	seen.note("curtailed", got.Curtailed)
	seen.note("shared shortage", got.Short() && got.Gets > got.Gives())
	seen.note("charging afar", got.ToBatteries > got.Gives())
	seen.note("draining afar", got.FromBatteries > got.Gets && island.Grids > 1)
}

// triangle has a generator at busbar 0 and a machine of 900 kW at busbar 1. Its three feeders are 20 tiles long.
func triangle() *sim.Level {
	level := powerLevel(sim.Busbar, sim.Busbar, sim.Busbar, sim.Generator, sim.Pole, sim.Machine)
	for n, tile := range []sim.Tile{{X: 4, Y: 4}, {X: 24, Y: 4}, {X: 14, Y: 21}, {X: 3, Y: 4}, {X: 25, Y: 4}, {X: 26, Y: 4}} {
		level.Parts[n].At = tile
	}
	level.Parts[3].Output, level.Parts[5].Draw = sim.Some(2000), sim.Some(900)
	for _, ends := range []sim.Ends{{0, 1}, {0, 2}, {1, 2}} {
		level.Cables = append(level.Cables, sim.Cable{Ends: ends, Kind: sim.Feeder})
	}
	return level
}

func TestOnlyFeedersJoinBusbars(t *testing.T) {
	level := spread(bothLevel(sim.Busbar, sim.Busbar, sim.Switch, sim.PC), 0, 10, 2, 3)
	w := simtest.World(t, level)
	refused(t, w, sim.Player, sim.WrongCable, sim.Connect{From: at(0), To: at(10), Kind: sim.Thin})
	refused(t, w, sim.Player, sim.WrongCable, sim.Connect{From: at(0), To: at(2), Kind: sim.Feeder})
	refused(t, w, sim.Player, sim.WrongCable, sim.Connect{From: at(2), To: at(0), ByEnds: true})
	refused(t, w, sim.Player, sim.WrongCable, sim.Connect{From: at(2), To: at(3), Kind: sim.Heavy})
	apply(t, w, sim.Connect{From: at(10), To: at(0), ByEnds: true}, sim.Connect{From: at(2), To: at(3), ByEnds: true})
	equal(t, "kinds", [2]sim.CableKind{cable(t, w, 0, 1).Kind, cable(t, w, 2, 3).Kind}, [2]sim.CableKind{sim.Feeder, sim.Thin})
	refused(t, w, sim.Player, sim.AlreadyJoined, sim.Connect{From: at(0), To: at(10), Kind: sim.Heavy})
	refused(t, w, sim.Player, sim.WrongCable, sim.Recable{From: at(0), To: at(10), Kind: sim.Thick})
	refused(t, w, sim.Player, sim.WrongCable, sim.Recable{From: at(2), To: at(3), Kind: sim.Heavy})
	if _, err := w.Apply(sim.Batch{sim.EditCable{From: at(2), To: at(3), Reactance: 1}}, sim.Editor); err == nil {
		t.Error("a thin cable took a reactance")
	}
}

func TestAFeedersReactanceIsItsLengthAsItNowLies(t *testing.T) {
	w := simtest.World(t, triangle())
	equal(t, "direct flow", cable(t, w, 0, 1).Flow, 600*sim.Kilowatt)
	from, to := cable(t, w, 1, 2).Direction()
	equal(t, "direction", sim.Ends{from, to}, sim.Ends{2, 1})
	apply(t, w, sim.Recable{From: sim.Tile{X: 4, Y: 4}, To: sim.Tile{X: 24, Y: 4}, Kind: sim.Heavy})
	equal(t, "flow on a heavy line", cable(t, w, 0, 1).Flow, 600*sim.Kilowatt)
	apply(t, w, sim.Relocate{Tiles: []sim.Tile{{X: 14, Y: 21}}, By: sim.Tile{Y: -17}})
	equal(t, "flow with both ways as long", cable(t, w, 0, 1).Flow, 450*sim.Kilowatt)
}

func TestTheGoalsOfCablesCountFeedersWithNoLAN(t *testing.T) {
	level := triangle()
	level.Ticks, level.Overload, level.Cables[1].Capacity = sim.TicksPerHour, sim.OverloadSlows, 600*sim.Kilowatt
	level.Challenges = []sim.Goal{{Kind: sim.Stress}, {Kind: sim.Drops}}
	level.Events = []sim.Scheduled{{What: sim.CableCut, Tick: 10, Area: sim.BoxOf(sim.Tile{X: 14}, sim.Tile{X: 14, Y: 5})}}
	w := running(t, level)
	equal(t, "weakness", w.Weakness(sim.AnyCable), sim.Weakness{Ends: sim.Ends{0, 1}, Part: sim.NoID})
	deepEqual(t, "trips", only(sim.CableDown, record(w, 300)), []sim.Event{
		{Tick: 10, What: sim.CableDown, Ends: sim.Ends{0, 1}, Part: sim.NoID, Cut: true},
		{Tick: 250, What: sim.CableDown, Ends: sim.Ends{0, 2}, Part: sim.NoID, Share: 1500},
	})
	equal(t, "stress, drops and service", [3]int64{w.Ledger().PeakStress, w.Ledger().Drops, w.InService()}, [3]int64{1500, 1, 0})
}

func TestATrialFollowsTripsOntoTheLAN(t *testing.T) {
	level := triangle()
	level.LAN, level.Ticks = true, sim.TicksPerHour
	level.Parts = append(level.Parts, sim.Part{ID: 6, Kind: sim.Wan, At: sim.Tile{X: 30, Y: 4}})
	wire(level, 5, 6)
	equal(t, "survivors of a sound ring", simtest.World(t, level).Weakness(sim.AnyCable).Ends, sim.Ends{5, 6})
	level.Cables[2].Capacity = 800 * sim.Kilowatt
	w := simtest.World(t, level)
	equal(t, "weakest cable", w.Weakness(sim.AnyCable).Ends, sim.Ends{0, 1})
	after, downs := w.Freeze().WhatIf(0, []sim.Outage{sim.CableOut(sim.Ends{0, 1})}, nil)
	equal(t, "cables down", len(downs), 2)
	equal(t, "machine", after.PartStatus(5).Condition, sim.Starved)
}

func TestBusbarsAndFeedersHaveLimits(t *testing.T) {
	level := simtest.Country(sim.MaxBusbars)
	level.Parts = slices.DeleteFunc(level.Parts, func(part sim.Part) bool { return !part.Kind.TakesFeeders() })
	for n := 2; len(level.Cables) < sim.MaxFeeders; n++ {
		level.Cables = append(level.Cables, sim.Cable{Ends: sim.Ends{level.Parts[n-2].ID, level.Parts[n].ID}, Kind: sim.Heavy})
	}
	w := simtest.World(t, level)
	equal(t, "most busbars", refused(t, w, sim.Editor, sim.TooManyBusbars, sim.Place{Kind: sim.Busbar, At: at(5)}), sim.MaxBusbars)
	another := sim.Connect{From: level.Parts[0].At, To: level.Parts[9].At, Kind: sim.Feeder}
	equal(t, "most feeders", refused(t, w, sim.Editor, sim.TooManyFeeders, another), sim.MaxFeeders)
	apply(t, w, sim.Relocate{Tiles: []sim.Tile{another.From}, By: sim.Tile{Y: 1}})
}

func TestATickOfAnIslandAllocatesNothing(t *testing.T) {
	w := running(t, simtest.Country(200))
	machine, flow := sim.ID(2), cable(t, w, 0, 4).Flow
	run(w, 10)
	draw := int64(0)
	equal(t, "allocations", testing.AllocsPerRun(100, func() {
		draw++
		w.SetDraw(machine, draw)
		w.Step()
	}), 0)
	if cable(t, w, 0, 4).Flow == flow {
		t.Error("the flows did not follow the demand")
	}
}

func TestAMoveThatNamesNoKindLaysTheLightestCable(t *testing.T) {
	w := running(t, spread(bothLevel(sim.Hub, sim.Hub, sim.Busbar, sim.Busbar), 0, 1, 10, 20))
	// A moves file would write neither kind, so neither may count.
	apply(t, w, sim.Connect{From: at(0), To: at(1), Kind: sim.Thick, ByEnds: true}, sim.Connect{From: at(10), To: at(20), Kind: sim.Heavy, ByEnds: true})
	equal(t, "kinds", [2]sim.CableKind{cable(t, w, 0, 1).Kind, cable(t, w, 2, 3).Kind}, [2]sim.CableKind{sim.Thin, sim.Feeder})
}

func TestABadCableAtABusbarIsNotBlamedOnTheLackOfALAN(t *testing.T) {
	w := running(t, spread(powerLevel(sim.Pole, sim.Busbar, sim.Busbar, sim.PC, sim.PC), 0, 10, 20, 30, 31))
	refused(t, w, sim.Player, sim.NoPorts, sim.Connect{From: at(0), To: at(10), ByEnds: true})
	refused(t, w, sim.Player, sim.WrongCable, sim.Connect{From: at(10), To: at(20), Kind: sim.Thin})
	refused(t, w, sim.Player, sim.WrongCable, sim.Connect{From: at(30), To: at(20), ByEnds: true})
	refused(t, w, sim.Player, sim.NoSystem, sim.Connect{From: at(30), To: at(31), ByEnds: true})
}
