package sim_test

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestEditPartSetsAllButTheIDAndKind(t *testing.T) {
	w := simtest.World(t, wire(lanLevel(sim.Wan, sim.Hub, sim.PC), 0, 1, 1, 2))
	want := sim.Part{ID: 2, Kind: sim.PC, At: at(2), Locked: true, Demand: sim.Some(40 * sim.Mbit)}
	given := want
	given.ID, given.Kind = 9, sim.Pole
	edit(t, w, sim.EditPart{Part: given})
	got, _ := w.Part(2)
	equal(t, "part", got, want)
	equal(t, "load", cable(t, w, 0, 1).Load, 41_100)

	equal(t, "ports", refused(t, w, sim.Editor, sim.PortsFull, sim.EditPart{Part: sim.Part{At: at(1), Ports: sim.Some(1)}}), 1)
	refused(t, w, sim.Editor, sim.NoPart, sim.EditPart{Part: sim.Part{At: at(5)}})
	if _, err := w.Apply(sim.Batch{sim.EditPart{Part: sim.Part{At: at(1), Split: true}}}, sim.Editor); err == nil {
		t.Error("a hub was split")
	}
}

func TestEditCableSetsItsLockAndItsFault(t *testing.T) {
	w := simtest.World(t, wire(lanLevel(sim.Wan, sim.PC, sim.PC), 0, 1))
	edit(t, w, sim.EditCable{From: at(1), To: at(0), Down: true})
	equal(t, "in service while down", w.InService(), 0)
	edit(t, w, sim.EditCable{From: at(0), To: at(1), Locked: true})
	equal(t, "in service once up", w.InService(), 1)
	refused(t, w, sim.Player, sim.IsLocked, sim.Disconnect{From: at(0), To: at(1)})
	refused(t, w, sim.Editor, sim.NoCable, sim.EditCable{From: at(0), To: at(2)})
}

func TestRearrangeMovesPartsAtOnceWithTheirCables(t *testing.T) {
	level := wire(lanLevel(sim.Wan, sim.Hub, sim.PC), 0, 1, 1, 2)
	level.Parts[0].Locked, level.Walls = true, []sim.Box{sim.BoxOf(at(6), at(6))}
	w := simtest.World(t, level)
	move := func(from int32, to ...sim.Tile) sim.Move { return sim.Rearrange{From: []sim.Tile{at(from)}, To: to} }
	refused(t, w, sim.Editor, sim.TileTaken, move(0, at(1)))
	refused(t, w, sim.Editor, sim.OffBoard, move(0, at(-1)))
	refused(t, w, sim.Editor, sim.ThroughWall, move(0, at(8)))
	refused(t, w, sim.Editor, sim.NoPart, move(3, at(4)))
	refused(t, w, sim.Editor, sim.NoPart, move(0))

	edit(t, w, sim.Rearrange{From: []sim.Tile{at(0), at(1), at(2)}, To: []sim.Tile{at(1), at(2), at(0)}})
	deepEqual(t, "level", w.Level(), spread(level, 1, 2, 0))
}
