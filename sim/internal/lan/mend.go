package lan

import "slices"

// A search gives each node, as its parent, the neighbour that it reaches
// first. That depends only on earlier levels, so a tree can be mended one
// level at a time, looking only beside what has moved.

// offer is a level at which a node may find a new parent.
type offer struct {
	level
	slot int32
}

// way is how a search enters a node. A root's has none for its parent and its link.
type way struct {
	level
	parent, link int32
}

func rootOf(search int32) way { return way{level{search, 0}, none, none} }

// mend makes each tree what a search from nothing would make it.
func (n *Network) mend() {
	n.chooseStandIn()
	for _, t := range n.trees {
		t.fallen, t.offers = t.fallen[:0], t.offers[:0]
		for _, slot := range t.severed.slots {
			t.fallen = append(t.fallen, n.uproot(t, slot)...)
		}
		t.severed.clear()
		for _, slot := range n.edited.slots {
			n.seekOffer(t, slot)
		}
		for _, slot := range t.fallen {
			if !n.edited.contains(slot) {
				n.seekOffer(t, slot)
			}
		}
		n.regrow(t)
	}
	n.edited.clear()
	n.builds++
}

func (n *Network) seekOffer(t *tree, slot int32) {
	n.visit(slot)
	n.untuneAround(slot)
	if way, ok := n.bestWay(t, slot); ok {
		t.offers = append(t.offers, offer{way.level, slot})
	}
}

// regrow takes up the offers, earliest first. Each node that moves makes offers
// to its neighbours, which are the next wave.
func (n *Network) regrow(t *tree) {
	offers := t.offers
	slices.SortFunc(offers, func(a, b offer) int { return a.compare(b.level) })
	for now := (level{}); len(offers)+len(t.wave) > 0; now.depth++ {
		if len(t.wave) == 0 {
			now = offers[0].level
		}
		for ; len(offers) > 0 && offers[0].level == now; offers = offers[1:] {
			t.wave = append(t.wave, offers[0].slot)
		}
		for _, slot := range t.wave {
			n.visit(slot)
			n.reconsider(t, slot)
		}
		t.wave, t.next = t.next, t.wave[:0]
	}
}

// reconsider moves a node to its best parent, if it is not there already.
func (n *Network) reconsider(t *tree, slot int32) {
	way, ok := n.bestWay(t, slot)
	if !ok || t.branches[slot].hangsFrom(way.parent) {
		return
	}
	n.uproot(t, slot) // the waves from here will reach all that fall
	n.hang(t, slot, way)
	for _, p := range n.nodes[slot].ports {
		if other := &t.branches[p.neighbour]; n.passes(p) && (!other.online() || other.compare(way.level) > 0) {
			t.next = append(t.next, p.neighbour)
		}
	}
}

// bestWay finds how the search would enter a node.
func (n *Network) bestWay(t *tree, slot int32) (best way, ok bool) {
	node := &n.nodes[slot]
	switch {
	case !n.Awake(slot), t != n.main && node.Leaf && !node.Uses.Has(t.service):
		return best, false
	case node.provides() && node.Serves == t.service:
		return rootOf(fromProviders), true
	case t == n.main && n.standIn.is(slot):
		return rootOf(fromStandIn), true
	}
	for _, p := range node.ports {
		if from := &t.branches[p.neighbour]; from.online() && n.passes(p) && (!ok || t.searchOrder(p.neighbour, best.parent) < 0) {
			best, ok = way{level{from.search, from.depth + 1}, p.neighbour, p.link}, true
		}
	}
	// A host that no earlier search reaches starts its own, so a site works locally without a wan.
	if t == n.main && node.Role == Host && (!ok || node.ID <= best.search) {
		return rootOf(node.ID), true
	}
	return best, ok
}

// hang brings a node into a tree.
func (n *Network) hang(t *tree, slot int32, way way) {
	b := branch{level: way.level, id: n.nodes[slot].ID, parent: way.parent, uplink: way.link, jump: slot}
	above := int32(offline)
	if b.parent != none {
		above, b.jump = t.branches[b.parent].place, t.jumpBelow(b.parent)
	}
	b.place = t.flows.add(slot, above)
	if t.branches[slot] = b; t == n.main {
		n.joinDomain(slot, b.parent)
	}
	n.rises++
	n.untuneAround(slot)
}

// uproot takes a node out of a tree with all that hangs from it, and returns them.
func (n *Network) uproot(t *tree, top int32) (fallen []int32) {
	if !t.branches[top].online() {
		return nil
	}
	t.flows.withdraw(t.branches[top].place)
	fallen = n.subtree(t, top, everyNode)
	for _, slot := range fallen {
		if n.visit(slot); t == n.main {
			n.leaveDomain(slot)
		}
		t.flows.remove(t.branches[slot].place)
		t.branches[slot] = branch{}
	}
	return fallen
}
