package power

import (
	"cmp"
	"slices"

	"busbar/sim/internal/dynconn"
)

// grid is a component of the graph. Through a merge or a split it stays with
// the larger side.
type grid struct {
	Grid
	name      dynconn.Component
	place     int   // in Network.grids
	share     int64 // what each battery moves on the evaluated tick
	isStale   bool
	rivalries map[*grid]*rivalry
}

// rivalry is two grids that cover the same consumers. Those need no second look
// until the order of the two capacities changes, or one of the grids ends.
type rivalry struct {
	a, b  *grid
	order int
	// consumers may also hold some that have since left, which costs only a look.
	consumers map[int32]struct{}
}

func (g *grid) isLit() bool { return g.Satisfaction >= litFrom }

func (r *rivalry) currentOrder() int { return cmp.Compare(r.a.Capacity, r.b.Capacity) }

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
}

func (n *Network) endGrid(g *grid) {
	for _, r := range g.rivalries {
		n.reopen(r)
	}
	last := n.grids[len(n.grids)-1]
	n.grids[g.place], last.place = last, g.place
	n.grids = slices.Delete(n.grids, len(n.grids)-1, len(n.grids))
	n.gridNamed[g.name] = nil
}

func (n *Network) beginGrid(name dynconn.Component) {
	g := &grid{name: name, place: len(n.grids)}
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
		if g := n.gridAt(v); !g.isStale {
			g.isStale = true
			n.stale = append(n.stale, g)
		}
	}
	n.touched = n.touched[:0]
}

// reviewRivalries brings capacities up to date, and reopens the rivalries that
// this has overturned.
func (n *Network) reviewRivalries() {
	var changed []*grid
	for _, g := range n.stale {
		if capacity := n.graph.Total(g.name).capacity(); capacity != g.Capacity {
			g.Capacity = capacity
			changed = append(changed, g)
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
