package plan

import (
	"maps"
	"slices"

	"busbar/sim"
)

// Selection is one cable, or any number of parts.
type Selection struct {
	targets  map[Target]bool
	world    *sim.World
	revision int64
	changes  int64
	// box is the bounds as they were after so many changes, and before any edit.
	box     sim.Box
	boxedAt int64
}

// Set selects one thing, or nothing.
func (s *Selection) Set(target Target) {
	s.targets = map[Target]bool{}
	s.changes++
	if !target.IsNothing() {
		s.targets[target] = true
	}
}

// Flip adds a part to the selection or takes it out.
func (s *Selection) Flip(id sim.ID) {
	if s.Has(Part(id)) {
		delete(s.targets, Part(id))
		s.changes++
	} else {
		s.Add(id)
	}
}

// Add selects one more part.
func (s *Selection) Add(id sim.ID) {
	single, _ := s.Single()
	if _, isCable := single.Cable(); isCable || s.targets == nil {
		s.Set(Target{})
	}
	s.targets[Part(id)] = true
	s.changes++
}

// Changes counts the times that the player has changed the selection.
func (s *Selection) Changes() int64 { return s.changes }

// Has reports whether something is selected.
func (s *Selection) Has(target Target) bool { return s.targets[target] }

// IsEmpty reports whether nothing is selected.
func (s *Selection) IsEmpty() bool { return len(s.targets) == 0 }

// Len counts what is selected.
func (s *Selection) Len() int { return len(s.targets) }

// Single returns what is selected, if that is exactly one thing.
func (s *Selection) Single() (Target, bool) {
	if len(s.targets) == 1 {
		for target := range s.targets {
			return target, true
		}
	}
	return Target{}, false
}

// Parts returns the selected parts, in id order.
func (s *Selection) Parts(world *sim.World) []sim.Part {
	ids := make([]sim.ID, 0, len(s.targets))
	for target := range s.targets {
		if id, ok := target.Part(); ok {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	parts := make([]sim.Part, 0, len(ids))
	for _, id := range ids {
		if part, ok := world.Part(id); ok {
			parts = append(parts, part)
		}
	}
	return parts
}

// Any reports whether the kind of some selected part passes a test.
func (s *Selection) Any(world *sim.World, pass func(sim.Kind) bool) bool {
	for target := range s.targets {
		if part, ok := target.PartIn(world); ok && pass(part.Kind) {
			return true
		}
	}
	return false
}

// Clone returns a copy that later changes leave alone.
func (s *Selection) Clone() *Selection { return &Selection{targets: maps.Clone(s.targets)} }

// Bounds is the box round a selection of parts.
func (s *Selection) Bounds(world *sim.World) sim.Box {
	if s.boxedAt != s.changes {
		var tiles []sim.Tile
		for target := range s.targets {
			tile, _ := target.Span(world)
			tiles = append(tiles, tile)
		}
		s.box, s.boxedAt = Bounds(tiles), s.changes
	}
	return s.box
}

// Prune forgets what is no longer on the board.
func (s *Selection) Prune(world *sim.World) {
	if s.world == world && s.revision == world.Revision() {
		return
	}
	s.world, s.revision, s.boxedAt = world, world.Revision(), 0
	maps.DeleteFunc(s.targets, func(target Target, _ bool) bool { return !target.In(world) })
}

// Removal takes away all that is selected, in one step.
func (s *Selection) Removal(world *sim.World, rights sim.Rights) sim.Batch {
	if target, ok := s.Single(); ok {
		return Removal(world, target)
	}
	return Removals(s.Parts(world), rights)
}
