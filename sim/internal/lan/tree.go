package lan

import "cmp"

// tree is the breadth-first search from all that provide one service.
type tree struct {
	service  Service
	branches []branch // by slot
	flows    flows
	severed  slotSet // nodes that have lost the way that they had

	offers                    []offer
	fallen, wave, next, queue []int32
}

// plant makes sure that a service has a tree.
func (n *Network) plant(service Service) {
	if n.treeOf(service) == nil {
		t := &tree{service: service, branches: make([]branch, len(n.nodes), cap(n.nodes))}
		t.flows.add(none, offline)
		n.trees = append(n.trees, t)
		n.main = n.trees[0]
	}
}

// treeOf is nil for a service that has never had a host.
func (n *Network) treeOf(service Service) *tree {
	for _, t := range n.trees {
		if t.service == service {
			return t
		}
	}
	return nil
}

// branch is where a node hangs in a tree. It is zero while the search does not reach the node.
type branch struct {
	level
	id     int32
	place  int32 // among the flows
	parent int32 // none for a root
	uplink int32 // the link to the parent, which may be air
	jump   int32 // a far ancestor
}

// level is how late the search comes to a node.
type level struct {
	// search is fromProviders or fromStandIn, or else the id of the host from which a later search began.
	search int32
	depth  int32
}

const fromProviders, fromStandIn = -1, -2

func (l level) compare(other level) int {
	if l.search != other.search {
		return cmp.Compare(l.search, other.search)
	}
	return cmp.Compare(l.depth, other.depth)
}

func (b *branch) online() bool { return b.place != offline }

// routed reports whether the node has a way to the tree's service.
func (b *branch) routed() bool { return b.search == fromProviders }

// carries reports whether the tree's shares flow here. They do towards a stand-in, and not towards a host that is a root for want of a wan.
func (b *branch) carries() bool { return b.search < 0 }

func (b *branch) hangsFrom(slot int32) bool { return b.online() && b.parent == slot }

// flowOf is that of the place offline, whose load is zero, for a node that is not in the tree.
func (t *tree) flowOf(slot int32) *flow { return &t.flows.at[t.branches[slot].place] }

// searchOrder compares two nodes of the tree by when the search reaches them: by
// their levels, and then by the ids at which their paths part.
func (t *tree) searchOrder(slotA, slotB int32) int {
	a, b := &t.branches[slotA], &t.branches[slotB]
	if a.level != b.level {
		return a.compare(b.level)
	}
	for a.parent != b.parent {
		if a.jump != b.jump {
			a, b = &t.branches[a.jump], &t.branches[b.jump]
		} else {
			a, b = &t.branches[a.parent], &t.branches[b.parent]
		}
	}
	return cmp.Compare(a.id, b.id)
}

// jumpBelow is the jump of a node's children. Two jumps of one length merge into
// a longer one, so that searchOrder climbs any depth in logarithmic time.
func (t *tree) jumpBelow(parent int32) int32 {
	from := &t.branches[parent]
	via := &t.branches[from.jump]
	if from.depth-via.depth == via.depth-t.branches[via.jump].depth {
		return via.jump
	}
	return parent
}

// subtree lists a node of a tree and those below it, down to the first that are
// not wanted. The slice is good until the next call.
func (n *Network) subtree(t *tree, top int32, wanted func(slot int32) bool) []int32 {
	queue := t.queue[:0]
	queue = append(queue, top)
	for i := 0; i < len(queue); i++ {
		for _, p := range n.nodes[queue[i]].ports {
			if t.branches[p.neighbour].hangsFrom(queue[i]) && wanted(p.neighbour) {
				queue = append(queue, p.neighbour)
			}
		}
	}
	t.queue = queue
	return queue
}

func everyNode(int32) bool { return true }

// childIn returns the node whose way to its root a link is.
func (n *Network) childIn(t *tree, link int32) (slot int32, ok bool) {
	for _, end := range n.links[link].Ends {
		if b := &t.branches[end]; b.online() && b.uplink == link {
			return end, true
		}
	}
	return 0, false
}

// Builds counts the times that the trees have been built or mended. Who is online
// changes only when it does.
func (n *Network) Builds() int64 { return n.builds }

// Trees counts the passes that new traffic takes.
func (n *Network) Trees() int { return max(len(n.trees), 1) }

// Online reports whether the main search reached a node.
func (n *Network) Online(slot int32) bool { return n.main.branches[slot].online() }

// Parent returns the node from which the main search reached this one.
func (n *Network) Parent(slot int32) (parent int32, ok bool) {
	if b := &n.main.branches[slot]; b.online() && b.parent != none {
		return b.parent, true
	}
	return 0, false
}

// Working reports whether a link is up with both ends online.
func (n *Network) Working(link int32) bool { return n.links[link].working }

// Child is the end of a link that the main search reached by it. A standby link has none.
func (n *Network) Child(link int32) (slot int32, ok bool) { return n.childIn(n.main, link) }
