package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

func (p floorPainter) drawFloor() {
	terms := p.world.Terms()
	corner := min(p.tile*0.3, 12)
	if !p.Camera.seesAll() || !p.EmptyHanded || p.Editing {
		p.Outline(p.Camera.RectOf(terms.Bounds()), corner, 1, look.Edge.Fade(0.7))
	}
	for _, room := range terms.Rooms {
		p.Fill(p.Camera.RectOf(room.Box), corner, look.Floor)
	}
	if p.detail() > mapped {
		wirePainter(p).drawCovers()
		airPainter(p).drawReaches()
		p.Faded(p.emphasis(PowerLayer), p.drawSwitchyards)
	}
	for _, room := range terms.Rooms {
		p.Outline(p.Camera.RectOf(room.Box), corner, 1, look.Faint.Fade(0.33))
	}
	if p.detail() == full {
		p.drawDots()
	}
	for _, box := range terms.KeepClear {
		p.drawHatching(p.Camera.RectOf(box), p.tile/2, look.Sand.Fade(0.13))
		p.DashedBox(p.Camera.RectOf(box), 1, 3, look.Sand.Fade(0.3))
	}
	for _, wall := range terms.Walls {
		// A wall fills its whole tiles, since that is what blocks a cable.
		p.Fill(p.Camera.RectOf(wall), 0, look.Raised)
		p.drawHatching(p.Camera.RectOf(wall), p.tile/3, look.Wall)
	}
	p.roomLabels.follow(p.Words, terms)
	for i, room := range terms.Rooms {
		if area := p.Camera.RectOf(room.Box); area.H > 36 && p.Visible().Overlaps(area) {
			p.drawRoomName(p.roomLabels.of(p.Words, terms, i), area)
		}
	}
}

// drawRoomName finds a corner where nothing hides the name. It shrinks the name
// a little to fit its room, and leaves it out if that is not enough.
func (p floorPainter) drawRoomName(name string, area geom.Rect) {
	style, inset := ui.Caption, geom.Clamp(p.tile*0.35, 5, 11)
	label := geom.R(0, 0, p.Width(name, style), 8)
	if label.W > area.W-2*inset {
		style.Size = 9
		label.W = p.Width(name, style)
	}
	if label.W > area.W-inset {
		return
	}
	corners := geom.R(area.X+inset, area.Y+inset, max(area.W-2*inset-label.W, 0), area.H-2*inset-label.H)
	place := label.Move(corners.Min())
	for _, corner := range [...]geom.Vec{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		if here := label.Move(corners.At(corner.X, corner.Y)); p.isBare(p.Camera.TilesIn(here)) && !here.Inset(-4, -4).Overlaps(p.Covered) {
			place = here
			break
		}
	}
	p.Text(name, place.At(0, 0.5), style)
	p.figures.roomNames = append(p.figures.roomNames, place)
}

func (p floorPainter) isBare(box sim.Box) bool {
	if p.detail() == mapped {
		return true
	}
	for y := box.Min.Y; y <= box.Max.Y; y++ {
		for x := box.Min.X; x <= box.Max.X; x++ {
			if _, taken := p.world.PartAt(sim.Tile{X: x, Y: y}); taken {
				return false
			}
		}
	}
	return true
}

// drawDots marks the tiles, more clearly while there is something to place.
func (p floorPainter) drawDots() {
	view, bounds := p.Camera.TilesIn(p.Visible()), p.world.Terms().Bounds()
	colour := look.Edge.Mix(look.Faint, 0.6*p.Lit("board/dots", p.Building)).Fade(geom.Clamp(p.tile/10-1.5, 0, 0.85))
	left, right := max(view.Min.X, 0), min(view.Max.X, bounds.Max.X)
	for y := max(view.Min.Y, 0); left <= right && y <= min(view.Max.Y, bounds.Max.Y); y++ {
		p.Dashes(p.Camera.At(sim.Tile{X: left, Y: y}), p.Camera.ToScreen(geom.V(float64(right+1), float64(y)+0.5)), 2.2, 0, p.tile, colour)
	}
}

// drawHatching follows the board's diagonals, so that it runs on from one box to the next.
func (p floorPainter) drawHatching(area geom.Rect, pitch float64, colour look.Colour) {
	seen := area.Intersect(p.Visible())
	if seen.W == 0 || seen.H == 0 || p.detail() < full {
		return
	}
	origin := p.Camera.ToScreen(geom.Vec{})
	first := int((seen.X + seen.Y - origin.X - origin.Y) / pitch)
	for i := first; float64(i-first-1)*pitch < seen.W+seen.H; i++ {
		sum := origin.X + origin.Y + float64(i)*pitch
		from, to := geom.V(sum-seen.Y, seen.Y), geom.V(sum-seen.Max().Y, seen.Max().Y)
		if enter, leave, ok := seen.Crossing(from, to); ok {
			p.Line(from.Lerp(to, enter), from.Lerp(to, leave), 1, colour)
		}
	}
}
