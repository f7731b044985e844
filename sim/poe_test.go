package sim_test

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// yard is a wan (0) and a PoE switch (1) by a pole (2) with a generator (3). Six cameras (4 to 9) are cabled to the switch, far from any pole.
func yard() *sim.Level {
	level := bothLevel(sim.Wan, sim.PoESwitch, sim.Pole, sim.Generator, sim.Camera, sim.Camera, sim.Camera, sim.Camera, sim.Camera, sim.Camera)
	return wire(spread(level, 0, 1, 2, 3, 20, 21, 22, 23, 24, 25), 0, 1, 1, 4, 1, 5, 1, 6, 1, 7, 1, 8, 1, 9)
}

func TestAPoESwitchFeedsItsOldestPartsFromItsOwnGrid(t *testing.T) {
	w := running(t, yard())
	w.Step()
	fed, kilowatts := w.Feeds(1)
	grid, _ := w.GridOf(4)
	deepEqual(t, "fed", fed, []sim.ID{4, 5, 6, 7, 8})
	equal(t, "kW fed, kW on the grid, parts with power, and devices in service",
		[4]int64{kilowatts, grid.Demand, w.Powered(), w.InService()}, [4]int64{25, 45, 6, 5})
	equal(t, "the camera past the budget", w.PartStatus(9).Condition, sim.Unpowered)

	apply(t, w, sim.Remove{At: at(20)})
	equal(t, "once there is room for it", w.PartStatus(9).Condition, sim.Booting)
	equal(t, "the others meanwhile", w.InService(), 4)
	apply(t, w, sim.Remove{At: at(3)})
	equal(t, "with no supply", w.PartStatus(5).Condition, sim.Starved)
	apply(t, w, sim.Replace{Kind: sim.Switch, At: at(1)})
	equal(t, "on a plain switch", w.PartStatus(5).Condition, sim.Unpowered)
}

func TestAnAccessPointGoesDarkWithItsCableAndItsLaptopsMoveOn(t *testing.T) {
	level := bothLevel(sim.Wan, sim.PoESwitch, sim.Pole, sim.Generator, sim.AccessPoint, sim.AccessPoint, sim.Laptop)
	wire(spread(level, 0, 1, 2, 3, 20, 25, 21), 0, 1, 1, 4, 1, 5)
	level.Parts[6].Demand = sim.Some(160 * sim.Mbit) // more than the air carries
	w := running(t, level)
	for w.Ledger().Drops == 0 {
		w.Step()
	}
	w.Step()
	point, _ := w.PointOf(6)
	demand, _ := w.PowerBalance()
	equal(t, "the first point", w.PartStatus(4).Condition, sim.Unpowered)
	equal(t, "the laptop's point", point, 5)
	equal(t, "the grid's demand, which no drop changes", demand, 30)
}

func TestATrialHasAnAccessPointGoDarkWithItsCable(t *testing.T) {
	level := bothLevel(sim.Wan, sim.PoESwitch, sim.Pole, sim.Generator, sim.AccessPoint, sim.AccessPoint, sim.Laptop, sim.Wan)
	wire(spread(level, 0, 1, 2, 3, 20, 25, 21, 4), 0, 1, 1, 4, 1, 5, 1, 7)
	equal(t, "survivors", simtest.World(t, level).Weakness(sim.AnyCable).Survivors, 1)
}

// plainFed is the switch that feeds each part, found from nothing.
func plainFed(w *sim.World) map[sim.ID]sim.ID {
	fed := map[sim.ID]sim.ID{}
	for _, supplier := range w.Parts() {
		left := int64(25)
		for _, cable := range w.CablesOf(supplier.ID) {
			part, _ := w.Part(cable.Ends[0] + cable.Ends[1] - supplier.ID)
			takes := (part.Kind == sim.Camera || part.Kind == sim.AccessPoint) && part.PortCount() == 1
			if w.Terms().Power && supplier.Kind == sim.PoESwitch && takes && part.Draws() <= left {
				fed[part.ID], left = supplier.ID, left-part.Draws()
			}
		}
	}
	return fed
}

func TestWhatIsFedAndDrawnOwesNothingToHistory(t *testing.T) {
	seen := 0
	simtest.Seeds(t, 100, func(t *testing.T, g simtest.Gen) {
		w := simtest.World(t, g.Campus())
		for range 10 {
			g.Play(2, w)
			w.Evaluate()
			got, drawn := map[sim.ID]sim.ID{}, int64(0)
			for part, condition := range w.Conditions() {
				if supplier, ok := w.FedBy(part.ID); ok {
					got[part.ID] = supplier
				}
				if _, onGrid := w.GridOf(part.ID); onGrid && condition != sim.Building && condition != sim.Failed {
					drawn += part.Draws()
					if part.Kind.BacksUp() {
						drawn += part.Charging() - part.Draws()
					}
				}
			}
			demand, _ := w.PowerBalance()
			deepEqual(t, "fed", got, plainFed(w))
			equal(t, "demand", demand, drawn)
			equal(t, "parts with power", w.Powered(), restored(t, w).Powered())
			seen += len(got)
		}
	})
	if seen < 200 {
		t.Errorf("only %d parts were fed", seen)
	}
}
