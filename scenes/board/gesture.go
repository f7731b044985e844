package board

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// gestures follows a mouse or a finger.
type gestures struct{ planner }

type gestureKind uint8

const (
	idle gestureKind = iota
	// clicking is a press that has not moved yet. It becomes its gesture's drag if it does.
	clicking
	panning
	wiring
	lining
	moving
	boxing
	// gathering leads the whole selection to a part, to be cabled to it.
	gathering
)

// gesture is a press of the pointer, from when it goes down until it does something.
type gesture struct {
	kind, drag gestureKind
	pressedAt  geom.Vec
	last       geom.Vec
	from       sim.Tile
	// latched is a drag that was begun by one click or key, and is ended by the next.
	latched bool
	// magnified is a finger that is down, and needs a loupe.
	magnified bool
	// byHand is a pan with the right or middle button, and travelled is how far it has gone.
	byHand    bool
	travelled float64
}

// slop is how far a mouse may wander and still click.
const slop = 5

// point follows the pointer, and returns the moves of a gesture as it ends.
func (p gestures) point(touch ui.Touch) sim.Batch {
	g, pointer := &p.gesture, p.Input.Pointer
	if touch.Hovered {
		p.hover, p.Cursor = p.pick(pointer), p.tool.cursor()
	}
	if p.panByHand(touch) {
		p.ghost = ghost{}
		return nil
	}
	switch {
	case touch.Pressed:
		p.press()
	case touch.Long && g.kind == clicking:
		p.rest()
	case touch.Cancelled && g.kind == clicking, touch.Pinched:
		p.menu.open = false
	case g.kind == clicking && p.hasDragged():
		g.kind, p.menu.open = g.drag, false
		if touch.Hovered {
			p.hover = p.pick(pointer) // for a drag may be after something else than a click is
		}
	}
	if g.kind == panning && (touch.Held || touch.Released) {
		p.Camera.Pan(pointer.Sub(g.last))
		g.last, p.Cursor = pointer, ui.Grab
	}
	p.foresee((touch.Hovered || touch.Held || touch.Released) && !p.menu.open)
	if touch.Released && g.kind != idle && !p.menu.open {
		return p.release(touch.Hovered)
	}
	// The press was cancelled, or its release went to a dialog.
	if !touch.Held && !g.latched {
		*g = gesture{}
	}
	g.magnified = touch.Held && p.byFinger() && g.kind != idle && g.kind != panning && (g.kind != clicking || p.tool.Use != Select)
	if g.magnified && (g.kind != clicking || p.hasDragged()) {
		p.panAtEdge()
	}
	return nil
}

func (p gestures) press() {
	g, pointer := &p.gesture, p.Input.Pointer
	if p.menu.open = false; g.latched {
		return
	}
	*g = gesture{kind: clicking, drag: p.dragFromHere(), pressedAt: pointer, last: pointer, from: p.tileUnderPointer()}
	if part, ok := p.grabbed(); ok && (g.drag == wiring || g.drag == moving) {
		g.from = part.At
	} else if g.drag == wiring {
		g.from = p.aimed()
	}
}

// rest is a long press. An empty hand gets the menu, or a box if it goes on over the floor. A tool gets to aim with care.
func (p gestures) rest() {
	switch g := &p.gesture; {
	case p.tool.Use == Select:
		if p.openMenu(); g.drag == panning && p.Company.Builds() {
			g.drag = boxing
		}
	case p.tool.Use == Build, p.tool.Use == Remove && !p.hover.IsNothing():
		g.drag = clicking
	}
}

func (p gestures) hasDragged() bool {
	travelled := p.Input.Pointer.Sub(p.gesture.pressedAt).Len()
	if p.byFinger() {
		return p.Input.Dragging || travelled > input.TapSlop
	}
	return travelled > slop
}

func (h *hand) latch(kind gestureKind, from sim.Tile) {
	h.gesture = gesture{kind: kind, from: from, latched: true}
}

// panByHand pans while the right or middle button is down. A right click without a drag cancels.
func (p gestures) panByHand(touch ui.Touch) bool {
	g, in := &p.gesture, &p.Input
	if touch.Hovered && (in.Secondary.Pressed || in.Middle.Pressed) {
		g.byHand, g.last, g.travelled = true, in.Pointer, 0
	}
	if !g.byHand {
		return false
	}
	step := in.Pointer.Sub(g.last)
	if g.travelled += step.Len(); g.travelled > slop {
		p.Camera.Pan(step)
		p.Cursor = ui.Grab
	}
	g.last, g.byHand = in.Pointer, in.Secondary.Held && !in.Secondary.Released || in.Middle.Held
	if in.Secondary.Released && g.travelled <= slop {
		p.Cancel()
	}
	return true
}

// dragFromHere is what dragging would do, from what the pointer is on.
func (p gestures) dragFromHere() gestureKind {
	part, onPart := p.grabbed()
	_, onArrival := p.aimedArrival()
	switch use := p.tool.Use; {
	case !p.Company.Builds():
		return panning
	case p.tool.drawsLines():
		return lining
	case use == Build || use == Paste:
		return clicking
	case use == Remove || use == BoxSelect || use == Mark || p.Input.Shift:
		return boxing
	case use == Select && onPart:
		return p.dragOf(part)
	case onPart && p.hasPorts(part), onArrival:
		return wiring
	default:
		return panning
	}
}

// dragOf is what an empty hand does with a part.
func (p gestures) dragOf(part sim.Part) gestureKind {
	selected, fixed, several := p.Selection.Has(plan.Part(part.ID)), part.Locked && p.rights == sim.Player, p.Selection.Len() > 1
	switch hasPorts := p.hasPorts(part); {
	case hasPorts && selected && fixed && several && p.canGather(p.world):
		return gathering
	case (!hasPorts || selected) && (!fixed || several):
		return moving
	case hasPorts:
		return wiring
	default:
		return panning
	}
}

// release ends the gesture. Let go over a panel, it builds nothing.
func (p gestures) release(onBoard bool) sim.Batch {
	g, batch, tile := p.gesture, p.ghost.batch, p.aimed()
	p.gesture = gesture{}
	if p.ghost.extent != (sim.Box{}) && batch == nil {
		batch = p.movesFor(p.ghost.intent)
	}
	if batch != nil && p.ghost.forecast.Err == nil {
		p.built = &tile
	}
	if onBoard && (p.tool.Use == Mark || g.kind == clicking && p.hover.IsNothing()) {
		p.ground = &Ground{p.tool, sim.BoxOf(g.from, tile)}
	}
	switch {
	case p.tool.Use == Mark:
	case g.kind == boxing && p.tool.Use != Remove:
		p.selectBox(sim.BoxOf(g.from, tile))
	case !onBoard:
		return nil
	case p.ghost.gathering != nil:
		p.finishGathering(p.ghost.gathering)
	case g.drag == wiring && p.tool.Use == Lay && g.from == tile && g.kind == clicking:
		p.latch(wiring, tile) // a click on each end does as well as a drag
	case g.kind == clicking && (p.tool.Use == Select || p.tool.Use == BoxSelect):
		p.selectHover()
	}
	return batch
}

func (p gestures) selectHover() {
	p.tool = Tool{}
	if id, isPart := p.hover.Part(); isPart && p.Input.Shift {
		p.Selection.Flip(id)
	} else {
		p.Selection.Set(p.hover)
	}
}

func (p gestures) selectBox(box sim.Box) {
	p.tool = Tool{}
	p.Selection.Set(plan.Target{})
	for _, part := range p.partsIn(box) {
		p.Selection.Add(part.ID)
	}
}

// panAtEdge lets a finger drag further than the screen is wide.
func (p gestures) panAtEdge() {
	const band = 28
	over := p.Camera.Overhang(p.Input.Pointer, band)
	if over != (geom.Vec{}) && p.Camera.Lost() {
		p.Camera.Pan(over.Unit().Mul(-min(over.Len()/band, 1) * panSpeed / 2 * p.Elapsed.Seconds()))
	}
}
