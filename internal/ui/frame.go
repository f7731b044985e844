// Package ui is the widget kit that every screen is made of.
//
// It is immediate: on each frame a scene calls a widget where it wants one,
// and the call both draws it and says what the player did to it. A widget's id
// ties it to its hover, press and easing from one frame to the next.
package ui

import (
	"image"
	"math"
	"time"

	"busbar/internal/geom"
	"busbar/internal/i18n"
	"busbar/internal/input"
	"busbar/internal/paint"
	"busbar/internal/sound"
)

// Screen is the surface being drawn on.
type Screen struct {
	Pixels image.Point
	// Density is the pixels in one of the system's points.
	Density float64
	// Full is whether it fills the display. A scene may set it.
	Full bool
}

// Timing is the time since the last frame, and the CPU time that it took.
type Timing struct{ Elapsed, Update, Draw time.Duration }

// Cursor is the shape of the pointer.
type Cursor uint8

// The cursors.
const (
	Arrow Cursor = iota
	Hand
	Crosshair
	Grab
	TextCursor
)

// stall is the longest frame that counts in full. A longer one was a hidden tab
// or a hitch, and counts as one ordinary frame, so that nothing races to catch up.
const stall = 500 * time.Millisecond

// Frame is a canvas, the input and the words of one frame, and what widgets remember between frames.
type Frame struct {
	*paint.Canvas
	*i18n.Words
	Input  input.Snapshot
	Screen Screen
	Timing Timing
	Cursor Cursor
	// Elapsed is the time that this frame moves things on by.
	Elapsed time.Duration
	// Now is the seconds of Elapsed so far.
	Now float64
	// Zoom is the player's choice of interface size, for the next frame on.
	Zoom float64
	// Fluid is set on every frame by a screen that lays itself out for any size down to a phone's.
	// The others are shrunk to fit.
	Fluid bool
	// Caret, unless empty, is where text is being typed, in pixels.
	Caret image.Rectangle
	// Copied, unless empty, is text for the system's clipboard.
	Copied string
	// Sound is what this frame asks to be heard.
	Sound sound.Sheet

	areas, lastAreas []area
	hovered, pressed string
	inert, fluid     bool
	memory           map[memoryKey]*remembered
	frames           int64
	tip              tip
	typing           typing
	heldBack         [2]input.Button
	popup            popup
	popupKeys        input.Snapshot
	tabbed           bool // the next field takes the keyboard
}

type area struct {
	id string
	geom.Rect
}

type memoryKey struct{ id, what string }

type remembered struct {
	value float64
	frame int64
}

// NewFrame returns the kit, ready for Begin.
func NewFrame() *Frame {
	return &Frame{Canvas: paint.NewCanvas(), Words: i18n.English(), Zoom: 1, memory: map[memoryKey]*remembered{}}
}

// Begin starts a frame. The snapshot's pointer is in pixels.
func (f *Frame) Begin(screen Screen, in input.Snapshot, timing Timing) {
	f.fluid, f.Fluid = f.Fluid, false
	scale := screen.scale(f.Zoom, f.fluid)
	f.Canvas.Begin(screen.Pixels, scale)
	in.Pointer = in.Pointer.Mul(1 / scale)
	f.Screen, f.Input, f.Timing, f.Cursor = screen, in, timing, Arrow
	if f.Elapsed = timing.Elapsed; f.Elapsed > stall {
		f.Elapsed = time.Second / 60
	}
	f.Now += f.Elapsed.Seconds()
	f.frames++
	f.Sound = sound.Sheet{}
	f.Caret, f.Copied, f.tabbed = image.Rectangle{}, "", false
	f.takeKeys()

	// What is on top is known from the last frame, since this one has not been laid out yet.
	f.lastAreas, f.areas, f.hovered = f.areas, f.lastAreas[:0], ""
	for _, a := range f.lastAreas {
		if a.Holds(in.Pointer) {
			f.hovered = a.id
		}
	}
	f.holdBackPress()
	if f.Input.Primary.Pressed {
		f.pressed = f.hovered
	}
}

// scale is the pixels in a point. The interface grows with a large window, and
// always shrinks enough to keep the smallest layout whole.
func (s Screen) scale(zoom float64, fluid bool) float64 {
	fit := func(w, h float64) float64 { return min(float64(s.Pixels.X)/w, float64(s.Pixels.Y)/h) }
	comfortable := s.Density * math.Sqrt(max(fit(1280, 720)/s.Density, 1))
	if fluid {
		return min(comfortable*zoom, max(fit(360, 560), fit(560, 340)))
	}
	return min(comfortable*zoom, fit(1120, 620))
}

// Cramped reports whether the window is too small for the interface to grow with Zoom.
func (f *Frame) Cramped() bool {
	return f.Screen.scale(f.Zoom, f.fluid) == f.Screen.scale(2*f.Zoom, f.fluid)
}

// End finishes a frame, and draws what floats above everything.
func (f *Frame) End() {
	f.drawPopup()
	f.drawTip()
	if !f.Input.Primary.Held || f.Input.Primary.Released && !f.Input.Primary.Pressed {
		f.pressed = ""
	}
	for key, r := range f.memory {
		if r.frame != f.frames {
			delete(f.memory, key)
		}
	}
}

// Inert draws something that lies under a dialog: it gets no input, and Active is false.
func (f *Frame) Inert(draw func()) {
	in, inert := f.Input, f.inert
	f.Input, f.inert = input.Snapshot{Pointer: geom.V(-1, -1)}, true
	draw()
	f.Input, f.inert = in, inert
}

// Active reports whether what is being drawn is on top.
func (f *Frame) Active() bool { return !f.inert }

// Touch is what the pointer is doing to an area.
type Touch struct {
	// Hovered means that the pointer is over it, and not dragging from elsewhere.
	Hovered bool
	// Pressed, Held and Released follow a press that began on it, wherever it goes.
	Pressed, Held, Released bool
}

// Clicked reports whether a press both began and ended on the area.
func (t Touch) Clicked() bool { return t.Released && t.Hovered }

// Area claims a rectangle for the pointer, above all areas claimed before it.
func (f *Frame) Area(id string, r geom.Rect) Touch {
	if f.inert {
		return Touch{}
	}
	f.areas = append(f.areas, area{id, r.Intersect(f.Visible())})
	mine, button := f.pressed == id, f.Input.Primary
	return Touch{
		Hovered: f.hovered == id && (mine || f.pressed == ""),
		Pressed: mine && button.Pressed, Held: mine && button.Held && !button.Released, Released: mine && button.Released,
	}
}

// Find returns where an area was claimed in the frame so far.
func (f *Frame) Find(id string) (geom.Rect, bool) {
	for _, a := range f.areas {
		if a.id == id {
			return a.Rect, true
		}
	}
	return geom.Rect{}, false
}

// remember returns a number that lasts for as long as it is asked for on every frame.
func (f *Frame) remember(id, what string, initial float64) *float64 {
	r, ok := f.memory[memoryKey{id, what}]
	if !ok {
		r = &remembered{value: initial}
		f.memory[memoryKey{id, what}] = r
	}
	r.frame = f.frames
	return &r.value
}

// Ease returns a number that follows a target smoothly.
func (f *Frame) Ease(id string, target float64) float64 { return f.ease(id, "ease", target, target) }

// Appear returns a number that eases from 0 to 1 when its id is first drawn.
func (f *Frame) Appear(id string) float64 { return f.ease(id, "appear", 0, 1) }

func (f *Frame) ease(id, what string, initial, target float64) float64 {
	const rate = 14
	value := f.remember(id, what, initial)
	*value = geom.Approach(*value, target, rate, f.Elapsed.Seconds())
	return *value
}

// Lit returns how lit a widget is, easing between 0 and 1.
func (f *Frame) Lit(id string, lit bool) float64 {
	if lit {
		return f.ease(id, "glow", 0, 1)
	}
	return f.ease(id, "glow", 0, 0)
}

// Hovers reports whether the pointer is over an area.
func (f *Frame) Hovers(id string) bool { return !f.inert && f.hovered == id }

// Areas lists the ids that have been claimed in the frame so far, from the back to the front.
func (f *Frame) Areas() []string {
	ids := make([]string, len(f.areas))
	for i, a := range f.areas {
		ids[i] = a.id
	}
	return ids
}
