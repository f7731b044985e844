package lan

import "slices"

// Fault is what one loss does to a network. The zero Fault does nothing.
type Fault struct {
	// Cut is the links that it takes down, and Flipped the nodes that it wakes or puts to sleep.
	Cut, Flipped []int32
}

func (f Fault) cuts(link int32) bool { return slices.Contains(f.Cut, link) }

// Tie says that a node has its power from a link that is up, so that it sleeps while a fault or a cascade has that down.
func (n *Network) Tie(slot, link int32) {
	if n.tied == nil {
		n.tied = map[int32]int32{}
	}
	n.tied[link] = slot
}

// feels reports whether a fault could change who is in service, or the stress of any link but those that it cuts.
func (n *Network) feels(fault Fault) bool {
	return slices.ContainsFunc(fault.Cut, n.matters) || slices.ContainsFunc(fault.Flipped, func(slot int32) bool {
		return n.Online(slot) || !n.Awake(slot) || n.nodes[slot].radio // an offline access point holds its laptops too
	})
}

// strike makes a fault, and returns what toggle must be given to take it back.
func (n *Network) strike(fault Fault) Fault {
	fault.Cut = slices.DeleteFunc(slices.Clone(fault.Cut), func(link int32) bool { return n.links[link].Down })
	n.toggle(fault)
	return fault
}

func (n *Network) toggle(fault Fault) {
	for _, link := range fault.Cut {
		n.step(0)
		n.touchLink(link)
		n.links[link].Down = !n.links[link].Down
		if slot, ok := n.tied[link]; ok {
			n.nodes[slot].dark = n.links[link].Down
			n.touchSleep(slot)
		}
	}
	for _, slot := range fault.Flipped {
		n.SetAwake(slot, !n.nodes[slot].awake)
	}
}
