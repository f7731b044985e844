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

var kindsInOrder, cablesInOrder = sim.Kinds(), sim.CableKinds()

// shelves lists the level's tools. If there are many, the LAN
// and the power grid get a shelf each. The editor has a third, for the ground.
func (h *hand) shelves(world *sim.World) [][]Tool {
	var lan, power []Tool
	for _, kind := range cablesInOrder {
		if h.offersCable(world, kind) {
			lan = append(lan, Tool{Use: Lay, Cable: kind})
		}
	}
	for _, kind := range kindsInOrder {
		switch tool := (Tool{Use: Build, Part: kind}); {
		case !h.offers(world, kind), world.Terms().Tools.Hides(kind):
		case kind.IsLAN():
			lan = append(lan, tool)
		default:
			power = append(power, tool)
		}
	}
	if h.rights == sim.Editor {
		return [][]Tool{lan, power, {{Use: Mark, Area: Wall}, {Use: Mark, Area: Room}, {Use: Mark, Area: KeepClear}}}
	}
	const mostTogether = 9
	if len(lan)+len(power) > mostTogether {
		return [][]Tool{lan, power}
	}
	return [][]Tool{slices.Concat(lan, power)}
}

var shelfNames = []string{"lan", "power", "site"}

// Toolbar draws the tools in Layout.Tools, and lets the player pick one up. Where a shelf would not fit,
// it shows a few and a button for the rest: see ToolsOpen.
func (b *toolbar) Toolbar(f *ui.Frame, world *sim.World, area geom.Rect) {
	if !b.Company.Builds() {
		f.Panel("spectating", area)
		drawSpectating(f, area, f.Say(b.WhyNoBuilding()))
		return
	}
	const widest, narrow, narrowest = 136, 64, 52
	shelves := b.shelves(world)
	longest := len(slices.MaxFunc(shelves, func(a, b []Tool) int { return len(a) - len(b) }))
	room := area.W - float64(min(len(shelves), 2)+1)*(narrow+ui.Gap)
	if hud.ShapeOf(f).Compact() || room < float64(longest)*narrowest || f.Fingered && len(shelves) > 1 {
		b.drawTray(f, world, area)
		return
	}
	b.tray.open = false
	if len(shelves) > 1 {
		b.shelfTabs(f, area.CutLeft(narrow), len(shelves))
		area.CutLeft(ui.Gap)
	}
	b.toolCard(f, world, "tool/", Tool{Use: Remove}, input.RemoveTool, area.CutRight(narrow))
	area.CutRight(ui.Gap)
	b.toolCard(f, world, "tool/", Tool{Use: BoxSelect}, input.BoxTool, area.CutRight(narrow))
	area.CutRight(ui.Gap)

	tools := shelves[b.shelf%len(shelves)]
	if len(tools) == 0 {
		f.Label(f.Say("board.no-system"), area.Inset(12, 0), ui.Note)
	}
	area.W = min(area.W, float64(len(tools))*(widest+ui.Gap)-ui.Gap)
	for i, tool := range tools {
		b.toolCard(f, world, "tool/", tool, input.Tool(i), area.Column(i, len(tools), ui.Gap))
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

func (b *toolbar) shelfTabs(f *ui.Frame, area geom.Rect, count int) {
	if f.Input.Did(input.NextShelf) {
		b.shelf = (b.shelf + 1) % count
	}
	f.Plate(area, ui.Corner, look.Floor, look.Edge)
	area = area.Inset(3, 3)
	height := area.H / float64(count)
	for shelf, name := range shelfNames[:count] {
		tab := ui.Button{Label: f.Say("layer." + name), Emphasis: ui.Quiet, Chosen: shelf == b.shelf}
		if f.Button("shelf/"+name, area.CutTop(height), tab) {
			b.shelf = shelf
		}
	}
}
