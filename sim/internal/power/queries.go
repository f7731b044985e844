package power

import (
	"cmp"
	"iter"
	"slices"

	"busbar/sim/internal/dynconn"
	"busbar/sim/internal/spatial"
)

// Grids returns every grid as of the last Evaluate, in id order.
func (n *Network) Grids() []Grid {
	grids := make([]Grid, len(n.grids))
	for i, g := range inOrder(slices.Clone(n.grids)) {
		grids[i] = n.figuresOf(g)
	}
	return grids
}

// ShortGrids yields the id and the satisfaction of each grid whose demand is not met, in id order.
func (n *Network) ShortGrids() iter.Seq2[int32, int64] {
	return func(yield func(int32, int64) bool) {
		var short []*grid
		for _, g := range n.grids {
			if g.isShort() {
				short = append(short, g)
			}
		}
		for _, g := range inOrder(short) {
			if !yield(g.id, g.satisfaction) {
				return
			}
		}
	}
}

func inOrder(grids []*grid) []*grid {
	slices.SortFunc(grids, func(a, b *grid) int { return cmp.Compare(a.id, b.id) })
	return grids
}

// GridOf returns the grid that a node is in or that a consumer draws from.
// A part added since the last Evaluate has none.
func (n *Network) GridOf(slot int32) (Grid, bool) {
	if g := n.gridOf(slot); g != nil {
		return n.figuresOf(g), true
	}
	return Grid{}, false
}

// Satisfaction is that of [Network.GridOf] alone, which is quicker to find.
func (n *Network) Satisfaction(slot int32) (thousandths int64, ok bool) {
	if g := n.gridOf(slot); g != nil {
		return g.satisfaction, true
	}
	return 0, false
}

// Islands returns every island as of the last Evaluate, in id order.
func (n *Network) Islands() (islands []Island) {
	for _, g := range n.grids {
		if g.id == g.island.id {
			islands = append(islands, g.island.figures())
		}
	}
	slices.SortFunc(islands, func(a, b Island) int { return cmp.Compare(a.ID, b.ID) })
	return islands
}

// IslandOf returns the island of [Network.GridOf].
func (n *Network) IslandOf(slot int32) (Island, bool) {
	if g := n.gridOf(slot); g != nil {
		return g.island.figures(), true
	}
	return Island{}, false
}

func (n *Network) gridOf(slot int32) *grid {
	v, ok := n.vertexIn(slot)
	if c := n.consumerIn(slot); c != nil {
		v, ok = c.pole, c.pole != dynconn.NoVertex
	}
	if !ok || n.isArriving(v) {
		return nil
	}
	return n.gridAt(v)
}

func (n *Network) isArriving(v dynconn.Vertex) bool {
	return n.nodes[v].arrival > n.arrivals-uint64(len(n.arriving))
}

// Charge returns the energy in a battery now, even with edits unsettled.
// For any other slot it is 0.
func (n *Network) Charge(slot int32) int64 {
	if v, ok := n.vertexIn(slot); ok && n.nodes[v].Source == Battery {
		return n.graph.Value(v).batteries.charge
	}
	return 0
}

// Recharged visits every battery with its charge, unless no tick has changed any since the last call.
func (n *Network) Recharged(visit func(slot int32, charge int64)) {
	for i := 0; n.recharged && i < len(n.grids); i++ {
		n.graph.Descend(n.grids[i].name, func(total *tally, v dynconn.Vertex) bool {
			if v != dynconn.NoVertex && total.batteries.count > 0 && !n.nodes[v].gone {
				visit(n.nodes[v].slot, total.batteries.charge)
			}
			return total.batteries.count > 0
		})
	}
	n.recharged = false
}

// PoleOf returns the slot of the node that a consumer draws through: the one
// with the lowest id among those of its grid that cover it.
func (n *Network) PoleOf(slot int32) (pole int32, ok bool) {
	if c := n.consumerIn(slot); c != nil && c.pole != dynconn.NoVertex {
		return n.nodes[c.pole].slot, true
	}
	return 0, false
}

// Consumers visits all that draw from the grid of a node, in no order.
func (n *Network) Consumers(node int32, visit func(slot int32, draw int64)) {
	v, ok := n.vertexIn(node)
	if !ok {
		return
	}
	n.graph.Descend(n.graph.Component(v), func(total *tally, v dynconn.Vertex) bool {
		if v != dynconn.NoVertex {
			for _, slot := range n.nodes[v].covered {
				if c := &n.slots[slot].consumer; c.pole == v {
					visit(slot, c.Draw)
				}
			}
		}
		return total.consumers > 0
	})
}

// Covering returns the slots of the nodes that cover a tile, in id order.
func (n *Network) Covering(at spatial.Point) []int32 {
	return n.slotsByID(n.nodesNear(at), func(other *Node) bool { return other.covers(at) })
}

// nodesNear returns, in the shared buffer, the nodes that might cover a tile.
func (n *Network) nodesNear(at spatial.Point) []spatial.Entry {
	lo, hi := at.Around(n.widestCover / 2)
	n.found = n.nodesAt.InBox(n.found[:0], lo, hi)
	return n.found
}

// InReach returns the slots of all the nodes that one on a tile would link to
// under the rules, in id order. A node on the tile itself is left out.
func (n *Network) InReach(at spatial.Point, reach int32, source bool) []int32 {
	probe := Node{At: at, Reach: reach}
	if source {
		probe.Source = Generator
	}
	n.found = n.nodesAt.InRadius(n.found[:0], at, reach)
	return n.slotsByID(n.found, func(other *Node) bool { return other.At != at && probe.linksTo(other) })
}

func (n *Network) slotsByID(found []spatial.Entry, keep func(*Node) bool) (slots []int32) {
	slices.SortFunc(found, func(a, b spatial.Entry) int { return cmp.Compare(n.nodes[a.Slot].ID, n.nodes[b.Slot].ID) })
	for _, e := range found {
		if other := &n.nodes[e.Slot]; keep(&other.Node) {
			slots = append(slots, other.slot)
		}
	}
	return slots
}

// Wires appends the slots of a node's neighbours in the spanning forest that is
// drawn. The forest depends on the order of edits, so it is for the view only.
func (n *Network) Wires(into []int32, slot int32) []int32 {
	if v, ok := n.vertexIn(slot); ok {
		for other, drawn := range n.graph.Neighbours(v) {
			if drawn && !n.nodes[other].gone {
				into = append(into, n.nodes[other].slot)
			}
		}
	}
	return into
}

// Route returns the slots on a short path of linked nodes, ends included, or
// nil if the ends are not nodes of one grid. Like Wires, it is for the view only.
func (n *Network) Route(from, to int32) []int32 {
	start, hasStart := n.vertexIn(from)
	end, hasEnd := n.vertexIn(to)
	if !hasStart || !hasEnd || n.graph.Component(start) != n.graph.Component(end) {
		return nil
	}
	// The search may cover a whole site, so it marks in slices and not in a map.
	towardsEnd, seen := make([]dynconn.Vertex, len(n.nodes)), make([]bool, len(n.nodes))
	towardsEnd[end], seen[end] = dynconn.NoVertex, true
	for queue := []dynconn.Vertex{end}; queue[0] != start; queue = queue[1:] {
		for other := range n.graph.Neighbours(queue[0]) {
			if !seen[other] {
				towardsEnd[other], seen[other] = queue[0], true
				queue = append(queue, other)
			}
		}
	}
	var path []int32
	for v := start; v != dynconn.NoVertex; v = towardsEnd[v] {
		path = append(path, n.nodes[v].slot)
	}
	return path
}
