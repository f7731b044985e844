package power

import "busbar/sim/internal/dynconn"

// fullShare is the most energy that a battery moves in one tick.
const fullShare = BatteryRate * kilowatt

// shareAmongBatteries has an island's batteries move no more than is wanted, and returns what they do.
// Those of every grid move the same share of what they could.
func (n *Network) shareAmongBatteries(in *island, d direction, wanted int64) (moved int64) {
	if in.batteries == 0 {
		return 0
	}
	n.spend(len(in.grids) / glancesPerEffort)
	able := in.ableToMove(d)
	for _, g := range in.grids {
		if g.batteries > 0 {
			share, energy := n.shareOut(g, d, portion(min(wanted, able), g.ableToMove(d), able))
			n.setShare(g, share, d.gain(energy))
			moved += energy
		}
	}
	return moved
}

func (s *stake) ableToMove(d direction) int64 {
	if d == draining {
		return s.reserve
	}
	return s.room
}

// shareOut finds the largest equal share, in whole watts, at which a grid's
// batteries move no more than is wanted. What one cannot move falls to the rest.
func (n *Network) shareOut(g *grid, d direction, wanted int64) (share, energy int64) {
	for wanted > 0 {
		f := n.flowAt(g, d, share)
		if share == fullShare || f.able == 0 || wanted-f.energy < f.able {
			return share, f.energy
		}
		share = min(share+(wanted-f.energy)/f.able, fullShare)
	}
	return 0, 0
}

func (n *Network) flowAt(g *grid, d direction, share int64) (f flow) {
	n.graph.Descend(g.name, func(t *tally, _ dynconn.Vertex) bool {
		return !t.batteries.measure(d, share, &f)
	})
	return f
}

func (n *Network) setShare(g *grid, share, stored int64) {
	n.charging += int(oneIf(share > 0) - oneIf(g.share > 0))
	g.share, g.stored = share, stored
}

func (n *Network) moveCharge(g *grid) {
	if g.share == 0 {
		return
	}
	d := filling
	if n.recharged = true; g.stored < 0 {
		d = draining
	}
	n.graph.Descend(g.name, func(t *tally, _ dynconn.Vertex) bool { return !t.batteries.move(d, g.share) })
	g.charge += g.stored
	g.island.charge += g.stored
	n.markStale(g)
}
