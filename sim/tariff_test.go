package sim_test

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestAHubCostsAtMostAQuarterOfASwitchAndASplitIsNotFree(t *testing.T) {
	level := lanLevel()
	level.Budget = sim.Some(100)
	w := simtest.World(t, level)
	cost := func(moves ...sim.Move) int64 {
		cost, err := w.Preview(moves, sim.Player, nil)
		equal(t, "error", err, nil)
		return cost
	}
	hub, plain, split := cost(sim.Place{Kind: sim.Hub}), cost(sim.Place{Kind: sim.Switch}), cost(sim.Place{Kind: sim.Switch}, sim.Toggle{})
	if hub <= 0 || 4*hub > plain || split <= plain {
		t.Errorf("a hub costs %d, a switch %d and a split switch %d", hub, plain, split)
	}
}

func TestALevelSetsItsOwnPricesAndPay(t *testing.T) {
	level := wire(bothLevel(sim.Wan, sim.Machine, sim.Substation, sim.Generator), 0, 1)
	level.Budget, level.Cables[0].Down = sim.Some(1000), true
	level.Prices[sim.Hub], level.CablePrices[sim.Thin] = sim.Some(7), sim.Some(2)
	level.RepairPrice, level.Surcharge = sim.Some(3), sim.Some(2000)
	level.GoodsPrice, level.FuelPrice, level.ServicePay = sim.Some(5), sim.Some(4000), 250
	w := running(t, level)
	apply(t, w, sim.Repair{From: at(0), To: at(1)})
	run(w, 4*sim.TicksPerHour)
	equal(t, "8 goods and 4 hours of service", w.Ledger().Earned(), 8*5+10)
	equal(t, "6 MJ of fuel", w.Ledger().FuelBill(), 6)
	apply(t, w, sim.Place{Kind: sim.Hub, At: at(5)}, sim.Connect{From: at(0), To: at(5)})
	equal(t, "spent", w.Ledger().Spent, 3+3*(7+10))
}

func TestStockRunsOutAndIsPutBack(t *testing.T) {
	level := spread(lanLevel(sim.Wan, sim.PC, sim.PC), 0, 4, 7)
	level.Stock[sim.Hub], level.CableStock[sim.Thin] = sim.Some(1), sim.Some(10)
	w := running(t, level)
	apply(t, w, sim.Place{Kind: sim.Hub, At: at(20)}, sim.Connect{From: at(0), To: at(4)})
	refused(t, w, sim.Player, sim.OutOfStock, sim.Place{Kind: sim.Hub, At: at(21)})
	equal(t, "tiles short", refused(t, w, sim.Player, sim.OutOfCable, sim.Connect{From: at(0), To: at(7)}), 1)
	apply(t, w, sim.Place{Kind: sim.Hub, At: at(21)}, sim.Replace{Kind: sim.Switch, At: at(20)})
	apply(t, w, sim.Connect{From: at(0), To: at(7)}, sim.Recable{From: at(0), To: at(4), Kind: sim.Thick})
	hubs, _ := w.StockLeft(sim.Hub)
	tiles, _ := w.CableLeft(sim.Thin)
	equal(t, "hubs and tiles left", [2]int64{hubs, tiles}, [2]int64{0, 3})
}

func TestGroundKeptClearTakesCablesButNoParts(t *testing.T) {
	level := spread(lanLevel(sim.Wan, sim.PC, sim.Hub), 0, 10, 4)
	level.KeepClear = []sim.Box{sim.BoxOf(at(3), at(6))}
	w := running(t, level)
	refused(t, w, sim.Player, sim.KeptClear, sim.Place{Kind: sim.Hub, At: at(6)})
	apply(t, w, sim.Place{Kind: sim.Hub, At: at(7)}, sim.Connect{From: at(0), To: at(10)})
	apply(t, w, apply(t, w, sim.Remove{At: at(4)})...) // the level's own hub may go back
}

// ticksOffline runs until all devices are in service.
func ticksOffline(w *sim.World) (ticks int64) {
	for ; ticks < 1000; ticks++ {
		if w.Evaluate(); w.InService() == w.Devices() {
			break
		}
		w.Step()
	}
	return ticks
}

func TestWorkTakesTimeOnlyDuringAShift(t *testing.T) {
	relay := []sim.Move{
		sim.Disconnect{From: at(0), To: at(10)},
		sim.Place{Kind: sim.Hub, At: at(5)}, sim.Connect{From: at(0), To: at(5)}, sim.Connect{From: at(5), To: at(10)},
	}
	for name, c := range map[string]struct {
		moves []sim.Move
		power bool
		ticks int64
	}{
		"a repair":         {moves: []sim.Move{sim.Repair{From: at(0), To: at(10)}}, ticks: 50},
		"a thicker cable":  {moves: []sim.Move{sim.Recable{From: at(0), To: at(10), Kind: sim.Thick}}, ticks: 30},
		"a move":           {moves: []sim.Move{sim.Relocate{Tiles: []sim.Tile{at(10)}, By: at(1)}}, ticks: 30},
		"a hub":            {moves: relay, ticks: 30},
		"a hub that boots": {moves: relay, power: true, ticks: 30 + sim.BootTicks},
	} {
		level := desk()
		level.BuildTicks, level.RepairTicks, level.Cables[0].Down = 30, 50, name == "a repair"
		if level.Power = c.power; c.power {
			level.Parts = append(level.Parts, sim.Part{ID: 2, Kind: sim.Substation, At: at(6)}, sim.Part{ID: 3, Kind: sim.Generator, At: at(7)})
		}
		planning, shift := running(t, level), running(t, level)
		shift.Step()
		apply(t, planning, c.moves...)
		apply(t, shift, c.moves...)
		equal(t, name, [2]int64{ticksOffline(planning), ticksOffline(shift)}, [2]int64{0, c.ticks})
	}
}

func TestUndoDuringAShiftPaysItsPricesAndTakesItsTime(t *testing.T) {
	level := spread(lanLevel(sim.Wan, sim.PC), 0, 10)
	level.Budget, level.BuildTicks = sim.Some(100), 30
	w := running(t, level)
	undo := apply(t, w, sim.Connect{From: at(0), To: at(10)})
	w.Step()
	redo := apply(t, w, undo...)
	equal(t, "spent after half of $30 came back", w.Ledger().Spent, 15)
	apply(t, w, redo...)
	equal(t, "spent after paying $45 again", w.Ledger().Spent, 60)
	equal(t, "ticks offline", ticksOffline(w), 30)
}

func TestRepairingAgainAndAgainNeverBeatsAThickCable(t *testing.T) {
	for _, demand := range []int32{205, 300, 690} {
		level := desk()
		level.Cables, level.Parts[1].Demand = nil, sim.Some(demand*sim.Mbit)
		level.Budget, level.Ticks, level.RepairTicks = sim.Some(10_000), 4*sim.TicksPerHour, 2*sim.TicksPerSecond
		shift := func(kind sim.CableKind) sim.Ledger {
			w := running(t, level)
			apply(t, w, sim.Connect{From: at(0), To: at(10), Kind: kind})
			for !w.Phase().Over() {
				if cable(t, w, 0, 1).Down {
					apply(t, w, sim.Repair{From: at(0), To: at(10)})
				}
				w.Step()
			}
			return w.Ledger()
		}
		if patched, sound := shift(sim.Thin), shift(sim.Thick); patched.Spent <= sound.Spent || patched.Served >= sound.Served {
			t.Errorf("at %d Mbit/s, repairs give %+v and a thick cable %+v", demand, patched, sound)
		}
	}
}
