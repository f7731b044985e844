package play

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// roomFor places a bubble as near to a mark as it can go without hiding anything.
func (s *Scene) roomFor(mark geom.Rect, size geom.Vec, focus geom.Rect) (best geom.Rect) {
	const step = 20
	sights, least := s.sights(), math.Inf(1)
	best = geom.R(focus.X, focus.Y, size.X, size.Y) // if a small screen has no room at all
	for y := focus.Max().Y - size.Y; y >= focus.Y; y -= step {
		for x := focus.X; x <= focus.Max().X-size.X; x += step {
			place := geom.R(x, y, size.X, size.Y)
			cost := place.Centre().Sub(mark.Centre()).Len()
			if cost >= least || mark.W > 0 && place.Inset(-clearance, -clearance).Overlaps(mark) {
				continue
			}
			if cost += sights.costOfHiding(place); cost < least {
				best, least = place, cost
			}
		}
	}
	return best
}

// clearance keeps a bubble off the edge of a part, and not only off its middle.
const clearance = 22

// sights is where on the screen there is something that a player needs to see.
type sights struct {
	parts  []geom.Vec
	cables [][2]geom.Vec
	// subject is what the prompt is about, if that is on the board.
	subject geom.Rect
}

func (s *Scene) sights() (seen sights) {
	world, camera := s.world(), &s.board.Camera
	if prompt := world.Terms().Prompts[s.prompter.shown-1]; prompt.Points {
		seen.subject = geom.Around(camera.At(prompt.At), 2*clearance, 2*clearance)
	}
	if !explain.Small(world) {
		return seen
	}
	for _, part := range world.Parts() {
		seen.parts = append(seen.parts, camera.At(part.At))
	}
	for _, cable := range world.Cables() {
		from, to := world.Span(cable.Ends)
		seen.cables = append(seen.cables, [2]geom.Vec{camera.At(from), camera.At(to)})
	}
	for _, event := range world.Terms().Events {
		switch event.What {
		case sim.Arrival:
			seen.parts = append(seen.parts, camera.At(event.At))
		case sim.CableCut:
			seen.parts = append(seen.parts, camera.At(event.Area.Min), camera.At(event.Area.Max))
		default:
		}
	}
	return seen
}

// costOfHiding is in points of distance that a bubble would rather move.
func (s sights) costOfHiding(place geom.Rect) (cost float64) {
	const theSubject, aPart, aCable = 50000, 2000, 150
	if s.subject.W > 0 && place.Overlaps(s.subject) {
		cost += theSubject
	}
	for _, at := range s.parts {
		if place.Inset(-clearance, -clearance).Holds(at) {
			cost += aPart
		}
	}
	for _, cable := range s.cables {
		if _, _, crosses := place.Crossing(cable[0], cable[1]); crosses {
			cost += aCable
		}
	}
	return cost
}
