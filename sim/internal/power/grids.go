package power

import (
	"cmp"
	"slices"

	"busbar/sim/internal/dynconn"
)

// grid is a component of the graph. Through a merge or a split it stays with
// the larger side.
type grid struct {
	// What a tick reads of every grid in an island comes first, so that it lies together.
	stake
	node      int32 // in the mesh's circuit, or none
	hasPanels bool
	isStale   bool
	ended     bool
	// share is what each battery moves on the evaluated tick, and stored what they gain in all, which is negative as they drain.
	share, stored int64

	island *island
	census
	satisfaction int64
	transit      int64 // watts
	id           int32
	switchyard   bool
	curtailed    bool

	name  dynconn.Component
	place int // in Network.grids
	// rated is its own capacity and strength its island's, as of the last review of rivalries.
	rated, strength int64
	rivalries       map[*grid]*rivalry
}

// census counts a grid's consumers, as its tally does.
type census struct{ consumers, counted, working, lit int32 }

// rivalry is two grids that cover the same consumers. Those need no second look
// until the order of their islands' capacities changes, or one of the grids ends.
type rivalry struct {
	a, b  *grid
	order int
	// consumers may also hold some that have since left, which costs only a look.
	consumers map[int32]struct{}
}

func (g *grid) isLit() bool { return g.satisfaction >= litFrom }

func (g *grid) isShort() bool { return g.demand > 0 && g.satisfaction < satisfied }

func (r *rivalry) currentOrder() int { return cmp.Compare(r.a.strength, r.b.strength) }

// gridAt returns the grid of a node that has been settled.
func (n *Network) gridAt(v dynconn.Vertex) *grid {
	at := &n.nodes[v]
	if at.gridAsOf != n.settlements {
		at.grid, at.gridAsOf = n.gridNamed[n.graph.Component(v)], n.settlements
	}
	return at.grid
}

// regroup ends the grids that merged into others, and begins those that split off.
func (n *Network) regroup() {
	n.graph.Renamed(func(name dynconn.Component, inUse bool) {
		if int(name) < len(n.gridNamed) && n.gridNamed[name] != nil {
			n.endGrid(n.gridNamed[name])
		}
		if inUse {
			n.beginGrid(name)
		}
	})
	n.stale = slices.DeleteFunc(n.stale, func(g *grid) bool { return g.ended })
}

func (n *Network) endGrid(g *grid) {
	for _, r := range g.rivalries {
		n.reopen(r)
	}
	n.enter(g, -1)
	n.sums.Capacity -= g.rated
	n.setShare(g, 0, 0)
	if g.ended = true; g.node == none {
		n.enterIsland(g.island, -1)
	} else {
		n.mesh.changed = true // which ends its island
	}
	last := n.grids[len(n.grids)-1]
	n.grids[g.place], last.place = last, g.place
	n.grids = slices.Delete(n.grids, len(n.grids)-1, len(n.grids))
	n.gridNamed[g.name] = nil
}

func (n *Network) beginGrid(name dynconn.Component) {
	g := &grid{name: name, place: len(n.grids), node: none}
	standAlone(g)
	n.markStale(g)
	n.mesh.changed = n.mesh.changed || n.graph.Total(name).busbars > 0 && len(n.mesh.order) > 0
	n.grids = append(n.grids, g)
	put(&n.gridNamed, int(name), g)
	// The split may have run between the nodes that cover a torn consumer.
	n.graph.Descend(name, func(t *tally, v dynconn.Vertex) bool {
		if v != dynconn.NoVertex && t.torn > 0 {
			for _, slot := range n.nodes[v].covered {
				if n.consumerIn(slot).torn {
					n.reconsider(slot)
				}
			}
		}
		return t.torn > 0
	})
}

// touchEditedGrids notes a node in every grid that will gain or lose one.
func (n *Network) touchEditedGrids() {
	n.touched = append(n.touched, n.arriving...)
	for _, v := range n.leaving {
		for other := range n.graph.Neighbours(v) {
			n.touched = append(n.touched, other)
		}
	}
}

// markTouchedStale finds the grids that the edits have changed.
func (n *Network) markTouchedStale() {
	for i, v := range n.touched {
		n.spendOnLook(i)
		if v == dynconn.NoVertex || n.nodes[v].gone {
			continue
		}
		n.markStale(n.gridAt(v))
	}
	n.touched = n.touched[:0]
}

func (n *Network) markStale(g *grid) {
	if !g.isStale {
		g.isStale = true
		n.stale = append(n.stale, g)
	}
}

// reviewRivalries brings the ids and capacities of islands up to date, and reopens
// the rivalries that this has overturned.
func (n *Network) reviewRivalries() {
	var altered []*island
	for _, g := range n.stale {
		t := n.graph.Total(g.name)
		if in := g.island; !in.isAltered && (in.isNew || g.rated != t.capacity() || g.id != t.lowestID) {
			in.isAltered, altered = true, append(altered, in)
		}
		n.sums.Capacity += t.capacity() - g.rated
		g.rated, g.id = t.capacity(), t.lowestID
	}
	var changed []*grid
	for _, in := range altered {
		n.spend(len(in.grids) / glancesPerEffort)
		in.review()
		for _, g := range in.grids {
			if g.strength != in.capacity && len(g.rivalries) > 0 {
				changed = append(changed, g)
			}
			g.strength = in.capacity
		}
	}
	for _, g := range changed {
		for _, r := range g.rivalries {
			if r.order != r.currentOrder() {
				n.reopen(r)
			}
		}
	}
}

// reopen ends a rivalry and has its consumers choose again. They come in map
// order, which is harmless: no consumer's choice bears on another's.
func (n *Network) reopen(r *rivalry) {
	delete(r.a.rivalries, r.b)
	delete(r.b.rivalries, r.a)
	for slot := range r.consumers {
		n.reconsider(slot)
	}
}

// enterRivalries files a consumer between the grid it chose and each that it passed over.
func (n *Network) enterRivalries(slot int32) {
	c := n.consumerIn(slot)
	chosen := n.gridAt(c.pole)
	for _, v := range c.coveredBy {
		if other := n.gridAt(v); other != chosen {
			chosen.rivalryWith(other).consumers[slot] = struct{}{}
		}
	}
}

func (g *grid) rivalryWith(other *grid) *rivalry {
	if r := g.rivalries[other]; r != nil {
		return r
	}
	r := &rivalry{a: g, b: other, consumers: map[int32]struct{}{}}
	r.order = r.currentOrder()
	for _, side := range [...]*grid{g, other} {
		if side.rivalries == nil {
			side.rivalries = map[*grid]*rivalry{}
		}
	}
	g.rivalries[other], other.rivalries[g] = r, r
	return r
}
