package lobby

import (
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/render"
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

// drawOptions lets Enter take the first option, if that leads.
func drawOptions(c *ui.Column, options []Option, firstLeads bool) {
	for i, option := range options {
		leads := firstLeads && i == 0
		if leads {
			c.Prefer(option.ID)
		}
		if drawOption(c, option, leads) || leads && c.Input.Did(input.Confirm) {
			option.Do()
		}
	}
}

func drawOption(c *ui.Column, option Option, leads bool) (clicked bool) {
	const padding, arrow, labelHeight = 12, 30, 22
	picture := 48.0
	if option.World != nil {
		picture = 88
	}
	var note []string
	if option.Note != "" {
		note = c.Wrap(option.Note, c.Take(0).W-picture-arrow, ui.Note)
	}
	card := c.Take(labelHeight + float64(len(note))*ui.Note.LineHeight() + 2*padding)
	c.Space(ui.Gap)
	glow := c.Lit(option.ID+"/leads", leads)
	if clicked = c.Card(option.ID, card, look.Floor, look.Edge.Mix(look.Teal, 0.7*glow)); !c.Visible().Overlaps(card) {
		return clicked
	}
	r := card
	if left := r.CutLeft(picture); option.World != nil {
		render.Thumbnail(c.Frame, option.World, left.Inset(8, 7))
	} else {
		c.Icon(option.Icon, left.Centre(), 22, look.Soft.Mix(look.Teal, glow))
	}
	c.Icon(look.Onward, r.CutRight(arrow).Centre(), 16, look.Faint.Mix(look.Teal, glow))
	r = r.Inset(0, padding)
	c.Label(option.Label, r.CutTop(labelHeight), ui.Heading.Sized(14.5))
	for _, line := range note {
		c.Text(line, r.CutTop(ui.Note.LineHeight()).At(0, 0.5), ui.Note)
	}
	return clicked
}

// Choice is a dialog that says something, and offers ways on.
type Choice struct {
	ID, Heading, Text string
	Options           []Option
	// Dismiss is nil where one of the options must be taken.
	Dismiss func()

	listHeight float64
}

// Frame draws the dialog.
func (d *Choice) Frame(f *ui.Frame) {
	f.Dialog(d.ID, dialogWidth, func(c *ui.Column) {
		top := c.Take(0).Y
		introduce(c, d.Heading, d.Text)
		// A long list scrolls by itself, so that the way out stays in view.
		if room := f.DialogRoom() - (c.Take(0).Y - top) - touchHeight - ui.Gap; d.listHeight > room && room > 3*touchHeight {
			f.Scroll(d.ID+"/list", c.Take(room), d.drawList)
			c.Space(ui.Gap)
		} else {
			d.drawList(c)
		}
		if d.Dismiss != nil && d.dismissed(c) {
			d.Dismiss()
		}
	})
}

func (d *Choice) drawList(c *ui.Column) {
	top := c.Take(0).Y
	drawOptions(c, d.Options, true)
	d.listHeight = c.Take(0).Y - top
}

func (d *Choice) dismissed(c *ui.Column) bool {
	if len(d.Options) > 0 {
		return cancelled(c)
	}
	return press(c, "cancel", ui.Button{Label: c.Say("menu.back"), Emphasis: ui.Primary, Key: input.Confirm}) || c.Input.Did(input.Cancel)
}
