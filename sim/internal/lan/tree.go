package lan

import (
	"cmp"
	"slices"
)

// offline is the place of every node that the search did not reach. It is also
// the parent of the roots, which spares the load pass a branch.
const offline = 0

// tree is the result of the breadth-first search.
type tree struct {
	branches []branch // in search order, so a parent comes before its children
	members  []int64  // online devices in each domain
	devices  int64
	hasWan   bool
}

type branch struct {
	slot   int32
	parent int32 // a place
	uplink int32 // the link to the parent
	domain int32
}

// search rebuilds the tree, in the memory of the last one.
func (n *Network) search() {
	t := &n.tree
	t.branches = append(t.branches[:0], branch{})
	t.members, t.devices = t.members[:0], 0
	for i := range n.links {
		n.links[i].working = false
	}
	n.plantRoots()

	for place := int32(1); int(place) < len(t.branches); place++ {
		here := t.branches[place]
		if n.nodes[here.slot].Role == Device {
			t.members[here.domain]++
			t.devices++
		}
		for _, p := range n.nodes[here.slot].ports {
			next, link := &n.nodes[p.neighbour], &n.links[p.link]
			if link.Down || !next.awake {
				continue
			}
			link.working = true
			if next.place != offline {
				continue
			}
			domain := here.domain
			if next.Split {
				domain = t.newDomain()
			}
			next.place = int32(len(t.branches))
			t.branches = append(t.branches, branch{p.neighbour, place, p.link, domain})
		}
	}
	n.builds++
}

// plantRoots takes every node offline and queues those that the search starts from.
func (n *Network) plantRoots() {
	t := &n.tree
	lowest := -1
	for slot := range n.nodes {
		node := &n.nodes[slot]
		node.place = offline
		if node.Role == Wan {
			t.branches = append(t.branches, branch{slot: int32(slot)})
		}
		if node.Role != 0 && (lowest < 0 || node.ID < n.nodes[lowest].ID) {
			lowest = slot
		}
	}
	t.hasWan = len(t.branches) > 1
	if !t.hasWan && lowest >= 0 && n.nodes[lowest].awake {
		t.branches = append(t.branches, branch{slot: int32(lowest)})
	}
	roots := t.branches[1:]
	slices.SortFunc(roots, func(a, b branch) int { return cmp.Compare(n.nodes[a.slot].ID, n.nodes[b.slot].ID) })
	for i := range roots {
		roots[i].domain = t.newDomain()
		n.nodes[roots[i].slot].place = int32(i + 1)
	}
}

func (t *tree) newDomain() int32 {
	t.members = append(t.members, 0)
	return int32(len(t.members) - 1)
}

// Builds counts the times that the tree has been built. Who is online changes
// only when it does.
func (n *Network) Builds() int64 { return n.builds }

// Online reports whether the search reached a node.
func (n *Network) Online(slot int32) bool { return n.nodes[slot].place != offline }

// Served reports whether a node is online through a wan.
func (n *Network) Served(slot int32) bool { return n.tree.hasWan && n.Online(slot) }

// ServedDevices counts the devices that are online through a wan.
func (n *Network) ServedDevices() int64 {
	if !n.tree.hasWan {
		return 0
	}
	return n.tree.devices
}

// Parent returns the node from which the search reached this one.
func (n *Network) Parent(slot int32) (parent int32, ok bool) {
	place := n.branchOf(slot).parent
	return n.tree.branches[place].slot, place != offline
}

// Domain returns an online node's broadcast domain.
func (n *Network) Domain(slot int32) int32 { return n.branchOf(slot).domain }

// Members counts the online devices of a domain.
func (n *Network) Members(domain int32) int64 { return n.tree.members[domain] }

// Working reports whether a link is up with both ends online.
func (n *Network) Working(link int32) bool { return n.links[link].working }

// Child returns the node whose way to its root a link is. A standby link has none.
func (n *Network) Child(link int32) (slot int32, ok bool) {
	for _, end := range n.links[link].Ends {
		if b := n.branchOf(end); b.parent != offline && b.uplink == link {
			return end, true
		}
	}
	return 0, false
}

func (n *Network) branchOf(slot int32) branch { return n.tree.branches[n.nodes[slot].place] }
