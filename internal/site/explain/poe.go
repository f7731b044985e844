package explain

import "busbar/sim"

// uplinkOf is the one cable of a part that could be fed over it, and what is at its far end.
func uplinkOf(world *sim.World, part sim.Part) (cable sim.Cable, far sim.Part, ok bool) {
	if !part.Kind.Spec().TakesPoE || part.PortCount() != 1 {
		return cable, far, false
	}
	for _, cable := range world.CablesOf(part.ID) {
		far, ok = world.Part(farEnd(cable.Ends, part.ID))
		return cable, far, ok
	}
	return cable, far, false
}

// pastBudgetOf returns the PoE switch that would feed a part if it had the power to spare.
func pastBudgetOf(world *sim.World, part sim.Part) (sim.Part, bool) {
	_, far, ok := uplinkOf(world, part)
	_, fed := world.FedBy(part.ID)
	return far, ok && far.Kind.FeedsPoE() && !fed
}

// feed powers a part over its cable: from the junction that it has, from another with power to spare, or from a new one.
func (p *proposer) feed(dark sim.Part) {
	cable, far, ok := uplinkOf(p.world, dark)
	if !ok {
		return
	}
	unplug := sim.Disconnect{From: dark.At, To: far.At}
	for _, supplier := range p.nearest(dark.At, func(part sim.Part) bool { return part.Kind.FeedsPoE() && part.ID != far.ID && p.spare(part) }) {
		p.propose("fix.other-poe", sim.Batch{unplug, sim.Connect{From: dark.At, To: supplier.At, Kind: cable.Kind}})
	}
	for _, kind := range sim.KindsThat(sim.Kind.FeedsPoE) {
		switch {
		case !p.offers(kind):
		case kind.Replaces(far.Kind) && !far.Locked:
			batch := sim.Batch{sim.Replace{Kind: kind, At: far.At}}
			if far.Split {
				batch = append(batch, sim.Toggle{At: far.At})
			}
			p.propose("fix.make-poe", batch)
		default:
			if spot, ok := p.junctionSite(far.At, far.At, dark.At); ok {
				p.propose("fix.add-poe", p.powering([]sim.Tile{spot}, append(sim.Batch{unplug}, cabling(far.At, []sim.Tile{spot}, dark.At, kind, cable.Kind)...)))
			}
		}
	}
}
