package explain

import (
	"slices"

	"busbar/internal/plan"
	"busbar/sim"
)

// cover brings power to a part that no pole covers.
func (p *proposer) cover(dark sim.Part) {
	around := p.freeAround(dark.At, sim.Pole.Spec().Cover/2)
	for _, node := range p.nearest(dark.At, func(part sim.Part) bool { return p.supplied(part, sim.NoID) }) {
		if len(around) > 0 {
			closest := slices.MinFunc(around, func(a, b sim.Tile) int { return int(node.At.Distance(a) - node.At.Distance(b)) })
			p.propose("fix.poles", plan.LineOfPoles(p.world, sim.Pole, node.At, closest))
			p.propose("fix.pylons", plan.LineOfPoles(p.world, sim.Pylon, node.At, around[0]))
		}
	}
	if len(around) > 1 {
		p.propose("fix.own-generator", sim.Batch{sim.Place{Kind: sim.Pole, At: around[0]}, sim.Place{Kind: sim.Generator, At: around[1]}})
	}
}

// supplied reports whether a part belongs to a grid, other than one, that has power to spare.
func (p *proposer) supplied(part sim.Part, except sim.ID) bool {
	grid, ok := p.world.GridOf(part.ID)
	return ok && !part.Kind.IsLAN() && grid.ID != except && grid.Offer > grid.Demand
}

// supply eases a grid that is short. anchor is the part that it is named after.
func (p *proposer) supply(anchor sim.Part) {
	grid, _ := p.world.GridOf(anchor.ID)
	onGrid := func(part sim.Part) bool {
		own, ok := p.world.GridOf(part.ID)
		return ok && own.ID == grid.ID && !part.Kind.IsLAN()
	}
	if breaker, ok := cutOffBy(p.world, grid); ok {
		p.propose("deed.close", sim.Batch{sim.Toggle{At: breaker.At}})
	}
	for _, breaker := range p.nearest(anchor.At, func(part sim.Part) bool { return part.Kind == sim.Breaker && onGrid(part) }) {
		p.propose("fix.shed", sim.Batch{sim.Toggle{At: breaker.At}})
	}
	for _, donor := range p.nearest(anchor.At, func(part sim.Part) bool { return p.supplied(part, grid.ID) }) {
		if own := p.nearest(donor.At, onGrid); len(own) > 0 {
			p.propose("fix.link", plan.LineOfPoles(p.world, sim.Pole, own[0].At, donor.At))
			p.propose("fix.link-pylons", p.pylonBridge(own[0].At, donor.At))
		}
	}
	for _, pole := range p.nearest(anchor.At, func(part sim.Part) bool { return onGrid(part) && !part.Kind.IsSource() }) {
		spots := p.freeAround(pole.At, 2)
		for _, kind := range []sim.Kind{sim.Generator, sim.Solar} {
			var batch sim.Batch
			needed := (grid.Demand-grid.Offer-1)/kind.Spec().Output + 1
			for _, spot := range spots[:min(int64(len(spots)), needed)] {
				batch = append(batch, sim.Place{Kind: kind, At: spot})
			}
			p.propose("fix.add-"+kind.String(), batch)
		}
	}
}

// pylonBridge stands a pylon beside each of two parts.
func (p *proposer) pylonBridge(a, b sim.Tile) (batch sim.Batch) {
	for _, end := range []sim.Tile{a, b} {
		if spots := p.freeAround(end, 2); len(spots) > 0 {
			batch = append(batch, sim.Place{Kind: sim.Pylon, At: spots[0]})
		}
	}
	return batch
}
