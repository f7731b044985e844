package sim_test

import (
	"fmt"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// priced gives a level a budget, and runs its first tick.
func priced(t *testing.T, level *sim.Level, planning ...sim.Move) *sim.World {
	t.Helper()
	level.Budget = sim.Some(10_000)
	w := simtest.World(t, level)
	apply(t, w, append(planning, sim.Start{})...)
	w.Step()
	return w
}

func moveBy(tile sim.Tile, x, y int32) sim.Move {
	return sim.Relocate{Tiles: []sim.Tile{tile}, By: sim.Tile{X: x, Y: y}}
}

func TestSellingRaisesFundsAndEarnsNoStar(t *testing.T) {
	level := lanLevel()
	level.Ticks, level.Par = 3, sim.Some(59)
	w := priced(t, level, sim.Place{Kind: sim.Switch, At: at(0)}, sim.Place{Kind: sim.Switch, At: at(1)}, sim.Remove{At: at(1)})
	for _, step := range []struct {
		move      sim.Move
		net, most int64
	}{
		{sim.Remove{At: at(0)}, 30, 60},
		{sim.Place{Kind: sim.Hub, At: at(0)}, 52, 60},
		{sim.Place{Kind: sim.Hub, At: at(1)}, 74, 74},
		{sim.Remove{At: at(0)}, 67, 74},
		{sim.Remove{At: at(1)}, 60, 74},
	} {
		apply(t, w, step.move)
		w = restored(t, w)
		equal(t, fmt.Sprintf("funds and the most spent after %+v", step.move),
			[2]int64{w.Funds(), w.Ledger().MostSpent()}, [2]int64{10_000 - step.net, step.most})
	}

	sold := priced(t, level, sim.Place{Kind: sim.Switch, At: at(0)})
	apply(t, sold, sim.Remove{At: at(0)})
	run(sold, 2)
	equal(t, "stars", sold.Stars(), sim.Stars{Passed: true, Challenged: true})
}

func TestMovingInTheShiftCostsWhatRemovingAndRebuildingDoes(t *testing.T) {
	from, to := at(1), sim.Tile{X: 4, Y: 3}
	wiring := func(hub sim.Tile) sim.Batch {
		return sim.Batch{sim.Place{Kind: sim.Switch, At: hub}, sim.Toggle{At: hub}, sim.Connect{From: at(0), To: hub, Kind: sim.Thick}}
	}
	given := wire(lanLevel(sim.Wan, sim.Switch), 0, 1)
	given.Parts[1].Split, given.Cables[0].Kind = true, sim.Thick
	for builder, w := range map[string]*sim.World{"level": priced(t, given), "player": priced(t, lanLevel(sim.Wan), wiring(from)...)} {
		moved, rebuilt := restored(t, w), restored(t, w)
		apply(t, moved, moveBy(from, 3, 3))
		apply(t, rebuilt, append(sim.Batch{sim.Remove{At: from}}, wiring(to)...)...)
		equal(t, "funds after moving what the "+builder+" built", moved.Funds(), rebuilt.Funds())
		apply(t, moved, sim.Remove{At: to})
		apply(t, rebuilt, sim.Remove{At: to})
		equal(t, "funds after selling it", moved.Funds(), rebuilt.Funds())
	}
}

func TestAnUndoInTheShiftPaysForWhatItBringsBack(t *testing.T) {
	for _, c := range []struct {
		move sim.Move
		cost int64
	}{
		{moveBy(at(1), 0, 1), 85*3/2 + 9*3/2 - 9/2},
		{sim.Remove{At: at(1)}, 85*3/2 + 9*3/2},
		{sim.Disconnect{From: at(0), To: at(1)}, 9 * 3 / 2},
		{sim.Recable{From: at(0), To: at(1)}, (9 - 3) * 3 / 2},
		{sim.Replace{Kind: sim.Hub, At: at(1)}, (85 - 15) * 3 / 2},
		{sim.Toggle{At: at(1)}, 25 * 3 / 2},
	} {
		level := wire(lanLevel(sim.Wan, sim.Switch), 0, 1)
		level.Budget, level.Parts[1].Split, level.Cables[0].Kind = sim.Some(1000), true, sim.Thick
		w := simtest.World(t, level)
		undo := apply(t, w, c.move)
		apply(t, w, sim.Start{})
		w.Step()
		funds := w.Funds()
		apply(t, w, undo...)
		equal(t, fmt.Sprintf("undoing %#v", c.move), funds-w.Funds(), c.cost)
	}
}

func TestAMoveByNothingChangesNothing(t *testing.T) {
	level := lanLevel()
	level.BuildTicks = 60
	w := priced(t, level, sim.Place{Kind: sim.Switch, At: at(0)})
	before := w.Hash()
	apply(t, w, apply(t, w, moveBy(at(0), 0, 0))...)
	equal(t, "hash", w.Hash(), before)
	refused(t, w, sim.Player, sim.NoPart, moveBy(at(1), 0, 0))
}

func TestAnUndoCannotStretchACable(t *testing.T) {
	for name, c := range map[string]struct{ mine, friends sim.Batch }{
		"laid again": {sim.Batch{sim.Disconnect{From: at(0), To: at(1)}}, sim.Batch{moveBy(at(1), 30, 0)}},
		"thickened":  {sim.Batch{sim.Recable{From: at(0), To: at(1)}}, sim.Batch{moveBy(at(1), 3, 0)}},
		"dragged":    {sim.Batch{moveBy(at(40), -38, 0)}, sim.Batch{sim.Connect{From: at(1), To: at(2)}}},
	} {
		t.Run(name, func(t *testing.T) {
			level := spread(wire(lanLevel(sim.Wan, sim.Hub, sim.Hub), 0, 1), 0, 1, 40)
			level.Budget, level.LongestCable, level.Cables[0].Kind = sim.Some(1000), sim.Some(5), sim.Thick
			w := simtest.World(t, level)
			undo := apply(t, w, c.mine...)
			friendsUndo := apply(t, w, c.friends...)
			refused(t, w, sim.Player, sim.BuiltOn, undo...)
			apply(t, w, friendsUndo...)
			apply(t, w, undo...)
		})
	}
}

func TestADatedBatchCannotComeFromAStranger(t *testing.T) {
	free := sim.Batch{sim.Dated{}, moveBy(at(0), 1, 0)}
	if forged, err := sim.DecodeBatch(free.Encode()); err == nil {
		t.Errorf("decoded %#v", forged)
	}
	old := free[1:].Encode()[1:]
	old[0] = 2 // version 1, as a varint, in place of the empty list of added fields
	decoded, _ := sim.DecodeBatch(old)
	deepEqual(t, "a stranger's batch of version 1", decoded, free[1:])
	stored, _ := sim.RestoreBatch(old)
	deepEqual(t, "a stored batch of version 1", stored, free)
	stored, _ = sim.RestoreBatch(stored.Encode())
	deepEqual(t, "the same, stored again", stored, free)
}

func TestAnEventNeverPassesToANewPart(t *testing.T) {
	for name, by := range map[string]struct {
		moves  sim.Batch
		events []sim.Scheduled
	}{
		"built":   {moves: sim.Batch{sim.Place{Kind: sim.Generator, At: at(2)}}},
		"arrived": {events: []sim.Scheduled{{What: sim.Arrival, Kind: sim.Generator, At: at(2)}}},
	} {
		draft := powerLevel(sim.Pole, sim.PC, sim.Generator, sim.Solar)
		draft.Events = []sim.Scheduled{{What: sim.SourceFails, Tick: 1, Part: 3}, {What: sim.SourceFails, Tick: 1, Part: 2}}
		editor := simtest.World(t, draft)
		edit(t, editor, sim.Remove{At: at(2)}, sim.Remove{At: at(3)})
		level := editor.Level()
		level.Events = append(level.Events, by.events...)
		w := running(t, level)
		apply(t, w, by.moves...)
		equal(t, "failures of a generator that was "+name, len(only(sim.SourceFails, record(w, 3))), 0)
		equal(t, "devices in service", w.InService(), 1)
	}
}
