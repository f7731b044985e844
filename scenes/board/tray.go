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

// tray is the toolbar where there is no room for shelves. It keeps a few tools at hand, and has the rest behind a button.
type tray struct {
	// atHand is in the order shown, and recent is every tool that has been wanted, the latest last.
	atHand, recent []Tool
	// usual is atHand as it was first laid out.
	usual []Tool
}

// Want brings the tool with a key to hand, on a screen that does not show them all.
func (b *toolbar) Want(world *sim.World, key string) {
	for _, tool := range b.tools(world) {
		if tool.Key() == key {
			b.tray.want(tool)
		}
	}
}

func (t *tray) want(tool Tool) {
	t.recent = append(slices.DeleteFunc(t.recent, func(other Tool) bool { return other == tool }), tool)
}

// staples are the tools that are at hand first, so that both systems have one.
var staples = []Tool{
	{Use: Lay, Cable: sim.Thin}, {Use: Build, Part: sim.Pole}, {Use: Build, Part: sim.Switch}, {Use: Lay, Cable: sim.Thick},
	{Use: Build, Part: sim.Busbar}, {Use: Lay, Cable: sim.Feeder},
}

// commonest keeps some tools, in their order.
func commonest(all []Tool, count int) []Tool {
	kept := slices.Clone(all)
	for _, spared := range [][]Tool{staples, nil} {
		for i := len(kept) - 1; i >= 0 && len(kept) > count; i-- {
			if !slices.Contains(spared, kept[i]) {
				kept = slices.Delete(kept, i, i+1)
			}
		}
	}
	return kept
}

// arrange fills a number of places, at first in the order of the shelves.
func (t *tray) arrange(all []Tool, places int) {
	if len(t.atHand) != min(places, len(all)) || slices.ContainsFunc(t.atHand, func(tool Tool) bool { return !slices.Contains(all, tool) }) {
		t.atHand, t.usual = commonest(all, places), nil
		for _, tool := range t.recent[max(len(t.recent)-places, 0):] {
			t.admit(all, tool)
		}
		slices.SortFunc(t.atHand, func(a, b Tool) int { return slices.Index(all, a) - slices.Index(all, b) })
		t.usual = slices.Clone(t.atHand)
	}
	if len(t.recent) > 0 {
		t.admit(all, t.recent[len(t.recent)-1])
	}
}

// admit gives a tool its usual place, or else that of the least lately used, so that no other moves.
func (t *tray) admit(all []Tool, tool Tool) {
	if len(t.atHand) == 0 || !slices.Contains(all, tool) || slices.Contains(t.atHand, tool) {
		return
	}
	place := slices.Index(t.usual, tool)
	if place < 0 {
		place = 0
		for i, other := range t.atHand {
			if slices.Index(t.recent, other) <= slices.Index(t.recent, t.atHand[place]) {
				place = i
			}
		}
	}
	t.atHand[place] = tool
}

// drawTray draws a row, or a column if the area is tall.
func (b *toolbar) drawTray(f *ui.Frame, world *sim.World, area geom.Rect) {
	const narrowest, widest, tallest = 56, 136, 56
	all, rail := b.tools(world), area.H > area.W
	if slices.Contains(all, b.tool) {
		b.tray.want(b.tool)
	}
	var ends geom.Rect
	if rail {
		ends = area.CutBottom(ui.Fingertip)
		b.tray.arrange(all, int(area.H/(ui.Fingertip+hud.ToolGap)))
	} else {
		ends = area.CutRight(2*ui.Fingertip + hud.ToolGap)
		b.tray.arrange(all, int(area.W/(narrowest+hud.ToolGap)))
	}
	count := float64(len(b.tray.atHand))
	for i, tool := range b.tray.atHand {
		cell := geom.R(area.X, area.Y, min(area.W/count-hud.ToolGap, widest), area.H)
		step := geom.V(cell.W+hud.ToolGap, 0)
		if rail {
			cell.W, cell.H = area.W, min(area.H/count-hud.ToolGap, tallest)
			step = geom.V(0, cell.H+hud.ToolGap)
		}
		b.toolCard(f, world, "tool/", tool, input.Tool(i), cell.Move(step.Mul(float64(i))))
	}
	b.toolCard(f, world, "tool/", Tool{Use: Remove}, input.RemoveTool, ends.Column(0, 2, hud.ToolGap))
	box, last := Tool{Use: BoxSelect}, ends.Column(1, 2, hud.ToolGap)
	if len(b.tray.atHand) == len(all) {
		b.shut(allTools)
		b.toolCard(f, world, "tool/", box, input.BoxTool, last)
		return
	}
	if f.Input.Did(input.BoxTool) {
		b.pickOrDrop(box)
	}
	lit := f.Lit("tools/held", b.tool == box)
	if f.Card("tools", last, look.Panel.Mix(look.Soft, 0.16*lit), look.Edge.Mix(look.Soft, lit)) || f.Input.Did(input.NextShelf) {
		b.dialog = allTools
	}
	f.Tip("tools", last, f.Say("board.all-tools"), input.NextShelf)
	for dot := range 9 {
		f.Disc(last.Centre().Add(geom.V(float64(dot%3-1), float64(dot/3-1)).Mul(7)), 2, look.Ink)
	}
}

// drawAllTools is the dialog with every tool, shelf by shelf. It closes when one is picked.
func (b *toolbar) drawAllTools(f *ui.Frame, world *sim.World) {
	const narrowest, height = 68, 60
	shelves := b.shelves(world)
	last := &shelves[len(shelves)-1]
	last.tools = append(last.tools, Tool{Use: BoxSelect})
	b.inDialog(f, "all-tools", "board.all-tools", 620, func(c *ui.Column) {
		across := int((c.Breadth() + hud.ToolGap) / (narrowest + hud.ToolGap))
		for _, shelf := range shelves {
			if len(shelves) > 1 && len(shelf.tools) > 0 {
				c.Caption(c.Say("layer." + shelf.name()))
			}
			for tools := range slices.Chunk(shelf.tools, across) {
				row := c.Take(height)
				c.Space(hud.ToolGap)
				for j, tool := range tools {
					if b.toolCard(f, world, "all-tools/", tool, "", row.Column(j, across, hud.ToolGap)) {
						b.shut(allTools)
					}
				}
			}
		}
		c.Space(hud.ToolGap)
	})
	if !b.Company.Builds() {
		b.shut(allTools)
	}
}
