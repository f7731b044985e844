package board

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/sim"
)

// drawHeld dims the board round what the menu is about, so that there is no doubt what its buttons act on.
func (p painter) drawHeld() {
	target := p.menu.target
	if !p.menu.open || !target.In(p.world) || p.Selection.Has(target) && p.Selection.Len() > 1 {
		return
	}
	from, to := target.Span(p.world)
	p.Fill(p.Visible(), 0, look.Night.Fade(0.55*p.Appear("board/held")))
	if cable, ok := target.CableIn(p.world); ok {
		p.Line(p.Camera.At(from), p.Camera.At(to), p.cableWidth(cable.Kind, 0)+3, look.White)
	} else {
		side := p.partSide() + 8
		p.Outline(p.Square(p.Camera.At(from), side), side*0.3, 2, look.White)
	}
	for _, end := range [...]sim.Tile{from, to} {
		part, _ := p.world.PartAt(end)
		p.drawBody(part, p.world.PartStatus(part.ID).Condition, p.Camera.At(end), p.partSide())
	}
}

// placeMenu is clear of the finger, and of the whole of its cable where there is room for that.
func (p painter) placeMenu(size geom.Vec, focus geom.Rect) geom.Rect {
	at, gap := p.Camera.At(p.menu.tile), max(clearOfFinger, p.tile/2+10)
	place := beside(at, size, gap, focus)
	if _, ok := p.menu.target.Cable(); !ok {
		return place
	}
	cable := p.Camera.rectOf(sim.BoxOf(p.menu.target.Span(p.world))).Inset(-edgeGap, -edgeGap)
	for _, y := range [...]float64{place.Y, cable.Y - size.Y, cable.Max().Y} {
		if moved := geom.R(place.X, y, size.X, size.Y).Within(focus); !moved.Overlaps(cable.Inset(1, 1)) {
			return moved
		}
	}
	return place
}
