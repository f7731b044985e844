package ui

import (
	"image"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
)

// typing is the one field that has the keyboard.
type typing struct {
	id string
	editBuffer
	// given is the field's text in the last frame.
	given  string
	area   geom.Rect
	limit  int
	keypad Keypad
	keys   input.Snapshot
	frame  int64
	scroll geom.Vec
	// since is when the caret last moved, and refusedAt when text was last too long, or was sent back as refusedText.
	since, refusedAt             float64
	refusedText                  string
	dragging, leaving, finishing bool
}

// takeKeys keeps the keyboard from everything but a field or a list, so that typing presses no shortcuts.
func (f *Frame) takeKeys() {
	if f.typing.frame != f.frames-1 {
		f.typing.id = ""
	}
	f.padKeys.shown = f.typing.id != "" && f.Input.Device == input.Pad
	f.focus.keys, f.popupKeys = f.Input, input.Snapshot{}
	switch {
	case f.typing.id != "":
		f.typing.keys, f.focus.keys = f.Input, input.Snapshot{}
		if f.padKeys.shown {
			f.padKeys.translate(&f.typing)
		}
	case f.popup.id != "":
		f.popupKeys = f.Input
	default:
		return
	}
	f.Input.Pressed, f.Input.Held, f.Input.Repeated = nil, nil, nil
}

// holdBackPress delays by a frame a press outside the field that has the keyboard.
// The field can then hand over its text before the press takes it off the screen.
func (f *Frame) holdBackPress() {
	for i, button := range []*input.Button{&f.Input.Primary, &f.Input.Secondary} {
		held := &f.heldBack[i]
		switch {
		case held.Pressed:
			button.Pressed, button.Released, *held = true, button.Released || held.Released, input.Button{}
		case button.Pressed && f.typing.id != "" && f.hovered != f.typing.id && !f.first.dropping:
			*held, *button, f.typing.leaving = *button, input.Button{}, true
		}
	}
}

// Entry is the field that has the keyboard, for a window that lays a text box of the system's over it.
type Entry struct {
	ID, Text string
	// Limit is in characters. Zero is none.
	Limit  int
	Keypad Keypad
	// Selected means that typing replaces the text.
	Selected bool
	// Area is in pixels.
	Area image.Rectangle
}

// Entry returns the field that had the keyboard in the last frame, if any did.
func (f *Frame) Entry() (Entry, bool) {
	t := &f.typing
	return Entry{t.id, t.text, t.limit, t.keypad, t.anchor != t.caret, f.Pixels(t.area)}, t.id != "" && t.frame == f.frames
}

// MoveEntry says that the field that has the keyboard has a new id. It keeps the keyboard, and what has been typed.
func (f *Frame) MoveEntry(id string) { f.typing.id = id }

// FieldAt reports whether a tap at a pixel would be on a field, and its keypad. A phone shows its keyboard only
// during the touch's own event, which cannot wait for the next frame.
func (f *Frame) FieldAt(pixel geom.Vec) (Keypad, bool) {
	tapped := hit(f.areas, pixel.Mul(1/f.pixelsPerPoint()), true)
	return tapped.keypad, tapped.field
}

func (f *Frame) pixelsPerPoint() float64 { return float64(f.Screen.Pixels.X) / f.Bounds().W }
