package lan

import (
	"math"
	"slices"
)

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

// flow is all that a tick touches of one branch. Every load near a branch is a
// constant plus a multiple of the demand below it, so one comparison with safe
// stands in for working out the stress of its cables.
type flow struct {
	parent   int32
	habit    int32
	fixed    int64
	safe     int64 // the most demand that overloads none of its cables
	gathered int64 // from its children, during the pass
	below    int64 // its own demand and that of everything under it
}

// Evaluate brings the tree and the loads up to date. It is linear in the nodes
// online, and allocates only when the network has grown.
func (n *Network) Evaluate(traffic Traffic) {
	rebuild := n.reshaped || n.builds == 0
	if rebuild {
		n.search()
		n.reshaped = false
	}
	if rebuild || traffic.Scales != n.scales {
		n.scales = traffic.Scales
		n.tune()
	}
	n.habits = n.habits[:0]
	for _, demand := range traffic.Habits {
		n.habits = append(n.habits, demand*n.scales.Demand/Full)
	}

	flows, habits, strained := n.flows, n.habits, n.strained[:0]
	for place := len(flows) - 1; place > offline; place-- {
		f := &flows[place]
		below := f.gathered + f.fixed + habits[f.habit]
		f.below, f.gathered = below, 0
		flows[f.parent].gathered += below
		if below > f.safe {
			strained = append(strained, int32(place))
		}
	}
	flows[offline].gathered = 0
	n.strained = strained
}

// tune works out the parts of each flow that change only with the tree or the scales.
func (n *Network) tune() {
	n.flows = slices.Grow(n.flows[:0], len(n.tree.branches))[:1]
	for _, b := range n.tree.branches[1:] {
		node := &n.nodes[b.slot]
		n.flows = append(n.flows, flow{
			parent: b.parent,
			habit:  node.Habit,
			fixed:  node.Fixed * n.scales.Demand / Full,
			safe:   n.safeDemand(b),
		})
	}
}

// safeDemand is negative where broadcast alone is an overload.
func (n *Network) safeDemand(b branch) int64 {
	node := &n.nodes[b.slot]
	safe := int64(math.MaxInt64)
	for _, p := range node.ports {
		spare := mostWithin(n.links[p.link].Capacity) - n.Broadcast(p.link)
		if spare < 0 || b.parent != offline && p.link == b.uplink {
			safe = min(safe, spare)
		}
	}
	if node.Bus > 0 {
		base, crossings := n.busTerms(b)
		spare := mostWithin(node.Bus) - base
		if spare < 0 {
			return spare
		}
		safe = min(safe, spare/crossings)
	}
	return safe
}

// mostWithin is the highest load whose stress, rounded down, is not above Full.
func mostWithin(capacity int64) int64 { return (capacity*(Full+1) - 1) / Full }

// busTerms gives a bus load as base + crossings × the demand below.
func (n *Network) busTerms(b branch) (base, crossings int64) {
	node := &n.nodes[b.slot]
	if node.Role != Hub {
		return n.domainBroadcast(b.domain), 1
	}
	for _, p := range node.ports {
		base += n.Broadcast(p.link)
	}
	if b.parent == offline {
		return base, 1
	}
	return base, 2 // in from below, and out again on the uplink
}

func (n *Network) domainBroadcast(domain int32) int64 {
	return n.tree.members[domain] * (Chatter * n.scales.Broadcast / Full)
}

// LinkDomain returns the domain that a working link belongs to.
func (n *Network) LinkDomain(link int32) int32 {
	ends := n.links[link].Ends
	return min(n.Domain(ends[0]), n.Domain(ends[1]))
}

// Broadcast is the part of a link's load that its domain's chatter makes.
func (n *Network) Broadcast(link int32) int64 {
	if !n.links[link].working {
		return 0
	}
	return n.domainBroadcast(n.LinkDomain(link))
}

// Load is all that a link carries.
func (n *Network) Load(link int32) int64 {
	load := n.Broadcast(link)
	if child, ok := n.Child(link); ok {
		load += n.flows[n.nodes[child].place].below
	}
	return load
}

// Demand is what a device asks for, whether or not it is online.
func (n *Network) Demand(slot int32) int64 {
	node := &n.nodes[slot]
	return node.Fixed*n.scales.Demand/Full + n.habits[node.Habit]
}

// BusLoad is what crosses a node's bus. A device has none.
func (n *Network) BusLoad(slot int32) int64 {
	node := &n.nodes[slot]
	if node.Bus == 0 || node.place == offline {
		return 0
	}
	base, crossings := n.busTerms(n.branchOf(slot))
	return base + crossings*n.flows[node.place].below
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
	return max(n.Load(link)*Full/l.Capacity, n.BusStress(l.Ends[0]), n.BusStress(l.Ends[1]))
}

// PeakStress is the highest stress of any link.
func (n *Network) PeakStress() int64 {
	var peak int64
	for link := range n.links {
		peak = max(peak, n.Stress(int32(link)))
	}
	return peak
}
