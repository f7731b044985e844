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

// setTraffic scales a tick's traffic, and reports whether it differs from the last.
func (n *Network) setTraffic(traffic Traffic) (changed bool) {
	if traffic.Scales != n.traffic.Scales {
		for slot := range int32(len(n.nodes)) {
			n.untuned.add(slot)
		}
	} else if slices.Equal(traffic.Habits, n.traffic.Habits) {
		return false
	}
	n.traffic = Traffic{traffic.Scales, append(n.traffic.Habits[:0], traffic.Habits...)}
	n.chatter = Chatter * traffic.Broadcast / Full
	n.habits = n.habits[:0]
	for _, demand := range traffic.Habits {
		n.habits = append(n.habits, n.scaled(demand))
	}
	return true
}

func (n *Network) scaled(demand int64) int64 { return demand * n.traffic.Demand / Full }

// Demand is what a device asks for, whether or not it is online.
func (n *Network) Demand(slot int32) int64 {
	node := &n.nodes[slot]
	return n.scaled(node.Fixed) + n.habits[node.Habit]
}

// Broadcast is the part of a link's load that its domain's chatter makes.
func (n *Network) Broadcast(link int32) int64 {
	if !n.links[link].working {
		return 0
	}
	return n.domainOfLink(link).members * n.chatter
}

// Load is all that a link carries.
func (n *Network) Load(link int32) int64 {
	load := n.Broadcast(link)
	if child, ok := n.Child(link); ok {
		load += n.flows.at[n.nodes[child].place].below
	}
	return load
}

// BusLoad is what crosses a node's bus. A device has none.
func (n *Network) BusLoad(slot int32) int64 {
	node := &n.nodes[slot]
	if node.Bus == 0 || !node.online() {
		return 0
	}
	load := node.crossings() * n.flows.at[node.place].below
	if node.Role != Hub {
		return load + n.domainOf(slot).members*n.chatter
	}
	for _, p := range node.ports {
		load += n.Broadcast(p.link)
	}
	return load
}

// crossings is how many times the demand below a node counts on its bus.
func (n *node) crossings() int64 {
	if n.Role == Hub && n.parent != none {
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

// matters reports whether any figure but a link's own depends on it. A standby link counts only on a hub's bus.
func (n *Network) matters(link int32) bool {
	l := &n.links[link]
	if !l.working {
		return false
	}
	_, inTree := n.Child(link)
	return inTree || n.nodes[l.Ends[0]].Role == Hub || n.nodes[l.Ends[1]].Role == Hub
}

// PeakStress is the highest stress of any link.
func (n *Network) PeakStress() int64 {
	var peak int64
	for link := range n.links {
		peak = max(peak, n.Stress(int32(link)))
	}
	return peak
}
