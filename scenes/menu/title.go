// Package menu is the screens and dialogs around play: the title, the list of
// levels, the pause menu, settings and controls. Each is a plain value whose
// functions say where its buttons lead.
package menu

import (
	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// Item is one button of a menu. Label is a key in the string catalogue.
type Item struct {
	Label string
	Do    func()
}

// drawItems makes the first item the primary one. An item with nothing to do is left out.
func drawItems(c *ui.Column, items []Item, place func(index int) geom.Rect) {
	for i, item := range items {
		if item.Do == nil {
			continue
		}
		button := ui.Button{Label: c.Say(item.Label)}
		if i == 0 {
			button.Emphasis, button.Key = ui.Primary, input.Confirm
		}
		if c.Button(item.Label, place(i), button) {
			item.Do()
		}
	}
}

// Title is the first screen: the name, the main menu, and a site at work.
type Title struct {
	items    []Item
	showcase *sim.World
	board    *board.Board
}

// NewTitle returns the title screen.
func NewTitle(showcase *sim.World, items ...Item) *Title {
	return &Title{items, showcase, board.New(sim.Player)}
}

// Frame draws the screen.
func (t *Title) Frame(f *ui.Frame) {
	const menuWidth, itemHeight, headHeight = 290, 42, 150
	screen := f.Bounds().Inset(max(f.Bounds().W-1500, 0)/2, 0)
	screen.CutLeft(screen.W * 0.055)
	menu := screen.CutLeft(menuWidth)
	t.board.Show(f, t.showcase, screen.Inset(screen.W*0.04, 30))

	height := headHeight + float64(1+len(t.items)/2)*(itemHeight+ui.Gap)
	c := f.Column(geom.Around(menu.Centre(), menu.W, height))
	head := c.Take(64)
	f.Icon(look.Logo, head.CutLeft(60).At(0.42, 0.5), 62, look.Teal)
	f.Text("Busbar", head.At(0.03, 0.5), ui.Display.Sized(56))
	c.Space(10)
	c.Paragraph(f.Say("title.tagline"), ui.Body.Sized(15).In(look.Muted))
	c.Space(30)
	// The first item has a row of its own, and the rest go in pairs.
	var row geom.Rect
	drawItems(c, t.items, func(i int) geom.Rect {
		if i == 0 || i%2 == 1 {
			row = c.Take(itemHeight)
			c.Space(ui.Gap)
		}
		if i == 0 || i%2 == 1 && i == len(t.items)-1 {
			return row
		}
		return row.Column(1-i%2, 2, ui.Gap)
	})
}
