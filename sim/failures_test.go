package sim_test

import (
	"testing"

	"busbar/sim"
)

// failing is a wan (0), a switch (1) and a PC (2) on a substation (3) with a generator (4) and a
// battery (5). One part fails for ticks 10 to 59.
func failing(t *testing.T, id sim.ID) *sim.World {
	level := wire(bothLevel(sim.Wan, sim.Switch, sim.PC, sim.Substation, sim.Generator, sim.Battery), 0, 1, 1, 2)
	level.Events = []sim.Scheduled{{What: sim.PartFails, Tick: 10, Ticks: 50, Part: id}}
	return running(t, level)
}

func TestAnyPartCanFailAndIsMendedInTime(t *testing.T) {
	const booting = 50 + sim.BootTicks
	for id, ticksOut := range map[sim.ID]int64{0: 50, 1: booting, 2: booting, 3: booting, 5: 0} {
		w := failing(t, id)
		events := record(w, 11)
		deepEqual(t, "news", only(sim.PartFails, events), []sim.Event{{Tick: 10, What: sim.PartFails, Part: id}})
		equal(t, "whether any part lost power", len(only(sim.FellAsleep, events)) > 0, id == 3)
		equal(t, "condition", w.PartStatus(id).Condition, sim.Failed)
		mended, _ := w.MendsOn(id)
		equal(t, "mended on", mended, 60)
		run(w, 300)
		equal(t, "ticks out of service", w.Ledger().Wanted-w.Ledger().Served, ticksOut)
		equal(t, "condition afterwards", w.PartStatus(id).Condition, sim.Fine)
	}
}

func TestAFailedBatteryKeepsItsChargeAndAFailedConsumerDrawsNothing(t *testing.T) {
	w := failing(t, 5)
	run(w, 10)
	held := charge(w, 5)
	run(w, 50)
	equal(t, "charge, which had begun to rise", charge(w, 5) == held && held > 0, true)

	w = failing(t, 1)
	run(w, 11)
	demand, _ := w.PowerBalance()
	equal(t, "demand", demand, sim.PC.Spec().Draw)
}

func TestAFailedWanLeavesNoStandInAndItsIdGoesToNoNewcomer(t *testing.T) {
	level := wire(lanLevel(sim.PC, sim.Wan), 0, 1)
	level.Events = []sim.Scheduled{
		{What: sim.PartFails, Part: 1}, {What: sim.PartFails, Part: 2}, {What: sim.Arrival, Kind: sim.PC, At: at(9)},
	}
	w := running(t, level)
	w.Step()
	_, mends := w.MendsOn(1)
	newcomer, _ := w.PartAt(at(9))
	equal(t, "online, or ever mended", w.PartStatus(0).Online || mends, false)
	equal(t, "the newcomer's id", newcomer.ID, 3)
}
