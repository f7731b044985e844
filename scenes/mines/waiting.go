package mines

import (
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
)

// watch keeps the note up to date. Work that ends soon is never spoken of, so that the note does not flicker.
func (t *Table) watch(f *ui.Frame) {
	t.overdue = t.Waiting() && f.Overdue("mines/waiting")
	if note := t.Note(f.Words); note.Tone != minefield.Waiting || t.overdue || t.note.Headline == "" {
		t.note = note
	}
}

// afterSaving goes on once the game has been put away, behind a dialog if that takes more than a moment.
func (t *Table) afterSaving(next func()) {
	if !t.Busy() {
		next()
		return
	}
	t.dialog = func(f *ui.Frame) {
		if !t.Busy() {
			next()
			return
		}
		cancelled := f.Input.Did(input.Cancel)
		if f.Overdue("mines/saving") {
			f.Dialog("mines/saving", 380, func(c *ui.Column) {
				c.Paragraph(c.Say("mines.saving"), ui.Heading.Centred())
				c.Space(14)
				c.ProgressBar(c.Take(6), t)
				c.Space(18)
				cancelled = action(c, "menu.cancel", ui.Button{}) || cancelled
			})
		}
		if cancelled {
			t.Cancel()
			t.resume()
		}
	}
}
