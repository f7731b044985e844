package lan

import (
	"cmp"
	"slices"
)

// The search gives each node, as its parent, the neighbour that it reaches
// first. That depends only on shallower nodes, so the tree can be mended one
// depth at a time, looking only beside what has moved.

// offer is a depth at which a node may find a new parent.
type offer struct{ slot, depth int32 }

// mend makes the tree what a search from nothing would make it.
func (n *Network) mend() {
	t := &n.tree
	t.hasWan = n.wans > 0
	n.chooseStandIn()
	for _, slot := range n.severed.slots {
		for _, fallen := range n.uproot(slot) {
			n.edited.add(fallen)
		}
	}
	t.offers = t.offers[:0]
	for _, slot := range n.edited.slots {
		n.step(n.PortsUsed(slot))
		n.untuneAround(slot)
		if way, ok := n.bestWay(slot); ok {
			t.offers = append(t.offers, offer{slot, n.depthBelow(way.neighbour)})
		}
	}
	n.severed.clear()
	n.edited.clear()
	n.regrow(t.offers)
	t.builds++
}

// chooseStandIn keeps track of the root of a network that has no wan.
func (n *Network) chooseStandIn() {
	t := &n.tree
	lowest := int32(none)
	consider := func(slot int32) {
		if node := &n.nodes[slot]; node.Role != 0 && (lowest == none || node.ID < n.nodes[lowest].ID) {
			lowest = slot
		}
	}
	switch {
	case t.hasWan:
	case t.hasStandIn && !n.severed.contains(t.standIn): // only a newcomer can be lower
		consider(t.standIn)
		for _, slot := range n.edited.slots {
			consider(slot)
		}
	default:
		for slot := range int32(len(n.nodes)) {
			consider(slot)
		}
	}
	if t.hasStandIn && lowest == t.standIn {
		return
	}
	if t.hasStandIn {
		n.touch(t.standIn)
	}
	if t.standIn, t.hasStandIn = lowest, lowest != none; t.hasStandIn {
		n.touch(lowest)
	}
}

// regrow takes up offers, shallowest first. Each node that moves makes offers
// to its neighbours, which are the next wave.
func (n *Network) regrow(offers []offer) {
	t := &n.tree
	slices.SortFunc(offers, func(a, b offer) int { return cmp.Compare(a.depth, b.depth) })
	for depth := int32(0); len(offers)+len(t.wave) > 0; depth++ {
		if len(t.wave) == 0 {
			depth = offers[0].depth
		}
		for ; len(offers) > 0 && offers[0].depth == depth; offers = offers[1:] {
			t.wave = append(t.wave, offers[0].slot)
		}
		for _, slot := range t.wave {
			n.step(n.PortsUsed(slot))
			n.reconsider(slot)
		}
		t.wave, t.next = t.next, t.wave[:0]
	}
}

// reconsider moves a node to its best parent, if it is not there already.
func (n *Network) reconsider(slot int32) {
	node := &n.nodes[slot]
	way, ok := n.bestWay(slot)
	if !ok || node.hangsFrom(way.neighbour) {
		return
	}
	n.uproot(slot) // the waves from here will reach all that fall
	n.hang(slot, way)
	for _, p := range node.ports {
		if other := &n.nodes[p.neighbour]; !n.links[p.link].Down && (!other.online() || other.depth > node.depth) {
			n.tree.next = append(n.tree.next, p.neighbour)
		}
	}
}

// bestWay finds the port by which the search would enter a node. A root's leads to none.
func (n *Network) bestWay(slot int32) (way port, ok bool) {
	node := &n.nodes[slot]
	if node.Role == Wan || node.awake && n.tree.hasStandIn && slot == n.tree.standIn {
		return port{neighbour: none, link: none}, true
	}
	if !node.awake {
		return way, false
	}
	for _, p := range node.ports {
		if n.Online(p.neighbour) && !n.links[p.link].Down && (!ok || n.searchOrder(p.neighbour, way.neighbour) < 0) {
			way, ok = p, true
		}
	}
	return way, ok
}

func (n *Network) depthBelow(parent int32) int32 {
	if parent == none {
		return 0
	}
	return n.nodes[parent].depth + 1
}

// hang brings an offline node into the tree.
func (n *Network) hang(slot int32, way port) {
	node := &n.nodes[slot]
	b := branch{parent: way.neighbour, uplink: way.link, jump: slot, head: slot, member: node.Role == Device}
	above := int32(offline)
	if b.parent != none {
		parent := &n.nodes[b.parent]
		above, b.depth, b.jump = parent.place, parent.depth+1, n.jumpBelow(b.parent)
		if !node.Split {
			b.head = parent.head
		}
	}
	b.place = n.flows.add(slot, above)
	node.branch = b
	n.tree.hung++
	n.joinDomain(slot)
	n.news.add(slot)
	n.untuneAround(slot)
}

// uproot takes a node offline with all that hangs from it, and returns them.
func (n *Network) uproot(top int32) (fallen []int32) {
	if !n.Online(top) {
		return nil
	}
	n.flows.withdraw(n.nodes[top].place)
	fallen = n.subtree(top, func(*node) bool { return true })
	for _, slot := range fallen {
		n.step(n.PortsUsed(slot))
		n.leaveDomain(slot)
		n.flows.remove(n.nodes[slot].place)
		n.nodes[slot].branch = branch{}
		n.news.add(slot)
	}
	return fallen
}
