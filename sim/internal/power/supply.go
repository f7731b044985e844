package power

import "busbar/sim/internal/dynconn"

// fullShare is the most energy that a battery moves in one tick.
const fullShare = BatteryRate * kilowatt

// supply derives a grid's figures. Demand is met from the sun, then generators,
// then batteries, and only what the first two have to spare charges the last.
func (n *Network) supply(g *grid, sun int64) {
	t := n.graph.Total(g.name)
	g.Grid = Grid{
		ID: t.lowestID, Capacity: t.capacity(), Demand: t.demand,
		Batteries: t.batteries.count, Charge: t.batteries.charge,
	}
	demand, solar := g.Demand*kilowatt, t.solar*sun // sun is in thousandths, so both are watts
	made := solar + t.generators*kilowatt

	offer := made + n.flowAt(g, draining, fullShare).energy
	g.Offer = offer / kilowatt
	switch {
	case offer == 0:
	case offer >= demand:
		g.Satisfaction = satisfied
	default:
		g.Satisfaction = offer * satisfied / demand
	}

	if made < demand {
		g.share, g.FromBatteries = n.shareOut(g, draining, demand-made)
	} else {
		g.share, g.ToBatteries = n.shareOut(g, filling, made-demand)
	}
	used := min(made, demand) + g.ToBatteries
	g.FromSolar = min(solar, used)
	g.FromGenerators = used - g.FromSolar
}

// shareOut finds the largest equal share, in whole watts, at which a grid's
// batteries move no more than is wanted. What one cannot move falls to the rest.
func (n *Network) shareOut(g *grid, d direction, wanted int64) (share, energy int64) {
	for {
		f := n.flowAt(g, d, share)
		if share == fullShare || f.able == 0 || wanted-f.energy < f.able {
			return share, f.energy
		}
		share = min(share+(wanted-f.energy)/f.able, fullShare)
	}
}

func (n *Network) flowAt(g *grid, d direction, share int64) (f flow) {
	if g.Batteries > 0 {
		n.graph.Descend(g.name, func(t *tally, _ dynconn.Vertex) bool {
			return !t.batteries.measure(d, share, &f)
		})
	}
	return f
}

func (n *Network) moveCharge(g *grid) {
	if g.share == 0 {
		return
	}
	d := filling
	if n.recharged = true; g.FromBatteries > 0 {
		d = draining
	}
	n.graph.Descend(g.name, func(t *tally, _ dynconn.Vertex) bool { return !t.batteries.move(d, g.share) })
	g.Charge = n.graph.Total(g.name).batteries.charge
}
