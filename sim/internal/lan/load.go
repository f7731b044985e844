package lan

import "slices"

const (
	// Full is the stress of a cable at exactly its capacity, and a scale of one.
	Full = 1000
	// Chatter is the broadcast of one online device, in kbit/s.
	Chatter = 1100
)

// Scales multiply demand and broadcast, in thousandths.
type Scales struct{ Demand, Broadcast int64 }

// Traffic is what the devices ask for on one tick.
type Traffic struct {
	Scales
	// Habits is the unscaled demand of each habit. Habit 0 must demand nothing.
	Habits []int64
}

// shares is the scaled demand of each habit, divided by each number of services that some device uses.
type shares struct {
	table []int64
	// mostWays is the most services that any device has used, and filledWays the most that the table has.
	mostWays, filledWays int
}

func shareOf(habit int32, ways int) int32 { return habit*ServiceCount + int32(ways) - 1 }

// setTraffic scales a tick's traffic, and reports whether it differs from the last.
func (n *Network) setTraffic(traffic Traffic) (changed bool) {
	s := &n.shares
	if traffic.Scales != n.traffic.Scales {
		for slot := range int32(len(n.nodes)) {
			n.untuned.add(slot)
		}
	} else if slices.Equal(traffic.Habits, n.traffic.Habits) && s.filledWays == s.mostWays {
		return false
	}
	n.traffic = Traffic{traffic.Scales, append(n.traffic.Habits[:0], traffic.Habits...)}
	n.chatter = Chatter * traffic.Broadcast / Full
	s.table, s.filledWays = grow(s.table, shareOf(int32(len(traffic.Habits)), 1)), s.mostWays
	for habit, demand := range traffic.Habits {
		row := s.table[shareOf(int32(habit), 1):]
		row[0] = n.scaled(demand)
		for ways := 2; ways <= s.mostWays; ways++ {
			row[ways-1] = row[0] / int64(ways)
		}
	}
	return true
}

func (n *Network) scaled(demand int64) int64 { return demand * n.traffic.Demand / Full }

// Demand is what a device asks for, whether or not it is online.
func (n *Network) Demand(slot int32) int64 {
	node := &n.nodes[slot]
	return n.scaled(node.Fixed) + n.shares.table[shareOf(node.Habit, 1)]
}

// Share is what a device asks of each service that it uses.
func (n *Network) Share(slot int32) int64 { return n.Demand(slot) / int64(n.nodes[slot].Uses.Count()) }

// Broadcast is the part of a link's load that its domain's chatter, or storm, makes.
func (n *Network) Broadcast(link int32) int64 {
	if !n.links[link].working {
		return 0
	}
	return n.domainOfLink(link).broadcast(n.chatter)
}

// Load is all that a link carries.
func (n *Network) Load(link int32) int64 {
	load := n.Broadcast(link)
	for _, t := range n.trees {
		if child, ok := n.childIn(t, link); ok {
			load += t.flowOf(child).below
		}
	}
	return load
}

// BusLoad is what crosses a node's bus. A device or a host has none.
func (n *Network) BusLoad(slot int32) (load int64) {
	node := &n.nodes[slot]
	if node.Bus == 0 || !n.Online(slot) {
		return 0
	}
	for _, t := range n.trees {
		load += n.crossings(t, slot) * t.flowOf(slot).below
	}
	own := n.domainOf(slot).broadcast(n.chatter)
	if node.Role != Hub {
		return load + own
	}
	for _, p := range node.cables() {
		if n.nodes[p.neighbour].head != node.head {
			load += n.Broadcast(p.link)
		} else if n.Working(p.link) {
			load += own
		}
	}
	return load
}

// crossings is how many times the demand below a node counts on its bus.
func (n *Network) crossings(t *tree, slot int32) int64 {
	if n.nodes[slot].Role == Hub && t.branches[slot].parent != none {
		return 2 // in from below, and out again on the uplink
	}
	return 1
}

// BusStress is a node's bus load in thousandths of its bus.
func (n *Network) BusStress(slot int32) int64 {
	return n.BusLoad(slot) * Full / max(n.nodes[slot].Bus, 1)
}

// Stress is the worst of a link's own load and the buses at its ends, in thousandths.
func (n *Network) Stress(link int32) int64 {
	l := &n.links[link]
	if !l.working {
		return 0
	}
	return max(n.ownStress(link), n.BusStress(l.Ends[0]), n.BusStress(l.Ends[1]))
}

func (n *Network) ownStress(link int32) int64 { return n.Load(link) * Full / n.links[link].Capacity }

// matters reports whether any figure but a link's own depends on it.
// One that is in no tree counts only on a hub's bus, or in a loop.
func (n *Network) matters(link int32) bool {
	l := &n.links[link]
	if !l.working {
		_, powers := n.tied[link]
		return powers
	}
	a, b := l.Ends[0], l.Ends[1]
	return n.leavesBy(a, link) || n.leavesBy(b, link) ||
		n.nodes[a].Role == Hub || n.nodes[b].Role == Hub || n.Storms && n.unguarded(link)
}

// PeakStress is the highest stress of any link.
func (n *Network) PeakStress() int64 {
	var peak int64
	for link := range n.links {
		peak = max(peak, n.Stress(int32(link)))
	}
	return peak
}
