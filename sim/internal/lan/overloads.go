package lan

import (
	"cmp"
	"slices"
)

// worst gathers the links that have the highest stress, if that is an overload.
type worst struct {
	stress int64
	links  []int32
}

func (w *worst) couldTake(stress int64) bool { return stress > Full && stress >= w.stress }

func (w *worst) consider(link int32, stress int64) {
	switch {
	case !w.couldTake(stress):
	case stress > w.stress:
		w.stress, w.links = stress, append(w.links[:0], link)
	default:
		w.links = append(w.links, link)
	}
}

func (w *worst) inOrder() []int32 {
	slices.Sort(w.links)
	return slices.Compact(w.links)
}

// MostOverloaded lists the links that have the PeakStress, if that is an overload that would drop them.
// Whichever load or bus gives a link that stress is found at a strained node.
func (n *Network) MostOverloaded() []int32 {
	if n.Slows {
		return nil
	}
	var w worst
	for _, t := range n.trees {
		n.count(len(t.flows.at) / 8) // for the pass that an edit may take, which is quick
	}
	for _, slot := range n.strainedNodes() {
		node, bus := &n.nodes[slot], n.BusStress(slot)
		n.step(int(node.wired) / 2)
		for _, t := range n.trees {
			if b := &t.branches[slot]; b.online() && b.uplink != none && b.uplink != air {
				w.consider(b.uplink, n.ownStress(b.uplink))
			}
		}
		// Its other links are its children's uplinks, or carry broadcast alone.
		if noisy := n.main.flowOf(slot).safe < 0; !noisy && !w.couldTake(bus) {
			continue
		}
		for _, p := range node.cables() {
			if n.Working(p.link) {
				w.consider(p.link, max(bus, n.ownStress(p.link)))
			}
		}
	}
	return w.inOrder()
}

// overload is a link and the stress that it had.
type overload struct {
	link   int32
	stress int64
}

// overloads lists every link that an overload would drop, the worst first.
func (n *Network) overloads() (ranked []overload) {
	if n.Slows {
		return nil
	}
	for link := range int32(len(n.links)) {
		if stress := n.meteredStress(link); stress > Full {
			ranked = append(ranked, overload{link, stress})
		}
	}
	n.rank(ranked)
	return ranked
}

// rank puts the worst first.
func (n *Network) rank(overloads []overload) {
	slices.SortFunc(overloads, func(a, b overload) int {
		n.count(1)
		return cmp.Compare(b.stress, a.stress)
	})
}

// mostOverloadedOf is MostOverloaded where no stress has risen since a ranking, so only the top of it needs a look.
func (n *Network) mostOverloadedOf(ranked []overload) []int32 {
	var w worst
	for _, was := range ranked {
		if !w.couldTake(was.stress) {
			break
		}
		w.consider(was.link, n.meteredStress(was.link))
	}
	return w.inOrder()
}

func (n *Network) meteredStress(link int32) int64 {
	ports := 0
	for _, end := range n.links[link].Ends {
		if n.nodes[end].Role == Hub {
			ports += n.PortsUsed(end)
		}
	}
	n.step(ports / 2)
	return n.Stress(link)
}
