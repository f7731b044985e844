package ui

import (
	"cmp"
	"math"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
)

// focus is the widget that the keyboard and the pad work. While there is none, the scene
// gets all the keys, and only an arrow or a Tab that it does not listen for gives a widget the focus.
type focus struct {
	id string
	// keys is the input before the focus took its own out.
	keys input.Snapshot
	// pressing is pressed by a key in this frame, and tabbedTo has just been reached by Tab.
	pressing, tabbedTo string
	// preferred is what Confirm presses while nothing has the focus, and where moves then start.
	preferred string
	// floor is the first area that is not behind a backdrop.
	floor int
	// trail is the widgets that had the focus when they went out of reach, to which it comes back.
	trail []string
	// moved means that the focus is to be scrolled into view.
	moved bool
	// surfaced is whether a Surface was in reach in the last frame.
	surfaced bool
	stops    []area
}

var ways = []struct {
	input.Action
	geom.Vec
}{{input.GoLeft, geom.V(-1, 0)}, {input.GoRight, geom.V(1, 0)}, {input.GoUp, geom.V(0, -1)}, {input.GoDown, geom.V(0, 1)}}

// Focus gives a widget the focus. An empty id gives it back to the scene.
func (f *Frame) Focus(id string) { f.focus.id, f.focus.moved = id, true }

// Focused returns the widget that has the focus, or nothing while the scene has it.
func (f *Frame) Focused() string { return f.focus.id }

// Prefer marks the Target that the scene presses on input.Confirm. It wears the ring until the
// focus moves, which it then does from there. A Button whose Key is Confirm needs no mark.
func (f *Frame) Prefer(id string) {
	if !f.inert {
		f.focus.preferred = id
	}
}

func (f *Frame) beginFocus() {
	o, in := &f.focus, &f.Input
	o.floor, o.preferred, o.pressing = 0, "", ""
	if in.Primary.Pressed || in.Secondary.Pressed {
		o.id, o.trail = "", nil
	}
	if o.id == "" || len(in.Pressed)+len(in.Held) == 0 && f.popup.id == "" {
		return
	}
	if keys := o.keys; keys.Did(input.Press) {
		o.pressing = o.id
	}
	in.Drop(input.GoLeft, input.GoRight, input.GoUp, input.GoDown, input.GoOn, input.GoBack, input.Press)
	if o.surfaced && in.Did(input.Cancel) {
		o.id, o.trail = "", nil
		in.Drop(input.Cancel)
	}
}

// stops lists the areas that the focus can reach, in the order of Tab. The next call reuses the list.
func (f *Frame) stops() []area {
	stops := f.focus.stops[:0]
	for _, a := range f.areas[f.focus.floor:] {
		if a.surface || a.target && (!a.disabled || a.id == f.focus.id) {
			stops = append(stops, a)
		}
	}
	f.focus.stops = stops
	return stops
}

func indexOf(stops []area, id string) int {
	return slices.IndexFunc(stops, func(a area) bool { return a.id == id })
}

func (f *Frame) endFocus() {
	o, stops := &f.focus, f.stops()
	o.tabbedTo, o.surfaced = "", slices.ContainsFunc(stops, func(a area) bool { return a.surface })
	if o.id != "" && indexOf(stops, o.id) < 0 {
		const longest = 8
		o.id, o.trail = "", append(o.trail[max(len(o.trail)-longest, 0):], o.id)
	}
	if back := slices.IndexFunc(o.trail, func(id string) bool { return indexOf(stops, id) >= 0 }); back >= 0 && o.id == "" {
		f.Focus(o.trail[back])
		o.trail = o.trail[:back]
	}
	// A widget that has used the arrows, as a slider does, has heard them in o.keys.
	if !o.keys.Heard() && (o.id != "" || !f.Input.Heard()) && len(stops) > 0 {
		f.moveFocus(stops)
	}

	shown := o.id
	if shown == "" && !o.surfaced && (f.Input.Device == input.Keyboard || f.Input.Device == input.Pad) {
		shown = o.preferred
	}
	i := indexOf(stops, cmp.Or(f.typing.id, shown))
	if i < 0 {
		f.endScrolling(area{})
		return
	}
	if o.moved || f.typing.id != "" && (f.Uncovered() != f.Bounds() || f.typing.since == f.Now) {
		reveal(stops[i])
	}
	f.endScrolling(stops[i])
	if o.moved = false; f.typing.id == "" {
		f.drawRing(stops[i])
	}
}

func (f *Frame) moveFocus(stops []area) {
	o := &f.focus
	asked := o.keys.Did
	if o.id != "" {
		asked = o.keys.Repeats
	}
	from := indexOf(stops, cmp.Or(o.id, o.preferred))
	if o.id == "" && o.surfaced {
		from = slices.IndexFunc(stops, func(a area) bool { return a.surface })
	}
	to := -1
	switch {
	case asked(input.GoOn):
		to = (from + 1) % len(stops)
		o.tabbedTo = stops[to].id
	case asked(input.GoBack):
		to = (max(from, 0) + len(stops) - 1) % len(stops)
		o.tabbedTo = stops[to].id
	case o.id != "" || !o.surfaced:
		for _, way := range ways {
			if asked(way.Action) {
				to = f.stepFrom(stops, from, way.Vec)
			}
		}
	}
	if to < 0 {
		return
	}
	if f.Focus(stops[to].id); stops[to].surface {
		o.id, o.trail = "", nil
	}
}

// stepFrom returns the stop that an arrow leads to. It returns -1 if it has scrolled instead, as it does
// towards text that the step would skip.
func (f *Frame) stepFrom(stops []area, from int, way geom.Vec) int {
	if from < 0 {
		return max(slices.IndexFunc(stops, func(a area) bool { return a.H > 0 }), 0)
	}
	here, best, nearest := stops[from], from, math.Inf(1)
	for i, there := range stops {
		distance, ok := distanceTo(here.whole, there.whole, way)
		// What is in the same list comes first, and what another has scrolled away does not count.
		if !here.scroller.holds(there.scroller) {
			distance += f.Bounds().H
		}
		ok = ok && (there.H > 0 || there.scroller.holds(here.scroller))
		if ok && !there.surface && distance < nearest {
			best, nearest = i, distance
		}
	}
	if list := here.scroller; list != nil && way.Y != 0 {
		next := stops[best]
		beyond := max(next.whole.Y-list.view.Max().Y, list.view.Y-next.whole.Max().Y)
		if (best == from || !list.holds(next.scroller) || beyond > list.view.H/2) && list.nudge(way.Y*list.view.H/3) {
			f.focus.id = here.id
			return -1
		}
	}
	return best
}

// distanceTo says how far one widget is from another in a direction, if it lies that way. Being off to the side counts for more.
// What lies within a card is below it.
func distanceTo(from, to geom.Rect, way geom.Vec) (distance float64, ok bool) {
	const give = 4
	size := func(r geom.Rect, axis geom.Vec) float64 { return math.Abs(geom.V(r.W, r.H).Dot(axis)) }
	offset, side := to.Centre().Sub(from.Centre()), way.Perp()
	along, aside := offset.Dot(way), math.Abs(offset.Dot(side))
	ahead, beside := along-(size(from, way)+size(to, way))/2, aside-(size(from, side)+size(to, side))/2
	switch {
	case contains(from, to):
		return aside / 100, way.Y > 0 && from != to
	case contains(to, from):
		return 0, way.Y < 0
	case way.X != 0 && beside > max(ahead, 0)+2*Gap:
		return 0, false // more above or below than beside
	}
	return ahead + 3*max(beside+give, 0) + aside/10, ahead > -give
}

func contains(outer, inner geom.Rect) bool {
	return outer.Inset(-1, -1).Holds(inner.Min()) && outer.Inset(-1, -1).Holds(inner.Max())
}

func (f *Frame) drawRing(a area) {
	const standoff = 3.5
	if a.W > 0 && a.H > 0 {
		f.Outline(a.Inset(-standoff, -standoff).Intersect(f.Bounds()), Corner+1, 2, look.White)
	}
}
