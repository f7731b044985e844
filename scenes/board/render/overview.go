package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

const (
	// partsPerFrame bounds the work that the overview adds to a frame.
	partsPerFrame = 1200
	// costOfABlock is in parts, so that empty ground is bounded too.
	costOfABlock = 4
	// sweepSeconds is the least time from one sweep to the next.
	sweepSeconds = 0.4
	overviewSide = 1400
	minimapSide  = 168
)

// overview is two pictures of the whole site: one for when the camera is far
// out, and the minimap. A sweep repaints them out of sight, a few blocks on
// each frame, so their cost does not grow with the site.
type overview struct {
	size          sim.Tile
	site, minimap chart
	next          sim.Tile // the block that the sweep has come to
	sweptAt       float64
	swept         edition  // as it was when the last sweep began
	lighting      lighting // likewise
	found         []sim.Part
	patches       patches
}

// edition is equal for two worlds that look the same.
type edition struct {
	world          *sim.World
	revision, tick int64
}

func (o *overview) sweep(f *ui.Frame, world *sim.World, detail detail, lit lighting) {
	if size := world.Terms().Size; size != o.size {
		longest := float64(max(size.X, size.Y))
		*o = overview{
			size: size, sweptAt: longAgo,
			site: newChart(size, min(overviewSide/longest, 2)), minimap: newChart(size, minimapSide/longest),
		}
	}
	if o.patch(world) {
		f.Awake = true
		return
	}
	if o.next == (sim.Tile{}) {
		now := edition{world, world.Revision(), world.Tick()}
		if detail > mapped || lit.grids != nil { // the minimap alone is not worth a sweep, and nor is a ghost
			lit = lighting{}
		}
		if now == o.swept && lit.on == o.lighting.on && lit.island == o.lighting.island || f.Now-o.sweptAt < sweepSeconds {
			return
		}
		o.swept, o.lighting = now, lit
	}
	f.Awake = true
	budget := partsPerFrame
	if detail > mapped {
		budget /= 3 // only the minimap shows, and the frame has parts of its own to draw
	}
	for ; budget > 0; budget -= len(o.found) + costOfABlock {
		o.paintBlock(world, blockAt(o.next))
		if o.next.X += sim.BlockSide; o.next.X >= o.size.X {
			o.next = sim.Tile{Y: o.next.Y + sim.BlockSide}
		}
		if o.next.Y >= o.size.Y {
			o.next, o.sweptAt = sim.Tile{}, f.Now
			o.site.turn()
			o.minimap.turn()
			return
		}
	}
}

func (o *overview) paintBlock(world *sim.World, block sim.Box) {
	o.found = world.PartsIn(o.found[:0], block)
	for i := range o.found {
		part := &o.found[i]
		if !part.Kind.IsLAN() {
			o.paintWires(world, part)
		}
		if part.Kind.HasPorts() {
			o.paintCables(world, part)
		}
	}
	for i := range o.found {
		part := &o.found[i]
		colour := speckOf(part.Kind, world.PartStatus(part.ID).Condition)
		o.site.fill(part.At, colour)
		o.minimap.fill(part.At, colour)
	}
}

func (o *overview) paintWires(world *sim.World, part *sim.Part) {
	wires, colour := world.Wires(part.ID), look.Violet.Fade(0.5)
	if lit, opacity := o.lighting.ofPart(world, part.ID); lit {
		colour = look.Violet.Mix(look.White, 0.4)
	} else {
		colour = colour.Fade(opacity)
	}
	for i := range wires {
		if wires[i].ID > part.ID {
			o.line(part.At, wires[i].At, colour)
		}
	}
}

func (o *overview) paintCables(world *sim.World, part *sim.Part) {
	for _, cable := range world.CablesOf(part.ID) {
		if cable.Ends[0] != part.ID {
			continue
		}
		status, _ := world.CableStatus(cable.Ends)
		from, to := world.Span(cable.Ends)
		colour := threadOf(&status)
		if !cable.Kind.IsFeeder() {
			o.line(from, to, colour)
			continue
		}
		if _, opacity := o.lighting.ofPart(world, part.ID); colour != look.Red {
			colour = colour.Fade(opacity)
		}
		o.site.doubleLine(from, to, colour)
		o.minimap.line(from, to, colour)
	}
}

// threadOf is the one colour of a cable that is too small for its pattern.
func threadOf(cable *sim.CableStatus) look.Colour {
	switch {
	case cable.Down || cable.Stress > sim.Whole:
		return look.Red
	case !cable.Working || cable.Standby():
		return look.Wall
	default:
		return look.Stress(cable.Stress).Fade(0.8)
	}
}

func (o *overview) line(from, to sim.Tile, colour look.Colour) {
	o.site.line(from, to, colour)
	o.minimap.line(from, to, colour)
}

func (p mapPainter) drawOverview() {
	p.Picture(p.overview.site.shown, p.Camera.RectOf(p.world.Terms().Bounds()))
}

// DrawMinimap shows where the camera is, and takes it where the player presses.
func (p Painter) DrawMinimap(focus geom.Rect) {
	const rim = 5
	chart := p.overview.minimap
	shrink := min(focus.W/4/minimapSide, focus.H/2.5/minimapSide, 1)
	area := geom.R(focus.X+rim, 0, float64(chart.shown.Rect.Dx())*shrink, float64(chart.shown.Rect.Dy())*shrink)
	area.Y, chart.scale = focus.Max().Y-rim-area.H, chart.scale*shrink
	p.Plate(area.Inset(-rim, -rim), 8, look.Night, look.Wall)
	// A finger that has only landed may be the first of a pinch.
	if touch := p.Area("board/minimap", area.Inset(-rim, -rim)); touch.Released || touch.Held && (p.Input.Device != input.Finger || p.Input.Dragging) {
		p.Camera.moveTo(p.Input.Pointer.Sub(area.Min()).Mul(1 / chart.scale))
	}
	p.Picture(chart.shown, area)
	place := func(v geom.Vec) geom.Vec { return p.Camera.ToBoard(v).Mul(chart.scale).Add(area.Min()) }
	seen := geom.Span(place(p.Camera.focus.Min()), place(p.Camera.focus.Max())).Intersect(area).Inset(-2, -2)
	p.Outline(seen.Inset(-1, -1), 3, 4, look.Night)
	p.Outline(seen, 2, 2, look.White)
}
