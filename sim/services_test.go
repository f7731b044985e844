package sim_test

import (
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// school is a wan (0) and two switches (1, 2) in a row, with a server (3) on the first and a PC (4) on the second.
// The PC sends 15 Mbit/s to each. A second PC (5), on the first switch, uses only a recorder, of which there is none.
func school() *sim.Level {
	level := lanLevel(sim.Wan, sim.Switch, sim.Switch, sim.Server, sim.PC, sim.PC)
	level.Parts[4].Demand, level.Parts[4].Uses = sim.Some(30_001), sim.ServicesOf(sim.Outside, sim.Files)
	level.Parts[5].Uses = sim.ServicesOf(sim.Video)
	return wire(level, 0, 1, 1, 2, 1, 3, 2, 4, 1, 5)
}

func TestRoutesClientsAndFlowsTellOneStory(t *testing.T) {
	w := running(t, school())
	routes := w.Routes(4)
	deepEqual(t, "routes", routes, [sim.ServiceCount]sim.Route{sim.Outside: {4, 2, 1, 0}, sim.Files: {4, 2, 1, 3}})
	equal(t, "hops", routes[sim.Files].Hops(), 3)
	deepEqual(t, "the server's clients", w.Clients(3), []sim.ID{4})
	deepEqual(t, "a switch's clients", w.Clients(1), nil)
	deepEqual(t, "flows to the server", w.AppendFlows(nil, sim.Ends{1, 3}), []sim.Flow{{Service: sim.Files, From: 1, To: 3, Load: 15_000}})
	deepEqual(t, "senders between the switches", w.Senders(sim.Ends{1, 2}), []sim.Sender{{ID: 4, Load: 30_000}})
	equal(t, "what the other PC lacks", w.PartStatus(5).Missing, sim.ServicesOf(sim.Video))
	equal(t, "its condition", w.PartStatus(5).Condition, sim.Offline)

	apply(t, w, sim.Disconnect{From: at(0), To: at(1)}, sim.Place{Kind: sim.Recorder, At: at(6)}, sim.Connect{From: at(2), To: at(6)})
	equal(t, "what the first lacks without the line", w.PartStatus(4).Missing, sim.ServicesOf(sim.Outside))
	equal(t, "the other, which needs no line", w.PartStatus(5).Condition, sim.Fine)
	equal(t, "the root", w.PartStatus(1).Parent, 3)
}

func TestACablesLoadIsItsSendersAndItsBroadcast(t *testing.T) {
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		w := running(t, g.Campus())
		g.Play(5, w)
		for _, status := range w.CableStatuses() {
			load := status.Broadcast
			for _, sender := range w.Senders(status.Ends) {
				load += sender.Load
			}
			equal(t, "load", load, status.Load)
		}
	})
}

func TestALaptopJoinsTheNearestPointThatItCanSee(t *testing.T) {
	level := spread(lanLevel(sim.AccessPoint, sim.AccessPoint, sim.Laptop, sim.Laptop, sim.Laptop), 0, 10, 5, 17, 18)
	w := running(t, level)
	deepEqual(t, "on a tie, the older point's laptops", w.LaptopsOf(0), []sim.ID{2})
	deepEqual(t, "the other's, up to seven tiles away", w.LaptopsOf(1), []sim.ID{3})
	refused(t, w, sim.Player, sim.NoPorts, sim.Connect{From: at(0), To: at(5)})

	terms := w.Terms().Clone()
	terms.Walls = []sim.Box{sim.BoxOf(at(2), at(2))}
	edit(t, w, sim.Amend{Terms: terms})
	deepEqual(t, "with a wall before the older", w.LaptopsOf(1), []sim.ID{2, 3})
	apply(t, w, sim.Relocate{Tiles: []sim.Tile{at(10)}, By: at(3)})
	deepEqual(t, "once it has moved", w.LaptopsOf(1), []sim.ID{3, 4})
	refused(t, running(t, powerLevel()), sim.Player, sim.NoSystem, sim.Place{Kind: sim.Laptop})
}

func TestALoopIsARingOfWorkingCablesWithNoGuard(t *testing.T) {
	loops := 0
	simtest.Seeds(t, 300, func(t *testing.T, g simtest.Gen) {
		level := g.Campus()
		level.Loops = sim.LoopsStorm
		w := running(t, level)
		for _, part := range w.Parts() {
			loop := w.Loop(part.ID)
			equal(t, "whether there is a loop", len(loop) >= 3, w.PartStatus(part.ID).Storms)
			met := map[sim.ID]int{}
			for i, ends := range loop {
				next := loop[(i+1)%len(loop)]
				equal(t, "working", cable(t, w, ends[0], ends[1]).Working, true)
				equal(t, "joined to the next", slices.Contains(next[:], ends[0]) != slices.Contains(next[:], ends[1]), true)
				met[ends[0]]++
				met[ends[1]]++
			}
			for id, cables := range met {
				on, _ := w.Part(id)
				equal(t, "a part is unguarded, and passed once", !on.Kind.Spec().Guards && cables == 2, true)
			}
			loops += min(len(loop), 1)
		}
	})
	if loops < 100 {
		t.Errorf("only %d parts were in a storm", loops)
	}
}

func TestCongestionSlowsAMachineAndThenStopsIt(t *testing.T) {
	for load, pace := range map[int32]int64{200_000: 1000, 250_000: 800, 400_199: 500, 400_200: 0} {
		level := lanLevel(sim.Wan, sim.Switch, sim.Machine)
		level.Overload, level.Parts[2].Demand = sim.OverloadSlows, sim.Some(load-sim.Broadcast)
		wire(level, 0, 1, 1, 2).Cables[1].Kind = sim.Thick
		w := running(t, level)
		deepEqual(t, "events", record(w, 1000), nil)
		equal(t, "work", w.Ledger().Work, 1000*pace)
		equal(t, "pace", w.Pace(2), pace)
		worst, _ := w.Bottleneck(2)
		_, drops := worst.TicksToDrop()
		equal(t, "the uplink is the bottleneck, and will not drop", worst.Ends == sim.Ends{0, 1} && !drops, true)
	}
}

func TestANameOutlastsOtherMovesAndTheirUndo(t *testing.T) {
	w := running(t, lanLevel(sim.Hub))
	name := func() string {
		part, _ := w.Part(0)
		return part.Name
	}
	unreplace := apply(t, w, sim.Replace{Kind: sim.Switch, At: at(0)})
	unname := apply(t, w, sim.Rename{At: at(0), Name: "Core"})
	apply(t, w, unreplace...)
	apply(t, w, sim.Relocate{Tiles: []sim.Tile{at(0)}, By: at(1)})
	apply(t, w, apply(t, w, sim.Remove{At: at(1)})...)
	equal(t, "name", name(), "Core")
	apply(t, w, unname...)
	equal(t, "name after its own undo", name(), "")
	refused(t, w, sim.Player, sim.BadName, sim.Rename{At: at(1), Name: string(slices.Repeat([]rune{'北'}, sim.MaxPartName+1))})
	refused(t, w, sim.Player, sim.CannotUse, sim.Place{Kind: sim.Hub, At: at(2), Uses: sim.ServicesOf(sim.Files)})
}

func TestOnlyAListOfToolsLeavesOutAHost(t *testing.T) {
	var tools sim.Tools
	builders := sim.BuildersTools()
	equal(t, "with no list", tools.HasPart(sim.Server), true)
	equal(t, "among a builder's tools", builders.HasPart(sim.Server), false)
	tools.SetPart(sim.Server, false)
	equal(t, "taken off, it alone is missing", !tools.HasPart(sim.Server) && tools.HasPart(sim.Laptop), true)
	tools.SetPart(sim.Server, true)
	equal(t, "put back", tools, sim.Tools{})
}

func TestTheBulkOfASiteWithHostsCoversItsMemory(t *testing.T) {
	level := withHosts(shapes[0].site(20_000))
	before := simtest.LiveBytes()
	w := running(t, level)
	w.Step()
	w.Freeze()
	if taken := simtest.LiveBytes() - before; taken > w.Bulk().Bytes() {
		t.Errorf("it takes %d bytes, and its bulk says %d", taken, w.Bulk().Bytes())
	}
	stored, _ := sim.BulkOf(w.Snapshot())
	equal(t, "the bulk of its snapshot", stored, sim.Bulk{Parts: len(level.Parts), Cables: len(level.Cables), HostKinds: 3})
}

func TestACampusIsTheSameHoweverItWasReached(t *testing.T) {
	simtest.Seeds(t, 60, func(t *testing.T, g simtest.Gen) {
		w := simtest.World(t, g.Campus())
		copies := []*sim.Frozen{w.Freeze()}
		for range 12 {
			batch, rights := gesture(g, w)
			_, _ = w.Preview(g.Batch(w), sim.Editor, func() { w.Suppose(sim.Sound, w.Evaluate) })
			_, _ = w.Apply(batch, rights)
			g.Play(2, w)
			simtest.Same(t, w, restored(t, w))
			if copies = append(copies, w.Freeze()); g.OneIn(3) {
				earlier := copies[g.IntN(len(copies))]
				w.Revert(earlier)
				simtest.Same(t, w, earlier.Thaw(nil))
			}
		}
	})
}

func TestTheTrialsOfACampusEndAsThePlainOnesDo(t *testing.T) {
	weak := 0
	simtest.Seeds(t, 200, func(t *testing.T, g simtest.Gen) {
		w := simtest.World(t, g.Campus())
		for _, loss := range []sim.Loss{sim.AnyCable, sim.AnyCarrier} {
			got := w.Weakness(loss)
			equal(t, "weakness", got, w.PlainWeakness(loss))
			if got.Survivors > 0 && (got.Part != sim.NoID || got.Ends[0] != sim.NoID) {
				weak++
			}
		}
	})
	if weak < 30 {
		t.Errorf("only %d trials lost some devices and kept others", weak)
	}
}

func TestAPlayerChangesWhatADeviceUsesOnlyWhereDevicesAreFree(t *testing.T) {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 9, Y: 9}, LAN: true}, Cables: []sim.Cable{{Ends: sim.Ends{0, 1}}}}
	level.Parts = []sim.Part{{Kind: sim.Server}, {ID: 1, Kind: sim.PC, At: sim.Tile{X: 2}}, {ID: 2, Kind: sim.PC, At: sim.Tile{X: 4}, Locked: true}}
	w, files := simtest.World(t, level), sim.ServicesOf(sim.Files)
	undo := apply(t, w, sim.Use{At: sim.Tile{X: 2}, Services: files})
	equal(t, "in service", w.InService(), 1)
	apply(t, w, undo...)
	equal(t, "in service after the undo", w.InService(), 0)

	refused(t, w, sim.Player, sim.IsLocked, sim.Use{At: sim.Tile{X: 4}, Services: files})
	refused(t, w, sim.Player, sim.CannotUse, sim.Use{At: sim.Tile{}, Services: files})
	level.Budget = sim.Optional{Value: 100, Set: true}
	refused(t, simtest.World(t, level), sim.Player, sim.NotOffered, sim.Use{At: sim.Tile{X: 2}, Services: files})
}
