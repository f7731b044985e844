package board

import (
	"cmp"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/sim"
)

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

func (c *cursor) tile() sim.Tile { return tileOf(c.at) }

func (c *cursor) jump(to geom.Vec) { c.at, c.drawn, c.edge = to, middle(tileOf(to)), geom.Vec{} }

// TileCursor returns the tile that the keyboard or the pad points at, while one of them is steering.
func (b *Board) TileCursor() (at sim.Tile, shown bool) { return b.cursor.tile(), b.cursor.shown }

var ways = [...]struct {
	cursor, pan input.Action
	geom.Vec
}{
	{input.GoLeft, input.PanLeft, geom.V(-1, 0)}, {input.GoRight, input.PanRight, geom.V(1, 0)},
	{input.GoUp, input.PanUp, geom.V(0, -1)}, {input.GoDown, input.PanDown, geom.V(0, 1)},
}

// steerCursor moves the cursor, which then stands in for the pointer for the rest of the frame.
func (p painter) steerCursor(touch ui.Touch, first bool) {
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
func (p painter) showCursor(underMouse bool) {
	at := p.Camera.centre
	if target, ok := p.Selection.Single(); ok {
		at = centreOf(p.world, target)
	} else if underMouse {
		at = p.Camera.ToBoard(p.Input.Pointer)
	}
	p.cursor.shown = true
	p.cursor.jump(p.onBoard(at))
	p.Input.Drop(input.Confirm)
}

func (p painter) moveCursor(way geom.Vec) {
	const (
		glide     = 480 // points a second, with the stick right over
		leastStep = 6   // points, so that a huge site can be crossed
	)
	c, stick := &p.cursor, p.Input.LeftStick
	switch {
	case p.menu.open:
		p.menu.step(way)
	case stick != geom.Vec{}:
		c.at, c.edge = c.at.Add(stick.Mul(stick.Len()*glide/p.tile*p.Elapsed.Seconds())), geom.Vec{}
	case way == geom.Vec{}:
		c.at = middle(c.tile())
	case p.Input.Shift:
		c.at, c.edge = middle(p.nextPart(way)), geom.Vec{}
	case way == c.edge.Mul(-1):
		c.edge = geom.Vec{}
	case way != c.edge && !p.cableAcross(way).IsNothing():
		c.edge = way
	default:
		c.at, c.edge = middle(c.tile()).Add(way.Mul(math.Ceil(leastStep/p.tile))), geom.Vec{}
	}
	c.at = p.onBoard(c.at)
}

// cableAcross is the cable from the cursor's tile to the next one in a direction, if the hand has a use for it.
func (p painter) cableAcross(way geom.Vec) plan.Target {
	here, fromPart := p.world.PartAt(p.cursor.tile())
	there, toPart := p.world.PartAt(tileOf(middle(p.cursor.tile()).Add(way)))
	if cable := plan.Cable(sim.Ends{here.ID, there.ID}); fromPart && toPart && p.picksCables() && cable.In(p.world) {
		return cable
	}
	return plan.Target{}
}

// nextPart is the nearest part in view that lies one way from the cursor. With none, it is the cursor's own tile.
func (p painter) nextPart(way geom.Vec) sim.Tile {
	best, least := p.cursor.tile(), math.Inf(1)
	for i := range p.stage.parts {
		part := &p.stage.parts[i]
		offset := corner(part.At.Sub(p.cursor.tile()))
		ahead, aside := offset.Dot(way), math.Abs(offset.Dot(way.Perp()))
		if cost := ahead + 3*aside; ahead > 0 && cost < least && p.selectable(part.Kind) {
			best, least = part.At, cost
		}
	}
	return best
}

// onBoard is the nearest place that is well inside a tile of the board.
func (p painter) onBoard(at geom.Vec) geom.Vec {
	return geom.Around(at, 0, 0).Within(extent(p.world.Terms().Bounds()).Inset(0.5, 0.5)).Min()
}

// keepCursorInView has a moving cursor push the camera, and a camera that has moved carry the cursor.
func (p painter) keepCursorInView() {
	const rate = 30
	c, camera := &p.cursor, &p.Camera
	if goal := middle(c.tile()).Add(c.edge.Mul(0.5)); c.drawn != goal {
		c.drawn = p.approach(c.drawn, goal, rate)
		margin := min(2.5*p.tile, camera.focus.W/4, camera.focus.H/4)
		if !camera.lost() {
			margin = 0
		}
		if over := camera.overhang(camera.ToScreen(c.drawn), margin); over != (geom.Vec{}) {
			camera.Pan(over.Mul(-1))
		}
	} else if over := camera.overhang(camera.At(c.tile()), 0); over != (geom.Vec{}) && camera.centre == camera.goal.centre {
		c.jump(p.onBoard(c.at.Sub(over.Mul(1 / p.tile)).Sub(over.Unit().Mul(0.5))))
	}
}

func (p painter) approach(from, to geom.Vec, rate float64) geom.Vec {
	seconds := easingSeconds(p.Frame)
	return geom.V(geom.Approach(from.X, to.X, rate, seconds), geom.Approach(from.Y, to.Y, rate, seconds))
}

// pointByKeys is point for the cursor. What a drag does takes one Confirm at each end.
func (p painter) pointByKeys() sim.Batch {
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
	case p.tool.Use == Select, drag == clicking, drag == panning, p.tool.Use == Remove && !p.hover.IsNothing():
		*g = gesture{kind: clicking, from: here}
	default:
		p.latch(drag, here)
		return nil
	}
	p.foresee(true)
	return p.release(true)
}

// drawCursor is four corners, which leave what is in the tile and its rings in plain sight.
func (p painter) drawCursor() {
	if !p.cursor.shown || !p.Active() {
		return
	}
	centre, half := p.Camera.ToScreen(p.cursor.drawn), max(p.tile/2+5, 10)
	colour := look.Muted.Mix(look.White, p.Lit("board/cursor", p.cursor.focused))
	for _, stroke := range []struct {
		width  float64
		colour look.Colour
	}{{5.5, look.Night}, {2.5, colour}} {
		for _, out := range []geom.Vec{geom.V(-1, -1), geom.V(1, -1), geom.V(-1, 1), geom.V(1, 1)} {
			tip := centre.Add(out.Mul(half))
			p.Line(tip, tip.Sub(geom.V(out.X*half/2, 0)), stroke.width, stroke.colour)
			p.Line(tip, tip.Sub(geom.V(0, out.Y*half/2)), stroke.width, stroke.colour)
		}
	}
}
