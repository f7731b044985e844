package sim_test

import (
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

const arrivalTick = 20

// expecting has a wan, a hub at 1 that is cabled to it, and a PC that arrives at 5.
func expecting() *sim.Level {
	level := wire(lanLevel(sim.Wan, sim.Hub), 0, 1)
	level.Budget, level.CableStock[sim.Thin] = sim.Some(1000), sim.Some(50)
	level.Events = []sim.Scheduled{{What: sim.Arrival, Tick: arrivalTick, Kind: sim.PC, At: at(5)}}
	return level
}

var ahead = sim.Connect{From: at(5), To: at(1)}

func waiting(w *sim.World) int { return len(slices.Collect(w.WaitingCables())) }

func TestAWaitingCableServesItsArrivalFromTheFirstTick(t *testing.T) {
	w := simtest.World(t, expecting())
	apply(t, w, ahead, sim.Start{})
	left, _ := w.CableLeft(sim.Thin)
	equal(t, "spent, stock and ports", [3]int64{w.Ledger().Spent, left, w.PartStatus(1).PortsUsed}, [3]int64{12, 46, 2})
	run(w, arrivalTick)
	before := w.Freeze()
	w = restored(t, w)
	run(w, 1)
	equal(t, "served, spent and ports", [3]int64{w.Ledger().Served, w.Ledger().Spent, w.PartStatus(1).PortsUsed}, [3]int64{1, 12, 2})
	equal(t, "still waiting", waiting(w), 0)
	w.Revert(before)
	equal(t, "hash after a rewind", w.Hash(), before.Hash(nil))
	equal(t, "waiting after a rewind", waiting(w), 1)
}

func TestAWaitingCableIsRefusedAsAnyCableIs(t *testing.T) {
	level := expecting()
	level.Parts[1].Ports, level.LongestCable = sim.Some(2), sim.Some(9)
	level.Walls = []sim.Box{sim.BoxOf(at(7), at(7))}
	for x, kind := range map[int32]sim.Kind{3: sim.PC, 4: sim.Laptop, 8: sim.PC, 12: sim.PC} {
		level.Events = append(level.Events, sim.Scheduled{What: sim.Arrival, Tick: arrivalTick, Kind: kind, At: at(x)})
	}
	w := simtest.World(t, level)
	refused(t, w, sim.Editor, sim.NoPart, ahead)
	refused(t, w, sim.Player, sim.NoCable, sim.Disconnect{From: at(1), To: at(5)})
	apply(t, w, ahead, sim.Place{Kind: sim.PC, At: at(2)})
	for _, bad := range []struct {
		sim.Reason
		from, to int32
	}{
		{sim.AlreadyJoined, 1, 5}, {sim.PortsFull, 0, 5}, {sim.PortsFull, 1, 3}, {sim.PortsFull, 1, 2},
		{sim.NoPorts, 0, 4}, {sim.ThroughWall, 0, 8}, {sim.TooLong, 0, 12}, {sim.NoPart, 0, 6}, {sim.NoPart, 3, 5},
	} {
		refused(t, w, sim.Player, bad.Reason, sim.Connect{From: at(bad.from), To: at(bad.to)})
	}
	refused(t, w, sim.Player, sim.NoUpgrade, sim.Recable{From: at(1), To: at(5)})
	refused(t, w, sim.Player, sim.ThroughWall, sim.Disconnect{From: at(0), To: at(1)}, sim.Relocate{Tiles: []sim.Tile{at(1)}, By: at(8)})
}

func TestAWaitingCableFollowsItsPartAndIsRefundedWithIt(t *testing.T) {
	w := simtest.World(t, expecting())
	apply(t, w, sim.Place{Kind: sim.Hub, At: at(2)}, sim.Connect{From: at(2), To: at(5)})
	apply(t, w, sim.Relocate{Tiles: []sim.Tile{at(2)}, By: at(2)}, sim.Recable{From: at(4), To: at(5), Kind: sim.Thick})
	equal(t, "a hub and a tile of thick", w.Ledger().Spent, 15+9)
	apply(t, w, sim.Remove{At: at(4)})
	equal(t, "spent and waiting", [2]int64{w.Ledger().Spent, int64(waiting(w))}, [2]int64{})
}

func TestAnUndoAfterTheArrivalActsOnTheCableThatItHasBecome(t *testing.T) {
	for name, test := range map[string]struct {
		before sim.Batch
		undone sim.Move
		cables int
	}{
		"laying":  {nil, ahead, 1},
		"lifting": {sim.Batch{ahead}, sim.Disconnect{From: at(1), To: at(5)}, 2},
		"moving":  {sim.Batch{ahead}, sim.Relocate{Tiles: []sim.Tile{at(1)}, By: at(2)}, 2},
	} {
		w := running(t, expecting())
		apply(t, w, test.before...)
		undo := apply(t, w, test.undone)
		run(w, arrivalTick+1)
		came := len(w.Cables())
		redo := apply(t, w, undo...)
		equal(t, "cables once "+name+" is undone", len(w.Cables()), test.cables)
		apply(t, w, redo...)
		equal(t, "cables once "+name+" is redone", len(w.Cables()), came)
	}
}

func TestAnUndoDoesNotLayAWaitingCableFromWhereAFriendHasMovedItsPart(t *testing.T) {
	w := simtest.World(t, expecting())
	apply(t, w, ahead)
	undo := apply(t, w, sim.Disconnect{From: at(1), To: at(5)})
	apply(t, w, sim.Relocate{Tiles: []sim.Tile{at(1)}, By: at(20)})
	refused(t, w, sim.Player, sim.NoPart, undo...)
}

func TestWorkOnAWaitingCableGoesOnBeforeTheArrival(t *testing.T) {
	level := expecting()
	level.BuildTicks = 15
	w := running(t, level)
	run(w, 10)
	apply(t, w, ahead)
	run(w, arrivalTick+1-10)
	equal(t, "work left and spent", [2]int64{cable(t, w, 1, 2).WorkLeft, w.Ledger().Spent}, [2]int64{4, 18})
}

func TestOnlySoManyCablesMayWait(t *testing.T) {
	level := lanLevel()
	var batch sim.Batch
	for i := range int32(sim.MaxWaiting + 1) {
		tile := sim.Tile{X: i % 32 * 2, Y: i / 32}
		level.Parts = append(level.Parts, sim.Part{ID: sim.ID(i), At: tile})
		level.Events = append(level.Events, sim.Scheduled{What: sim.Arrival, At: tile.Add(at(1))})
		batch = append(batch, sim.Connect{From: tile, To: tile.Add(at(1))})
	}
	w := simtest.World(t, level)
	apply(t, w, batch[1:]...)
	equal(t, "limit", refused(t, w, sim.Player, sim.TooManyWaiting, batch[0]), sim.MaxWaiting)
}
