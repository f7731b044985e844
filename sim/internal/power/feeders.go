package power

import (
	"cmp"
	"slices"

	"busbar/sim/internal/kirchhoff"
)

// none stands where a node or a line of the circuit would.
const none = -1

// Feeder is a line between two busbars. It stays while their nodes come and go, and carries nothing without both.
type Feeder struct {
	Ends      [2]int32 // slots
	IDs       [2]int32 // of the ends, the lower first
	Capacity  int64    // watts
	Reactance int64    // thousandths
	Down      bool
}

type feeder struct {
	Feeder
	used    bool
	ordered bool  // it is in the mesh's order
	line    int32 // in the circuit, or none
}

// mesh is the feeders, and the circuit that they make of the grids at their ends.
// That is numbered by the feeders' ends alone, so that no bit of a flow depends on the order of past edits.
type mesh struct {
	feeders []feeder  // by their slots
	bays    [][]int32 // by a busbar's slot, its feeders in order of their ends
	order   []int32   // the feeders in order of their ends, but for those just laid
	laid    []int32
	changed bool // since the circuit was wired
	stirred bool // since it was solved

	circuit kirchhoff.Circuit
	// By node.
	grids    []*grid
	groups   []int32 // the first node of its island
	injected []float64
	// By line.
	lines    []kirchhoff.Line
	feederOf []int32
	flows    []int64
	bearable []int64 // the most watts that are no overload

	crossings  []crossing
	overloaded []int32 // feeders
}

// SetFeeder lays a feeder in a free slot, or changes all but the ends of the one that is there. Its flow stays until the next Evaluate.
func (n *Network) SetFeeder(slot int32, spec Feeder) {
	m := &n.mesh
	if int(slot) < len(m.feeders) && m.feeders[slot].used {
		m.changed, m.feeders[slot].Feeder = m.changed || m.feeders[slot].Feeder != spec, spec
		return
	}
	put(&m.feeders, int(slot), feeder{Feeder: spec, used: true, line: none})
	m.laid, m.changed = append(m.laid, slot), true
	for _, end := range spec.Ends {
		bays := n.Feeders(end)
		at, _ := slices.BinarySearchFunc(bays, slot, m.compare)
		put(&m.bays, int(end), slices.Insert(bays, at, slot))
	}
}

// RemoveFeeder frees a feeder's slot.
func (n *Network) RemoveFeeder(slot int32) {
	m := &n.mesh
	for _, end := range m.feeders[slot].Ends {
		m.bays[end] = slices.DeleteFunc(m.bays[end], func(other int32) bool { return other == slot })
	}
	m.feeders[slot], m.changed = feeder{}, true
}

// Feeder returns a feeder as it stands now.
func (n *Network) Feeder(slot int32) Feeder { return n.mesh.feeders[slot].Feeder }

// Feeders returns those of a busbar, in order of the id at their far end. The caller must not change them.
func (n *Network) Feeders(busbar int32) []int32 {
	if int(busbar) < len(n.mesh.bays) {
		return n.mesh.bays[busbar]
	}
	return nil
}

// FeederBetween finds the feeder that joins two different busbars.
func (n *Network) FeederBetween(a, b int32) (slot int32, ok bool) {
	for _, slot := range n.Feeders(a) {
		if ends := n.mesh.feeders[slot].Ends; ends[0]^ends[1]^a == b {
			return slot, true
		}
	}
	return 0, false
}

func (m *mesh) compare(a, b int32) int {
	first, second := &m.feeders[a].IDs, &m.feeders[b].IDs
	return cmp.Or(cmp.Compare(first[0], second[0]), cmp.Compare(first[1], second[1]))
}

// stir notes that a node has come or gone, which matters if feeders end at it.
func (m *mesh) stir(slot int32) {
	m.changed = m.changed || int(slot) < len(m.bays) && len(m.bays[slot]) > 0
}

// reorder merges the feeders that have been laid into those that remain.
func (m *mesh) reorder() {
	m.order = slices.DeleteFunc(m.order, func(slot int32) bool { return !m.feeders[slot].ordered })
	m.laid = slices.DeleteFunc(m.laid, func(slot int32) bool {
		f := &m.feeders[slot]
		isNew := f.used && !f.ordered
		f.ordered = f.used
		return !isNew
	})
	slices.SortFunc(m.laid, m.compare)
	old := len(m.order) - 1
	m.order = append(m.order, m.laid...)
	for to, fresh := len(m.order)-1, len(m.laid)-1; fresh >= 0; to-- {
		if old >= 0 && m.compare(m.order[old], m.laid[fresh]) > 0 {
			m.order[to], old = m.order[old], old-1
		} else {
			m.order[to], fresh = m.laid[fresh], fresh-1
		}
	}
	m.laid = m.laid[:0]
}

// rewire makes the circuit and the islands anew, if a feeder has changed or the grid at the end of one.
func (n *Network) rewire() {
	const feedersPerEffort = 16
	m := &n.mesh
	if !m.changed {
		return
	}
	n.spend((len(m.order) + len(m.laid)) / feedersPerEffort)
	m.reorder()
	were := slices.Clone(m.grids)
	n.number()
	m.group()
	if clear(m.injected); m.keepsIslands(were) {
		for node, g := range m.grids {
			if m.groups[node] == int32(node) && len(g.island.grids) > 1 {
				n.inject(g.island)
			}
		}
	} else {
		n.regroupIslands(were)
	}
	n.findCrossings()
	n.factor()
	m.changed, m.stirred = false, true
}

// factor makes the circuit ready to solve. The largest grid that is as sparse as real ones takes a quarter of sparseEffort.
// One that takes more is filling memory too, so the rest of its work counts many times over, and a bound stops a tangle early.
func (n *Network) factor() {
	const sparseEffort, tangleWeight = 200_000, 40
	m, spent := &n.mesh, 0
	m.circuit.Spend = func(effort int) {
		if spent = min(spent+effort, sparseEffort); spent == sparseEffort {
			effort *= tangleWeight
		}
		n.spend(effort)
	}
	m.circuit.Wire(len(m.grids), m.lines)
}

// number gives each feeder a line, and each grid a node as the first line comes to it. Those
// that are down have theirs too, so that a trip leaves the circuit's shape as it was.
func (n *Network) number() {
	m := &n.mesh
	for _, g := range m.grids {
		g.node, g.transit = none, 0
	}
	m.grids, m.lines, m.feederOf, m.bearable = m.grids[:0], m.lines[:0], m.feederOf[:0], m.bearable[:0]
	nodeOf := func(g *grid) int32 {
		if g.node == none {
			g.node, m.grids = int32(len(m.grids)), append(m.grids, g)
		}
		return g.node
	}
	for _, slot := range m.order {
		f := &m.feeders[slot]
		from, to := n.gridOf(f.Ends[0]), n.gridOf(f.Ends[1])
		if f.line = none; from == nil || to == nil {
			continue
		}
		f.line = int32(len(m.lines))
		m.lines = append(m.lines, kirchhoff.Line{From: nodeOf(from), To: nodeOf(to), Reactance: f.Reactance, Down: f.Down})
		m.feederOf, m.bearable = append(m.feederOf, slot), append(m.bearable, bearable(f.Capacity))
	}
	m.flows, m.injected = resized(m.flows, len(m.lines)), resized(m.injected, len(m.grids))
}

// group finds the first node of each node's island.
func (m *mesh) group() {
	m.groups = resized(m.groups, len(m.grids))
	for node := range m.groups {
		m.groups[node] = int32(node)
	}
	first := func(node int32) int32 {
		for m.groups[node] != node {
			m.groups[node] = m.groups[m.groups[node]]
			node = m.groups[node]
		}
		return node
	}
	for _, line := range m.lines {
		if !line.Down {
			a, b := first(line.From), first(line.To)
			m.groups[max(a, b)] = min(a, b)
		}
	}
	for node, earlier := range m.groups {
		m.groups[node] = m.groups[earlier]
	}
}

// resized keeps what a slice holds, as far as its new length allows.
func resized[T any](items []T, length int) []T {
	return slices.Grow(items, max(length-len(items), 0))[:length]
}
