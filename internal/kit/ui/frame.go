// Package ui is the widget kit that every screen is made of.
//
// It is immediate: on each frame a scene calls a widget where it wants one,
// and the call both draws it and says what the player did to it. A widget's id
// ties it to its hover, press and easing from one frame to the next.
//
// Every widget works by mouse, finger, keyboard and pad. A scene makes a widget of its own
// from Target, and a board or a minefield from Surface.
package ui

import (
	"image"
	"math"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/sound"
	"busbar/internal/work"
)

// Screen is the surface being drawn on.
type Screen struct {
	Pixels image.Point
	// Density is the pixels in one of the system's points.
	Density float64
	// Full is whether it fills the display. A scene may set it.
	Full bool
	// Calm is whether the system asks for reduced motion.
	Calm bool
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
	// Drift is the clock, in seconds, of what moves only for show and would never stop: pulses, packets, a caret.
	// It slows to a halt when the game is left alone, so that the window can rest. Drifted is this frame's share.
	Drift, Drifted float64
	// Awake is set on every frame by a scene that needs the next one at once, even if nothing looks different.
	// Otherwise a still screen gets four frames a second.
	Awake bool
	// Zoom is the player's choice of interface size, for the next frame on.
	Zoom float64
	// Rebound is the player's choice of keys, for the next frame on.
	Rebound input.Rebound
	// Calm asks for reduced motion. The kit's easing then snaps, and a scene should leave out
	// what moves only for show: drifting, shaking, sparks and flights of the camera.
	Calm bool
	// Fingered means that the player is using a finger, and has not touched a mouse since. See Reach.
	Fingered bool
	// Fluid is set on every frame by a screen that lays itself out for any size down to a phone's.
	// The others are shrunk to fit.
	Fluid bool
	// Nested means that there is a screen to go back to, so that a browser's Back must not leave the page.
	Nested bool
	// Caret, unless empty, is where text is being typed, in pixels.
	Caret image.Rectangle
	// Copied, unless empty, is text for the system's clipboard.
	Copied string
	// Sound is what this frame asks to be heard.
	Sound sound.Sheet
	// Work is the slow work that is under way. It is given the time that the frame has left when it ends.
	Work *work.Agenda

	pointing
	focus        focus
	scrolling    scrolling
	inert, fluid bool
	memory       memory
	frames       int64
	idling       idling
	tip          tip
	typing       typing
	entered      entered
	padKeys      padKeyboard
	heldBack     [2]input.Button
	popup        popup
	popupKeys    input.Snapshot
	tabbed       bool // the next field takes the keyboard
	// unfinished is this frame's text of fields with Keep, and restoring an earlier game's.
	unfinished, restoring map[string]string
}

// NewFrame returns the kit, ready for Begin.
func NewFrame() *Frame { return NewFrameOn(paint.NewCanvas()) }

// NewFrameOn is NewFrame for a canvas that is done with, whose atlas is costly to make again.
func NewFrameOn(canvas *paint.Canvas) *Frame {
	return &Frame{
		Canvas: canvas, Words: i18n.English(), Zoom: 1, Work: new(work.Agenda),
		memory: memory{}, scrolling: scrolling{all: map[string]*scroller{}}, unfinished: map[string]string{},
	}
}

// Begin starts a frame. The snapshot's places are in pixels.
func (f *Frame) Begin(screen Screen, in input.Snapshot, timing Timing) {
	f.fluid, f.Fluid = f.Fluid, false
	// Things never change size under a finger that is down.
	if !in.Primary.Pressed && !in.Primary.Held && !in.Primary.Released {
		f.Fingered = in.Device == input.Finger || f.Fingered && in.Device != input.Mouse
	}
	scale := f.scale(screen, f.Zoom)
	f.Canvas.Begin(screen.Pixels, scale)
	in.Rebound, in.Cancelled = f.Rebound, in.Cancelled || screen.Pixels != f.Screen.Pixels && f.pressed != ""
	if f.Elapsed = timing.Elapsed; f.Elapsed > stall {
		f.Elapsed = time.Second / 60
	}
	f.Now += f.Elapsed.Seconds()
	f.beginDrift(in)
	f.Screen, f.Input, f.Timing, f.Cursor, f.Calm = screen, inPoints(in, scale), timing, Arrow, screen.Calm
	f.frames++
	f.Sound = sound.Sheet{}
	f.Caret, f.Copied, f.tabbed = image.Rectangle{}, "", false
	clear(f.unfinished)
	f.forgetEntered()
	f.takeKeys()
	f.beginPointing()
	f.beginScrolling()
	f.beginFocus()
}

func inPoints(in input.Snapshot, scale float64) input.Snapshot {
	in.Pointer, in.Pinch.Centre, in.Pinch.Pan = in.Pointer.Mul(1/scale), in.Pinch.Centre.Mul(1/scale), in.Pinch.Pan.Mul(1/scale)
	in.Uncovered = geom.Span(in.Uncovered.Min().Mul(1/scale), in.Uncovered.Max().Mul(1/scale))
	return in
}

// scale is the pixels in a point. The interface grows with a large window, and
// always shrinks enough to keep the smallest layout whole.
func (f *Frame) scale(s Screen, zoom float64) float64 {
	fit := func(w, h float64) float64 { return min(float64(s.Pixels.X)/w, float64(s.Pixels.Y)/h) }
	comfortable := s.Density * math.Sqrt(max(fit(1280, 720)/s.Density, 1))
	if f.Fingered { // a smaller interface would have targets too small to hit
		zoom = max(zoom, 1)
	}
	if f.fluid {
		return min(comfortable*zoom, max(fit(360, 560), fit(560, 340)))
	}
	return min(comfortable*zoom, fit(1120, 620))
}

// ScaleAt is the pixels that a point would have at some Zoom. On a small screen, several give the same.
func (f *Frame) ScaleAt(zoom float64) float64 { return f.scale(f.Screen, zoom) }

// Uncovered is the screen, less any keyboard that is on it.
func (f *Frame) Uncovered() geom.Rect {
	area := f.Bounds()
	if f.padKeys.shown {
		area.H = f.padKeyboardArea().Y
	}
	if f.Input.Uncovered.H > 0 {
		area = area.Intersect(f.Input.Uncovered)
	}
	return area
}

// End finishes a frame, and draws what floats above everything.
func (f *Frame) End() {
	f.drawPopup()
	f.endFocus()
	f.drawPadKeyboard()
	f.drawTip()
	f.endPointing()
	f.memory.tidy(f.frames)
}

// Inert draws something that lies under a dialog: it gets no input, and Active is false.
func (f *Frame) Inert(draw func()) {
	in, inert := f.Input, f.inert
	f.Input, f.inert = input.Snapshot{Pointer: geom.V(-1, -1), Device: in.Device, Keymap: in.Keymap}, true
	draw()
	f.Input, f.inert = in, inert
}

// Active reports whether what is being drawn is on top.
func (f *Frame) Active() bool { return !f.inert }
