package render

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/plan"
	"busbar/sim"
)

func (p wirePainter) drawWires() {
	view := p.Camera.TilesIn(p.Visible()).Grow(2)
	var grid sim.Grid
	var tint look.Colour
	asked := sim.NoID // a pole's wires come one after another
	for i := range p.stage.wires {
		if w := &p.stage.wires[i]; view.Overlaps(sim.BoxOf(w.from, w.to)) {
			if w.node != asked {
				grid, _ = p.world.GridOf(w.node)
				asked, tint = w.node, p.wireColour(&grid)
			}
			colour := tint
			if w.spare {
				colour = colour.Mix(look.Night, 0.35)
			}
			lit, opacity := p.lighting.of(&grid)
			p.drawWireGlow(w, &grid, lit)
			if colour = look.Night.Mix(colour, opacity); isShort(&grid) {
				p.drawShortWire(p.hang(w.from, w.to), grid.Satisfaction, colour)
			} else {
				p.drawWire(w.from, w.to, 1.5, colour)
			}
		}
	}
}

// isShort reports whether a grid has some supply, but not enough.
func isShort(grid *sim.Grid) bool { return grid.Live && grid.Satisfaction < sim.Whole }

// wireColour is opaque, so that the joints of a sagging wire do not show.
func (p wirePainter) wireColour(grid *sim.Grid) look.Colour {
	switch {
	case !grid.Live:
		return look.Wall
	case grid.Satisfaction < sim.Whole:
		return look.Night.Mix(look.Supply(grid.Satisfaction), 0.85+0.15*math.Sin(p.Drift*11)*math.Sin(p.Drift*4.3))
	case p.Layer == PowerLayer:
		return look.Violet
	default:
		return look.Night.Mix(look.Violet, 0.75)
	}
}

// hanging is the curve of a wire between the tops of two poles.
type hanging struct {
	from, to geom.Vec
	sag      float64
}

func (p wirePainter) hang(a, b sim.Tile) hanging {
	from, to := p.Camera.At(a), p.Camera.At(b)
	if p.detail() < full {
		return hanging{from, to, 0}
	}
	top := geom.V(0, -p.tile*0.145)
	return hanging{from.Add(top), to.Add(top), geom.Min(math.Abs(to.X-from.X)*0.075, p.tile*0.9)}
}

func (h hanging) at(share float64) geom.Vec {
	return h.from.Lerp(h.to, share).Add(geom.V(0, 4*h.sag*share*(1-share)))
}

func (p wirePainter) drawWire(a, b sim.Tile, width float64, colour look.Colour) {
	wire := p.hang(a, b)
	steps, last := math.Ceil(geom.Clamp(math.Sqrt(wire.sag)*2.2, 1, 14)), wire.from
	for step := 1.0; step <= steps; step++ {
		next := wire.at(step / steps)
		p.Line(last, next, width, colour)
		last = next
	}
}

// drawShortWire breaks a wire into dashes in a brownout, and into dots under half.
func (p wirePainter) drawShortWire(wire hanging, satisfaction int64, colour look.Colour) {
	pitch, dash, width := 12.0, 0.55, 1.6
	if satisfaction < sim.Whole/2 {
		pitch, dash, width = 7, 0, 2.6
	}
	steps := math.Ceil(wire.to.Sub(wire.from).Len() / pitch)
	for step := (1 - dash) / 2; step < steps; step++ {
		p.Line(wire.at(step/steps), wire.at((step+dash)/steps), width, colour)
	}
}

// drawPowerHints shows what the tidy wires leave out: real links, feeds and bypasses.
func (p wirePainter) drawPowerHints() {
	if !p.world.Terms().Power {
		return
	}
	for i := range p.stage.parts {
		part := &p.stage.parts[i]
		if part.open() && p.Layer != LANLayer {
			p.drawBypass(part.Part)
		}
	}
	selected, _ := p.Selection.Single()
	p.drawLinks(selected)
	if p.Hover != selected && p.EmptyHanded {
		p.drawLinks(p.Hover)
	}
}

func (p wirePainter) drawLinks(target plan.Target) {
	part, ok := target.PartIn(p.world)
	if !ok {
		return
	}
	at := p.Camera.At(part.At)
	if id, ok := p.world.PoleOf(part.ID); ok {
		pole, _ := p.world.Part(id)
		if supplier, fed := p.world.FedBy(part.ID); fed {
			_, tile := p.world.Span(sim.Ends{part.ID, supplier})
			at = p.Camera.At(tile)
		}
		p.Dashes(p.Camera.At(pole.At), at, 2, 0, 6, look.Violet)
	}
	if part.Kind.BacksUp() {
		p.drawBackupRange(part.At, look.Violet)
	}
	if !part.Kind.IsPower() || p.world.IsOpen(part.ID) {
		return
	}
	p.drawRange(part.Kind, part.At, look.Violet)
	for _, other := range p.world.Links(part.Kind, part.At) {
		p.drawWire(part.At, other.At, 2, look.Violet.Mix(look.White, 0.3))
	}
}

func (p wirePainter) coverOf(kind sim.Kind, at sim.Tile) geom.Rect {
	return p.Camera.RectOf(sim.BoxOf(at, at).Grow(kind.Spec().Cover / 2))
}

// drawRange shows the square that a part covers and the circle that it reaches.
func (p wirePainter) drawRange(kind sim.Kind, at sim.Tile, colour look.Colour) {
	if kind.Covers() {
		p.Fill(p.coverOf(kind, at), 4, colour.Fade(0.09))
		p.DashedBox(p.coverOf(kind, at), 1, 4, colour.Fade(0.7))
	}
	if reach := kind.Spec().Reach; reach > 0 {
		p.DashedRing(p.Camera.At(at), float64(reach)*p.tile, 1.5, 1+float64(reach)/5, colour.Fade(0.45))
	}
	// A link has the shorter of two reaches, so this is the ring that counts for a pole or a source.
	if kind.Spec().Reach > shortestReach {
		p.DashedRing(p.Camera.At(at), float64(shortestReach)*p.tile, 1.5, 2, colour.Fade(0.7))
	}
}

// drawBypass traces the links that carry power round an open breaker.
func (p wirePainter) drawBypass(breaker sim.Part) {
	route := p.stage.bypass(breaker.ID)
	if len(route) == 0 {
		return
	}
	for i := 1; i < len(route); i++ {
		p.drawWire(route[i-1].At, route[i].At, 2.4, look.Sky)
	}
	if p.detail() == full {
		p.drawSmallPrint(p.Say("board.bypassed"), p.Camera.At(breaker.At).Add(geom.V(0, p.tile/2+9)), look.Sky)
	}
}

// drawCovers tints the ground that has power, when that is what the player is
// thinking about. The tint is opaque, so that squares join and do not pile up.
func (p wirePainter) drawCovers() {
	wanted := p.Layer == PowerLayer || p.Building && (p.Part.Covers() || p.Part.IsConsumer())
	lit := p.Lit("board/covers", wanted && p.world.Terms().Power)
	if lit == 0 {
		return
	}
	board := p.Camera.RectOf(p.world.Terms().Bounds())
	for i := range p.stage.found {
		if part := &p.stage.found[i]; part.Kind.Covers() {
			p.Fill(p.coverOf(part.Kind, part.At).Intersect(board), 0, look.Floor.Mix(look.Violet, 0.085).Fade(lit))
		}
	}
}
