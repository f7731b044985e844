package lan

import "math"

// Each flow has a limit, and while the flows keep to theirs no cable or bus is overloaded. Limits
// decide which cables a tick looks at, and never what it finds. Where several trees use one cable or
// bus, each may have what it carries now and an equal part of what is left. One that outgrows its
// part has the room shared out again, which is seldom, since demand drifts slowly.

// setLimits sets those of an online node afresh, and may lower its neighbours'.
func (n *Network) setLimits(slot int32) {
	for _, t := range n.trees {
		t.flowOf(slot).safe = math.MaxInt64
	}
	node, uplink := &n.nodes[slot], n.main.branches[slot].uplink
	alone := len(n.trees) == 1 // so there is nothing to share out
	ownBroadcast, onCables := n.domainOf(slot).mostBroadcast(n.chatter), int64(0)
	for _, p := range node.cables() {
		link, broadcast := &n.links[p.link], ownBroadcast
		if !link.working {
			continue
		}
		if n.nodes[p.neighbour].head != node.head {
			broadcast = n.domainOfLink(p.link).mostBroadcast(n.chatter)
		}
		onCables += broadcast
		switch room := mostWithin(link.Capacity) - broadcast; {
		case room < 0, alone && p.link == uplink: // where room is below zero, broadcast alone may be an overload
			n.limit(n.main, slot, room)
		case !alone && n.leavesBy(slot, p.link):
			n.shareLink(p.link, room)
		}
	}
	onBus := ownBroadcast
	if node.Role == Hub {
		onBus = onCables
	}
	switch room := mostWithin(node.Bus) - onBus; {
	case node.Bus == 0:
	case alone && node.Role != Hub:
		n.limit(n.main, slot, room)
	default:
		n.shareBus(slot, room)
	}
}

// leavesBy reports whether a link is a node's way to the root of any tree.
func (n *Network) leavesBy(slot, link int32) bool {
	for _, t := range n.trees {
		if b := &t.branches[slot]; b.uplink == link && b.online() {
			return true
		}
	}
	return false
}

func (n *Network) shareLink(link int32, room int64) {
	var users int64
	for _, t := range n.trees {
		if child, ok := n.childIn(t, link); ok {
			users, room = users+1, room-t.flowOf(child).below
		}
	}
	each := divideDown(room, users)
	for _, t := range n.trees {
		if child, ok := n.childIn(t, link); ok {
			n.limit(t, child, t.flowOf(child).below+each)
		}
	}
}

func (n *Network) shareBus(slot int32, room int64) {
	var crossings int64
	for _, t := range n.trees {
		if t.branches[slot].online() {
			crossings, room = crossings+n.crossings(t, slot), room-n.crossings(t, slot)*t.flowOf(slot).below
		}
	}
	each := divideDown(room, crossings)
	for _, t := range n.trees {
		if t.branches[slot].online() {
			n.limit(t, slot, t.flowOf(slot).below+each)
		}
	}
}

// limit never raises one.
func (n *Network) limit(t *tree, slot int32, most int64) {
	f := t.flowOf(slot)
	if f.safe = min(f.safe, most); f.below > most {
		n.strained.add(slot)
	}
}

// strainedNodes lists the nodes that are past a limit. Every overloaded link has one at an end.
func (n *Network) strainedNodes() []int32 {
	if len(n.trees) > 1 {
		for _, slot := range n.strained.slots {
			if n.pastLimit(slot) {
				n.visit(slot)
				n.setLimits(slot)
			}
		}
	}
	n.strained.keep(n.pastLimit)
	return n.strained.slots
}

func (n *Network) pastLimit(slot int32) bool {
	for _, t := range n.trees {
		if f := t.flowOf(slot); t.branches[slot].online() && f.below > f.safe {
			return true
		}
	}
	return false
}

// mostWithin is the highest load whose stress, rounded down, is not above Full.
func mostWithin(capacity int64) int64 { return (capacity*(Full+1) - 1) / Full }

// divideDown rounds a negative quotient down too.
func divideDown(total, parts int64) int64 {
	if total < 0 {
		total -= parts - 1
	}
	return total / parts
}
