package ui

import (
	"math"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
)

const scrollGutter = 10

// scroller is what a Scroll remembers.
type scroller struct {
	id     string
	parent *scroller
	view   geom.Rect
	// height is that of the content. offset is how far it is scrolled, on its way to target, and at most excess.
	height, offset, target, excess float64
	// speed is that of a finger on it, or of the coast after one, in points a second.
	speed float64
	// wanted is where the content asked to be scrolled, for pending frames more.
	wanted  float64
	pending int
	// top is the order of the first area that was claimed after it, and so lies over it.
	top   int
	frame int64
}

type scrolling struct {
	all map[string]*scroller
	// open is being filled. drawn is this frame's, with each before any that holds it.
	open  *scroller
	drawn []*scroller
	// touched is under a finger that was last at fingerY.
	touched *scroller
	fingerY float64
	// slider means that it landed on something that takes a sideways drag.
	slider bool
}

func (f *Frame) scroller(id string) *scroller {
	s, ok := f.scrolling.all[id]
	if !ok {
		s = &scroller{id: id}
		f.scrolling.all[id] = s
	}
	s.frame = f.frames
	return s
}

// holds reports whether another list is this one, or within it. No list stands for the screen.
func (s *scroller) holds(other *scroller) bool {
	for other != s && other != nil {
		other = other.parent
	}
	return other == s
}

// nudge scrolls by a distance, and reports whether there was any way to go.
func (s *scroller) nudge(distance float64) bool {
	before := s.target
	s.target = geom.Clamp(s.target+distance, 0, s.excess)
	return math.Abs(s.target-before) > 1e-3 // a list that is easing into place has an end that jitters
}

func (s *scroller) dragID() string { return s.id + "/drag" }

// Scroll lays out a column in an area. If it is too tall, the wheel, a bar, a finger, the focus,
// Page Up and Page Down and the right stick all scroll it.
func (f *Frame) Scroll(id string, area geom.Rect, fill func(*Column)) {
	s, outer := f.scroller(id), f.scrolling.open
	s.parent, s.view = outer, area.Intersect(f.Visible())
	if outer == nil && !f.inert {
		s.view = s.view.Intersect(f.Uncovered())
	}
	// The end is only known a frame after what was added has been laid out.
	if s.pending > 0 {
		s.pending, s.target = s.pending-1, s.wanted
	}
	height := area.H
	if outer == nil {
		height = s.view.Max().Y - area.Y
	}
	if s.excess = s.height - height - Gap; s.excess < 0.5 { // the gap after the last widget need not show
		s.excess = 0
	} else {
		f.scrollBar(s, area)
	}
	s.nudge(0)
	if s.offset = geom.Approach(s.offset, s.target, easeRate, f.Elapsed.Seconds()); f.Calm || s.speed != 0 || f.pressed == s.dragID() {
		s.offset = s.target
	}

	claimed := len(f.areas)
	f.Clip(area.Inset(-scrollGutter, 0), func() {
		top := area.Move(geom.V(0, -s.offset))
		column := f.Column(top)
		f.scrolling.open = s
		fill(column)
		if s.height = column.rest.Y - top.Y; column.wanted != 0 {
			s.pending, s.wanted = 2, column.wanted-top.Y-area.H
		}
		// The focus stops at a list that is all text, so that the arrows can scroll it.
		if !f.inert && s.excess > 0 && len(f.areas) == claimed {
			f.Target(id+"/text", area)
		}
		f.scrolling.open = outer
	})
	if s.top = len(f.areas); !f.inert {
		f.scrolling.drawn = append(f.scrolling.drawn, s)
	}
}

func (f *Frame) scrollBar(s *scroller, area geom.Rect) {
	track := geom.R(area.Max().X+scrollGutter-4, area.Y, 4, area.H)
	thumb := geom.R(track.X, 0, track.W, max(area.H*area.H/(area.H+s.excess), 24))
	if !f.Fingered && f.Area(s.id+"/bar", track.Inset(-5, 0)).Held {
		s.target = (f.Input.Pointer.Y - track.Y - thumb.H/2) / (track.H - thumb.H) * s.excess
	}
	thumb.Y = track.Y + (track.H-thumb.H)*geom.Clamp(s.target/s.excess, 0, 1)
	f.Fill(track, 2, look.Edge)
	f.Fill(thumb, 2, look.Muted)
}

// beginScrolling gives the wheel and the finger to the innermost list under them.
func (f *Frame) beginScrolling() {
	const notch, coasting = 48, 80
	g, in := &f.scrolling, &f.Input
	var under *scroller
	if i := slices.IndexFunc(g.drawn, func(s *scroller) bool {
		return s.excess > 0 && s.view.Inset(-scrollGutter, 0).Holds(in.Pointer) && f.under.order < s.top && !f.under.surface
	}); i >= 0 {
		under = g.drawn[i]
		under.nudge(-in.Wheel * notch)
	}
	if f.popup.id != "" {
		in.Wheel = 0
	}
	if in.Primary.Pressed {
		if g.touched, g.fingerY, g.slider = under, in.Pointer.Y, f.under.slides; in.Device != input.Finger {
			g.touched = nil
		} else if under != nil && math.Abs(under.speed) > coasting { // the touch only stops it
			f.handPressTo(under.dragID())
		}
	}
	for _, s := range g.drawn {
		if s != g.touched {
			s.coast(f.Elapsed.Seconds())
		}
	}
	if g.touched != nil {
		f.followFinger(g.touched)
	}
	g.drawn = g.drawn[:0]
}

func (f *Frame) followFinger(s *scroller) {
	g, in := &f.scrolling, &f.Input
	if in.Cancelled || f.explained != "" || !in.Primary.Held && !in.Primary.Released {
		s.speed, g.touched = 0, nil
		return
	}
	if way := in.Pointer.Sub(f.pressedAt); in.Dragging && f.pressed != s.dragID() {
		if g.slider && math.Abs(way.X) > math.Abs(way.Y) {
			g.touched = nil
			return
		}
		f.handPressTo(s.dragID())
	}
	switch moved, seconds := g.fingerY-in.Pointer.Y, max(f.Elapsed.Seconds(), 1e-3); {
	case in.Primary.Pressed || f.pressed != s.dragID():
		s.speed = 0
	case moved != 0 || !in.Primary.Released:
		const smoothing = 25
		s.nudge(moved)
		s.speed, g.fingerY = geom.Approach(s.speed, moved/seconds, smoothing, seconds), in.Pointer.Y
	}
	if in.Primary.Released {
		g.touched = nil
	}
}

func (s *scroller) coast(seconds float64) {
	const friction, slowest = 3, 12
	if s.speed *= math.Exp(-friction * seconds); math.Abs(s.speed) < slowest || !s.nudge(s.speed*seconds) {
		s.speed = 0
	}
}

// reveal scrolls an area into view.
func reveal(a area) {
	r := a.whole.Inset(0, -Gap)
	for s := a.scroller; s != nil && a.id != s.id+"/text"; s = s.parent {
		r.Y -= s.target - s.offset
		before := s.target
		s.nudge(r.Y - r.Within(geom.R(r.X, s.view.Y, r.W, s.view.H)).Y)
		r.Y -= s.target - before
	}
}

// endScrolling gives Page Up, Page Down and the right stick to the list that holds the focus, or else to the top one.
func (f *Frame) endScrolling(focused area) {
	const stickSpeed = 900
	g, keys := &f.scrolling, &f.focus.keys
	list := focused.scroller
	for list != nil && list.excess == 0 {
		list = list.parent
	}
	for _, s := range slices.Backward(g.drawn) {
		if list == nil && s.excess > 0 && s.top > f.focus.floor {
			list = s
		}
	}
	switch {
	case list == nil:
	case keys.Repeats(input.PageUp):
		list.nudge(-0.8 * list.view.H)
	case keys.Repeats(input.PageDown):
		list.nudge(0.8 * list.view.H)
	case f.focus.id != "" || !f.focus.surfaced:
		list.nudge(keys.RightStick.Y * stickSpeed * f.Elapsed.Seconds())
	}
	for id, s := range g.all {
		if s.frame != f.frames {
			delete(g.all, id)
		}
	}
}
