package explain

import (
	"slices"

	"busbar/internal/plan"
	"busbar/sim"
)

func (p *proposer) relieveCable(cable sim.Cable) {
	repair := plan.Mend(p.world, cable, cable.Kind)
	p.propose("deed.repair", repair)
	if cable.Kind == sim.Thin {
		p.propose(repairing("fix.thick", repair), plan.Mend(p.world, cable, sim.Thick))
	}
	for _, id := range cable.Ends {
		p.split(id, repair)
		p.rehomeFrom(id, repair)
	}
}

func (p *proposer) relieveBus(junction sim.Part) {
	repairs := repairsAround(p.world, junction.ID)
	p.propose("fix.repair-all", repairs)
	if junction.Kind == sim.Hub {
		p.propose(repairing("fix.switch", repairs), sim.Batch{sim.Replace{Kind: sim.Switch, At: junction.At}}, repairs)
	}
	p.split(junction.ID, repairs)
	p.rehomeFrom(junction.ID, repairs)
}

// repairing picks the label that owns up to a repair.
func repairing(key string, repairs sim.Batch) string {
	if len(repairs) > 0 {
		return key + "-and-repair"
	}
	return key
}

// split tries a part, and the switches next to it, as the edge of a domain.
func (p *proposer) split(id sim.ID, repairs sim.Batch) {
	ids := []sim.ID{id}
	for _, cable := range p.world.CablesOf(id) {
		ids = append(ids, farEnd(cable.Ends, id))
	}
	for _, id := range ids {
		if part, _ := p.world.Part(id); part.Kind == sim.Switch && !part.Split {
			p.propose(repairing("fix.split", repairs), sim.Batch{sim.Toggle{At: part.At}}, repairs)
		}
	}
}

// rehomeFrom tries moving a junction's busiest branch to a free port elsewhere.
func (p *proposer) rehomeFrom(id sim.ID, repairs sim.Batch) {
	var busiest sim.CableStatus
	var behind []sim.ID
	p.world.Suppose(sim.Sound, func() {
		for _, cable := range p.world.CablesOf(id) {
			status, _ := p.world.CableStatus(cable.Ends)
			if status.Child != id && status.Child != sim.NoID && status.Load > busiest.Load {
				busiest = status
			}
		}
		behind = Below(p.world, id)
	})
	if !busiest.Working {
		return
	}
	branch, _ := p.world.Part(busiest.Child)
	from, to := p.world.Span(busiest.Ends)
	for _, port := range p.freePorts(branch.At, behind) {
		p.propose(repairing("fix.rehome", repairs), repairs,
			sim.Batch{sim.Disconnect{From: from, To: to}, sim.Connect{From: branch.At, To: port.At, Kind: busiest.Kind}})
	}
}

// freePorts returns the nearest junctions in service that can take a cable.
func (p *proposer) freePorts(at sim.Tile, except []sim.ID) []sim.Part {
	return p.nearest(at, func(part sim.Part) bool {
		return p.serves(part) && p.spare(part) && !slices.Contains(except, part.ID)
	})
}

func (p *proposer) serves(part sim.Part) bool {
	return part.PortCount() > 1 && p.world.PartStatus(part.ID).Condition == sim.Fine || part.Kind == sim.Wan
}

func (p *proposer) spare(part sim.Part) bool {
	return p.world.PartStatus(part.ID).PortsUsed < part.PortCount()
}

func (p *proposer) cheapestCable() sim.CableKind {
	if p.world.Terms().OffersCable(sim.Thin) {
		return sim.Thin
	}
	return sim.Thick
}

// wireIn joins a part, or the island that it is on, to the rest.
func (p *proposer) wireIn(stranded sim.Part) {
	_, island := wayOut(p.world, stranded.ID)
	var plug sim.Part
	found := false
	for _, id := range island {
		if plug, _ = p.world.Part(id); p.spare(plug) {
			found = true
			break
		}
	}
	if !found {
		return
	}
	join := func(a, b sim.Tile) sim.Move { return sim.Connect{From: a, To: b, Kind: p.cheapestCable()} }
	for _, port := range p.freePorts(plug.At, nil) {
		p.propose("fix.connect", sim.Batch{join(plug.At, port.At)})
		if relay, ok := p.relay(plug.At, port.At); ok {
			p.withJunction("fix.relay-", relay, sim.Batch{join(plug.At, relay), join(relay, port.At)})
		}
	}
	for _, full := range p.nearest(plug.At, func(part sim.Part) bool { return p.serves(part) && !p.spare(part) }) {
		if full.Kind == sim.Hub {
			p.propose("fix.more-ports", sim.Batch{sim.Replace{Kind: sim.Switch, At: full.At}, join(plug.At, full.At)})
		}
		p.fanOut(full, plug.At, join)
	}
}

// fanOut frees a port of a full junction by putting a new one on its nearest device's cable.
func (p *proposer) fanOut(full sim.Part, plug sim.Tile, join func(a, b sim.Tile) sim.Move) {
	neighbours := p.nearest(plug, func(part sim.Part) bool {
		_, joined := p.world.Cable(sim.EndsOf(part.ID, full.ID))
		return joined && part.Kind.IsDevice()
	})
	if len(neighbours) == 0 {
		return
	}
	device := neighbours[0].At
	spots := p.freeAround(sim.Tile{X: (device.X + plug.X) / 2, Y: (device.Y + plug.Y) / 2}, 2)
	for _, spot := range spots[:min(len(spots), mostTries)] {
		p.withJunction("fix.add-", spot, sim.Batch{
			sim.Disconnect{From: device, To: full.At}, join(spot, full.At), join(spot, device), join(spot, plug),
		})
	}
}

func (p *proposer) withJunction(key string, at sim.Tile, cables sim.Batch) {
	for _, kind := range []sim.Kind{sim.Hub, sim.Switch} {
		p.propose(key+kind.String(), sim.Batch{sim.Place{Kind: kind, At: at}}, cables)
	}
}

// relay finds the tile for a junction that takes a cable round a wall, or on
// past the longest cable. It finds none where one cable would do.
func (p *proposer) relay(from, to sim.Tile) (best sim.Tile, ok bool) {
	terms := p.world.Terms()
	spans := func(a, b sim.Tile) bool {
		return int64(a.Distance(b)) <= terms.LongestCable.Or(2*sim.MaxSide) &&
			!slices.ContainsFunc(terms.Walls, func(wall sim.Box) bool { return wall.Blocks(a, b) })
	}
	if spans(from, to) {
		return best, false
	}
	length := func(via sim.Tile) int32 { return from.Distance(via) + via.Distance(to) }
	const searched = 14
	for _, tile := range p.freeAround(sim.Tile{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}, searched) {
		powered := !terms.Power || len(p.world.Covering(tile)) > 0
		if (!ok || length(tile) < length(best)) && powered && spans(from, tile) && spans(tile, to) {
			best, ok = tile, true
		}
	}
	return best, ok
}
