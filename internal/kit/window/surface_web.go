//go:build js

package window

import (
	"image"
	"math"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"busbar/internal/kit/geom"
)

// surface is the page's canvas: its size, where things are in it, and how it waits.
//
// Ebitengine reads the density only once, and zooming or another monitor changes it. So Ebitengine
// is left to count in CSS pixels, and the canvas and the places on it are scaled here.
type surface struct {
	canvas  js.Value
	density float64
	events  chan struct{}
	woken   bool
	lost    bool
	drawn   bool
}

func openSurface(save func()) *surface {
	page := js.Global()
	document := page.Get("document")
	s := &surface{canvas: document.Call("querySelector", "canvas"), density: density(), events: make(chan struct{}, 1)}
	s.keepSharp("width", "clientWidth")
	s.keepSharp("height", "clientHeight")
	s.widenFullScreen(document.Get("documentElement"))

	for _, event := range []string{
		"keydown", "keyup", "mousedown", "mouseup", "mousemove", "wheel", "touchstart", "touchmove", "touchend", "touchcancel",
		"input", "compositionupdate", "change", "drop", "focus", "blur", "resize", "popstate", "gamepadconnected",
	} {
		listen(page, event, func(js.Value) { s.wake() })
	}
	// A hidden tab gets no frames, and may be closed without one.
	listen(document, "visibilitychange", func(js.Value) { save() })
	listen(page, "pagehide", func(js.Value) { save() })
	// Ebitengine would reload the page at once, unasked and unsaved. The page offers that instead.
	listen(page, "webglcontextlost", func(e js.Value) {
		e.Call("stopPropagation")
		save()
		s.lost = true
	})
	return s
}

func (*surface) options() *ebiten.RunGameOptions { return &ebiten.RunGameOptions{DisableHiDPI: true} }

func density() float64 { return js.Global().Get("devicePixelRatio").Float() }

// keepSharp makes a side of the canvas take the screen's own pixels whenever Ebitengine sets it.
// Correcting it afterwards would wipe the frame that Ebitengine draws on a resize.
func (s *surface) keepSharp(side, inCSS string) {
	js.Global().Get("Object").Call("defineProperty", s.canvas, side, map[string]any{
		"get": js.FuncOf(func(js.Value, []js.Value) any { return s.side(side) }),
		"set": js.FuncOf(func(js.Value, []js.Value) any {
			return s.canvas.Call("setAttribute", side, math.Round(s.canvas.Get(inCSS).Float()*density()))
		}),
	})
}

func (s *surface) side(name string) int {
	return js.Global().Call("Number", s.canvas.Call("getAttribute", name)).Int()
}

// followDensity reports a move to another monitor as a resize. A browser may send no event for it, even to a media query.
func (s *surface) followDensity() {
	if s.density != density() {
		s.density = density()
		announce("resize")
	}
}

// announce sends the page an event, after this frame.
func announce(event string) {
	page := js.Global()
	page.Call("setTimeout", page.Get("dispatchEvent").Call("bind", page, page.Get("Event").New(event)))
}

// widenFullScreen has the whole page fill the display, or its text box and its messages would be
// hidden. An iPhone has no full screen, and Ebitengine would crash for want of it.
func (s *surface) widenFullScreen(root js.Value) {
	s.canvas.Set("requestFullscreen", js.FuncOf(func(js.Value, []js.Value) any {
		if root.Get("requestFullscreen").Truthy() {
			root.Call("requestFullscreen")
		}
		return nil
	}))
}

func (s *surface) measure(float64, float64) (image.Point, float64) {
	s.followDensity()
	return image.Pt(s.side("width"), s.side("height")), s.density
}

func (s *surface) closing() bool { return s.lost }

func (s *surface) wake() {
	s.woken = true
	select {
	case s.events <- struct{}{}:
	default:
	}
}

// rest holds up the frame until the page has an event, or for a while. No animation frame is asked for
// meanwhile, so the browser rests too.
func (s *surface) rest(while time.Duration) {
	if !s.drawn {
		s.drawn = true
		announce("busbar-drawn") // which the loader waits for
	}
	for timeout := time.After(while); while > 0 && !s.woken; {
		select {
		case <-s.events:
		case <-timeout:
			return
		}
	}
}

// disturbed reports whether the page has had an event since it was last asked.
func (s *surface) disturbed() (woken bool) {
	woken, s.woken = s.woken, false
	return woken
}

// inPixels is where a place in the browser's window is on the canvas, which keeps clear of a phone's notch.
func inPixels(client geom.Vec) geom.Vec {
	body := js.Global().Get("document").Get("body").Call("getBoundingClientRect")
	return client.Sub(geom.V(body.Get("left").Float(), body.Get("top").Float())).Mul(density())
}

func pointer() geom.Vec { return inPixels(geom.V(ebiten.CursorPositionF())) }

// caretBounds is where the IME's text area goes, which the page places from the corner of the canvas.
func caretBounds(pixels image.Rectangle) image.Rectangle {
	scale := density()
	inCSS := func(p image.Point) image.Point { return image.Pt(int(float64(p.X)/scale), int(float64(p.Y)/scale)) }
	return image.Rectangle{inCSS(pixels.Min), inCSS(pixels.Max)}
}
