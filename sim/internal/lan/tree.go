package lan

import "cmp"

// tree is what is known of the breadth-first tree as a whole.
type tree struct {
	devices int64 // online
	builds  int64
	hung    int64 // counts the times that a node has been given a place
	hasWan  bool
	// With no wan, the node with the lowest id stands in as the root.
	standIn    int32
	hasStandIn bool

	offers            []offer
	wave, next, queue []int32
}

// branch is where a node hangs in the tree. It is zero while the node is offline.
type branch struct {
	place  int32 // among the flows
	parent int32 // none for a root
	uplink int32 // the link to the parent
	jump   int32 // a far ancestor
	depth  int32
	head   int32 // the node that starts its domain
	member bool  // it was a device when it was hung
}

func (b *branch) online() bool { return b.place != offline }

func (b *branch) hangsFrom(slot int32) bool { return b.online() && b.parent == slot }

// searchOrder compares two online nodes by when the search reaches them: the
// shallower first, and then by the ids at which their paths part.
func (n *Network) searchOrder(slotA, slotB int32) int {
	a, b := &n.nodes[slotA], &n.nodes[slotB]
	if a.depth != b.depth {
		return cmp.Compare(a.depth, b.depth)
	}
	for a.parent != b.parent {
		if a.jump != b.jump {
			a, b = &n.nodes[a.jump], &n.nodes[b.jump]
		} else {
			a, b = &n.nodes[a.parent], &n.nodes[b.parent]
		}
	}
	return cmp.Compare(a.ID, b.ID)
}

// jumpBelow is the jump of a node's children. Two jumps of one length merge into
// a longer one, so that searchOrder climbs any depth in logarithmic time.
func (n *Network) jumpBelow(parent int32) int32 {
	from := &n.nodes[parent]
	via := &n.nodes[from.jump]
	if from.depth-via.depth == via.depth-n.nodes[via.jump].depth {
		return via.jump
	}
	return parent
}

// subtree lists an online node and those below it, down to the first that are
// not wanted. The slice is good until the next call.
func (n *Network) subtree(top int32, wanted func(*node) bool) []int32 {
	queue := n.tree.queue[:0]
	queue = append(queue, top)
	for i := 0; i < len(queue); i++ {
		for _, p := range n.nodes[queue[i]].ports {
			if child := &n.nodes[p.neighbour]; child.hangsFrom(queue[i]) && wanted(child) {
				queue = append(queue, p.neighbour)
			}
		}
	}
	n.tree.queue = queue
	return queue
}

// Builds counts the times that the tree has been built or mended. Who is online
// changes only when it does.
func (n *Network) Builds() int64 { return n.tree.builds }

// Online reports whether the search reached a node.
func (n *Network) Online(slot int32) bool { return n.nodes[slot].online() }

// Served reports whether a node is online through a wan.
func (n *Network) Served(slot int32) bool { return n.tree.hasWan && n.Online(slot) }

// ServiceChanges reports, once each, the slots that have been set or removed since
// the last call, and those whose service may have changed.
func (n *Network) ServiceChanges(report func(slot int32, served bool)) {
	for _, slot := range n.news.slots {
		n.step(0)
		report(slot, n.Served(slot))
	}
	n.news.clear()
}

// ServedDevices counts the devices that are online through a wan.
func (n *Network) ServedDevices() int64 {
	if !n.tree.hasWan {
		return 0
	}
	return n.tree.devices
}

// Parent returns the node from which the search reached this one.
func (n *Network) Parent(slot int32) (parent int32, ok bool) {
	if node := &n.nodes[slot]; node.online() && node.parent != none {
		return node.parent, true
	}
	return 0, false
}

// Working reports whether a link is up with both ends online.
func (n *Network) Working(link int32) bool { return n.links[link].working }

// Child returns the node whose way to its root a link is. A standby link has none.
func (n *Network) Child(link int32) (slot int32, ok bool) {
	for _, end := range n.links[link].Ends {
		if node := &n.nodes[end]; node.online() && node.uplink == link {
			return end, true
		}
	}
	return 0, false
}
