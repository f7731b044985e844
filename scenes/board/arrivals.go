package board

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// This file is how a player points at something that is yet to arrive, to cable it in advance.

// wiresAhead reports whether a tile is empty, and what is to arrive on it can be given a cable.
func (p picker) wiresAhead(at sim.Tile) bool {
	arrival, awaited := p.world.Awaited(at)
	_, taken := p.world.PartAt(at)
	return awaited && !taken && p.rights == sim.Player && p.hasPorts(sim.Part{Kind: arrival.Kind}) && p.selectable(arrival.Kind)
}

// arrivalNear is the tile of the one that is under a point, or that a finger has just missed, and by how far. With none, that is infinite.
func (p picker) arrivalNear(at geom.Vec) (nearest sim.Tile, distance float64) {
	distance = math.Inf(1)
	if p.placing() || p.gesture.kind == gathering {
		return nearest, distance
	}
	if under := p.Camera.TileAt(at); p.wiresAhead(under) {
		return under, 0
	}
	for event := range p.world.Terms().EventsThat(sim.BringsPart) {
		if miss := at.Sub(p.Camera.At(event.At)).Len(); p.byFinger() && miss <= fingerReach && miss < distance && p.wiresAhead(event.At) {
			nearest, distance = event.At, miss
		}
	}
	return nearest, distance
}

// aimedArrival is the one that is pointed at. To remove a waiting cable, it does as well to point at that.
func (p picker) aimedArrival() (sim.Tile, bool) {
	if !p.hover.IsNothing() {
		return sim.Tile{}, false
	}
	pointer := p.Input.Pointer
	if tile, miss := p.arrivalNear(pointer); !math.IsInf(miss, 1) {
		return tile, true
	}
	if p.tool.Use != Remove || !p.picksCables() || p.cursor.shown {
		return sim.Tile{}, false
	}
	nearest, least := sim.Tile{}, p.cableReach()
	for cable := range p.world.WaitingCables() {
		from, _ := p.world.Part(cable.From)
		if miss := pointer.DistanceTo(p.Camera.At(from.At), p.Camera.At(cable.To)); miss < least && p.selectable(from.Kind) {
			nearest, least = cable.To, miss
		}
	}
	return nearest, least < p.cableReach()
}

// canRemove reports whether there is a part or a cable of either sort where the player points.
func (p picker) canRemove() bool {
	return !p.hover.IsNothing() || plan.Unwire(p.world, p.aimed()) != nil
}

func (p actor) arrivalActions(at sim.Tile) []action {
	actions := []action{p.cableFrom(at)}
	if batch := plan.Unwire(p.world, at); batch != nil {
		actions = append(actions, deed("unwire", look.Bin, func() sim.Batch { return batch }))
	}
	return actions
}
