package solver

import (
	"slices"

	"busbar/sim/mines/internal/effort"
)

// graph holds every layout of a part as a path, which picks a count of mines for each
// group in turn. Paths meet when they have given the same mines to every rule that is
// not ended, so a frontier of any length costs little while it is narrow.
type graph struct {
	nodes []node
	edges []edge
	// before weighs the paths into each node by their mines. after weighs the ways on from there.
	before, after []weight
	// A state has the mines so far of each slot's rule. These are of two layers of nodes.
	states, nextStates []int16
	table              []int32
	// rows has the ways to put each count of mines in a group, by its size.
	rows [][]weight
	// capped says that a path was dropped for having more mines than there are.
	capped bool
}

// node is reached with from least to most mines, and has a weight for each, starting from at.
type node struct{ least, most, at int32 }

func (n node) of(weights []weight) []weight { return weights[n.at : n.at+n.most-n.least+1] }

type edge struct{ from, to, mines int32 }

// countParts counts the layouts of each part that have up to so many mines. A part may
// take half of the steps that are left. It reports whether all were counted.
func (s *system) countParts(most int) (all bool) {
	s.nodes, s.edges, s.before, s.capped = s.nodes[:0], s.edges[:0], s.before[:0], false
	all = true
	for i := range s.parts {
		p := &s.parts[i]
		nodes, edges, weights := len(s.nodes), len(s.edges), len(s.before)
		if s.within(s.left()/2, func() { s.mark(p, s.countPart(p, int32(most))) }); !p.counted {
			s.nodes, s.edges, s.before, all = s.nodes[:nodes], s.edges[:edges], s.before[:weights], false
		}
		if s.broken {
			break
		}
	}
	return all
}

func (s *system) mark(p *part, counted bool) {
	p.counted = counted
	for _, g := range p.order {
		s.groups[g].counted = counted
	}
}

func (s *system) countPart(p *part, most int32) bool {
	for _, g := range p.order {
		for _, r := range s.groups[g].rules {
			s.rules[r].cellsLeft = s.rules[r].room
		}
	}
	p.start, p.end = len(s.nodes), len(s.nodes)
	s.nodes, s.before = append(s.nodes, node{at: int32(len(s.before))}), append(s.before, one)
	s.states = zeroed(s.steps, s.states, p.width)
	for _, index := range p.order {
		g, layer := &s.groups[index], len(s.nodes)
		if !s.branch(g, p.end, p.width, most) || !s.carry(g, layer) {
			return false
		}
		if p.end = layer; len(s.nodes) == layer {
			s.broken = true
			return false
		}
	}
	return true
}

func zeroed[T any](steps *effort.Steps, list []T, length int) []T {
	if length > cap(list) {
		return effort.Make[T](steps, length)
	}
	clear(list[:length])
	return list[:length]
}

// branch adds the layer of nodes that follows from each count of mines in a group.
func (s *system) branch(g *group, previous, width int, most int32) bool {
	layer := len(s.nodes)
	for _, r := range g.rules {
		s.rules[r].cellsLeft -= len(g.cells)
	}
	s.nextStates, s.table, g.edges[0] = s.nextStates[:0], zeroed(s.steps, s.table, 8), len(s.edges)
	for from := previous; from < layer; from++ {
		state, n := s.states[(from-previous)*width:][:width], s.nodes[from]
		low, high := 0, len(g.cells)
		for _, index := range g.rules {
			r := &s.rules[index]
			owed := r.need - int(state[r.slot])
			low, high = max(low, owed-r.cellsLeft), min(high, owed)
		}
		if spare := int(most - n.least); spare < high {
			high, s.capped = spare, true
		}
		for mines := int32(low); mines <= int32(high); mines++ {
			to := s.follow(g, state, int16(mines), layer)
			s.edges = effort.Append(s.steps, s.edges, edge{int32(from), int32(to), mines})
			next := &s.nodes[to]
			next.least, next.most = min(next.least, n.least+mines), max(next.most, min(n.most+mines, most))
			s.capped = s.capped || n.most+mines > most
		}
		if !s.afford(len(g.rules) + max(high-low+1, 0)*(8+len(g.rules)+width/2)) {
			return false
		}
	}
	s.states, s.nextStates, g.edges[1] = s.nextStates, s.states, len(s.edges)
	return true
}

// follow finds or makes the node that a state leads to with some mines in a group.
func (s *system) follow(g *group, state []int16, mines int16, layer int) int {
	end := len(s.nextStates)
	s.nextStates = append(effort.Grow(s.steps, s.nextStates, len(state)), state...)
	next := s.nextStates[end:]
	for _, index := range g.rules {
		if r := &s.rules[index]; r.cellsLeft == 0 {
			next[r.slot] = 0
		} else {
			next[r.slot] += mines
		}
	}
	place := s.find(next)
	if *place != 0 {
		s.nextStates = s.nextStates[:end]
		return layer + int(*place) - 1
	}
	s.nodes = effort.Append(s.steps, s.nodes, node{least: 1 << 30})
	count := len(s.nodes) - layer
	if *place = int32(count); 2*count > len(s.table) {
		s.table = zeroed(s.steps, s.table, 4*len(s.table))
		for i := range count {
			*s.find(s.nextStates[i*len(state):][:len(state)]) = int32(i + 1)
			s.steps.Spend(2 + len(state)/4)
		}
	}
	return len(s.nodes) - 1
}

// find gives a state's place in the hash table, which holds one more than its index, or 0.
func (s *system) find(state []int16) *int32 {
	var hash uint32
	for _, mines := range state {
		hash = (hash + uint32(mines)) * 0x9e3779b1
	}
	for hash ^= hash >> 15; ; hash++ {
		place := &s.table[hash&uint32(len(s.table)-1)]
		if *place == 0 || slices.Equal(state, s.nextStates[int(*place-1)*len(state):][:len(state)]) {
			return place
		}
	}
}

// carry weighs the paths into a new layer.
func (s *system) carry(g *group, layer int) bool {
	for i := layer; i < len(s.nodes); i++ {
		n := &s.nodes[i]
		n.at = int32(len(s.before))
		for range n.most - n.least + 1 {
			s.before = effort.Append(s.steps, s.before, weight{})
		}
		if !s.afford(2 * int(n.most-n.least+1)) {
			return false
		}
	}
	ways := s.row(len(g.cells))
	for _, e := range s.edges[g.edges[0]:g.edges[1]] {
		from, to := s.ends(e, s.before, s.before)
		for i, paths := range from {
			to[i] = to[i].plus(paths.times(ways[e.mines]))
		}
		if !s.afford(2 + len(from)) {
			return false
		}
	}
	return true
}

// ends lines up the weights at the two ends of an edge.
func (s *graph) ends(e edge, atStart, atEnd []weight) (from, to []weight) {
	start, end := s.nodes[e.from], s.nodes[e.to]
	from, to = start.of(atStart), end.of(atEnd)[start.least+e.mines-end.least:]
	return from[:min(len(from), len(to))], to
}

func (s *system) row(size int) []weight {
	for len(s.rows) <= size {
		s.rows = append(s.rows, nil)
	}
	if s.rows[size] == nil {
		row := []weight{one}
		for mines := range size {
			row = append(row, row[mines].times(whole(size-mines)).over(whole(mines+1)))
		}
		s.rows[size] = row
		s.steps.Spend(4 * size)
	}
	return s.rows[size]
}
