package sim_test

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestRelocateKeepsIDsAndCablesAndCanOverlap(t *testing.T) {
	w := running(t, wire(lanLevel(sim.Wan, sim.Switch, sim.PC), 0, 1, 1, 2))
	cables := w.Cables()
	apply(t, w, sim.Relocate{Tiles: []sim.Tile{at(1), at(2)}, By: at(1)})
	deepEqual(t, "parts", w.Parts(), spread(lanLevel(sim.Wan, sim.Switch, sim.PC), 0, 2, 3).Parts)
	deepEqual(t, "cables", w.Cables(), cables)
}

func TestRelocateLetsAnOverlongCableShrink(t *testing.T) {
	level := wire(spread(lanLevel(sim.Wan, sim.PC), 0, 20), 0, 1)
	level.LongestCable = sim.Some(5)
	w := running(t, level)
	apply(t, w, apply(t, w, sim.Relocate{Tiles: []sim.Tile{at(20)}, By: at(-1)})...)
	refused(t, w, sim.Player, sim.TooLong, sim.Relocate{Tiles: []sim.Tile{at(20)}, By: at(1)})
}

func TestALateUndoOfRelocateKeepsWhatHappenedSince(t *testing.T) {
	level := wire(bothLevel(sim.Wan, sim.PC, sim.Substation, sim.Battery), 0, 1)
	level.Parts[1].Demand, level.Parts[3].Charge = sim.Some(900*sim.Mbit), sim.Megajoule
	w := running(t, level)
	undo := apply(t, w, sim.Relocate{Tiles: []sim.Tile{at(1), at(3)}, By: sim.Tile{Y: 1}})
	run(w, 120)
	apply(t, w, undo...)
	equal(t, "charge after 2 s at 10 kW", charge(w, 3), sim.Megajoule*98/100)
	equal(t, "down", cable(t, w, 0, 1).Down, true)
	equal(t, "condition", w.PartStatus(1).Condition, sim.Offline)
}

func TestAPartThatComesBackLaterKeepsItsIDAndBoots(t *testing.T) {
	w := running(t, wire(bothLevel(sim.Wan, sim.PC, sim.Substation, sim.Generator), 0, 1))
	w.Step()
	undo := apply(t, w, sim.Remove{At: at(1)})
	w.Step()
	apply(t, w, undo...)
	equal(t, "boot left", w.PartStatus(1).BootLeft, sim.BootTicks)
	equal(t, "cables", len(w.CablesOf(1)), 1)
}

func TestAmendChangesTheRulesAndKeepsTheBoard(t *testing.T) {
	level := wire(lanLevel(sim.Wan, sim.PC), 0, 1)
	level.Parts[1].Demand = sim.Some(10 * sim.Mbit)
	w := running(t, level)
	run(w, 5)
	amend := func(change func(*sim.Terms)) sim.Move {
		terms := w.Terms().Clone()
		change(&terms)
		return sim.Amend{Terms: terms}
	}
	refused(t, w, sim.Editor, sim.OffBoard, amend(func(t *sim.Terms) { t.Size.X = 1 }))
	refused(t, w, sim.Editor, sim.InWall, amend(func(t *sim.Terms) { t.Walls = []sim.Box{{}} }))
	refused(t, w, sim.Editor, sim.WrongPhase, amend(func(t *sim.Terms) { t.Power = true }))
	refused(t, w, sim.Editor, sim.WrongPhase, amend(func(t *sim.Terms) { t.Ticks = 5 }))

	revision := w.Revision()
	_, err := w.Apply(sim.Batch{amend(func(t *sim.Terms) { t.DemandScale = sim.Some(2500) })}, sim.Editor)
	equal(t, "error", err, nil)
	equal(t, "load", cable(t, w, 0, 1).Load, 26_100)
	equal(t, "tick", w.Tick(), 5)
	equal(t, "revision", w.Revision(), revision+1)
}

func TestAWallBlocksALineThatTouchesIt(t *testing.T) {
	wall := sim.Box{Min: sim.Tile{X: 2, Y: 2}, Max: sim.Tile{X: 2, Y: 4}}
	for line, want := range map[[4]int32]bool{
		{0, 3, 5, 3}: true,
		{0, 1, 5, 1}: false,
		{1, 0, 1, 9}: false,
		{0, 3, 1, 3}: false,
		{1, 2, 2, 1}: true, // through its very corner
		{0, 2, 2, 0}: false,
		{2, 0, 2, 9}: true,
	} {
		from, to := sim.Tile{X: line[0], Y: line[1]}, sim.Tile{X: line[2], Y: line[3]}
		if wall.Blocks(from, to) != want || wall.Blocks(to, from) != want {
			t.Errorf("from %v to %v: want blocked to be %v", from, to, want)
		}
	}
}

func TestPowerPassesThroughWalls(t *testing.T) {
	level := spread(powerLevel(sim.Generator, sim.Pole, sim.PC), 0, 2, 4)
	level.Walls = []sim.Box{sim.BoxOf(at(1), at(1)), sim.BoxOf(at(3), at(3))}
	equal(t, "in service", simtest.World(t, level).InService(), 1)
}

func TestCablesNearFindsThoseWithBothEndsOutside(t *testing.T) {
	level := spread(lanLevel(sim.Hub, sim.Hub, sim.Hub, sim.Hub), 0, 5, 35, 63)
	w := simtest.World(t, wire(level, 0, 1, 1, 2, 0, 3, 2, 3))
	deepEqual(t, "cables", w.CablesNear(nil, sim.BoxOf(at(33), at(34))), []sim.Cable{{Ends: sim.Ends{1, 2}}, {Ends: sim.Ends{0, 3}}})
}

func TestAnAmendmentAfterTheShiftCanBeRolledBack(t *testing.T) {
	level := lanLevel(sim.Wan)
	level.Ticks = 1
	w := running(t, level)
	w.Step()
	refused(t, w, sim.Editor, sim.NoPart, sim.Amend{Terms: lanLevel().Terms}, sim.Remove{At: at(9)})
}
