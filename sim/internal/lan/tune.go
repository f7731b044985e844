package lan

import "math"

// Tuning works out the parts of a flow that change only with the tree or the
// scales. It decides which cables Advance looks at, and never what it finds.

// headroom is the share, as one part in so many, by which a domain may grow or
// shrink before it is tuned again. So one device costs little in a large domain.
const headroom = 32

// reviseAllowances untunes the domains that have left their headroom.
func (n *Network) reviseAllowances() {
	for _, head := range n.domains.recounted.slots {
		d := &n.domains.byHead[head]
		room := d.members / headroom
		if d.members <= d.allowance && d.allowance <= d.members+2*room {
			continue
		}
		d.allowance = d.members + room
		if !n.Online(head) || n.nodes[head].place >= n.flows.fresh {
			continue // it moved whole, so it is untuned already
		}
		for _, slot := range n.subtree(head, func(below *node) bool { return below.head == head }) {
			n.untuneAround(slot)
		}
	}
	n.domains.recounted.clear()
}

// untuneAround includes the neighbours, whose cables may carry the node's broadcast.
func (n *Network) untuneAround(slot int32) {
	n.untuned.add(slot)
	for _, p := range n.nodes[slot].ports {
		n.untuned.add(p.neighbour)
	}
}

func (n *Network) tune() {
	for _, slot := range n.untuned.slots {
		n.step(n.PortsUsed(slot))
		node := &n.nodes[slot]
		for _, p := range node.ports {
			link := &n.links[p.link]
			link.working = !link.Down && node.online() && n.Online(p.neighbour)
		}
		if node.online() {
			f := &n.flows.at[node.place]
			f.habit, f.fixed, f.safe = node.Habit, n.scaled(node.Fixed), n.safeDemand(slot)
		}
	}
	n.untuned.clear()
}

// safeDemand is negative where broadcast alone may be an overload.
func (n *Network) safeDemand(slot int32) int64 {
	node := &n.nodes[slot]
	safe, onCables := int64(math.MaxInt64), int64(0)
	for _, p := range node.ports {
		if link := &n.links[p.link]; link.working {
			broadcast := n.domainOfLink(p.link).allowance * n.chatter
			onCables += broadcast
			if spare := mostWithin(link.Capacity) - broadcast; spare < 0 || p.link == node.uplink {
				safe = min(safe, spare)
			}
		}
	}
	if node.Bus == 0 {
		return safe
	}
	onBus := onCables
	if node.Role != Hub {
		onBus = n.domainOf(slot).allowance * n.chatter
	}
	spare := mostWithin(node.Bus) - onBus
	if spare < 0 {
		return spare
	}
	return min(safe, spare/node.crossings())
}

// mostWithin is the highest load whose stress, rounded down, is not above Full.
func mostWithin(capacity int64) int64 { return (capacity*(Full+1) - 1) / Full }
