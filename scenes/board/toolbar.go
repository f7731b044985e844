package board

import (
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// toolbar is the buttons that put a tool in the hand.
type toolbar struct {
	*hand
	tray tray
}

// Toolbar draws the tools in Layout.Tools, and lets the player pick one up. Where a shelf would not fit,
// it shows a few and a button for the rest: see DialogOpen.
func (b *toolbar) Toolbar(f *ui.Frame, world *sim.World, area geom.Rect) {
	if !b.Company.Builds() {
		f.Panel("spectating", area)
		drawSpectating(f, area, f.Say(b.WhyNoBuilding()))
		return
	}
	const widest, narrow, narrowest = 136, 64, 52
	shelves := b.shelves(world)
	longest := len(slices.MaxFunc(shelves, func(a, b shelf) int { return len(a.tools) - len(b.tools) }).tools)
	var tabs, errands float64
	if len(shelves) > 1 {
		tabs, errands = float64(tabColumns(len(shelves)))*narrow+ui.Gap, narrow/2+hud.ToolGap
	}
	room := area.W - tabs - errands - 2*(narrow+ui.Gap)
	if hud.ShapeOf(f).Compact() || room < float64(longest)*narrowest || f.Fingered && len(shelves) > 1 {
		b.drawTray(f, world, area)
		return
	}
	b.shut(allTools)
	if len(shelves) > 1 {
		b.shelfTabs(f, area.CutLeft(tabs-ui.Gap), shelves)
		area.CutLeft(ui.Gap)
		b.errandButtons(f, "errand/", area.CutRight(errands-hud.ToolGap))
		area.CutRight(hud.ToolGap)
	}
	b.toolCard(f, world, "tool/", Tool{Use: Remove}, input.RemoveTool, area.CutRight(narrow))
	area.CutRight(ui.Gap)
	b.toolCard(f, world, "tool/", Tool{Use: BoxSelect}, input.BoxTool, area.CutRight(narrow))
	area.CutRight(ui.Gap)

	tools := shelves[b.openShelf(shelves)].tools
	if len(tools) == 0 {
		f.Label(f.Say("board.no-system"), area.Inset(12, 0), ui.Note)
	}
	area.W = min(area.W, float64(len(tools))*(widest+ui.Gap)-ui.Gap)
	for i, tool := range tools {
		b.toolCard(f, world, "tool/", tool, input.Tool(i), area.Column(i, len(tools), ui.Gap))
	}
}

// errandButtons fills an area that is two buttons wide, or two tall. An errand's name is that of its key.
func (h *hand) errandButtons(f *ui.Frame, prefix string, area geom.Rect) {
	side := min(area.W, area.H)
	for _, errand := range h.errands() {
		id, cell := prefix+errand.name, geom.R(area.X, area.Y, side, side)
		if area.H > area.W {
			area = area.Move(geom.V(0, side))
		} else {
			area = area.Move(geom.V(side, 0))
		}
		if f.Button(id, cell, ui.Button{Icon: errand.icon, Emphasis: ui.Quiet}) {
			errand.do()
		}
		f.Tip(id, cell, f.Say("keys."+errand.name), input.Action(errand.name))
	}
}

func drawSpectating(f *ui.Frame, area geom.Rect, why string) {
	if area.H > area.W {
		text := f.Column(area.Inset(ui.Gap, ui.Gap))
		f.Icon(look.Eye, text.Take(48).Centre(), 24, look.Soft)
		text.Paragraph(why, ui.Note.Centred())
		return
	}
	f.Icon(look.Eye, area.CutLeft(56).At(0.55, 0.5), 24, look.Soft)
	area.CutRight(ui.Gap)
	area = geom.Around(area.Centre(), area.W, f.Height(why, area.W, ui.Strong))
	f.Column(area).Paragraph(why, ui.Strong)
}

// tabColumns keeps to three tabs one over another, which is all that the bar's height takes.
func tabColumns(tabs int) int { return (tabs + 2) / 3 }

func (b *toolbar) shelfTabs(f *ui.Frame, area geom.Rect, shelves []shelf) {
	open := b.openShelf(shelves)
	if f.Input.Did(input.NextShelf) {
		open = (open + 1) % len(shelves)
		b.group, b.shelfTurned = shelves[open].first, true
	}
	f.Plate(area, ui.Corner, look.Floor, look.Edge)
	area = area.Inset(3, 3)
	columns := tabColumns(len(shelves))
	height := area.H / float64((len(shelves)+columns-1)/columns)
	var row geom.Rect
	for i, shelf := range shelves {
		if i%columns == 0 {
			row = area.CutTop(height)
		}
		tab := ui.Button{Label: f.Say("layer." + shelf.name()), Emphasis: ui.Quiet, Chosen: i == open}
		if f.Button("shelf/"+shelf.name(), row.Column(i%columns, columns, 0), tab) {
			b.group, b.shelfTurned = shelf.first, true
		}
	}
}
