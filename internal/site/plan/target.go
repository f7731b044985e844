// Package plan turns what a player means into moves: a line of poles, a mended
// cable, a copy. The rules may still refuse them.
package plan

import (
	"fmt"
	"slices"

	"busbar/sim"
)

// Target is a part, a cable, or, as the zero Target, nothing.
type Target struct {
	ends   sim.Ends // a part's id is both
	exists bool
}

// Part names a part.
func Part(id sim.ID) Target { return Target{sim.Ends{id, id}, true} }

// Cable names a cable by its ends, in either order. Two ends that are the same name nothing.
func Cable(ends sim.Ends) Target {
	if ends[0] == ends[1] {
		return Target{}
	}
	return Target{sim.EndsOf(ends[0], ends[1]), true}
}

// IsNothing reports whether the target is the zero one.
func (t Target) IsNothing() bool { return !t.exists }

// Part returns the id, if the target is a part.
func (t Target) Part() (sim.ID, bool) { return t.ends[0], t.exists && t.ends[0] == t.ends[1] }

// Cable returns the ends, if the target is a cable.
func (t Target) Cable() (sim.Ends, bool) { return t.ends, t.ends[0] != t.ends[1] }

// PartIn looks the target up as a part.
func (t Target) PartIn(world *sim.World) (sim.Part, bool) {
	if id, ok := t.Part(); ok {
		return world.Part(id)
	}
	return sim.Part{}, false
}

// CableIn looks the target up as a cable.
func (t Target) CableIn(world *sim.World) (sim.Cable, bool) {
	if ends, ok := t.Cable(); ok {
		return world.Cable(ends)
	}
	return sim.Cable{}, false
}

// In reports whether the target is on the board.
func (t Target) In(world *sim.World) bool {
	_, isPart := t.PartIn(world)
	_, isCable := t.CableIn(world)
	return isPart || isCable
}

// Span returns a cable's two tiles, or a part's tile twice.
func (t Target) Span(world *sim.World) (from, to sim.Tile) { return world.Span(t.ends) }

// Compare orders targets by their ids.
func (t Target) Compare(other Target) int { return slices.Compare(t.ends[:], other.ends[:]) }

// Key is a short text that is the target's alone.
func (t Target) Key() string {
	if t.IsNothing() {
		return ""
	}
	return fmt.Sprint(t.ends)
}
