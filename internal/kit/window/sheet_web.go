//go:build js

package window

import (
	"fmt"
	"syscall/js"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
)

// sheet is a real text box that stands over the field that a finger has tapped. It brings the
// phone's keyboard, and with it the phone's own selection, pasting and predictive text.
type sheet struct {
	box js.Value
	// field is the id of the one that it stands over.
	field string
	// patience is how many more frames it waits, after a tap, for the field to take the keyboard.
	patience int
	keys     []input.Key
}

// A size of 16px keeps iOS from zooming in on the box.
const sheetStyle = "position:fixed;box-sizing:border-box;margin:0;padding:0 9px;border:1px solid #3fd0c9;border-radius:7px;outline:0;" +
	"background:#0d131e;color:#e8eef7;font:16px system-ui,sans-serif;"

var inputModes = [...]string{ui.Letters: "text", ui.Digits: "numeric", ui.Decimals: "decimal"}

func newSheet() *sheet {
	document := js.Global().Get("document")
	s := &sheet{box: document.Call("createElement", "input")}
	for name, value := range map[string]string{
		"id": "sheet", "style": "display:none", "autocapitalize": "off", "autocomplete": "off", "spellcheck": "false", "enterkeyhint": "done",
	} {
		s.box.Call("setAttribute", name, value)
	}
	document.Get("body").Call("appendChild", s.box)
	listen(s.box, "keydown", func(e js.Value) {
		if key := e.Get("key").String(); (key == "Enter" || key == "Escape" || key == "Tab") && !e.Get("isComposing").Truthy() {
			e.Call("preventDefault")
			s.keys = append(s.keys, input.Key(key))
		}
	})
	return s
}

// summon brings up the keyboard, which a phone allows only within a touch's own event.
func (s *sheet) summon(near geom.Vec, keypad ui.Keypad) {
	s.field, s.patience = "", 6
	s.box.Set("inputMode", inputModes[keypad])
	s.place(geom.Around(near, 1, 1), 0)
	s.box.Call("focus")
}

func (s *sheet) place(r geom.Rect, opacity int) {
	s.box.Get("style").Set("cssText", sheetStyle+fmt.Sprintf("left:%.1fpx;top:%.1fpx;width:%.1fpx;height:%.1fpx;opacity:%d", r.X, r.Y, r.W, r.H, opacity))
}

func (s *sheet) poll(in *input.Snapshot, last *ui.Frame, density float64) {
	entry, typing := last.Entry()
	if typing = typing && last.Fingered; !typing && s.field == "" && s.patience == 0 {
		return
	}
	document := js.Global().Get("document")
	if !typing {
		if s.field, s.patience, s.keys = "", max(s.patience-1, 0), nil; s.patience == 0 {
			s.box.Get("style").Set("cssText", "display:none")
			document.Call("querySelector", "canvas").Call("focus")
		}
		return
	}
	area := entry.Area
	s.place(geom.R(float64(area.Min.X)/density, float64(area.Min.Y)/density, float64(area.Dx())/density, float64(area.Dy())/density), 1)
	if s.field != entry.ID {
		s.field, s.patience = entry.ID, 0
		s.box.Set("value", entry.Text)
		s.box.Set("inputMode", inputModes[entry.Keypad])
		if s.box.Call("removeAttribute", "maxlength"); entry.Limit > 0 {
			s.box.Set("maxLength", entry.Limit)
		}
		if s.box.Call("focus"); entry.Selected {
			s.box.Call("select")
		}
	}
	in.Sheet = input.Sheet{Open: true, Text: s.box.Get("value").String(), Dismissed: !document.Get("activeElement").Equal(s.box)}
	in.Pressed, s.keys = append(in.Pressed, s.keys...), nil
	view := js.Global().Get("visualViewport")
	in.Uncovered = geom.R(0, inPixels(geom.V(0, view.Get("offsetTop").Float())).Y, float64(last.Screen.Pixels.X), view.Get("height").Float()*density)
}
