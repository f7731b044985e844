package board

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// picker finds what the pointer is on, in one frame. The other kinds of input are built on it.
type picker struct {
	*ui.Frame
	*hand
	*render.View
	world *sim.World
}

// fingerReach is how far a finger may miss by, so that the smallest part is a whole fingertip wide.
const fingerReach = ui.Fingertip / 2

func (p picker) byFinger() bool { return p.Input.Device == input.Finger }

// pick finds what is under a point: a part, or else the nearest cable.
func (p picker) pick(at geom.Vec) plan.Target {
	if part, ok := p.world.PartAt(p.Camera.TileAt(at)); ok && p.selectable(part.Kind) {
		return plan.Part(part.ID)
	}
	// A cable runs up to the middle of its parts, so without a head start they could never be the nearer.
	const headStart = 12
	part, toPart := p.partNear(at)
	if _, toArrival := p.arrivalNear(at); toArrival < toPart {
		part, toPart = plan.Target{}, toArrival
	}
	if cable, toCable := p.cableNear(at); toCable < toPart-headStart {
		return cable
	}
	return part
}

// partNear is the part that a finger has just missed, and by how far. What is being placed is never drawn to one.
func (p picker) partNear(at geom.Vec) (nearest plan.Target, distance float64) {
	distance = math.Inf(1)
	if !p.byFinger() || p.placing() {
		return nearest, distance
	}
	for part := range p.PartsInView() {
		wanted := p.selectable(part.Kind) && (p.hasPorts(*part) || p.tool.Use != Lay && !p.cabling())
		if miss := at.Sub(p.Camera.At(part.At)).Len(); wanted && miss <= fingerReach && miss < distance {
			nearest, distance = plan.Part(part.ID), miss
		}
	}
	return nearest, distance
}

func (p picker) cableNear(at geom.Vec) (nearest plan.Target, distance float64) {
	distance = math.Inf(1)
	if !p.picksCables() {
		return nearest, distance
	}
	if cable, miss := p.CableNear(at, p.Layer); miss < p.cableReach() {
		return cable, miss
	}
	return nearest, distance
}

// cableReach is how far the pointer may miss a cable by.
func (p picker) cableReach() float64 {
	switch {
	case p.byFinger():
		return fingerReach
	case p.cursor.shown:
		return p.Camera.Zoom() * 0.72 // to the corners of its tile
	default:
		return geom.Clamp(p.Camera.Zoom()*0.3, 4, 11)
	}
}

func (p picker) picksCables() bool { return !p.placing() && !p.cabling() }

// cabling reports whether a cable is being led to its far end.
func (h *hand) cabling() bool { return h.gesture.kind == wiring || h.gesture.kind == gathering }

// placing reports whether the player is choosing a tile, and not a thing.
func (p picker) placing() bool {
	return p.tool.Use == Build || p.tool.Use == Paste || p.tool.Use == Mark || p.gesture.kind == moving || p.gesture.kind == boxing
}

// grabbed is the part that a drag from here would take hold of. A cable beside it does not get in the way.
func (p picker) grabbed() (sim.Part, bool) {
	if part, ok := p.hover.PartIn(p.world); ok {
		return part, true
	}
	if _, awaited := p.aimedArrival(); awaited {
		return sim.Part{}, false
	}
	near, _ := p.partNear(p.Input.Pointer)
	return near.PartIn(p.world)
}

// aimed is the tile that is pointed at, or that of the part or the arrival that a finger has just missed.
func (p picker) aimed() sim.Tile {
	if part, ok := p.hover.PartIn(p.world); ok {
		return part.At
	}
	if tile, ok := p.aimedArrival(); ok {
		return tile
	}
	return p.tileUnderPointer()
}

// RingSide is the most that the ring round Ringed measures, in points.
const RingSide = 46

func (p picker) tileUnderPointer() sim.Tile {
	if p.Ringed != nil && p.tool.Use == Build && p.byFinger() && geom.Around(p.Camera.At(*p.Ringed), RingSide, RingSide).Holds(p.Input.Pointer) {
		return *p.Ringed
	}
	return p.Camera.TileAt(p.Input.Pointer)
}

func (p picker) selectable(kind sim.Kind) bool {
	return p.Layer.Shows(render.LayerOf(kind))
}

// partsIn returns the parts of the layer in front.
func (p picker) partsIn(box sim.Box) []sim.Part {
	var parts []sim.Part
	for _, part := range p.world.PartsIn(nil, box) {
		if p.selectable(part.Kind) {
			parts = append(parts, part)
		}
	}
	return parts
}

func (p picker) hasPorts(part sim.Part) bool { return isCabled(p.world, part.Kind) }

// isCabled reports whether a drag from a kind of part means a cable, in a world.
func isCabled(world *sim.World, kind sim.Kind) bool {
	return kind.IsLAN() && world.Terms().LAN || kind.TakesFeeders()
}
