package menu

import (
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// Menu is a dialog with a heading, perhaps a few words, and buttons.
type Menu struct {
	// Heading and Text are keys in the string catalogue.
	Heading, Text string
	// Subject is shown as it is.
	Subject string
	Items   []Item
	Dismiss func()
}

// Frame draws the dialog.
func (m *Menu) Frame(f *ui.Frame) {
	// On a low screen a long menu has two columns, so that its last item is in view.
	const headingRoom = 44
	items, across := slices.DeleteFunc(slices.Clone(m.Items), func(item Item) bool { return item.Do == nil }), 1
	if headingRoom+float64(len(items))*(f.Reach(ui.ButtonHeight)+ui.Gap) > f.DialogRoom() && f.Low() {
		across = 2
	}
	f.Dialog(m.Heading, 100+240*float64(across), func(c *ui.Column) {
		c.FormTitle(m.Heading)
		if m.Subject != "" {
			c.Paragraph(m.Subject, ui.Heading.In(look.Teal))
			c.Space(16)
		}
		if m.Text != "" {
			c.Paragraph(c.Say(m.Text), ui.Body)
			c.Space(16)
		}
		var row geom.Rect
		drawItems(c, items, func(i int) geom.Rect {
			if i%across == 0 {
				row = c.Strip(ui.ButtonHeight)
				c.Space(ui.Gap)
			}
			return row.Column(i%across, across, ui.Gap)
		})
	})
	if f.Input.Did(input.Cancel) {
		m.Dismiss()
	}
}

// done ends a dialog with the one button that closes it.
func done(c *ui.Column, dismiss func()) {
	c.Space(14)
	if c.Press("done", ui.Button{Label: c.Say("menu.done"), Emphasis: ui.Primary, Key: input.Confirm}) || c.Input.Did(input.Cancel) {
		dismiss()
	}
}

// Message is a dialog that says why something failed.
type Message struct {
	Text    string
	Dismiss func()
}

// Frame draws the dialog.
func (m *Message) Frame(f *ui.Frame) {
	f.Dialog("message", 520, func(c *ui.Column) {
		c.FormTitle("files.failed")
		c.Paragraph(m.Text, ui.Body.Sized(14).In(look.Ink))
		done(c, m.Dismiss)
	})
}

// Report is a dialog that lists what has been done.
type Report struct {
	Heading string
	Lines   []string
	Dismiss func()
}

// Frame draws the dialog.
func (r *Report) Frame(f *ui.Frame) {
	f.Dialog("report", 520, func(c *ui.Column) {
		c.Paragraph(r.Heading, ui.Title)
		c.Space(12)
		for _, line := range r.Lines {
			c.Bullet(look.Tick, look.Teal, line, ui.Body.Sized(14).In(look.Ink))
		}
		done(c, r.Dismiss)
	})
}
