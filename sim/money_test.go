package sim_test

import (
	"fmt"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestPricesAndRefunds(t *testing.T) {
	hub := sim.Tile{X: 3, Y: 3} // 4.24 tiles from the wan, which counts as 5
	steps := []struct {
		move            sim.Move
		planning, shift int64
	}{
		{sim.Place{Kind: sim.Hub, At: hub}, 15, 22},
		{sim.Connect{From: at(0), To: hub}, 15, 22},
		{sim.Recable{From: at(0), To: hub, Kind: sim.Thick}, 30, 45},
		{sim.Replace{Kind: sim.Switch, At: hub}, 45, 67},
		{sim.Toggle{At: hub}, 25, 37},
		{sim.Toggle{At: hub}, -25, -12},
		{sim.Relocate{Tiles: []sim.Tile{hub}, By: sim.Tile{Y: 2}}, 9, (60+54)*3/2 - 30 - 22},
		{sim.Remove{At: sim.Tile{X: 3, Y: 5}}, -60 - 54, -30 - 27},
		{sim.Repair{From: at(0), To: at(1)}, 20, 20},
		{sim.Remove{At: at(1)}, 0, 0}, // the level's own parts refund nothing
	}
	level := wire(lanLevel(sim.Wan, sim.PC), 0, 1)
	level.Cables[0].Down = true
	free := simtest.World(t, level)
	level.Budget = sim.Some(1000)
	planning, shift, editor := simtest.World(t, level), running(t, level), simtest.World(t, level)
	shift.Step()
	for _, step := range steps {
		cost := func(w *sim.World, rights sim.Rights) int64 {
			funds := w.Funds()
			_, err := w.Apply(sim.Batch{step.move}, rights)
			equal(t, "error", err, nil)
			return funds - w.Funds()
		}
		equal(t, fmt.Sprintf("%#v in planning, in a shift, with no budget and in the editor", step.move),
			[4]int64{cost(planning, sim.Player), cost(shift, sim.Player), cost(free, sim.Player), cost(editor, sim.Editor)},
			[4]int64{step.planning, step.shift})
	}
}

func TestABatchIsPricedWhole(t *testing.T) {
	level := lanLevel()
	level.Budget = sim.Some(60)
	w := simtest.World(t, level)
	apply(t, w, sim.Place{Kind: sim.Switch})
	equal(t, "funds", w.Funds(), 0)
	refused(t, w, sim.Player, sim.TooDear, sim.Place{Kind: sim.Hub, At: at(1)})
	apply(t, w, sim.Place{Kind: sim.Hub, At: at(1)}, sim.Remove{})
	equal(t, "funds", w.Funds(), 45)
}

func TestFuelIsBurntForWhatIsDrawn(t *testing.T) {
	level := powerLevel(sim.Generator, sim.Substation, sim.Machine, sim.Machine)
	level.Budget = sim.Some(10)
	w := running(t, level)
	run(w, 40*sim.TicksPerSecond)
	ledger := w.Ledger()
	equal(t, "fuel for 40 s at 300 kW", ledger.Fuel, 12*sim.Megajoule)
	equal(t, "bill", ledger.FuelBill(), 3)
	equal(t, "goods from two machines in four game hours", ledger.Shipped(), 16)
	equal(t, "funds", w.Funds(), 10+16-3)
}

func TestAMachineWorksOnlyInServiceAndSlowsInABrownout(t *testing.T) {
	site := func(root sim.Kind, output int32) *sim.Level {
		level := bothLevel(root, sim.Machine, sim.Substation, sim.Generator)
		level.Parts[3].Output = sim.Some(output)
		return level
	}
	for name, c := range map[string]struct {
		level *sim.Level
		speed int64
	}{
		"LAN alone":            {wire(lanLevel(sim.Wan, sim.Machine), 0, 1), 1000},
		"LAN with no wan":      {wire(lanLevel(sim.Switch, sim.Machine), 0, 1), 0},
		"full power":           {wire(site(sim.Wan, 150), 0, 1), 1000},
		"a brownout":           {wire(site(sim.Wan, 90), 0, 1), 600},
		"asleep":               {wire(site(sim.Wan, 74), 0, 1), 0},
		"no cable":             {site(sim.Wan, 900), 0},
		"power with no wan":    {wire(site(sim.Switch, 900), 0, 1), 0},
		"power alone, and low": {powerLevel(sim.Solar, sim.Pole, sim.Machine), 400},
	} {
		w := running(t, c.level)
		run(w, 10)
		equal(t, name, w.Ledger().Work, 10*c.speed)
	}
}
