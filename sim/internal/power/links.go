package power

import (
	"slices"

	"busbar/sim/internal/dynconn"
)

// The rules link every pair in reach, but the graph is told of only a few. Each
// node answers for its links to older nodes. It takes them nearest first, and
// leaves out any node that one already taken links to over a shorter distance.
//
// By induction on age, that connects just what the rules connect. It keeps
// about six links a node at most, sources aside, and a minimum spanning forest
// among them. A new node changes nobody else's links, so taking it away again
// restores the graph exactly.

// NeighboursPerEffort is how many nodes in reach of a new one are weighed for one effort.
const NeighboursPerEffort = 32

// candidate is an older node that a node links to under the rules.
type candidate struct {
	vertex dynconn.Vertex
	length int32 // squared
}

// missingLinks returns the links of the arriving nodes, and of those that
// answered for a link to one that is leaving.
func (n *Network) missingLinks() []dynconn.Link {
	owners := slices.Clone(n.arriving)
	for _, v := range n.leaving {
		for other := range n.graph.Neighbours(v) {
			if n.nodes[other].arrival > n.nodes[v].arrival {
				owners = append(owners, other)
			}
		}
	}
	slices.Sort(owners)

	var links []dynconn.Link
	for _, v := range slices.Compact(owners) {
		if !n.nodes[v].gone {
			links = n.appendLinksOf(links, v)
			n.spend(1 + len(n.found)/NeighboursPerEffort)
		}
	}
	return links
}

func (n *Network) appendLinksOf(links []dynconn.Link, v dynconn.Vertex) []dynconn.Link {
	for left := n.olderInReach(v); len(left) > 0; {
		nearest := left[0]
		for _, c := range left {
			if c.length < nearest.length {
				nearest = c
			}
		}
		links = append(links, dynconn.Link{A: v, B: nearest.vertex, Length: nearest.length})
		taken := &n.nodes[nearest.vertex].Node
		left = slices.DeleteFunc(left, func(c candidate) bool {
			other := &n.nodes[c.vertex].Node
			return c == nearest || taken.At.DistanceSquared(other.At) < int64(c.length) && taken.linksTo(other)
		})
	}
	return links
}

func (n *Network) olderInReach(v dynconn.Vertex) []candidate {
	owner := &n.nodes[v]
	n.found = n.nodesAt.InRadius(n.found[:0], owner.At, owner.Reach)
	n.candidates = n.candidates[:0]
	for _, e := range n.found {
		if other := &n.nodes[e.Slot]; other.arrival < owner.arrival && owner.linksTo(&other.Node) {
			n.candidates = append(n.candidates, candidate{dynconn.Vertex(e.Slot), int32(e.At.DistanceSquared(owner.At))})
		}
	}
	return n.candidates
}
