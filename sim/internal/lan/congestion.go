package lan

// Choking is the most congestion under which a device stays in service.
const Choking = 2 * Full

// congestion is what overloads do to devices in a network that Slows.
type congestion struct {
	worst  []int64 // by slot: the highest stress on a device's routes, if that is an overload
	slowed []int32 // the devices that have one
	choked int64   // fit devices whose worst is above Choking

	jams []overload
	seen slotSet
}

// congest costs in proportion to what lies behind an overloaded link.
func (n *Network) congest() {
	if !n.Slows {
		return
	}
	c := &n.congestion
	c.worst = grow(c.worst, int32(len(n.nodes)-1))
	for _, slot := range c.slowed {
		c.worst[slot] = 0
	}
	c.slowed, c.choked = c.slowed[:0], 0
	n.findJams()
	for _, t := range n.trees {
		for _, jam := range c.jams {
			n.count(1)
			if child, ok := n.childIn(t, jam.link); ok && t.branches[child].routed() && !c.seen.contains(child) {
				n.holdUp(t, child, jam.stress)
			}
		}
		c.seen.clear()
	}
	for _, slot := range c.slowed {
		if n.Fit(slot) && c.worst[slot] > Choking {
			c.choked++
		}
	}
}

// findJams lists the overloaded links, the worst first, so that no node need be visited twice in a tree.
func (n *Network) findJams() {
	c := &n.congestion
	c.jams = c.jams[:0]
	for _, slot := range n.strainedNodes() {
		for _, p := range n.nodes[slot].cables() {
			c.seen.add(p.link)
		}
	}
	for _, link := range c.seen.slots {
		if stress := n.meteredStress(link); stress > Full {
			c.jams = append(c.jams, overload{link, stress})
		}
	}
	c.seen.clear()
	n.rank(c.jams)
}

// holdUp passes a stress on to the devices from a node down that use the tree.
func (n *Network) holdUp(t *tree, top int32, stress int64) {
	c := &n.congestion
	for _, slot := range n.subtree(t, top, func(below int32) bool { return !c.seen.contains(below) }) {
		n.count(2)
		if c.seen.add(slot); !n.nodes[slot].Uses.Has(t.service) {
			continue
		}
		if c.worst[slot] == 0 {
			c.slowed = append(c.slowed, slot)
		}
		c.worst[slot] = max(c.worst[slot], stress)
	}
}

// Congestion is the highest stress on a device's routes, if that is an overload and the network Slows. Otherwise it is 0.
func (n *Network) Congestion(slot int32) int64 {
	if worst := n.congestion.worst; int(slot) < len(worst) {
		return worst[slot]
	}
	return 0
}

// Slowed lists the devices that have any Congestion, in no set order. The caller must not change it.
func (n *Network) Slowed() []int32 { return n.congestion.slowed }
