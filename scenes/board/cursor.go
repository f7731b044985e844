package board

import (
	"cmp"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// keys does with a keyboard or a pad what gestures does with a pointer.
type keys struct{ gestures }

// cursor is the tile that the keyboard and the pad point at.
type cursor struct {
	shown bool
	// at is where it is, and drawn follows it smoothly. Both are in tiles.
	at, drawn geom.Vec
	// edge, unless zero, is the way to a neighbouring part. The cursor is then on the cable to it, which has no tile of its own.
	edge geom.Vec
	// focused is whether the keys are for it, and not for a widget.
	focused bool
	// tool is what was in hand in the last frame.
	tool Tool
}

func (c *cursor) tile() sim.Tile { return render.TileOf(c.at) }

func (c *cursor) jump(to geom.Vec) {
	c.at, c.drawn, c.edge = to, render.Middle(render.TileOf(to)), geom.Vec{}
}

// TileCursor returns the tile that the keyboard or the pad points at, while one of them is steering.
func (h *hand) TileCursor() (at sim.Tile, shown bool) { return h.cursor.tile(), h.cursor.shown }

var ways = [...]struct {
	cursor, pan input.Action
	geom.Vec
}{
	{input.GoLeft, input.PanLeft, geom.V(-1, 0)}, {input.GoRight, input.PanRight, geom.V(1, 0)},
	{input.GoUp, input.PanUp, geom.V(0, -1)}, {input.GoDown, input.PanDown, geom.V(0, 1)},
}

// steerCursor moves the cursor, which then stands in for the pointer for the rest of the frame.
func (p keys) steerCursor(touch ui.Touch, first bool) {
	c, in := &p.cursor, &p.Input
	if in.Device == input.Mouse || in.Device == input.Finger || touch.Held {
		c.shown = false
		return
	}
	var way geom.Vec
	for _, key := range ways {
		if touch.Focused && in.Repeats(key.cursor) {
			way = way.Add(key.Vec)
		}
	}
	switch {
	case c.shown && touch.Focused:
		p.moveCursor(way)
	case c.shown:
	// Any other key may come from the free hand of a player who points with the mouse.
	case first || in.Device == input.Pad || way != geom.Vec{} || touch.Focused && in.Did(input.Confirm):
		p.showCursor(touch.Hovered)
	default:
		return
	}
	// A tool that was taken from a button is for use on the board.
	if p.tool != c.tool && p.tool != (Tool{}) && p.Focused() != "" {
		p.Focus("")
	}
	c.tool, c.focused = p.tool, touch.Focused
	if p.cableAcross(c.edge).IsNothing() {
		c.edge = geom.Vec{}
	}
	p.keepCursorInView()
	in.Pointer = p.Camera.At(c.tile())
}

// showCursor starts where the player was last looking. The key that asked for it does nothing else.
func (p keys) showCursor(underMouse bool) {
	at := p.Camera.ToBoard(p.Camera.Focus().Centre())
	if target, ok := p.Selection.Single(); ok {
		at = render.CentreOf(p.world, target)
	} else if underMouse {
		at = p.Camera.ToBoard(p.Input.Pointer)
	}
	p.cursor.shown = true
	p.cursor.jump(p.onBoard(at))
	p.Input.Drop(input.Confirm)
}

func (p keys) moveCursor(way geom.Vec) {
	const (
		glide     = 480 // points a second, with the stick right over
		leastStep = 6   // points, so that a huge site can be crossed
	)
	c, stick := &p.cursor, p.Input.LeftStick
	switch {
	case p.menu.open:
		p.menu.step(way)
	case stick != geom.Vec{}:
		c.at, c.edge = c.at.Add(stick.Mul(stick.Len()*glide/p.Camera.Zoom()*p.Elapsed.Seconds())), geom.Vec{}
	case way == geom.Vec{}:
		c.at = render.Middle(c.tile())
	case p.Input.Shift:
		c.at, c.edge = render.Middle(p.nextPart(way)), geom.Vec{}
	case way == c.edge.Mul(-1):
		c.edge = geom.Vec{}
	case way != c.edge && !p.cableAcross(way).IsNothing():
		c.edge = way
	default:
		c.at, c.edge = render.Middle(c.tile()).Add(way.Mul(math.Ceil(leastStep/p.Camera.Zoom()))), geom.Vec{}
	}
	c.at = p.onBoard(c.at)
}

// cableAcross is the cable from the cursor's tile to the next one in a direction, if the hand has a use for it.
func (p keys) cableAcross(way geom.Vec) plan.Target {
	here, fromPart := p.world.PartAt(p.cursor.tile())
	there, toPart := p.world.PartAt(render.TileOf(render.Middle(p.cursor.tile()).Add(way)))
	if cable := plan.Cable(sim.Ends{here.ID, there.ID}); fromPart && toPart && p.picksCables() && p.selectable(here.Kind) && cable.In(p.world) {
		return cable
	}
	return plan.Target{}
}

// nextPart is the nearest part in view that lies one way from the cursor. With none, it is the cursor's own tile.
func (p keys) nextPart(way geom.Vec) sim.Tile {
	best, least := p.cursor.tile(), math.Inf(1)
	for part := range p.PartsInView() {
		offset := render.Corner(part.At.Sub(p.cursor.tile()))
		ahead, aside := offset.Dot(way), math.Abs(offset.Dot(way.Perp()))
		if cost := ahead + 3*aside; ahead > 0 && cost < least && p.selectable(part.Kind) {
			best, least = part.At, cost
		}
	}
	return best
}

// onBoard is the nearest place that is well inside a tile of the board.
func (p keys) onBoard(at geom.Vec) geom.Vec {
	return geom.Around(at, 0, 0).Within(render.Extent(p.world.Terms().Bounds()).Inset(0.5, 0.5)).Min()
}

// keepCursorInView has a moving cursor push the camera, and a camera that has moved carry the cursor.
func (p keys) keepCursorInView() {
	const rate = 30
	c, camera := &p.cursor, &p.Camera
	if goal := render.Middle(c.tile()).Add(c.edge.Mul(0.5)); c.drawn != goal {
		c.drawn = p.approach(c.drawn, goal, rate)
		margin := min(2.5*p.Camera.Zoom(), camera.Focus().W/4, camera.Focus().H/4)
		if !camera.Lost() {
			margin = 0
		}
		if over := camera.Overhang(camera.ToScreen(c.drawn), margin); over != (geom.Vec{}) {
			camera.Pan(over.Mul(-1))
		}
	} else if over := camera.Overhang(camera.At(c.tile()), 0); over != (geom.Vec{}) && !camera.Gliding() {
		c.jump(p.onBoard(c.at.Sub(over.Mul(1 / p.Camera.Zoom())).Sub(over.Unit().Mul(0.5))))
	}
}

func (p keys) approach(from, to geom.Vec, rate float64) geom.Vec {
	seconds := render.EasingSeconds(p.Frame)
	return geom.V(geom.Approach(from.X, to.X, rate, seconds), geom.Approach(from.Y, to.Y, rate, seconds))
}

// point follows the cursor. What a drag does takes one Confirm at each end.
func (p keys) point() sim.Batch {
	g := &p.gesture
	if !g.latched {
		*g = gesture{}
	}
	p.hover = cmp.Or(p.cableAcross(p.cursor.edge), p.pick(p.Input.Pointer))
	keyed := p.cursor.focused && !p.menu.open
	if !keyed || !p.Input.Did(input.Confirm) {
		p.foresee(keyed)
		return nil
	}
	switch drag, here := p.dragFromHere(), p.cursor.tile(); {
	case g.latched && g.from == here && (g.kind == lining || g.kind == boxing):
		*g = gesture{kind: clicking, from: here}
	case g.latched:
	case p.tool.Use == Select && p.Selection.Has(p.hover) && !p.Input.Shift:
		p.openMenu()
		p.Input.Drop(input.Confirm)
		return nil
	case p.tool.Use == Select, drag == clicking, drag == panning, p.tool.Use == Remove && p.canRemove():
		*g = gesture{kind: clicking, from: here}
	default:
		p.latch(drag, here)
		return nil
	}
	p.foresee(true)
	return p.release(true)
}

// draw paints four corners, which leave what is in the tile and its rings in plain sight.
func (c *cursor) draw(f *ui.Frame, camera *render.Camera) {
	if !c.shown || !f.Active() {
		return
	}
	centre, half := camera.ToScreen(c.drawn), max(camera.Zoom()/2+5, 10)
	colour := look.Muted.Mix(look.White, f.Lit("board/cursor", c.focused))
	for _, stroke := range []struct {
		width  float64
		colour look.Colour
	}{{5.5, look.Night}, {2.5, colour}} {
		for _, out := range []geom.Vec{geom.V(-1, -1), geom.V(1, -1), geom.V(-1, 1), geom.V(1, 1)} {
			tip := centre.Add(out.Mul(half))
			f.Line(tip, tip.Sub(geom.V(out.X*half/2, 0)), stroke.width, stroke.colour)
			f.Line(tip, tip.Sub(geom.V(0, out.Y*half/2)), stroke.width, stroke.colour)
		}
	}
}
