package power

import "slices"

// full is the stress of a feeder at its capacity.
const full = 1000

// Flow is what a feeder carries on the evaluated tick.
type Flow struct {
	// Live means that it is up, and in an island with supply on offer. Bypassed means that both its ends are in one grid.
	Live, Bypassed bool
	// Watts is positive from its first end to its second.
	Watts  int64
	Stress int64
	// Transit is the end whose grid's transit sets the stress, as 0 or 1. It is -1 if the feeder's own flow does.
	Transit int
}

// crossing is a grid in which feeders end at several busbars, so that power can pass through its own wires.
type crossing struct {
	grid    *grid
	busbars []int32
}

// bearable is the most watts whose stress is not above full, which is rounded down.
func bearable(capacity int64) int64 { return (capacity*(full+1) - 1) / full }

func (n *Network) findCrossings() {
	m := &n.mesh
	first := slices.Repeat([]int32{none}, len(m.grids))
	places := map[int32]int{}
	m.crossings = m.crossings[:0]
	for line, slot := range m.feederOf {
		for side, node := range [...]int32{m.lines[line].From, m.lines[line].To} {
			busbar := m.feeders[slot].Ends[side]
			if first[node] == none || first[node] == busbar {
				first[node] = busbar
				continue
			}
			place, known := places[node]
			if !known {
				place, m.crossings = len(m.crossings), append(m.crossings, crossing{m.grids[node], []int32{first[node]}})
				places[node] = place
			}
			m.crossings[place].busbars = append(m.crossings[place].busbars, busbar)
		}
	}
	for i := range m.crossings {
		slices.Sort(m.crossings[i].busbars)
		m.crossings[i].busbars = slices.Compact(m.crossings[i].busbars)
	}
}

// inject notes what each grid of an island gives, less what it gets. Every product is rounded by itself, so that no platform fuses it with a sum.
func (n *Network) inject(in *island) {
	share := func(used, offered int64) float64 { return float64(used) / float64(max(offered, 1)) }
	solar, mains, generators := share(in.mix.FromSolar, in.solar), share(in.mix.FromMains, in.mains), share(in.mix.FromGenerators, in.generators)
	met := share(in.mix.Gives()-in.mix.ToBatteries, in.wants)
	injected := n.mesh.injected
	for _, g := range in.grids {
		gives := float64(float64(g.solar)*solar) + float64(float64(g.mains)*mains) + float64(float64(g.generators)*generators)
		injected[g.node] = gives - float64(g.stored) - float64(float64(g.wants)*met)
	}
	n.mesh.stirred = true
}

// flow solves the circuit, if anything in it has changed, and finds the overloads.
func (n *Network) flow() {
	m := &n.mesh
	if !m.stirred {
		return
	}
	n.spend((len(m.grids) + len(m.lines) + m.circuit.Size()) / glancesPerEffort)
	m.circuit.Solve(m.injected, m.flows)
	m.stirred, m.overloaded = false, m.overloaded[:0]
	for i, c := range m.crossings {
		n.spendOnLook(i)
		c.grid.transit = m.transitThrough(c.busbars)
	}
	strained := n.rating > 0 && slices.ContainsFunc(m.crossings, func(c crossing) bool { return n.transitStress(c.grid) > full })
	most := m.bearable[:len(m.flows)]
	for line, watts := range m.flows {
		if max(watts, -watts) > most[line] || strained && n.flowOn(int32(line)).Stress > full {
			m.overloaded = append(m.overloaded, m.feederOf[line])
		}
	}
}

// transitThrough nets the flows of each busbar, and takes the smaller of all that they receive and all that they send.
func (m *mesh) transitThrough(busbars []int32) int64 {
	var received, sent int64
	for _, busbar := range busbars {
		var net int64
		for _, slot := range m.bays[busbar] {
			switch f := &m.feeders[slot]; {
			case f.line == none:
			case f.Ends[0] == busbar:
				net -= m.flows[f.line]
			default:
				net += m.flows[f.line]
			}
		}
		received, sent = received+max(net, 0), sent+max(-net, 0)
	}
	return min(received, sent)
}

func (n *Network) transitStress(g *grid) int64 {
	if n.rating == 0 {
		return 0
	}
	return g.transit / n.rating // watts over kW are thousandths
}

// Flow returns what a feeder carried as of the last Evaluate.
func (n *Network) Flow(slot int32) Flow {
	if line := n.mesh.feeders[slot].line; line != none {
		return n.flowOn(line)
	}
	return Flow{Transit: none}
}

func (n *Network) flowOn(index int32) Flow {
	m := &n.mesh
	line := m.lines[index]
	f := Flow{Live: !line.Down && m.grids[line.From].island.offered > 0, Bypassed: line.From == line.To, Transit: none}
	if !f.Live || f.Bypassed {
		return f
	}
	f.Watts = m.flows[index]
	f.Stress = max(f.Watts, -f.Watts) * full / m.feeders[m.feederOf[index]].Capacity
	for side, node := range [...]int32{line.From, line.To} {
		if stress := n.transitStress(m.grids[node]); stress > f.Stress {
			f.Stress, f.Transit = stress, side
		}
	}
	return f
}

// Overloaded lists the feeders whose stress is above 100%, in order of their ends. It is good until the next Evaluate.
func (n *Network) Overloaded() []int32 { return n.mesh.overloaded }

// PeakStress is the highest of any feeder.
func (n *Network) PeakStress() (peak int64) {
	m := &n.mesh
	n.spend(len(m.lines) / glancesPerEffort)
	for _, c := range m.crossings {
		peak = max(peak, n.transitStress(c.grid))
	}
	for line, watts := range m.flows {
		peak = max(peak, max(watts, -watts)*full/m.feeders[m.feederOf[line]].Capacity)
	}
	return peak
}

// Fill is the size of the solved circuit, which in a tangle is far above the number of feeders.
func (n *Network) Fill() int { return n.mesh.circuit.Size() }
