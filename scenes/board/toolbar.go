package board

import (
	"fmt"
	"slices"
	"strings"

	"busbar/internal/explain"
	"busbar/internal/geom"
	"busbar/internal/i18n"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/sim"
)

// KindsInOrder lists the kinds of part as tools are shown: devices last, since they are seldom built.
func KindsInOrder() (kinds []sim.Kind) {
	for i := range sim.KindCount {
		kinds = append(kinds, (i+sim.Hub)%sim.KindCount)
	}
	return kinds
}

// shelves lists the level's tools. If there are more than have keys, the LAN
// and the power grid get a shelf each. The editor has a third, for the ground.
func (b *Board) shelves(world *sim.World) [][]Tool {
	var lan, power []Tool
	for kind := range sim.CableKindCount {
		if b.offersCable(world, kind) {
			lan = append(lan, Tool{Use: Lay, Cable: kind})
		}
	}
	for _, kind := range KindsInOrder() {
		switch tool := (Tool{Use: Build, Part: kind}); {
		case !b.offers(world, kind):
		case kind.IsLAN():
			lan = append(lan, tool)
		default:
			power = append(power, tool)
		}
	}
	if b.rights == sim.Editor {
		return [][]Tool{lan, power, {{Use: Mark, Area: Wall}, {Use: Mark, Area: Room}, {Use: Mark, Area: KeepClear}}}
	}
	if len(lan)+len(power) > input.Tools {
		return [][]Tool{lan, power}
	}
	return [][]Tool{slices.Concat(lan, power)}
}

// Toolbar draws the tools in an area, and lets the player pick one up.
func (b *Board) Toolbar(f *ui.Frame, world *sim.World, area geom.Rect) {
	if !b.Company.Builds() {
		f.Panel("spectating", area)
		f.Icon(look.Eye, area.CutLeft(56).At(0.55, 0.5), 24, look.Soft)
		f.Label(f.Say("refused.spectating"), area, ui.Strong)
		return
	}
	const widest, narrow = 136, 64
	shelves := b.shelves(world)
	if len(shelves) > 1 {
		b.shelfTabs(f, area.CutLeft(narrow), len(shelves))
		area.CutLeft(ui.Gap)
	}
	b.toolCard(f, world, Tool{Use: Remove}, input.RemoveTool, area.CutRight(narrow))
	area.CutRight(ui.Gap)
	b.toolCard(f, world, Tool{Use: BoxSelect}, input.BoxTool, area.CutRight(narrow))
	area.CutRight(ui.Gap)

	tools := shelves[b.shelf%len(shelves)]
	if len(tools) == 0 {
		f.Label(f.Say("board.no-system"), area.Inset(12, 0), ui.Note)
	}
	area.W = min(area.W, float64(len(tools))*(widest+ui.Gap)-ui.Gap)
	for i, tool := range tools {
		b.toolCard(f, world, tool, input.Tool(i), area.Column(i, len(tools), ui.Gap))
	}
}

func (b *Board) shelfTabs(f *ui.Frame, area geom.Rect, count int) {
	if f.Input.Did(input.NextShelf) {
		b.shelf = (b.shelf + 1) % count
	}
	f.Plate(area, ui.Corner, look.Floor, look.Edge)
	area = area.Inset(3, 3)
	height := area.H / float64(count)
	for shelf, name := range []string{"lan", "power", "site"}[:count] {
		tab := ui.Button{Label: f.Say("layer." + name), Emphasis: ui.Quiet, Chosen: shelf == b.shelf}
		if f.Button("shelf/"+name, area.CutTop(height), tab) {
			b.shelf = shelf
		}
	}
}

func (b *Board) toolCard(f *ui.Frame, world *sim.World, tool Tool, key input.Action, r geom.Rect) {
	accent := [...]look.Colour{BothLayers: look.Soft, LANLayer: look.Teal, PowerLayer: look.Violet}[tool.layer()]
	id := "tool/" + tool.Key()
	held := f.Lit(id+"/held", b.tool == tool)
	if f.Card(id, r, look.Panel.Mix(accent, 0.16*held), look.Edge.Mix(accent, held)) || f.Input.Did(key) {
		if b.tool == tool {
			b.Hold(Tool{})
		} else {
			b.Hold(tool)
		}
	}
	tip := f.Say("about." + tool.Key())
	if tool.layer() != BothLayers {
		tip = f.Sentences(tip, explain.Surcharge(f.Words, world))
	}
	f.Tip(id, r, tip, "")
	f.Text(f.Input.Label(key), geom.V(r.Max().X-8, r.Y+12), ui.Caption.In(look.Muted.Fade(0.8)).Right())

	ink := look.Ink
	if tool.layer() == PowerLayer {
		ink = look.Violet
	}
	name, price := f.Say("tool."+tool.Key()), b.priceTag(f, world, tool)
	if r.W >= 118 {
		f.Icon(tool.Icon(), r.CutLeft(44).At(0.55, 0.5), 24, ink)
		if price == "" {
			f.Label(name, r, ui.Strong)
			return
		}
		f.Label(name, r.Move(geom.V(0, -7)), ui.Strong)
		f.Label(price, r.Move(geom.V(0, 11)), ui.Note)
		return
	}
	if r = r.Inset(2, 5); price != "" {
		f.Label(price, r.CutBottom(14), ui.Note.Sized(11).Centred())
	} else {
		r.CutBottom(4)
	}
	style := ui.Strong.Sized(12).Centred()
	if f.Width(name, style) > r.W-6 {
		name, _, _ = strings.Cut(name, " ") // its tip has the rest
		style.Size = 11.5
	}
	f.Label(name, r.CutBottom(15), style)
	f.Icon(tool.Icon(), r.Centre(), 22, ink)
}

// priceTag is what a tool costs now, and how much of it is left.
func (b *Board) priceTag(f *ui.Frame, world *sim.World, tool Tool) string {
	terms := world.Terms()
	var price string
	var left int64
	var limited bool
	switch {
	case b.rights == sim.Editor:
		return ""
	case tool.Use == Lay:
		price = f.Phrase("board.per-tile", i18n.With{"Price": exactly(world, terms.CablePrice(tool.Cable))})
		left, limited = world.CableLeft(tool.Cable)
	case tool.Use == Build:
		price = i18n.Money(world.Charged(terms.Price(tool.Part)))
		left, limited = world.StockLeft(tool.Part)
	}
	switch {
	case limited && terms.Budget.Set:
		return price + " ×" + i18n.Number(left)
	case limited:
		return f.Count("board.left", left)
	case terms.Budget.Set:
		return price
	default:
		return ""
	}
}

// exactly writes a price with its cents, which a surcharge can give to a tile of cable.
func exactly(world *sim.World, price int64) string {
	cents := world.Charged(100 * price)
	if cents%100 == 0 {
		return i18n.Money(cents / 100)
	}
	return fmt.Sprintf("%s.%02d", i18n.Money(cents/100), cents%100)
}
