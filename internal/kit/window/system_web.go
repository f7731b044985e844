//go:build js

package window

import (
	"regexp"
	"strings"
	"sync/atomic"
	"syscall/js"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
)

// system is the input that differs between the desktop and a page. It listens to the page itself where
// Ebitengine falls short: that loses a tap between two frames, never hears of a cancelled touch,
// takes every wheel to count pixels, and keeps the browser from its own shortcuts.
type system struct {
	mac  bool
	calm atomic.Bool

	wheel    float64
	contacts []input.Contact
	landedAt geom.Vec
	// typed is what each key gave when it was last pressed, by its code. Only Chromium will tell the layout beforehand.
	typed map[string]string
	sheet *sheet
	last  *ui.Frame
}

// listen hears an event before Ebitengine does.
func listen(target js.Value, event string, hear func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	}), map[string]any{"capture": true})
}

func onCanvas(event js.Value) bool {
	return event.Get("target").Get("tagName").Equal(js.ValueOf("CANVAS"))
}

func watchSystem() *system {
	page := js.Global()
	s := &system{
		mac:   regexp.MustCompile(`^(Mac|iP)`).MatchString(page.Get("navigator").Get("platform").String()),
		typed: map[string]string{}, sheet: newSheet(),
	}
	motion := page.Call("matchMedia", "(prefers-reduced-motion: reduce)")
	s.calm.Store(motion.Get("matches").Bool())
	listen(motion, "change", func(e js.Value) { s.calm.Store(e.Get("matches").Bool()) })
	listen(page, "keydown", s.hearKey)
	listen(page, "wheel", func(e js.Value) {
		s.wheel += input.BrowserWheel(e.Get("deltaY").Float(), e.Get("deltaMode").Int(), e.Get("ctrlKey").Bool())
	})
	for event, phase := range map[string]input.Phase{
		"touchstart": input.Landed, "touchmove": input.Moved, "touchend": input.Lifted, "touchcancel": input.Lost,
	} {
		listen(page, event, func(e js.Value) { s.hearTouch(e, phase) })
	}
	return s
}

func (s *system) hearKey(e js.Value) {
	if e.Get("code").Type() != js.TypeString { // autofill sends a bare event
		return
	}
	key := input.BrowserKey{
		Key: e.Get("key").String(), Code: e.Get("code").String(),
		Command: e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool(), Shift: e.Get("shiftKey").Bool(), Alt: e.Get("altKey").Bool(),
	}
	if key.Reserved() {
		e.Call("stopPropagation")
	}
	if utf8.RuneCountInString(key.Key) == 1 && !key.Shift && !key.Alt && !e.Call("getModifierState", "AltGraph").Bool() {
		s.typed[strings.TrimPrefix(key.Code, "Key")] = strings.ToLower(key.Key)
	}
}

func (s *system) hearTouch(e js.Value, phase input.Phase) {
	if !onCanvas(e) {
		return
	}
	density, touches := density(), e.Get("changedTouches")
	for i := range touches.Length() {
		touch := touches.Index(i)
		at := inPixels(geom.V(touch.Get("clientX").Float(), touch.Get("clientY").Float()))
		s.contacts = append(s.contacts, input.Contact{ID: touch.Get("identifier").Int(), Phase: phase, At: at})
		switch {
		case phase == input.Landed:
			s.landedAt = at
		case phase == input.Lifted && s.last != nil && at.Sub(s.landedAt).Len() <= input.TapSlop*density:
			if keypad, ok := s.last.FieldAt(at); ok {
				s.sheet.summon(at.Mul(1/density), keypad)
			}
		}
	}
}

func (*system) likelyDevice() input.Device {
	if js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		return input.Finger
	}
	return input.Mouse
}

func (s *system) keyName(key ebiten.Key) string {
	if name, ok := s.typed[key.String()]; ok {
		return name
	}
	return ebiten.KeyName(key)
}

func (s *system) poll(in *input.Snapshot, raw *input.Raw, last *ui.Frame) {
	in.Wheel, raw.Contacts = s.wheel, s.contacts
	s.wheel, s.contacts, s.last = 0, nil, last
	s.sheet.poll(in, last, raw.Density)
	if last.Now > 0 { // by then a link has opened its screen
		raw.Back = theTrail().poll(last.Nested)
	}
}
