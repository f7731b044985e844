package sim_test

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// backedUp has a generator (0), a pole (1), a machine (2) and a UPS (3) with a charge. The generator fails from tick 10.
func backedUp(charge int64, more ...sim.Kind) *sim.Level {
	level := powerLevel(append([]sim.Kind{sim.Generator, sim.Pole, sim.Machine, sim.UPS}, more...)...)
	level.Parts[3].Charge, level.Events = charge, []sim.Scheduled{{What: sim.SourceFails, Tick: 10}}
	return level
}

func TestAUPSChargesFromItsGridAndThenDrawsNothing(t *testing.T) {
	level := backedUp(0)
	level.Events = nil
	w := running(t, level)
	run(w, 60)
	equal(t, "after a second", charge(w, 3), sim.UPS.Spec().Draw*sim.Megajoule/1000)
	run(w, 6*sim.TicksPerHour)
	demand, _ := w.PowerBalance()
	equal(t, "charge and demand", [2]int64{charge(w, 3), demand}, [2]int64{sim.UPS.Holds(), 150})
	equal(t, "allocations", testing.AllocsPerRun(20, func() { w.Step() }), 0)
}

func TestAUPSKeepsAMachineAtFullPaceUntilItIsEmpty(t *testing.T) {
	level := backedUp(sim.UPS.Holds())
	w := running(t, level)
	events := record(w, 100)
	demand, _ := w.PowerBalance()
	equal(t, "pace, in service, with power, and demand", [4]int64{w.Pace(2), w.InService(), w.Powered(), demand}, [4]int64{sim.Whole, 1, 1, 200})
	equal(t, "condition", w.PartStatus(2).Condition, sim.Fine)
	events = append(events, record(w, 2000)...)
	const lasts = 1200 // 3 MJ at 150 kW
	equal(t, "work", w.Ledger().Work, (10+lasts)*sim.Whole)
	deepEqual(t, "took over", only(sim.TookOver, events), []sim.Event{{Tick: 10, What: sim.TookOver, Part: 3, Count: 1}})
	equal(t, "ran out", len(only(sim.RanOut, events)), 1)
	equal(t, "condition", w.PartStatus(2).Condition, sim.Starved)
}

func TestAUPSServesTheOldestFirstAndASecondTakesTheRest(t *testing.T) {
	level := backedUp(sim.UPS.Holds(), sim.Machine)
	level.Parts[4].Draw = sim.Some(400)
	w := running(t, level)
	run(w, 20)
	equal(t, "paces", [2]int64{w.Pace(2), w.Pace(4)}, [2]int64{sim.Whole, 375})
	edit(t, w, sim.Place{Kind: sim.UPS, At: at(5)}, sim.EditPart{Part: sim.Part{At: at(5), Charge: sim.Megajoule}})
	equal(t, "with two", w.Pace(4), sim.Whole)
	apply(t, w, sim.Remove{At: at(3)})
	equal(t, "with only the second", [2]int64{w.Pace(2), w.Pace(4)}, [2]int64{0, 750})
}

func TestAUPSCarriesAPoESwitchAndAllThatItFeedsWithNoReboot(t *testing.T) {
	level := yard()
	level.Parts = append(level.Parts, sim.Part{ID: 10, Kind: sim.UPS, At: sim.Tile{X: 1, Y: 1}, Charge: sim.UPS.Holds()})
	w := running(t, level)
	run(w, 5)
	undo := apply(t, w, sim.Remove{At: at(2)})
	run(w, 60)
	equal(t, "given for the switch and five cameras", sim.UPS.Holds()-charge(w, 10), 45*sim.Megajoule/1000)
	equal(t, "a camera's condition", w.PartStatus(4).Condition, sim.Fine)
	apply(t, w, undo...)
	run(w, 60)
	equal(t, "ticks in service", w.Ledger().Served, 5*125)
	equal(t, "survivors of a trial, which takes it as empty", w.Weakness(sim.AnyCarrier).Survivors, 0)
}

func TestWhatIfDrainsAUPSAsTheShiftDoes(t *testing.T) {
	w := running(t, backedUp(sim.Megajoule))
	start := w.Freeze()
	for range 3 {
		run(w, 150)
		w.Evaluate()
		ahead, _ := start.WhatIf(w.Tick(), nil, nil)
		equal(t, "charge and pace", [2]int64{charge(ahead, 3), ahead.Pace(2)}, [2]int64{charge(w, 3), w.Pace(2)})
	}
}

func TestNoUPSMakesEnergyOrDependsOnHistory(t *testing.T) {
	var carried int
	simtest.Seeds(t, 60, func(t *testing.T, g simtest.Gen) {
		w := simtest.World(t, g.Blackouts())
		for range 12 {
			g.Play(1, w)
			start, copied := w.Freeze(), restored(t, w)
			for range 5 {
				w.Evaluate()
				before := energyIn(w)
				w.Step()
				copied.Step()
				var made, used int64
				for _, grid := range w.Grids() {
					made += grid.FromSolar + grid.FromMains + grid.FromGenerators
				}
				for _, part := range w.Parts() {
					if share, fromBackup := w.Supply(part.ID); part.Kind.CanBeCarried() {
						if used += share * part.Draws(); fromBackup > 0 {
							carried++
						}
					}
				}
				// Rounding can leave a grid short by less than a watt for each battery.
				if gained := used + energyIn(w) - before - made; w.Phase() == sim.Running && gained > int64(w.PartCount()) {
					t.Fatalf("tick %d made %d watts from nothing", w.Tick(), gained)
				}
			}
			simtest.Same(t, copied, w)
			w.Revert(start)
			run(w, 5)
			simtest.Same(t, copied, w)
		}
	})
	if carried < 500 {
		t.Errorf("only %d parts were carried for a tick", carried)
	}
}

func energyIn(w *sim.World) (energy int64) {
	for _, part := range w.Parts() {
		energy += part.Charge
	}
	return energy
}
