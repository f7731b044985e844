package proof

import (
	"slices"

	"busbar/sim"
)

// reading is how a design would roughly fare at one moment.
type reading struct {
	served int64
	// work adds up the speed of the machines in service.
	work   int64
	stress int64
	// standby counts the working cables outside the tree.
	standby int64
}

// estimator reads designs far faster than a shift can be
// played. It knows nothing of time passing, nor of hosts, Wi-Fi, storms,
// congestion, broken parts, or a level's own buses and capacities. So it only chooses what to play.
type estimator struct {
	specs [sim.KindCount]sim.Spec
	// The rest is by node, and is kept between readings to spare allocations.
	grid, power, order, parent, domain   []int
	capacity, offer, draw, supply        []int64
	below, chatter, bus, start, adjacent []int64
	working                              []link
}

func newEstimator() *estimator {
	e := &estimator{}
	for kind := range sim.KindCount {
		e.specs[kind] = kind.Spec()
	}
	return e
}

func filled[T int | int64](list []T, length int, value T) []T {
	list = slices.Grow(list[:0], length)[:length]
	for i := range list {
		list[i] = value
	}
	return list
}

func (e *estimator) read(d *design, m *moment) (r reading) {
	e.supply = filled(e.supply, len(d.nodes), sim.Whole)
	if d.level.Power {
		e.joinGrids(d, m)
		e.shareOut(d, m)
	}
	if d.level.LAN {
		e.growTree(d, m)
		r.stress, r.standby = e.strain(d, m)
	}
	for n, node := range d.nodes {
		if !node.kind.IsDevice() || !node.present(m) || d.level.LAN && e.domain[n] == none {
			continue
		}
		if e.supply[n] >= sim.Whole/2 {
			r.served++
		}
		if node.kind.MakesGoods() {
			r.work += e.supply[n]
		}
	}
	return r
}

func (n *node) present(m *moment) bool { return !n.gone && n.due <= m.tick }

// joinGrids names each power node's grid after one of its nodes.
func (e *estimator) joinGrids(d *design, m *moment) {
	e.grid, e.power = filled(e.grid, len(d.nodes), none), e.power[:0]
	for n := range d.nodes {
		node := &d.nodes[n]
		open := node.kind.Opens() && node.open != slices.Contains(m.flipped, n)
		if e.specs[node.kind].Reach > 0 && node.present(m) && !open {
			e.power = append(e.power, n)
		}
	}
	// The list is put in the order of a search: what lies before reached has a grid.
	for next, reached := 0, 0; next < len(e.power); next++ {
		n := e.power[next]
		if next == reached {
			e.grid[n], reached = n, reached+1
		}
		from := &d.nodes[n]
		for i := reached; i < len(e.power); i++ {
			to := &d.nodes[e.power[i]]
			if within(from.at, to.at, min(e.specs[from.kind].Reach, e.specs[to.kind].Reach)) && (!from.kind.IsSource() || !to.kind.IsSource()) {
				e.grid[e.power[i]] = e.grid[n]
				e.power[i], e.power[reached] = e.power[reached], e.power[i]
				reached++
			}
		}
	}
	slices.Sort(e.power)
}

// shareOut gives each consumer its grid's satisfaction. It takes batteries to be charged, and counts offers in watts.
func (e *estimator) shareOut(d *design, m *moment) {
	count := len(d.nodes)
	e.capacity, e.offer, e.draw = filled(e.capacity, count, 0), filled(e.offer, count, 0), filled(e.draw, count, 0)
	for _, n := range e.power {
		switch kind, grid := d.nodes[n].kind, e.grid[n]; {
		case !kind.IsSource() || kind.Generates() && slices.Contains(m.failed, n):
		case kind.Stores():
			e.offer[grid] += sim.BatteryRate * sim.Whole
		case kind.UsesSun():
			e.capacity[grid] += d.part(n).Rating()
			e.offer[grid] += d.part(n).Rating() * m.sun
		default:
			e.capacity[grid] += d.part(n).Rating()
			e.offer[grid] += d.part(n).Rating() * sim.Whole
		}
	}
	draws := func(n int) bool { return d.nodes[n].kind.IsConsumer() && d.nodes[n].present(m) }
	for n := range d.nodes {
		if !draws(n) {
			continue
		}
		for _, p := range e.power {
			stronger := e.grid[n] == none || e.capacity[e.grid[p]] > e.capacity[e.grid[n]]
			if stronger && inSquare(d.nodes[p].at, d.nodes[n].at, e.specs[d.nodes[p].kind].Cover) {
				e.grid[n] = e.grid[p]
			}
		}
		if e.grid[n] != none {
			e.draw[e.grid[n]] += d.part(n).Draws()
		}
	}
	for n := range d.nodes {
		if grid := e.grid[n]; draws(n) && grid == none {
			e.supply[n] = 0
		} else if draws(n) {
			e.supply[n] = min(e.offer[grid]/max(e.draw[grid], 1), sim.Whole)
		}
	}
}

// growTree finds who is online, through whom, and in which domain.
func (e *estimator) growTree(d *design, m *moment) {
	count := len(d.nodes)
	e.working, e.start = e.working[:0], filled(e.start, count+1, 0)
	for _, l := range d.links {
		cut := slices.ContainsFunc(m.cuts, func(area sim.Box) bool { return area.Blocks(d.nodes[l.a].at, d.nodes[l.b].at) })
		if !l.down && !cut && l.due <= m.tick && min(e.supply[l.a], e.supply[l.b]) >= sim.Whole/2 {
			e.working = append(e.working, l)
			e.start[l.a]++
			e.start[l.b]++
		}
	}
	// After this, a node's neighbours lie between its start and the next node's.
	for n := range count {
		e.start[n+1] += e.start[n]
	}
	e.adjacent = filled(e.adjacent, 2*len(e.working), 0)
	for _, l := range e.working {
		e.start[l.a]--
		e.start[l.b]--
		e.adjacent[e.start[l.a]], e.adjacent[e.start[l.b]] = int64(l.b), int64(l.a)
	}

	e.order, e.parent, e.domain = e.order[:0], filled(e.parent, count, none), filled(e.domain, count, none)
	domains := 0
	for n := range d.nodes {
		if d.nodes[n].kind.IsGateway() && d.nodes[n].present(m) {
			e.order, e.domain[n], domains = append(e.order, n), domains, domains+1
		}
	}
	for i := 0; i < len(e.order); i++ {
		n := e.order[i]
		neighbours := e.adjacent[e.start[n]:e.start[n+1]]
		slices.Sort(neighbours)
		for _, far := range neighbours {
			if e.domain[far] != none {
				continue
			}
			e.order, e.parent[far], e.domain[far] = append(e.order, int(far)), n, e.domain[n]
			if d.nodes[far].split != slices.Contains(m.flipped, int(far)) {
				e.domain[far], domains = domains, domains+1
			}
		}
	}
}

// strain returns the highest stress of any cable or bus, and the number of standby cables.
func (e *estimator) strain(d *design, m *moment) (stress, standby int64) {
	count := len(d.nodes)
	e.below, e.chatter, e.bus = filled(e.below, count, 0), filled(e.chatter, count, 0), filled(e.bus, count, 0)
	for _, n := range slices.Backward(e.order) {
		if d.nodes[n].kind.IsDevice() {
			e.below[n] += m.demand[n]
			e.chatter[e.domain[n]] += m.broadcast
		}
		if e.parent[n] != none {
			e.below[e.parent[n]] += e.below[n]
		}
	}
	for _, l := range e.working {
		if e.domain[l.a] == none {
			continue
		}
		load := e.chatter[min(e.domain[l.a], e.domain[l.b])]
		switch {
		case e.parent[l.a] == l.b:
			load += e.below[l.a]
		case e.parent[l.b] == l.a:
			load += e.below[l.b]
		default:
			standby++
		}
		e.bus[l.a] += load
		e.bus[l.b] += load
		stress = max(stress, load*sim.Whole/l.kind.Spec().Capacity)
	}
	for _, n := range e.order {
		kind, load := d.nodes[n].kind, e.bus[n]
		if e.specs[kind].Role != sim.Repeater {
			load = e.below[n] + e.chatter[e.domain[n]]
		}
		if bus := e.specs[kind].Bus; bus > 0 {
			stress = max(stress, load*sim.Whole/bus)
		}
	}
	return stress, standby
}
