package board

import (
	"busbar/internal/geom"
	"busbar/internal/plan"
	"busbar/internal/ui"
	"busbar/sim"
)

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
)

// gesture is a press of the pointer, from when it goes down until it does something.
type gesture struct {
	kind, drag gestureKind
	pressedAt  geom.Vec
	last       geom.Vec
	from       sim.Tile
	// byHand is a pan with the right or middle button, and travelled is how far it has gone.
	byHand    bool
	travelled float64
}

// Ground is a box that was marked out, or an empty tile that was clicked.
type Ground struct {
	Tool Tool
	sim.Box
}

// Ground returns what was done to the ground in the last Frame, if anything.
func (b *Board) Ground() (Ground, bool) {
	if b.ground == nil {
		return Ground{}, false
	}
	return *b.ground, true
}

// Highlight outlines an area on the next Frame.
func (b *Board) Highlight(area sim.Box) { b.highlights = append(b.highlights, area) }

// slop is how far a press may wander and still be a click.
const slop = 5

// point follows the pointer, and returns the moves of a gesture as it ends.
func (p painter) point(touch ui.Touch) sim.Batch {
	g, pointer := &p.gesture, p.Input.Pointer
	p.hover, p.ground = plan.Target{}, nil
	if touch.Hovered {
		p.hover, p.Cursor = p.pick(pointer), p.tool.cursor()
	}
	if p.panByHand(touch) {
		p.ghost = ghost{}
		return nil
	}
	if touch.Pressed && g.kind != wiring {
		*g = gesture{kind: clicking, drag: p.dragFromHere(), pressedAt: pointer, last: pointer, from: p.Camera.tileAt(pointer)}
	}
	if g.kind == clicking && pointer.Sub(g.pressedAt).Len() > slop {
		g.kind = g.drag
	}
	if g.kind == panning {
		p.Camera.Pan(pointer.Sub(g.last))
		g.last, p.Cursor = pointer, ui.Grab
	}
	p.foresee(touch.Hovered || touch.Held || touch.Released)
	if touch.Released && g.kind != idle {
		return p.release(touch.Hovered)
	}
	// The release went to a dialog, or was lost with the window's focus.
	if !touch.Held && (g.kind != wiring || p.tool.Use != Lay) {
		*g = gesture{}
	}
	return nil
}

// panByHand pans while the right or middle button is down. A right click without a drag cancels.
func (p painter) panByHand(touch ui.Touch) bool {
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
func (p painter) dragFromHere() gestureKind {
	part, onPart := p.hover.PartIn(p.world)
	hasPorts := onPart && part.Kind.IsLAN() && p.world.Terms().LAN
	switch use := p.tool.Use; {
	case !p.Company.Builds():
		return panning
	case use == Build && p.tool.Part.Spec().Cover > 0:
		return lining
	case use == Build || use == Paste:
		return clicking
	case use == Remove || use == BoxSelect || use == Mark || p.Input.Shift:
		return boxing
	case use == Select && onPart && (!hasPorts || p.Selection.Has(p.hover)) && (!part.Locked || p.rights == sim.Editor || p.Selection.Len() > 1):
		return moving
	case hasPorts:
		return wiring
	default:
		return panning
	}
}

// pick finds what is under a point: a part, or else the nearest cable.
func (p painter) pick(at geom.Vec) plan.Target {
	if part, ok := p.world.PartAt(p.Camera.tileAt(at)); ok && p.selectable(part.Kind) {
		return plan.Part(part.ID)
	}
	var nearest plan.Target
	if p.Layer == PowerLayer || p.tool.Use == Build || p.tool.Use == Paste {
		return nearest
	}
	least := geom.Clamp(p.tile*0.3, 4, 11)
	for i := range p.stage.cables {
		cable := &p.stage.cables[i]
		if distance := at.DistanceTo(p.Camera.At(cable.from), p.Camera.At(cable.to)); distance < least {
			nearest, least = plan.Cable(cable.Ends), distance
		}
	}
	return nearest
}

func (p painter) selectable(kind sim.Kind) bool {
	return p.Layer == BothLayers || p.Layer == layerOf(kind)
}

// release ends the gesture. Let go over a panel, it builds nothing.
func (p painter) release(onBoard bool) sim.Batch {
	g, batch, tile := p.gesture, p.ghost.batch, p.Camera.tileAt(p.Input.Pointer)
	p.gesture = gesture{}
	if p.ghost.extent != (sim.Box{}) {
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
	case g.drag == wiring && p.tool.Use == Lay && g.from == tile && g.kind == clicking:
		g.kind = wiring // a click on each end does as well as a drag
		p.gesture = g
	case g.kind == clicking && (p.tool.Use == Select || p.tool.Use == BoxSelect):
		p.selectHover()
	}
	return batch
}

func (p painter) selectHover() {
	p.tool = Tool{}
	if id, isPart := p.hover.Part(); isPart && p.Input.Shift {
		p.Selection.flip(id)
	} else {
		p.Selection.Set(p.hover)
	}
}

func (p painter) selectBox(box sim.Box) {
	p.tool = Tool{}
	p.Selection.Set(plan.Target{})
	for _, part := range p.partsIn(box) {
		p.Selection.add(part.ID)
	}
}

// partsIn returns the parts of the layer in front.
func (p painter) partsIn(box sim.Box) []sim.Part {
	var parts []sim.Part
	for _, part := range p.world.PartsIn(nil, box) {
		if p.selectable(part.Kind) {
			parts = append(parts, part)
		}
	}
	return parts
}
