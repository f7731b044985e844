package board

import (
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// toolCard draws a tool, and reports whether it was picked up or put down.
func (b *toolbar) toolCard(f *ui.Frame, world *sim.World, prefix string, tool Tool, key input.Action, r geom.Rect) bool {
	accent := [...]look.Colour{render.BothLayers: look.Soft, render.LANLayer: look.Teal, render.PowerLayer: look.Violet}[tool.layer()]
	id := prefix + tool.Key()
	held := f.Lit(id+"/held", b.tool == tool)
	pressed := f.Card(id, r, look.Panel.Mix(accent, 0.16*held), look.Edge.Mix(accent, held)) || f.Input.Did(key)
	if pressed {
		b.pickOrDrop(tool)
	}
	switch {
	case !f.MayTip(id):
	case tool.layer() == render.BothLayers:
		f.Tip(id, r, tool.About(f.Words, world.Terms()), "")
	default:
		f.Tip(id, r, tool.About(f.Words, world.Terms(), explain.Surcharge(f.Words, world)), "")
	}
	if r.H > 56 {
		f.Text(f.Input.Label(key), geom.V(r.Max().X-min(8, r.W/12), r.Y+12), ui.Caption.In(look.Muted.Fade(0.8)).Right())
	}
	b.toolFace(f, world, tool, r)
	return pressed
}

func (b *toolbar) pickOrDrop(tool Tool) {
	if b.tool == tool {
		tool = Tool{}
	}
	b.Hold(tool)
}

// toolFace puts the icon beside the words on a wide card, over them on a narrow one, and alone on the smallest.
func (b *toolbar) toolFace(f *ui.Frame, world *sim.World, tool Tool, r geom.Rect) {
	ink := look.Ink
	if tool.layer() == render.PowerLayer {
		ink = look.Violet
	}
	if r.W < ui.Fingertip+1 && tool.layer() == render.BothLayers {
		f.Icon(tool.Icon(), r.Centre(), 22, ink)
		return
	}
	name, price := f.Say("tool."+tool.Key()), b.priceTag(f, world, tool, true)
	nameStyle, priceStyle := ui.Strong, ui.Note
	var nameArea, priceArea geom.Rect
	switch {
	case r.W >= 118:
		f.Icon(tool.Icon(), r.CutLeft(44).At(0.55, 0.5), 24, ink)
		if nameArea, priceArea = r, r.Move(geom.V(0, 11)); price != "" {
			nameArea.Y -= 7
		}
	case r.H <= 56:
		r = r.Inset(7, r.H/2-19)
		nameArea, nameStyle, priceStyle = r.CutBottom(16), nameStyle.Sized(12), priceStyle.Sized(11).Right()
		f.Icon(tool.Icon(), r.CutLeft(20).Centre(), 20, ink)
		priceArea = r
	default:
		if r = r.Inset(2, 5); price != "" {
			priceArea = r.CutBottom(14)
		} else {
			r.CutBottom(4)
		}
		nameArea, nameStyle, priceStyle = r.CutBottom(15), nameStyle.Sized(12).Centred(), priceStyle.Sized(11).Centred()
		if f.Width(name, nameStyle) > r.W-6 {
			name, _, _ = strings.Cut(name, " ") // its tip has the rest
			nameStyle.Size = 11
		}
		f.Icon(tool.Icon(), r.Centre(), min(r.H+1, 22), ink)
	}
	f.Label(name, nameArea, nameStyle)
	if f.Width(price, priceStyle) > 1.1*priceArea.W { // too wide to shrink
		price = b.priceTag(f, world, tool, false)
	}
	f.Label(price, priceArea, priceStyle)
}

// priceTag is what a tool costs now, and how much of it is left.
func (b *toolbar) priceTag(f *ui.Frame, world *sim.World, tool Tool, withUnit bool) string {
	terms := world.Terms()
	var price string
	var left int64
	var limited bool
	switch {
	case b.rights == sim.Editor:
		return ""
	case tool.Use == Lay:
		if price = exactly(world, terms.CablePrice(tool.Cable)); withUnit {
			price = f.Phrase("board.per-tile", i18n.With{"Price": price})
		}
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
	return i18n.Cents(cents)
}
