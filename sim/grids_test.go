package sim_test

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func gridIDs(w *sim.World) (ids []sim.ID) {
	for _, grid := range w.Grids() {
		ids = append(ids, grid.ID)
	}
	return ids
}

// bridged has a generator and a machine at either end of a line of three poles.
func bridged() *sim.Level {
	return spread(powerLevel(sim.Generator, sim.Pole, sim.Pole, sim.Pole, sim.Machine), 0, 3, 7, 11, 13)
}

func TestMovingABridgePoleAwaySplitsTheGrids(t *testing.T) {
	w := running(t, bridged())
	w.Step()
	deepEqual(t, "grids", gridIDs(w), []sim.ID{0})
	apply(t, w, sim.Relocate{Tiles: []sim.Tile{at(7)}, By: sim.Tile{Y: 20}})
	deepEqual(t, "grids", gridIDs(w), []sim.ID{0, 2, 3})
	equal(t, "the machine", w.PartStatus(4).Condition, sim.Starved)
}

func TestPolesInReachStayJoinedWhenTheMiddleOneGoes(t *testing.T) {
	w := running(t, powerLevel())
	apply(t, w, sim.Place{Kind: sim.Pole}, sim.Place{Kind: sim.Pole, At: at(2)}, sim.Place{Kind: sim.Pole, At: at(4)})
	w.Step()
	apply(t, w, sim.Remove{At: at(2)})
	deepEqual(t, "grids", gridIDs(w), []sim.ID{0})
	deepEqual(t, "wires", w.Wires(0), w.Parts()[1:])
}

func TestAGridsFiguresFollowAnEditWhilePaused(t *testing.T) {
	w := running(t, bridged())
	run(w, 3)
	apply(t, w, sim.Place{Kind: sim.Printer, At: at(12)}, sim.Place{Kind: sim.Solar, At: at(1)})
	grid, _ := w.GridOf(4)
	equal(t, "capacity, demand and supply", [4]int64{grid.Capacity, grid.Demand, grid.FromSolar, grid.FromGenerators},
		[4]int64{960, 165, 60_000, 105_000})
}

func TestGridsAreTheSameAfterSaveAndLoadAndAfterShiftingTheSite(t *testing.T) {
	simtest.Seeds(t, 30, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		level.Terms = sim.Terms{Size: sim.Tile{X: 200, Y: 200}, LAN: true, Power: true}
		w := simtest.World(t, level)
		apply(t, w, sim.Start{})
		run(w, g.Pause())
		want := simtest.Figures(w)
		equal(t, "after save and load", simtest.Figures(restored(t, w)), want)

		shift := sim.Relocate{By: sim.Tile{X: g.Int32N(150), Y: g.Int32N(150)}}
		for _, part := range w.Parts() {
			shift.Tiles = append(shift.Tiles, part.At)
		}
		_, err := w.Apply(sim.Batch{shift}, sim.Editor)
		equal(t, "error", err, nil)
		equal(t, "after a shift", simtest.Figures(w), want)
	})
}

// twoBatteries are joined through the breaker at 7,0. The first holds 4 MJ and the second 1 MJ.
func twoBatteries() *sim.Level {
	level := spread(powerLevel(sim.Battery, sim.Pole, sim.Breaker, sim.Pole, sim.Battery), 0, 3, 7, 11, 14)
	level.Parts[0].Charge, level.Parts[4].Charge = 4*sim.Megajoule, sim.Megajoule
	return level
}

func TestNoChargeIsMadeOrLostInAMergeOrSplit(t *testing.T) {
	w := running(t, twoBatteries())
	apply(t, w, sim.Place{Kind: sim.Machine, At: at(12)})
	for round := range int64(6) {
		before := [2]int64{charge(w, 0), charge(w, 4)}
		apply(t, w, sim.Toggle{At: at(7)})
		equal(t, "grids", len(w.Grids()), int(2-round%2))
		equal(t, "each battery's charge", [2]int64{charge(w, 0), charge(w, 4)}, before)
		run(w, 60)
		equal(t, "all charge, less 150 kJ a second", charge(w, 0)+charge(w, 4), (5000-150*(round+1))*sim.Megajoule/1000)
	}
}

func TestNoBatteryChargesFromAnother(t *testing.T) {
	w := running(t, twoBatteries())
	run(w, 100)
	equal(t, "charges", [2]int64{charge(w, 0), charge(w, 4)}, [2]int64{4 * sim.Megajoule, sim.Megajoule})
}

func TestAnOpenBreakerShowsItsBypass(t *testing.T) {
	level := twoBatteries()
	level.Parts[2].Open = true
	w := running(t, level)
	equal(t, "with no way round", len(w.Bypass(2)), 0)
	apply(t, w, sim.Place{Kind: sim.Pole, At: sim.Tile{X: 5, Y: 3}}, sim.Place{Kind: sim.Pole, At: sim.Tile{X: 9, Y: 3}})
	equal(t, "with one", len(w.Bypass(2)), 4)
}
