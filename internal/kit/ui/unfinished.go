package ui

import (
	"maps"

	"busbar/internal/kit/input"
)

// Text must outlive the game, which can end in the middle of a word. A field whose text is stored once
// it is Done needs only Finish. One whose text only a dialog holds asks for Keep.

// Finish comes between frames, when the game may be about to end. If a field has
// the keyboard, it draws one more frame, in which that field's text is Done.
func (f *Frame) Finish(draw func()) {
	if _, typing := f.Entry(); !typing {
		return
	}
	in := input.Snapshot{Device: f.Input.Device, Pointer: f.Input.Pointer.Mul(f.pixelsPerPoint()), Keymap: f.Input.Keymap}
	f.Begin(f.Screen, in, Timing{})
	f.typing.finishing = true
	draw()
	f.End()
}

// Unfinished is the text, by id, of the fields with Keep that the player has changed and that are still on the screen.
// It also has what Restore was given and has not used yet.
func (f *Frame) Unfinished() map[string]string {
	texts := map[string]string{}
	maps.Copy(texts, f.restoring)
	maps.Copy(texts, f.unfinished)
	return texts
}

// Restore takes the Unfinished of an earlier game. Each text goes into its field when that is next drawn.
func (f *Frame) Restore(texts map[string]string) { f.restoring = maps.Clone(texts) }

// keep follows a field with Keep, and puts back any text that waits for it.
func (f *Frame) keep(id string, field Field, edit Edit) Edit {
	if text, waits := f.restoring[id]; waits && !f.inert {
		delete(f.restoring, id)
		if edit.Text, edit.Done = text, true; f.typing.id == id {
			f.typing.editBuffer = editBuffer{text, 0, len(text)}
		}
	}
	changed := f.remember(id, "changed", 0)
	if edit.Text != field.Text {
		*changed = 1
	}
	if *changed == 1 {
		f.unfinished[id] = edit.Text
	}
	return edit
}
