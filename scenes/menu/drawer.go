package menu

import (
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// Drawer is a Shelf as a dialog, for what is wanted in the middle of a game. It has no Actions, and Back closes it.
type Drawer struct{ Shelf }

// Rename starts the naming of a card.
func (d *Drawer) Rename(id string) { d.renaming = id }

// Frame draws the dialog.
func (d *Drawer) Frame(f *ui.Frame) {
	d.list()
	f.Dialog("drawer", 660, func(c *ui.Column) {
		head := c.Strip(32)
		if c.Button("drawer/close", head.CutRight(head.H), ui.Button{Icon: look.Cross, Emphasis: ui.Quiet, Key: input.Cancel}) {
			d.Back()
		}
		c.Label(c.Say(d.Heading), head, ui.Heading)
		c.Space(ui.Gap)
		if d.undo != nil {
			d.drawUndo(f, c.Take(f.Reach(32)+12))
			c.Space(cardGap)
		}
		if len(d.saved) == 0 {
			c.Paragraph(c.Say(d.Empty), ui.Body)
			c.Space(ui.Gap)
		}
		d.drawCards(c, 280, 190)
	})
}
