package power

import (
	"slices"

	"busbar/sim/internal/dynconn"
)

// coversPerEffort is how many pairs of a consumer and a node that covers it are handled for one effort.
const coversPerEffort = 32

type consumer struct {
	Consumer
	coveredBy []dynconn.Vertex
	pole      dynconn.Vertex // the node whose tally counts it, or NoVertex

	working bool
	lit     bool // as last reported
	// torn says that its covering nodes are not linked among themselves, so that
	// they are in different grids, or could be after an edit far away.
	torn bool
	// newCover says that torn has to be worked out again.
	newCover                bool
	isUnplaced, isUndecided bool
}

// placeConsumers finds the nodes that cover each new consumer.
func (n *Network) placeConsumers() {
	for _, slot := range n.unplaced {
		c := n.consumerIn(slot)
		if c == nil || !c.isUnplaced {
			continue
		}
		c.isUnplaced = false
		n.spend(1)
		for _, e := range n.nodesNear(c.At) {
			if n.nodes[e.Slot].covers(c.At) {
				n.cover(dynconn.Vertex(e.Slot), slot)
			}
		}
	}
	n.unplaced = n.unplaced[:0]
}

// coverAround brings the consumers in a new node's square under its cover.
func (n *Network) coverAround(v dynconn.Vertex) {
	added := &n.nodes[v]
	if added.Cover == 0 {
		return
	}
	n.widestCover = max(n.widestCover, added.Cover)
	lo, hi := added.At.Around(added.Cover / 2)
	n.found = n.consumersAt.InBox(n.found[:0], lo, hi)
	n.spend(len(n.found) / coversPerEffort)
	added.covered = make([]int32, 0, len(n.found))
	for _, e := range n.found {
		n.cover(v, e.Slot)
	}
}

func (n *Network) cover(v dynconn.Vertex, slot int32) {
	c := n.consumerIn(slot)
	n.changeCover(slot)
	c.coveredBy = append(c.coveredBy, v)
	n.nodes[v].covered = append(n.nodes[v].covered, slot)
}

// uncoverAround frees the consumers of a node that is leaving.
func (n *Network) uncoverAround(v dynconn.Vertex) {
	for _, slot := range n.nodes[v].covered {
		c := n.consumerIn(slot)
		n.changeCover(slot)
		c.coveredBy = without(c.coveredBy, v)
		if c.pole == v {
			n.feed(c, dynconn.NoVertex)
		}
	}
	n.nodes[v].covered = nil
}

// withdraw takes a consumer that is leaving off every list and tally.
func (n *Network) withdraw(slot int32) {
	c := n.consumerIn(slot)
	n.setTorn(c, false)
	n.feed(c, dynconn.NoVertex)
	for _, v := range c.coveredBy {
		n.nodes[v].covered = without(n.nodes[v].covered, slot)
	}
}

// changeCover comes before any change to the nodes that cover a consumer.
func (n *Network) changeCover(slot int32) {
	c := n.consumerIn(slot)
	n.setTorn(c, false)
	c.newCover = true
	n.reconsider(slot)
}

// reconsider has a slot's consumer, if there is one, choose its pole again.
func (n *Network) reconsider(slot int32) {
	if c := n.consumerIn(slot); c != nil && !c.isUndecided {
		c.isUndecided = true
		n.undecided = append(n.undecided, slot)
	}
}

func (n *Network) choosePoles() {
	for _, slot := range n.undecided {
		c := n.consumerIn(slot)
		if c == nil || !c.isUndecided {
			continue
		}
		n.spend(1 + len(c.coveredBy)/coversPerEffort)
		if c.newCover {
			n.setTorn(c, !n.linkedTogether(c.coveredBy))
		}
		c.isUndecided, c.newCover = false, false
		n.feed(c, n.bestPole(c))
		if c.torn {
			n.enterRivalries(slot)
		} else if c.lit && c.pole == dynconn.NoVertex {
			n.stranded = append(n.stranded, slot)
		}
	}
	n.undecided = n.undecided[:0]
}

// bestPole is the rule for consumers: the highest capacity of island, then the lowest id.
func (n *Network) bestPole(c *consumer) dynconn.Vertex {
	best, bestCapacity := dynconn.NoVertex, int64(-1)
	for _, v := range c.coveredBy {
		var capacity int64
		if c.torn { // otherwise they are all in one grid
			capacity = n.gridAt(v).strength
		}
		if capacity > bestCapacity || capacity == bestCapacity && n.nodes[v].ID < n.nodes[best].ID {
			best, bestCapacity = v, capacity
		}
	}
	return best
}

// linkedTogether reports whether some nodes are connected by links among
// themselves alone. It reorders them.
func (n *Network) linkedTogether(vertices []dynconn.Vertex) bool {
	reached := 1
	for from := 0; from < reached && reached < len(vertices); from++ {
		for i := reached; i < len(vertices); i++ {
			if n.nodes[vertices[from]].linksTo(&n.nodes[vertices[i]].Node) {
				vertices[reached], vertices[i] = vertices[i], vertices[reached]
				reached++
			}
		}
	}
	return reached >= len(vertices)
}

func (n *Network) setTorn(c *consumer, torn bool) {
	if c.torn != torn {
		for _, v := range c.coveredBy {
			n.graph.Value(v).torn += oneIf(torn) - oneIf(c.torn)
		}
		c.torn = torn
	}
}

func (n *Network) feed(c *consumer, pole dynconn.Vertex) {
	if c.pole != pole {
		n.touched = append(n.touched, c.pole, pole)
		n.book(c, -1)
		c.pole = pole
		n.book(c, +1)
	}
}

// book adds a consumer to its pole's tally, or with a sign of -1 takes it off.
func (n *Network) book(c *consumer, sign int32) {
	if c.pole == dynconn.NoVertex {
		return
	}
	t := n.graph.Value(c.pole)
	t.demand += int64(sign) * c.Draw
	t.consumers += sign
	t.counted += sign * oneIf(c.Counted)
	t.working += sign * oneIf(c.working)
	t.lit += sign * oneIf(c.lit)
}

func oneIf(condition bool) int32 {
	if condition {
		return 1
	}
	return 0
}

// without removes an item that is in the slice, and does not keep the order.
func without[T comparable](items []T, item T) []T {
	last := len(items) - 1
	items[slices.Index(items, item)] = items[last]
	return items[:last]
}
