package lan

import (
	"maps"
	"slices"
)

// The main tree already joins the unguarded nodes into clusters, each within one domain and with no
// loop. So a loop must use a chord, which is a cable between unguarded nodes that the tree leaves out.
// A group of clusters has one if it has as many chords as clusters, and only those need be counted.

// StormBroadcast is the broadcast of a domain that storms, in kbit/s.
const StormBroadcast = 1_000_000

// loops files the chords under the clusters at their ends. A cluster is named by its top node.
type loops struct {
	chords   map[int32][]chordEnd // by cluster
	filed    []filing             // by chordEnd
	storming map[int32]int32      // the head of the domain that counts each cluster in a group with a loop

	changed, seen slotSet // clusters
}

// chordEnd is twice a link's slot, plus its side.
type chordEnd = int32

type filing struct {
	cluster, index int32
	isChord        bool
}

func (l *loops) file(link int32, clusters [2]int32) {
	if l.chords == nil {
		l.chords, l.storming = map[int32][]chordEnd{}, map[int32]int32{}
	}
	l.filed = grow(l.filed, 2*link+1)
	for side, cluster := range clusters {
		end := 2*link + int32(side)
		l.filed[end] = filing{cluster, int32(len(l.chords[cluster])), true}
		l.chords[cluster] = append(l.chords[cluster], end)
		l.changed.add(cluster)
	}
}

func (l *loops) clustersOf(link int32) (clusters [2]int32, isChord bool) {
	if int(2*link) >= len(l.filed) {
		return clusters, false
	}
	return [2]int32{l.filed[2*link].cluster, l.filed[2*link+1].cluster}, l.filed[2*link].isChord
}

func (l *loops) unfile(link int32) {
	if _, isChord := l.clustersOf(link); !isChord {
		return
	}
	for _, end := range [...]chordEnd{2 * link, 2*link + 1} {
		was := l.filed[end]
		ends := l.chords[was.cluster]
		last := ends[len(ends)-1]
		ends[was.index], l.filed[last].index = last, was.index
		if l.chords[was.cluster] = ends[:len(ends)-1]; len(ends) == 1 {
			delete(l.chords, was.cluster)
		}
		l.filed[end] = filing{}
		l.changed.add(was.cluster)
	}
}

// findLoops looks again at the groups whose chords have changed, or whose clusters have moved.
func (n *Network) findLoops() {
	if !n.Storms {
		return
	}
	l := &n.loops
	for _, slot := range n.untuned.slots {
		n.visit(slot)
		if head, storms := l.storming[slot]; storms && head != n.nodes[slot].head {
			l.changed.add(slot)
		}
		for _, p := range n.nodes[slot].cables() {
			n.refile(p.link)
		}
	}
	for _, cluster := range l.changed.slots {
		if !l.seen.contains(cluster) {
			group, hasLoop := n.groupOf(cluster)
			for _, member := range group {
				n.step(0)
				n.setStorming(member, hasLoop)
			}
		}
	}
	l.changed.clear()
	l.seen.clear()
}

// unguarded reports whether a link works, and has no guard at either end.
func (n *Network) unguarded(link int32) bool {
	l := &n.links[link]
	a, b := l.Ends[0], l.Ends[1]
	return !l.Down && !n.nodes[a].Guards && !n.nodes[b].Guards && n.Online(a) && n.Online(b)
}

func (n *Network) refile(link int32) {
	_, inTree := n.Child(link)
	if inTree || !n.unguarded(link) {
		n.loops.unfile(link)
		return
	}
	ends := n.links[link].Ends
	now := [2]int32{n.nodes[ends[0]].cluster, n.nodes[ends[1]].cluster}
	if was, isChord := n.loops.clustersOf(link); !isChord || was != now {
		n.loops.unfile(link)
		n.loops.file(link, now)
	}
}

// groupOf lists the clusters that chords join to one, and marks them seen.
func (n *Network) groupOf(cluster int32) (group []int32, hasLoop bool) {
	l := &n.loops
	first, ends := len(l.seen.slots), 0
	l.seen.add(cluster)
	for i := first; i < len(l.seen.slots); i++ {
		own := l.chords[l.seen.slots[i]]
		n.step(len(own))
		for _, end := range own {
			l.seen.add(l.filed[end^1].cluster)
		}
		ends += len(own)
	}
	group = l.seen.slots[first:]
	return group, ends/2 >= len(group)
}

func (n *Network) setStorming(cluster int32, storms bool) {
	count := func(head, change int32) {
		n.domains.byHead[head].looped += change
		n.domains.recounted.add(head)
	}
	if head, did := n.loops.storming[cluster]; did {
		count(head, -1)
		delete(n.loops.storming, cluster)
	}
	if storms {
		n.loops.storming[cluster] = n.nodes[cluster].head
		count(n.nodes[cluster].head, +1)
	}
}

// Storming reports whether a node is online in a domain that storms.
func (n *Network) Storming(slot int32) bool { return n.Online(slot) && n.domainOf(slot).storms }

// HasStorm reports whether any domain storms.
func (n *Network) HasStorm() bool { return len(n.loops.storming) > 0 }

// StormingHeads lists the heads of the domains that storm.
func (n *Network) StormingHeads() []int32 {
	n.count(len(n.loops.storming))
	return slices.Compact(slices.Sorted(maps.Values(n.loops.storming)))
}

// LinkStorms reports whether a link works, and belongs to a domain that storms.
func (n *Network) LinkStorms(link int32) bool {
	return n.Storms && n.Working(link) && n.domainOfLink(link).storms
}

// BusStorms reports whether a storm adds to a node's bus. A hub's may get one from the domain next to its own.
func (n *Network) BusStorms(slot int32) bool {
	node := &n.nodes[slot]
	if node.Role != Hub {
		return node.Bus > 0 && n.Storming(slot)
	}
	return slices.ContainsFunc(node.cables(), func(p port) bool { return n.LinkStorms(p.link) })
}

// Loop lists the nodes round one loop that makes a node's domain storm, or is nil. The choice owes nothing to history.
func (n *Network) Loop(slot int32) []int32 {
	if !n.Storming(slot) {
		return nil
	}
	start := int32(none)
	for cluster, head := range n.loops.storming {
		if head == n.nodes[slot].head && (start == none || n.nodes[cluster].ID < n.nodes[start].ID) {
			start = cluster
		}
	}
	n.count(len(n.loops.storming))
	cameFrom := map[int32]int32{start: none}
	for queue := []int32{start}; ; queue = queue[1:] { // the group has a loop, so the search ends at it
		here := queue[0]
		n.count(stepsPerEffort / 4)
		for _, p := range n.nodes[here].cables() {
			if p.neighbour == cameFrom[here] || !n.Working(p.link) || n.nodes[p.neighbour].Guards {
				continue
			}
			if _, met := cameFrom[p.neighbour]; met {
				return ringOf(cameFrom, here, p.neighbour)
			}
			cameFrom[p.neighbour], queue = here, append(queue, p.neighbour)
		}
	}
}

// ringOf goes from where the ways to two neighbours part, down to the first, and back up from the second.
func ringOf(cameFrom map[int32]int32, a, b int32) []int32 {
	wayTo := func(slot int32) (way []int32) {
		for ; slot != none; slot = cameFrom[slot] {
			way = append(way, slot)
		}
		slices.Reverse(way)
		return way
	}
	down, up, shared := wayTo(a), wayTo(b), 0
	for shared < min(len(down), len(up)) && down[shared] == up[shared] {
		shared++
	}
	slices.Reverse(up[shared:])
	return append(down[shared-1:], up[shared:]...)
}
