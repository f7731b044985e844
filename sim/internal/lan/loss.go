package lan

// LossLimit is the most loss that a cable survives: six seconds at capacity.
const LossLimit = 360 * Full

// Advance charges the evaluated tick's loss. It returns the links that began to
// gather loss and those that it took down, in no set order. The slices are good
// until the next call.
func (n *Network) Advance() (overloaded, dropped []int32) {
	if !n.Slows {
		for _, slot := range n.strainedNodes() {
			for _, p := range n.nodes[slot].cables() {
				n.watch(p.link)
			}
		}
	}
	n.overloaded, n.dropped = n.overloaded[:0], n.dropped[:0]
	lossy := n.watched[:0]
	for _, slot := range n.watched {
		link := &n.links[slot]
		if stress := n.Stress(slot); stress > Full && !n.Slows {
			if link.Loss == 0 {
				n.overloaded = append(n.overloaded, slot)
			}
			link.Loss += stress
		} else {
			link.Loss = max(link.Loss-Full, 0)
		}
		if link.Loss > LossLimit {
			link.Down, link.Loss = true, 0
			n.dropped = append(n.dropped, slot)
			n.touchLink(slot)
		}
		if link.watched = link.Loss > 0; link.watched {
			lossy = append(lossy, slot)
		}
	}
	n.watched = lossy
	return n.overloaded, n.dropped
}

func (n *Network) watch(slot int32) {
	if !n.links[slot].watched {
		n.links[slot].watched = true
		n.watched = append(n.watched, slot)
	}
}
