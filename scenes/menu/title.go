// Package menu is the screens and dialogs around play: the title, the list of
// levels, the pause menu, settings and controls. Each is a plain value whose
// functions say where its buttons lead.
package menu

import (
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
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
	items []Item
	// leading is how many of them share the first row.
	leading  int
	showcase *sim.World
	board    *board.Board
}

// NewTitle returns the title screen. resume, if not nil, goes on with a level that was left unfinished.
func NewTitle(showcase *sim.World, resume func(), items ...Item) *Title {
	items = slices.DeleteFunc(items, func(item Item) bool { return item.Do == nil })
	leading := 1
	if resume != nil {
		items, leading = slices.Insert(items, 0, Item{"menu.continue", resume}), 2
	}
	return &Title{items, leading, showcase, board.New(sim.Player)}
}

const titleItemHeight = 44

// Frame draws the screen.
func (t *Title) Frame(f *ui.Frame) {
	const menuWidth, headHeight = 300, 132
	f.Fluid = true
	screen, menuHeight := f.Bounds(), float64(1+(len(t.items)-t.leading+1)/2)*(titleItemHeight+ui.Gap)-ui.Gap
	var head, site, menu geom.Rect
	switch {
	case screen.H > screen.W: // upright, with the menu under the thumb
		site = screen.Inset(12, min(screen.H*0.03, 40))
		head, menu = site.CutTop(headHeight-20), site.CutBottom(menuHeight)
		head, menu = geom.Around(head.Centre(), menuWidth, head.H), geom.Around(menu.Centre(), min(menu.W-16, 400), menu.H)
		site.CutBottom(14)
	case screen.H < headHeight+menuHeight+40 || screen.W < 800:
		site = screen.Inset(20, 12)
		menu = geom.Around(site.CutRight(min(menuWidth, site.W*0.47)).Centre(), min(menuWidth, screen.W*0.44), min(menuHeight, site.H))
		site.CutRight(20)
		head = site.CutTop(headHeight - 14)
	default:
		screen = screen.Inset(max(screen.W-1500, 0)/2, 0)
		screen.CutLeft(screen.W * 0.055)
		menu = geom.Around(screen.CutLeft(menuWidth).Centre(), menuWidth, headHeight+menuHeight+16)
		head, site = menu.CutTop(headHeight+16), screen.Inset(screen.W*0.04, 30)
	}
	if site.H > 80 {
		f.Clip(site.Inset(-12, -12), func() { t.board.Show(f, t.showcase, site) })
	}
	c := f.Column(head)
	name := c.Take(64)
	f.Icon(look.Logo, name.CutLeft(60).At(0.42, 0.5), 62, look.Teal)
	f.Text("Busbar", name.At(0.03, 0.5), ui.Display.Sized(56))
	c.Space(4)
	c.Paragraph(f.Say("title.tagline"), ui.Body.Sized(15).In(look.Muted))
	f.Scroll("title", menu, t.drawMenu)
}

// drawMenu gives the leading items a row of their own, and the rest go in pairs.
func (t *Title) drawMenu(c *ui.Column) {
	var row geom.Rect
	drawItems(c, t.items, func(i int) geom.Rect {
		column, columns := i, t.leading
		if i >= t.leading {
			column = (i - t.leading) % 2
			columns = min(len(t.items)-i+column, 2)
		}
		if column == 0 {
			row = c.Take(titleItemHeight)
			c.Space(ui.Gap)
		}
		return row.Column(column, columns, ui.Gap)
	})
}
