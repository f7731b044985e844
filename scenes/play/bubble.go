package play

import (
	"math"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// wording is what a bubble says: what to do, and perhaps how.
type wording struct{ what, how string }

const bubblePadding, dismissRoom = 14, 18

var whatStyle, howStyle = ui.Strong.Sized(14).In(look.Night), ui.Note.In(look.Night)

func (w wording) lines(f *ui.Frame, width float64) (what, how []string) {
	if width -= 2 * bubblePadding; w.how != "" {
		how = f.Wrap(w.how, width, howStyle)
	}
	return f.Wrap(w.what, width-dismissRoom, whatStyle), how
}

// sizes are the shapes that the bubble may take, the best first. A small board may have a gap for only a flat or a narrow one.
func (w wording) sizes(f *ui.Frame, focus geom.Rect) (sizes []geom.Vec) {
	widths := []float64{270}
	if focus.W < 400 { // fewer lines leave more of a narrow board in sight
		widths = []float64{focus.W}
	} else if hud.ShapeOf(f) == hud.Sideways {
		widths = append(widths, 350, min(focus.W, 560), 190)
	}
	for _, width := range widths {
		what, how := w.lines(f, width)
		sizes = append(sizes, geom.V(width, float64(len(what))*whatStyle.LineHeight()+float64(len(how))*howStyle.LineHeight()+2*bubblePadding-6))
	}
	return sizes
}

func (w wording) draw(f *ui.Frame, bubble geom.Rect) {
	what, how := w.lines(f, bubble.W)
	text := bubble.Inset(bubblePadding, bubblePadding-3)
	for _, line := range what {
		f.Text(line, text.CutTop(whatStyle.LineHeight()).At(0, 0.5), whatStyle)
	}
	for _, line := range how {
		f.Text(line, text.CutTop(howStyle.LineHeight()).At(0, 0.65), howStyle)
	}
}

// roomFor places a bubble as near to a mark as it can go without hiding anything.
func (s *Scene) roomFor(mark geom.Rect, sizes []geom.Vec, focus geom.Rect) (best geom.Rect) {
	const aWorseShape = 60
	sights, least, step := s.sights(), math.Inf(1), min(focus.H/25, 20)
	best = geom.R(focus.X, focus.Y, sizes[0].X, sizes[0].Y) // if a small screen has no room at all
	for rank, size := range sizes {
		for _, y := range stops(focus.Y, focus.H-size.Y, step) {
			for _, x := range stops(focus.X, focus.W-size.X, step) {
				place := geom.R(x, y, size.X, size.Y)
				cost := place.Centre().Sub(mark.Centre()).Len() + float64(rank*aWorseShape)
				if cost >= least || mark.W > 0 && place.Inset(-clearance, -clearance).Overlaps(mark) {
					continue
				}
				if cost += sights.costOfHiding(place); cost < least {
					best, least = place, cost
				}
			}
		}
	}
	return best
}

// stops divides a length evenly, with both of its ends, since an edge is where there is most often room.
func stops(from, length, step float64) (all []float64) {
	if length < 0 || step <= 0 {
		return nil
	}
	count := max(math.Ceil(length/step), 1)
	for i := count; i >= 0; i-- {
		all = append(all, from+length*i/count)
	}
	return all
}

// clearance keeps a bubble off the edge of a part, and not only off its middle.
const clearance = 22

// sights is where on the screen there is something that a player needs to see.
type sights struct {
	// roots are the outside lines and sources of power, which all else is wired to.
	parts, roots []geom.Vec
	// tile is in points.
	tile   float64
	cables []sightedCable
	// subject is what the prompt is about, if that is on the board.
	subject geom.Rect
}

type sightedCable struct {
	from, to   geom.Vec
	overloaded bool
}

func (s *Scene) sights() (seen sights) {
	world, camera := s.world(), &s.board.Camera
	if cue := s.prompter.cue; cue.Points {
		seen.subject = geom.Around(camera.At(cue.At), 2*clearance, 2*clearance)
	}
	if !explain.Small(world) {
		return seen
	}
	seen.tile = camera.Zoom()
	for _, part := range world.Parts() {
		if seen.parts = append(seen.parts, camera.At(part.At)); part.Kind.IsGateway() || part.Kind.IsSource() {
			seen.roots = append(seen.roots, camera.At(part.At))
		}
	}
	for _, cable := range world.Cables() {
		from, to := world.Span(cable.Ends)
		status, _ := world.CableStatus(cable.Ends)
		seen.cables = append(seen.cables, sightedCable{camera.At(from), camera.At(to), status.Stress > sim.Whole})
	}
	for _, event := range world.Terms().Events {
		if place, ok := world.PlaceOf(event); ok && !event.What.Does(sim.StopsSource) { // a source is seen already
			seen.parts = append(seen.parts, slices.Compact([]geom.Vec{camera.At(place.Min), camera.At(place.Max)})...)
		}
	}
	return seen
}

// costOfHiding is in points of distance that a bubble would rather move.
func (s sights) costOfHiding(place geom.Rect) (cost float64) {
	const theSubject, aRoot, anOverload, aPart, aMargin, aCable = 50000, 20000, 10000, 2000, 400, 150
	if s.subject.W > 0 && place.Overlaps(s.subject) {
		cost += theSubject
	}
	hidden, crowded := place.Inset(-s.tile*0.6, -s.tile*0.6), place.Inset(-clearance, -clearance)
	for _, at := range s.roots {
		if hidden.Holds(at) {
			cost += aRoot
		}
	}
	for _, at := range s.parts {
		if hidden.Holds(at) {
			cost += aPart
		} else if crowded.Holds(at) {
			cost += aMargin
		}
	}
	for _, cable := range s.cables {
		if _, _, crosses := place.Crossing(cable.from, cable.to); crosses && cable.overloaded {
			cost += anOverload
		} else if crosses {
			cost += aCable
		}
	}
	return cost
}
