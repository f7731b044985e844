package board

import (
	"maps"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/plan"
	"busbar/sim"
)

func centreOf(world *sim.World, target plan.Target) geom.Vec {
	from, to := target.Span(world)
	return middle(from).Lerp(middle(to), 0.5)
}

// Selection is one cable, or any number of parts.
type Selection struct {
	targets  map[plan.Target]bool
	world    *sim.World
	revision int64
	changes  int64
	// box is the bounds as they were after so many changes, and before any edit.
	box     sim.Box
	boxedAt int64
}

// Set selects one thing, or nothing.
func (s *Selection) Set(target plan.Target) {
	s.targets = map[plan.Target]bool{}
	s.changes++
	if !target.IsNothing() {
		s.targets[target] = true
	}
}

// flip adds a part to the selection or takes it out.
func (s *Selection) flip(id sim.ID) {
	if s.Has(plan.Part(id)) {
		delete(s.targets, plan.Part(id))
		s.changes++
	} else {
		s.add(id)
	}
}

func (s *Selection) add(id sim.ID) {
	single, _ := s.Single()
	if _, isCable := single.Cable(); isCable || s.targets == nil {
		s.Set(plan.Target{})
	}
	s.targets[plan.Part(id)] = true
	s.changes++
}

// Changes counts the times that the player has changed the selection.
func (s *Selection) Changes() int64 { return s.changes }

// Has reports whether something is selected.
func (s *Selection) Has(target plan.Target) bool { return s.targets[target] }

// IsEmpty reports whether nothing is selected.
func (s *Selection) IsEmpty() bool { return len(s.targets) == 0 }

// Len counts what is selected.
func (s *Selection) Len() int { return len(s.targets) }

// Single returns what is selected, if that is exactly one thing.
func (s *Selection) Single() (plan.Target, bool) {
	if len(s.targets) == 1 {
		for target := range s.targets {
			return target, true
		}
	}
	return plan.Target{}, false
}

// Parts returns the selected parts, in id order.
func (s *Selection) Parts(world *sim.World) []sim.Part {
	var parts []sim.Part
	for target := range s.targets {
		if part, ok := target.PartIn(world); ok {
			parts = append(parts, part)
		}
	}
	slices.SortFunc(parts, func(a, b sim.Part) int { return int(a.ID) - int(b.ID) })
	return parts
}

// bounds is the box round a selection of parts.
func (s *Selection) bounds(world *sim.World) sim.Box {
	if s.boxedAt != s.changes {
		var tiles []sim.Tile
		for target := range s.targets {
			tile, _ := target.Span(world)
			tiles = append(tiles, tile)
		}
		s.box, s.boxedAt = plan.Bounds(tiles), s.changes
	}
	return s.box
}

// prune forgets what is no longer on the board.
func (s *Selection) prune(world *sim.World) {
	if s.world == world && s.revision == world.Revision() {
		return
	}
	s.world, s.revision, s.boxedAt = world, world.Revision(), 0
	maps.DeleteFunc(s.targets, func(target plan.Target, _ bool) bool { return !target.In(world) })
}

func (p painter) drawHighlights() {
	for _, area := range p.highlights {
		p.Outline(p.Camera.rectOf(area).Inset(-2, -2), 6, 2, look.White)
	}
	p.highlights = p.highlights[:0]
	if p.detail() == mapped && p.Selection.Len() > 1 { // no part is drawn that could carry a ring
		p.Outline(p.Camera.rectOf(p.Selection.bounds(p.world)).Inset(-2, -2), 2, 1, look.White)
	}
}

func (p painter) drawSelection() {
	side := p.partSide() + geom.Clamp(p.tile*0.25, 2, 10)
	for i := range p.stage.parts {
		part := &p.stage.parts[i]
		switch target := plan.Part(part.ID); {
		case p.Selection.Has(target):
			p.Outline(p.Square(p.Camera.At(part.At), side), side*0.3, geom.Clamp(p.tile/14, 1, 2), look.White)
		case p.hover == target:
			p.Outline(p.Square(p.Camera.At(part.At), side), side*0.3, 1, look.Muted)
		}
	}
}
