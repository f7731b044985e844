package lobby

import (
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// Invitation is the dialog that hands out the way into a room.
type Invitation struct {
	// Help says what a friend does with the link.
	Help, Link, Address, Code string
	// Notes are what the sender should know, such as who can reach the server.
	Notes   []string
	Dismiss func()

	copied string
}

// Frame draws the dialog.
func (d *Invitation) Frame(f *ui.Frame) {
	if f.Input.ClipboardErr != nil {
		d.copied = ""
	}
	if f.Low() {
		f.Dialog("invitation", 680, func(c *ui.Column) { c.Beside(d.drawLink, d.drawDetails, c.Breadth()/2) })
		return
	}
	f.Dialog("invitation", 500, func(c *ui.Column) {
		d.drawLink(c)
		d.drawDetails(c)
	})
}

func (d *Invitation) drawLink(c *ui.Column) {
	introduce(c, c.Say("online.invite"), d.Help)
	c.Field("invitation/link", c.Take(ui.FieldHeight(2)), ui.Field{Text: d.Link})
	c.Space(ui.Gap)
	if press(c, "invitation/copy", d.copier(c, d.Link, ui.Button{Label: c.Say("share.copy-link"), Emphasis: ui.Primary, Key: input.Confirm})) {
		c.Copied, d.copied = d.Link, d.Link
	}
}

func (d *Invitation) drawDetails(c *ui.Column) {
	c.Space(4)
	d.drawDetail(c, "address", d.Address, 16)
	d.drawDetail(c, "code", d.Code, 22)
	c.Space(6)
	for _, note := range d.Notes {
		c.Bullet(look.Bulb, look.Yellow, note, ui.Body)
	}
	if c.Space(4); press(c, "done", ui.Button{Label: c.Say("menu.done"), Key: input.Cancel}) {
		d.Dismiss()
	}
}

func (d *Invitation) copier(c *ui.Column, text string, button ui.Button) ui.Button {
	if button.Icon = look.Twin; d.copied == text {
		if button.Icon = look.Tick; button.Label != "" {
			button.Label = c.Say("share.copied")
		}
	}
	return button
}

// drawDetail is large enough to be read out, or off a projector.
func (d *Invitation) drawDetail(c *ui.Column, key, text string, size float64) {
	r := c.Take(touchHeight + 6)
	if c.Button("invitation/"+key, r.CutRight(touchHeight).Inset(0, 3), d.copier(c, text, ui.Button{Emphasis: ui.Quiet, Tip: c.Say("online.copy-" + key)})) {
		c.Copied, d.copied = text, text
	}
	c.Label(c.Say("online."+key), r.CutTop(20), ui.Note)
	c.Label(text, r.CutTop(26), ui.Title.Sized(size).In(look.Teal))
}
