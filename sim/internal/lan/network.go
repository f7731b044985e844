// Package lan works out who is online, what each cable carries and which
// cables drop. It knows nothing of power: its caller says who is awake.
//
// Nodes and links are named by slots, the caller's dense array indices.
package lan

import (
	"cmp"
	"iter"
	"slices"
)

// Role is how a node treats traffic.
type Role uint8

// The roles. The zero Role marks a slot that holds no node.
const (
	Device Role = iota + 1
	Hub
	Switch
	Wan
)

// Node is a part on the LAN. Rates are in kbit/s.
type Node struct {
	ID    int32
	Role  Role
	Split bool
	Bus   int64
	// A device demands Fixed plus the figure for its Habit in the tick's Traffic.
	Habit int32
	Fixed int64
}

// Link is a cable between two node slots.
type Link struct {
	Ends     [2]int32
	Capacity int64
	Down     bool
	Loss     int64
}

type node struct {
	Node
	awake bool
	ports []port // in order of the neighbour's id, which is the order of the search
	place int32  // in the tree; offline when zero
}

type port struct{ neighbourID, neighbour, link int32 }

type link struct {
	Link
	working bool
	watched bool
}

// Network is one site's LAN. The zero Network is empty and ready to use.
// Its queries answer for the last Evaluate.
type Network struct {
	nodes []node
	links []link

	tree     tree
	reshaped bool // the tree is out of date
	builds   int64

	scales   Scales  // those that flows were tuned for
	flows    []flow  // by place
	habits   []int64 // scaled
	strained []int32 // places that may have an overloaded cable
	watched  []int32 // links that have loss

	overloaded, dropped []int32
}

// SetNode adds a node, asleep, or changes one and keeps its links.
func (n *Network) SetNode(slot int32, spec Node) {
	n.nodes = grow(n.nodes, slot)
	if n.nodes[slot].Node != spec {
		n.nodes[slot].Node = spec
		n.touch(slot)
	}
}

// RemoveNode takes away a node that has no links.
func (n *Network) RemoveNode(slot int32) {
	n.touch(slot)
	n.nodes[slot] = node{}
}

// SetAwake says whether the search may enter a node.
func (n *Network) SetAwake(slot int32, awake bool) {
	if n.nodes[slot].awake != awake {
		n.nodes[slot].awake = awake
		n.touch(slot)
	}
}

// Awake reports whether the search may enter a node.
func (n *Network) Awake(slot int32) bool { return n.nodes[slot].awake }

// touch marks the tree out of date, unless the node could not be in it.
func (n *Network) touch(slot int32) {
	node := &n.nodes[slot]
	if len(node.ports) > 0 || node.place != offline || node.Role == Wan || !n.tree.hasWan {
		n.reshaped = true
	}
}

// AddLink joins two nodes.
func (n *Network) AddLink(slot int32, spec Link) {
	n.links = grow(n.links, slot)
	n.links[slot].Link = spec
	for side, end := range spec.Ends {
		other := spec.Ends[1-side]
		plug := port{n.nodes[other].ID, other, slot}
		ports := n.nodes[end].ports
		at, _ := slices.BinarySearchFunc(ports, plug, func(a, b port) int {
			return cmp.Compare(a.neighbourID, b.neighbourID)
		})
		n.nodes[end].ports = slices.Insert(ports, at, plug)
	}
	if spec.Loss > 0 {
		n.watch(slot)
	}
	n.reshaped = true
}

// RemoveLink takes a link away.
func (n *Network) RemoveLink(slot int32) {
	gone := &n.links[slot]
	for _, end := range gone.Ends {
		n.nodes[end].ports = slices.DeleteFunc(n.nodes[end].ports, func(p port) bool { return p.link == slot })
	}
	*gone = link{watched: gone.watched}
	n.reshaped = true
}

// Link returns a link as it stands now.
func (n *Network) Link(slot int32) Link { return n.links[slot].Link }

// Between finds the link that joins two nodes.
func (n *Network) Between(a, b int32) (slot int32, ok bool) {
	for _, p := range n.nodes[a].ports {
		if p.neighbour == b {
			return p.link, true
		}
	}
	return 0, false
}

// Links yields a node's links in order of the id at their far end.
func (n *Network) Links(slot int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, p := range n.nodes[slot].ports {
			if !yield(p.link) {
				return
			}
		}
	}
}

// PortsUsed counts a node's links, those that are down included.
func (n *Network) PortsUsed(slot int32) int { return len(n.nodes[slot].ports) }

func grow[T any](items []T, slot int32) []T {
	if missing := int(slot) + 1 - len(items); missing > 0 {
		return append(items, make([]T, missing)...)
	}
	return items
}
