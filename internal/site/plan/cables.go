package plan

import "busbar/sim"

// Suited is the kind of cable to lead from a tile: the one in hand, or if what stands or is awaited there belongs to the other system, the plain one of that.
func Suited(world *sim.World, from sim.Tile, held sim.CableKind) sim.CableKind {
	part, stands := world.PartAt(from)
	if arrival, awaited := world.Awaited(from); !stands && awaited {
		part.Kind, stands = arrival.Kind, true
	}
	if !stands || !part.Kind.HasPorts() || part.Kind.Takes(held) {
		return held
	}
	return world.Terms().PlainLike(part.Kind.LightestCable())
}

// Wire lays a cable that is [Suited] between two tiles, or mends the one that is there.
func Wire(world *sim.World, from, to sim.Tile, held sim.CableKind) sim.Batch {
	a, hasStart := world.PartAt(from)
	b, ok := world.PartAt(to)
	kind := Suited(world, from, held)
	switch {
	case from == to || !hasStart && !ok:
		return nil
	case !ok:
		return wireAhead(world, a, to, kind)
	case !hasStart:
		return wireAhead(world, b, from, kind)
	}
	if cable, ok := world.Cable(sim.EndsOf(a.ID, b.ID)); ok && (cable.Down || held.Replaces(cable.Kind)) {
		return Mend(world, cable, held)
	}
	return sim.Batch{sim.Connect{From: from, To: to, Kind: kind}}
}

// wireAhead is Wire for a tile that is empty, which takes a cable only if something is to arrive there.
func wireAhead(world *sim.World, from sim.Part, to sim.Tile, kind sim.CableKind) sim.Batch {
	if _, awaited := world.Awaited(to); !awaited {
		return nil
	}
	for cable := range world.WaitingCables() {
		if cable.From == from.ID && cable.To == to && cable.Kind != kind {
			return sim.Batch{sim.Recable{From: from.At, To: to, Kind: kind}}
		}
	}
	return sim.Batch{sim.Connect{From: from.At, To: to, Kind: kind}}
}

// Unwire takes up the cables that wait on a tile.
func Unwire(world *sim.World, arrival sim.Tile) (batch sim.Batch) {
	for cable := range world.WaitingCables() {
		if from, _ := world.Part(cable.From); cable.To == arrival {
			batch = append(batch, sim.Disconnect{From: from.At, To: arrival})
		}
	}
	return batch
}

// Mend makes a cable up, and of a kind if that is of the same system.
func Mend(world *sim.World, cable sim.Cable, kind sim.CableKind) sim.Batch {
	var batch sim.Batch
	from, to := world.Span(cable.Ends)
	if kind.Replaces(cable.Kind) {
		batch = append(batch, sim.Recable{From: from, To: to, Kind: kind})
	}
	if cable.Down {
		batch = append(batch, sim.Repair{From: from, To: to})
	}
	return batch
}

// Repairs brings up a cable, or all the cables of a part, that are down.
func Repairs(world *sim.World, target Target) sim.Batch {
	var cables []sim.Cable
	if cable, ok := target.CableIn(world); ok {
		cables = append(cables, cable)
	} else if id, ok := target.Part(); ok {
		cables = world.CablesOf(id)
	}
	var batch sim.Batch
	for _, cable := range cables {
		batch = append(batch, Mend(world, cable, cable.Kind)...)
	}
	return batch
}
