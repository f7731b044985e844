package sim_test

import (
	"errors"
	"testing"

	"busbar/sim"
)

// bought has a machine of 400 kW, on a panel of 100, mains of 200 and a generator.
func bought() *sim.Level {
	level := powerLevel(sim.Solar, sim.Mains, sim.Generator, sim.Pole, sim.Machine)
	level.Parts[0].Output, level.Parts[1].Output, level.Parts[4].Draw = sim.Some(100), sim.Some(200), sim.Some(400)
	return level
}

func TestTheMainsComeAfterTheSunAndBeforeGenerators(t *testing.T) {
	level := bought()
	level.Events = []sim.Scheduled{{What: sim.SourceFails, Tick: 1, Part: 1}}
	w := running(t, level)
	w.Step()
	grid, _ := w.GridOf(4)
	equal(t, "capacity", grid.Capacity, 1200)
	equal(t, "supply", grid.Mix, sim.Mix{FromSolar: 100_000, FromMains: 200_000, FromGenerators: 100_000})
	w.Step()
	grid, _ = w.GridOf(4)
	equal(t, "supply once the mains fail", grid.Mix, sim.Mix{FromSolar: 100_000, FromGenerators: 300_000})
	equal(t, "energy", [2]int64{w.Ledger().Mains, w.Ledger().Fuel}, [2]int64{200_000, 400_000})
}

func TestTheMainsAreBilledAtThePriceOfTheHour(t *testing.T) {
	level := bought()
	level.Budget, level.GoodsPrice, level.Ticks = sim.Some(100), sim.Some(0), 8*sim.TicksPerHour
	level.MainsRates = []sim.MainsRate{{From: 10 * 60, Price: 20 * sim.Whole}, {From: 22 * 60, Price: 2 * sim.Whole}}
	level.Goals = []sim.Goal{{Kind: sim.Bill, Target: 14}}
	w := running(t, level)
	price, until := w.Terms().MainsRateOn(0)
	equal(t, "the night's price, and its end", [2]int64{price, until}, [2]int64{2 * sim.Whole, 4 * sim.TicksPerHour})
	run(w, 4*sim.TicksPerHour) // 8 MJ from the mains, and 4 of fuel
	equal(t, "bills and funds", [3]int64{w.Ledger().MainsBill(), w.Ledger().FuelBill(), w.Funds()}, [3]int64{4, 1, 95})
	run(w, sim.TicksPerHour/2)
	equal(t, "phase under the ceiling", w.Phase(), sim.Running)
	run(w, sim.TicksPerHour/2)
	equal(t, "phase past it", w.Phase(), sim.Lost)
}

func TestPricesOfTheMainsThatMakeNoSenseAreRefused(t *testing.T) {
	for _, rates := range [][]sim.MainsRate{{{From: 60}, {From: 60}}, {{From: sim.MinutesPerDay}}, {{Price: -1}}, make([]sim.MainsRate, 49)} {
		level := bought()
		level.MainsRates = rates
		_, err := sim.NewWorld(level)
		if bad, ok := errors.AsType[*sim.LevelError](err); !ok || bad.Key != "mains_price" {
			t.Errorf("%v gave the error %v", rates, err)
		}
	}
}

func TestTheLargestBillDoesNotWrapRound(t *testing.T) {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 1000, Y: 1000}, Power: true, MainsRates: []sim.MainsRate{{Price: sim.MaxScale}}}}
	level.FuelPrice = sim.Some(sim.MaxScale)
	for n := range int32(10_000) {
		at, source := sim.Tile{X: n % 100 * 10, Y: n / 100 * 10}, [...]sim.Kind{sim.Mains, sim.Generator}[n%2]
		level.Parts = append(level.Parts,
			sim.Part{ID: sim.ID(3 * n), Kind: source, At: at, Output: sim.Some(sim.MaxPower)},
			sim.Part{ID: sim.ID(3*n + 1), Kind: sim.Pole, At: at.Add(sim.Tile{X: 1})},
			sim.Part{ID: sim.ID(3*n + 2), Kind: sim.Machine, At: at.Add(sim.Tile{X: 2}), Draw: sim.Some(sim.MaxPower)})
	}
	w := running(t, level)
	for range 48 {
		before := w.Ledger().Bill()
		if run(w, sim.TicksPerHour); w.Ledger().Bill() < before {
			t.Fatalf("by tick %d the bill fell from %d to %d", w.Tick(), before, w.Ledger().Bill())
		}
	}
	equal(t, "it is above any goal", w.Ledger().Bill() > sim.MaxMoney, true)
}
