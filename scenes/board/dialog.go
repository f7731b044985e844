package board

import (
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// dialog is which of the board's own is open.
type dialog uint8

const (
	noDialog dialog = iota
	allTools
	findPart
)

// DialogOpen reports whether the board has a dialog up. The scene should then draw itself Inert, and call Dialog.
func (h *hand) DialogOpen() bool { return h.dialog != noDialog }

// Dialog draws the one that is open.
func (b *Board) Dialog(f *ui.Frame, world *sim.World) {
	switch b.dialog {
	case allTools:
		b.drawAllTools(f, world)
	case findPart:
		b.drawFinder(f, world)
	case noDialog:
	}
}

func (h *hand) openFinder() { h.dialog = findPart }

func (h *hand) shut(which dialog) {
	if h.dialog == which {
		h.dialog = noDialog
	}
}

// inDialog fills one that a cross, Cancel or a press beside it closes. title is a key in the string catalogue.
func (h *hand) inDialog(f *ui.Frame, id, title string, width float64, fill func(*ui.Column)) {
	f.Dialog(id, width, func(c *ui.Column) {
		head := c.Strip(32)
		if c.Button(id+"/close", head.CutRight(head.H), ui.Button{Icon: look.Cross, Emphasis: ui.Quiet, Key: input.Cancel}) {
			h.dialog = noDialog
		}
		if h.dialog == allTools {
			h.errandButtons(c.Frame, id+"/", head.CutRight(2*head.H))
		}
		c.Label(c.Say(title), head, ui.Heading)
		fill(c)
	})
	if f.Input.Primary.Released && f.Hovers(id+"/backdrop") {
		h.dialog = noDialog
	}
}
