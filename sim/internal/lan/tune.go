package lan

// Tuning works out the parts of a flow that change only with the trees or the scales.

// headroom is the share, as one part in so many, by which a domain may grow or
// shrink before it is tuned again. So one device costs little in a large domain.
const headroom = 32

// reviseAllowances untunes the domains that have left their headroom, or begun or ceased to storm.
func (n *Network) reviseAllowances() {
	for _, head := range n.domains.recounted.slots {
		d := &n.domains.byHead[head]
		room := d.members / headroom
		if storms := d.looped > 0; storms != d.storms {
			d.storms = storms
			n.rises++ // a large domain may be louder without its storm
		} else if d.members <= d.allowance && d.allowance <= d.members+2*room {
			continue
		}
		d.allowance = d.members + room
		if !n.Online(head) || n.main.branches[head].place >= n.main.flows.fresh {
			continue // it moved whole, so it is untuned already
		}
		for _, slot := range n.subtree(n.main, head, func(below int32) bool { return n.nodes[below].head == head }) {
			n.untuneAround(slot)
		}
	}
	n.domains.recounted.clear()
}

// untuneAround includes the neighbours, whose cables may carry the node's broadcast.
func (n *Network) untuneAround(slot int32) {
	n.untuned.add(slot)
	for _, p := range n.nodes[slot].cables() {
		n.untuned.add(p.neighbour)
	}
}

func (n *Network) tune() {
	for _, slot := range n.untuned.slots {
		node, online := &n.nodes[slot], n.Online(slot)
		n.count((6 + int(node.wired)) * len(n.trees))
		for _, p := range node.cables() {
			link := &n.links[p.link]
			link.working = !link.Down && online && n.Online(p.neighbour)
		}
		if online && node.Role == Device {
			n.setShares(slot)
		}
		if online {
			n.setLimits(slot)
		}
		n.judge(slot)
	}
	n.untuned.clear()
}

// setShares tells each tree what a device asks of it.
func (n *Network) setShares(slot int32) {
	node := &n.nodes[slot]
	ways, fixed := node.Uses.Count(), n.scaled(node.Fixed)
	if ways > 1 {
		fixed /= int64(ways)
	}
	for _, t := range n.trees {
		if b := &t.branches[slot]; node.Uses.Has(t.service) && b.carries() {
			t.flows.at[b.place].share, t.flows.at[b.place].fixed = shareOf(node.Habit, ways), fixed
		}
	}
}
