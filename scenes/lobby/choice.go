package lobby

import (
	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// Option is one card of a list.
type Option struct {
	ID, Label, Note string
	// World, or else Icon, stands beside the words.
	World *sim.World
	Icon  *look.Icon
	Do    func()
}

// list is options that the pointer, or the arrows and Enter, choose among.
type list struct{ chosen int }

func (l *list) draw(c *ui.Column, options []Option) {
	before := l.chosen
	switch {
	case c.Input.Did(input.PanUp):
		l.chosen--
	case c.Input.Did(input.PanDown):
		l.chosen++
	}
	l.chosen = max(min(l.chosen, len(options)-1), 0)
	for i, option := range options {
		card, clicked := drawOption(c, option, i == l.chosen)
		if i == l.chosen && i != before {
			c.ScrollTo(card)
		}
		if clicked || i == l.chosen && c.Input.Did(input.Confirm) {
			option.Do()
		}
	}
}

func drawOption(c *ui.Column, option Option, chosen bool) (card geom.Rect, clicked bool) {
	const padding, arrow, labelHeight = 12, 30, 22
	picture := 48.0
	if option.World != nil {
		picture = 88
	}
	var note []string
	if option.Note != "" {
		note = c.Wrap(option.Note, c.Take(0).W-picture-arrow, ui.Note)
	}
	card = c.Take(labelHeight + float64(len(note))*ui.Note.LineHeight() + 2*padding)
	c.Space(ui.Gap)
	glow := c.Lit(option.ID+"/chosen", chosen)
	if clicked = c.Card(option.ID, card, look.Floor, look.Edge.Mix(look.Teal, 0.7*glow)); !c.Visible().Overlaps(card) {
		return card, clicked
	}
	r := card
	if left := r.CutLeft(picture); option.World != nil {
		board.Thumbnail(c.Frame, option.World, left.Inset(8, 7))
	} else {
		c.Icon(option.Icon, left.Centre(), 22, look.Soft.Mix(look.Teal, glow))
	}
	c.Icon(look.Onward, r.CutRight(arrow).Centre(), 16, look.Faint.Mix(look.Teal, glow))
	r = r.Inset(0, padding)
	c.Label(option.Label, r.CutTop(labelHeight), ui.Heading.Sized(14.5))
	for _, line := range note {
		c.Text(line, r.CutTop(ui.Note.LineHeight()).At(0, 0.5), ui.Note)
	}
	return card, clicked
}

// Choice is a dialog that says something, and offers ways on.
type Choice struct {
	ID, Heading, Text string
	Options           []Option
	// Dismiss is nil where one of the options must be taken.
	Dismiss func()

	list list
}

// Frame draws the dialog.
func (d *Choice) Frame(f *ui.Frame) {
	f.Dialog(d.ID, dialogWidth, func(c *ui.Column) {
		introduce(c, d.Heading, d.Text)
		d.list.draw(c, d.Options)
		if d.Dismiss != nil && cancelled(c) {
			d.Dismiss()
		}
	})
}
