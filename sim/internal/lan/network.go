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
	branch
	awake bool
	ports []port // in order of the neighbour's id
}

type port struct{ neighbourID, neighbour, link int32 }

type link struct {
	Link
	working bool
	watched bool
}

// Network is one site's LAN. The zero Network is empty and ready to use.
// Edits are only noted, and queries answer for the last Evaluate.
type Network struct {
	// Spend, if set, is told of the work of mending the tree, since one edit can move all of it.
	Spend func(effort int)
	steps int

	nodes []node
	links []link
	wans  int

	edited  slotSet // nodes that may have a new way to a root
	severed slotSet // nodes that have lost the way that they had
	untuned slotSet // nodes whose flows and links are out of date
	news    slotSet // nodes for ServiceChanges to report

	tree    tree
	domains domains
	flows   flows

	traffic Traffic // of the last Evaluate
	habits  []int64 // scaled
	chatter int64   // scaled

	watched             []int32 // links that have loss
	overloaded, dropped []int32
}

// Evaluate brings the tree and the loads up to date. New traffic takes one pass
// over the nodes online. Edits cost in proportion to the nodes that they move.
func (n *Network) Evaluate(traffic Traffic) {
	n.flows.begin()
	if len(n.edited.slots) > 0 || n.tree.builds == 0 {
		n.mend()
		n.numberDomains()
		n.reviseAllowances()
	}
	changed := n.setTraffic(traffic)
	n.tune()
	n.flows.settle(n.habits, changed)
	if n.flows.sparse() {
		n.flows.compact(func(slot, place int32) { n.nodes[slot].place = place })
	}
}

// step counts the handling of one node, and of so many ports.
func (n *Network) step(ports int) { n.count(6 + ports) }

// count tells Spend of work, of which one is about a look at a port.
func (n *Network) count(steps int) {
	const perEffort = 128
	if n.steps += steps; n.steps >= perEffort {
		if n.Spend != nil {
			n.Spend(n.steps / perEffort)
		}
		n.steps %= perEffort
	}
}

// SetNode adds a node, asleep, or changes one and keeps its links.
func (n *Network) SetNode(slot int32, spec Node) {
	n.nodes, n.domains.byHead = grow(n.nodes, slot), grow(n.domains.byHead, slot)
	n.news.add(slot)
	node := &n.nodes[slot]
	if node.Node == spec {
		return
	}
	if node.Role == Wan {
		n.wans--
	}
	if spec.Role == Wan {
		n.wans++
	}
	node.Node = spec
	n.touch(slot)
}

// RemoveNode takes away a node that has no links.
func (n *Network) RemoveNode(slot int32) {
	n.SetNode(slot, Node{})
	n.nodes[slot].awake = false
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

// touch notes a change to a node, unless it could not be in the tree.
func (n *Network) touch(slot int32) {
	node := &n.nodes[slot]
	if len(node.ports) > 0 || node.online() || node.Role == Wan || !n.tree.hasWan {
		n.edited.add(slot)
		n.severed.add(slot)
	}
}

// touchLink notes that a link has come, or is about to go or go down.
func (n *Network) touchLink(link int32) {
	for _, end := range n.links[link].Ends {
		n.edited.add(end)
	}
	if child, ok := n.Child(link); ok {
		n.severed.add(child)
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
	n.touchLink(slot)
}

// RemoveLink takes a link away.
func (n *Network) RemoveLink(slot int32) {
	n.touchLink(slot)
	gone := &n.links[slot]
	for _, end := range gone.Ends {
		n.nodes[end].ports = slices.DeleteFunc(n.nodes[end].ports, func(p port) bool { return p.link == slot })
	}
	*gone = link{watched: gone.watched}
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

// SetLoss changes a link's loss, which no load depends on.
func (n *Network) SetLoss(slot int32, loss int64) {
	if n.links[slot].Loss != loss {
		n.links[slot].Loss = loss
		n.watch(slot)
	}
}

// Lossy lists every link that has loss, and perhaps some others. The caller must not change it.
func (n *Network) Lossy() []int32 { return n.watched }
