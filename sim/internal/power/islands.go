package power

import "slices"

// island is the grids that feeders join. A grid that none joins is an island by itself.
type island struct {
	stake
	grids []*grid // in no order
	only  [1]*grid

	// These are as of the last review of rivalries.
	id       int32
	capacity int64 // kW
	// These are as of the last sharing of its supply.
	offered      int64 // watts
	satisfaction int64
	mix          Mix

	isNew, isAltered, isStale bool
}

func standAlone(g *grid) {
	g.island = &island{stake: g.stake, only: [1]*grid{g}, isNew: true}
	g.island.grids = g.island.only[:]
}

// review names the island, and adds up its capacity.
func (in *island) review() {
	in.id, in.capacity, in.isNew, in.isAltered = in.grids[0].id, 0, false, false
	for _, g := range in.grids {
		in.id, in.capacity = min(in.id, g.id), in.capacity+g.rated
	}
}

func (in *island) figures() Island {
	return Island{
		ID: in.id, Grids: int64(len(in.grids)), Capacity: in.capacity, Demand: in.demand, Wants: in.wants, Offer: in.offered / kilowatt,
		Satisfaction: in.satisfaction, Mix: in.mix, Batteries: in.batteries, Charge: in.charge,
	}
}

// keepsIslands reports whether the circuit has the same grids as before, in the same islands. Most trips and edits leave it so.
func (m *mesh) keepsIslands(were []*grid) bool {
	if len(were) != len(m.grids) || slices.ContainsFunc(were, func(g *grid) bool { return g.node == none }) {
		return false
	}
	// An island that had come apart would be counted once for each piece.
	members := 0
	for node, g := range m.grids {
		if first := m.grids[m.groups[node]]; first.island != g.island {
			return false
		} else if first == g {
			members += len(g.island.grids)
		}
	}
	return members == len(m.grids)
}

// regroupIslands ends the islands of the grids that were in the circuit and of those that are now, and begins others as its lines join them.
func (n *Network) regroupIslands(were []*grid) {
	m := &n.mesh
	end := func(g *grid) {
		if in := g.island; in != nil {
			n.enterIsland(in, -1)
			for _, member := range in.grids {
				member.island = nil
			}
		}
	}
	for _, g := range slices.Concat(were, m.grids) {
		end(g)
	}
	for _, g := range were {
		if !g.ended && g.node == none {
			standAlone(g)
			n.markStale(g)
		}
	}
	for node, g := range m.grids {
		if first := m.grids[m.groups[node]]; first == g {
			standAlone(g)
		} else {
			g.island = first.island
			g.island.grids = append(g.island.grids, g)
			g.island.add(&g.stake, +1)
		}
		n.markStale(g)
	}
}
