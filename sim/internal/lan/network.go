// Package lan works out who is online, what each cable carries and which
// cables drop. It knows nothing of power: its caller says who is awake.
//
// Nodes and links are named by slots, the caller's dense array indices.
package lan

import (
	"cmp"
	"iter"
	"slices"

	"busbar/sim/internal/spatial"
)

// Role is how a node treats traffic.
type Role uint8

// The roles. The zero Role marks a slot that holds no node.
const (
	Device Role = iota + 1
	Hub
	Switch
	Wan
	Host
)

// Node is a part on the LAN. Rates are in kbit/s.
type Node struct {
	ID    int32
	Role  Role
	Split bool
	// Guards means that no loop through it can storm. Only such a node may be Split.
	Guards bool
	// Serves is what a wan or a host provides.
	Serves Service
	Bus    int64
	// A device demands Fixed plus the figure for its Habit in the tick's Traffic, and divides that among its Uses.
	Fixed int64
	Habit int32
	Uses  Services
	// Leaf promises that a device never has two neighbours, so that a tree which it does not use can leave it out.
	Leaf bool
	// Watched asks ServiceChanges to report it.
	Watched bool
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
	ports []port // its cables in order of the neighbour's id, and then those it meets in the air
	wired uint8  // how many of them are cables
	awake bool
	dark  bool // see Tie
	radio bool
	standing

	// These are set as the main search reaches it.
	member  bool  // it was a device then
	head    int32 // the node that starts its domain
	cluster int32 // see loops
}

// port leads to a neighbour. Its link is a slot, or air.
type port struct{ neighbourID, neighbour, link int32 }

func (n *node) cables() []port { return n.ports[:n.wired] }

func (n *node) provides() bool { return n.Role == Wan || n.Role == Host }

type link struct {
	Link
	working bool
	watched bool
}

// Rules are the choices of a level. They must not change once a network has a node.
type Rules struct {
	// Storms means that a loop with no guard in it storms.
	Storms bool
	// Slows means that an overload slows devices down, and drops no link.
	Slows bool
	// Walled, if set, reports whether a wall stands between two tiles, and the effort of finding out.
	Walled func(from, to spatial.Point) (blocked bool, effort int)
}

// Network is one site's LAN. The zero Network is empty and ready to use.
// Edits are only noted, and queries answer for the last Evaluate.
type Network struct {
	Rules
	// Spend, if set, is told of the work of mending the trees, since one edit can move all of them.
	Spend func(effort int)
	steps int

	nodes     []node
	links     []link
	providers int // wans and hosts, awake or not

	edited   slotSet // nodes that may have a new way to a root
	untuned  slotSet // nodes whose flows, links and standing are out of date
	news     slotSet // nodes for ServiceChanges to report
	strained slotSet // nodes that may have an overloaded cable

	// main is the wans' tree, which also decides who is online. It is the
	// first of the trees, and each other is planted with its first host.
	main    *tree
	trees   []*tree
	standIn standIn
	builds  int64
	rises   int64 // counts the changes, other than of traffic, that could raise a load

	domains    domains
	airwaves   airwaves
	loops      loops
	congestion congestion
	fitDevices int64
	tied       map[int32]int32 // nodes, by link

	traffic Traffic // of the last Evaluate
	shares  shares
	chatter int64 // scaled

	watched             []int32 // links that have loss
	overloaded, dropped []int32
}

// Evaluate brings the trees and the loads up to date. New traffic takes one pass
// over the nodes of each tree. Edits cost in proportion to the nodes that they move.
func (n *Network) Evaluate(traffic Traffic) {
	n.plant(Outside)
	for _, t := range n.trees {
		t.flows.begin()
	}
	n.roam()
	if len(n.edited.slots) > 0 || n.builds == 0 {
		n.mend()
		n.numberDomains()
		n.findLoops()
		n.reviseAllowances()
	}
	changed := n.setTraffic(traffic)
	n.tune()
	for _, t := range n.trees {
		t.flows.settle(n.shares.table, changed, &n.strained)
		if t.flows.sparse() {
			t.flows.compact(func(slot, place int32) { t.branches[slot].place = place })
		}
	}
	n.congest()
}

// step counts the handling of one node, and of so many ports.
func (n *Network) step(ports int) { n.count(6 + ports) }

// visit is step for a node and all of its ports.
func (n *Network) visit(slot int32) { n.step(len(n.nodes[slot].ports)) }

const stepsPerEffort = 128

// count tells Spend of work, of which one is about a look at a port.
func (n *Network) count(steps int) {
	if n.steps += steps; n.steps >= stepsPerEffort {
		if n.Spend != nil {
			n.Spend(n.steps / stepsPerEffort)
		}
		n.steps %= stepsPerEffort
	}
}

// SetNode adds a node, asleep, or changes one and keeps its links.
func (n *Network) SetNode(slot int32, spec Node) {
	if n.plant(Outside); spec.Role == Host {
		n.plant(spec.Serves)
	}
	if int(slot) >= len(n.nodes) {
		n.nodes, n.domains.byHead = grow(n.nodes, slot), grow(n.domains.byHead, slot)
		for _, t := range n.trees {
			t.branches = grow(t.branches, slot)
		}
	}
	n.news.add(slot)
	node := &n.nodes[slot]
	if node.Node == spec {
		return
	}
	if node.provides() {
		n.providers--
		n.edited.add(slot) // the last one makes way for a stand-in, even if it was asleep
	}
	if node.Node = spec; node.provides() {
		n.providers++
	}
	n.shares.mostWays = max(n.shares.mostWays, spec.Uses.Count())
	n.touch(slot)
}

// RemoveNode takes away a node that has no links.
func (n *Network) RemoveNode(slot int32) {
	if n.nodes[slot].radio {
		n.removeRadio(slot)
	}
	n.SetNode(slot, Node{})
	n.nodes[slot].awake = false
}

// SetAwake says whether a search may enter a node.
func (n *Network) SetAwake(slot int32, awake bool) {
	if node := &n.nodes[slot]; node.awake != awake {
		node.awake = awake
		n.touchSleep(slot)
	}
}

// touchSleep notes that a node may have woken or fallen asleep.
func (n *Network) touchSleep(slot int32) {
	if n.nodes[slot].radio {
		n.airwaves.stirred.add(slot)
	}
	n.touch(slot)
}

// Awake reports whether a search may enter a node.
func (n *Network) Awake(slot int32) bool { return n.nodes[slot].awake && !n.nodes[slot].dark }

// touch notes a change to a node, unless it could not be in a tree.
func (n *Network) touch(slot int32) {
	node := &n.nodes[slot]
	if len(node.ports) > 0 || n.Online(slot) || node.provides() || !n.standIn.needless {
		n.edited.add(slot)
		for _, t := range n.trees {
			t.severed.add(slot)
		}
	}
}

// touchLink notes that a link has come, or is about to go or go down.
func (n *Network) touchLink(link int32) {
	for _, end := range n.links[link].Ends {
		n.edited.add(end)
	}
	for _, t := range n.trees {
		if child, ok := n.childIn(t, link); ok {
			t.severed.add(child)
		}
	}
}

// passes reports whether a search may leave by a port.
func (n *Network) passes(p port) bool { return p.link == air || !n.links[p.link].Down }

// AddLink joins two nodes. None may have more than 255 links.
func (n *Network) AddLink(slot int32, spec Link) {
	n.links = grow(n.links, slot)
	n.links[slot].Link = spec
	for side, end := range spec.Ends {
		node, other := &n.nodes[end], spec.Ends[1-side]
		plug := port{n.nodes[other].ID, other, slot}
		at, _ := slices.BinarySearchFunc(node.cables(), plug, func(a, b port) int {
			return cmp.Compare(a.neighbourID, b.neighbourID)
		})
		node.ports = slices.Insert(node.ports, at, plug)
		node.wired++
	}
	if spec.Loss > 0 {
		n.watch(slot)
	}
	n.touchLink(slot)
}

// RemoveLink takes a link away.
func (n *Network) RemoveLink(slot int32) {
	n.touchLink(slot)
	n.loops.unfile(slot)
	gone := &n.links[slot]
	for _, end := range gone.Ends {
		node := &n.nodes[end]
		node.ports = slices.DeleteFunc(node.ports, func(p port) bool { return p.link == slot })
		node.wired--
	}
	*gone = link{watched: gone.watched}
}

// Link returns a link as it stands now.
func (n *Network) Link(slot int32) Link { return n.links[slot].Link }

// Between finds the link that joins two nodes.
func (n *Network) Between(a, b int32) (slot int32, ok bool) {
	for _, p := range n.nodes[a].cables() {
		if p.neighbour == b {
			return p.link, true
		}
	}
	return 0, false
}

// Links yields a node's links in order of the id at their far end.
func (n *Network) Links(slot int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, p := range n.nodes[slot].cables() {
			if !yield(p.link) {
				return
			}
		}
	}
}

// FirstLink returns a node's first link, which it must have, and the node at its far end.
func (n *Network) FirstLink(slot int32) (neighbour, link int32) {
	first := n.nodes[slot].cables()[0]
	return first.neighbour, first.link
}

// PortsUsed counts a node's links, those that are down included.
func (n *Network) PortsUsed(slot int32) int { return int(n.nodes[slot].wired) }

// SetLoss changes a link's loss, which no load depends on.
func (n *Network) SetLoss(slot int32, loss int64) {
	if n.links[slot].Loss != loss {
		n.links[slot].Loss = loss
		n.watch(slot)
	}
}

// Lossy lists every link that has loss, and perhaps some others. The caller must not change it.
func (n *Network) Lossy() []int32 { return n.watched }
