package render

import (
	"image"
	"image/color"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

const (
	// partsPerFrame bounds the work that the overview adds to a frame.
	partsPerFrame = 1200
	// sweepSeconds is the least time from one sweep to the next.
	sweepSeconds = 0.4
	blockSide    = 32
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
	swept         edition // as it was when the last sweep began
	found         []sim.Part
}

// edition is equal for two worlds that look the same.
type edition struct {
	world          *sim.World
	revision, tick int64
}

type chart struct {
	shown, hidden *paint.Picture
	scale         float64 // pixels to a tile
}

func newChart(size sim.Tile, scale float64) chart {
	width, height := int(math.Ceil(float64(size.X)*scale)), int(math.Ceil(float64(size.Y)*scale))
	picture := paint.NewPicture(width, height)
	return chart{picture, picture, scale} // the first sweep is painted in plain sight
}

func (o *overview) sweep(f *ui.Frame, world *sim.World, detail detail) {
	if size := world.Terms().Size; size != o.size {
		longest := float64(max(size.X, size.Y))
		*o = overview{
			size: size, sweptAt: longAgo,
			site: newChart(size, min(overviewSide/longest, 2)), minimap: newChart(size, minimapSide/longest),
		}
	}
	if o.next == (sim.Tile{}) {
		now := edition{world, world.Revision(), world.Tick()}
		if now == o.swept || f.Now-o.sweptAt < sweepSeconds {
			return
		}
		o.swept = now
	}
	f.Awake = true
	const costOfABlock = 4 // in parts, so that empty ground is bounded too
	budget := partsPerFrame
	if detail > mapped {
		budget /= 3 // only the minimap shows, and the frame has parts of its own to draw
	}
	for ; budget > 0; budget -= len(o.found) + costOfABlock {
		o.paintBlock(world, sim.Box{Min: o.next, Max: o.next.Add(sim.Tile{X: blockSide - 1, Y: blockSide - 1})})
		if o.next.X += blockSide; o.next.X >= o.size.X {
			o.next = sim.Tile{Y: o.next.Y + blockSide}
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
	for _, part := range o.found {
		for _, other := range world.Wires(part.ID) {
			if other.ID > part.ID {
				o.line(part.At, other.At, look.Violet.Fade(0.5))
			}
		}
		for _, cable := range world.CablesOf(part.ID) {
			if cable.Ends[0] == part.ID {
				status, _ := world.CableStatus(cable.Ends)
				from, to := world.Span(cable.Ends)
				o.line(from, to, threadOf(status))
			}
		}
	}
	for _, part := range o.found {
		colour := speckOf(part.Kind, world.PartStatus(part.ID).Condition)
		o.site.fill(part.At, colour)
		o.minimap.fill(part.At, colour)
	}
}

// threadOf is the one colour of a cable that is too small for its pattern.
func threadOf(cable sim.CableStatus) look.Colour {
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

// turn shows what the sweep has painted, and clears the other picture for the next.
func (c *chart) turn() {
	if c.shown == c.hidden {
		c.shown = paint.NewPicture(c.hidden.Rect.Dx(), c.hidden.Rect.Dy())
	}
	c.shown, c.hidden = c.hidden, c.shown
	clear(c.hidden.Pix)
	c.hidden.TouchAll()
}

// ink dims all but trouble where many tiles share a pixel, so that trouble stands out.
func (c *chart) ink(colour look.Colour) color.RGBA {
	if c.scale < 1 && colour != look.Red && colour != look.Orange {
		colour = colour.Fade(0.45)
	}
	return colour.Bytes()
}

// set never paints over trouble.
func (c *chart) set(x, y int, ink color.RGBA) {
	if there := c.hidden.RGBAAt(x, y); there != look.Red.Bytes() && there != look.Orange.Bytes() {
		c.hidden.SetRGBA(x, y, ink)
	}
}

func (c *chart) line(a, b sim.Tile, colour look.Colour) {
	from, to, ink := Middle(a).Mul(c.scale), Middle(b).Mul(c.scale), c.ink(colour)
	steps := math.Ceil(max(math.Abs(to.X-from.X), math.Abs(to.Y-from.Y)))
	for step := 0.0; step < steps; step++ {
		at := from.Lerp(to, step/steps)
		c.set(int(at.X), int(at.Y), ink)
	}
	c.hidden.Touch(image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)).Inset(-1))
}

func (c *chart) fill(tile sim.Tile, colour look.Colour) {
	at, side, ink := Corner(tile).Mul(c.scale), max(int(c.scale), 1), c.ink(colour)
	area := image.Rect(int(at.X), int(at.Y), int(at.X)+side, int(at.Y)+side)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.set(x, y, ink)
		}
	}
	c.hidden.Touch(area)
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
