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

// estimator reads designs far faster than a shift can be played. It knows nothing of time passing, so it only chooses what to play.
type estimator struct {
	specs [sim.KindCount]sim.Spec
	// The rest is kept between readings to spare allocations, and is by node.
	grid, power                   []int
	capacity, offer, draw, supply []int64
	// feeds is the cables by which PoE switches feed, each from a to b.
	feeds []link
	// live is whether it is there, and has not failed.
	live []bool
	network
}

func newEstimator() *estimator {
	e := &estimator{}
	for kind := range sim.KindCount {
		e.specs[kind] = kind.Spec()
	}
	return e
}

func filled[T any](list []T, length int, value T) []T {
	list = slices.Grow(list[:0], length)[:length]
	for i := range list {
		list[i] = value
	}
	return list
}

func (e *estimator) read(d *design, m *moment) (r reading) {
	if d.intricate() {
		return readModel(d, m)
	}
	e.supply, e.live = filled(e.supply, len(d.nodes), sim.Whole), e.live[:0]
	for n := range d.nodes {
		e.live = append(e.live, d.nodes[n].present(m) && !slices.Contains(m.broken, n))
	}
	if d.level.Power {
		e.joinGrids(d, m)
		e.shareOut(d, m)
	}
	if d.level.LAN {
		r.stress, r.standby = e.carry(d, m)
	}
	for n := range d.nodes {
		node, pace := &d.nodes[n], int64(sim.Whole)
		if !node.kind.IsDevice() || !e.live[n] {
			continue
		}
		if d.level.LAN {
			pace = e.pace(node, n)
		}
		if pace > 0 && e.awake(n) {
			r.served++
		}
		if node.kind.MakesGoods() {
			r.work += min(e.supply[n], pace)
		}
	}
	return r
}

func (e *estimator) awake(n int) bool { return e.live[n] && e.supply[n] >= sim.Whole/2 }

func (n *node) present(m *moment) bool { return !n.gone && n.due <= m.tick }

// joinGrids names each power node's grid after one of its nodes.
func (e *estimator) joinGrids(d *design, m *moment) {
	e.grid, e.power = filled(e.grid, len(d.nodes), none), e.power[:0]
	for n := range d.nodes {
		node := &d.nodes[n]
		open := node.kind.Opens() && node.open != slices.Contains(m.flipped, n)
		if e.specs[node.kind].Reach > 0 && e.live[n] && !open {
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
	e.drawOnGrids(d, m)
}

// drawOnGrids puts each consumer on its grid, or on that of the switch that feeds it.
func (e *estimator) drawOnGrids(d *design, m *moment) {
	e.findFeeds(d, m)
	draws := func(n int) bool {
		return d.nodes[n].kind.IsConsumer() && e.live[n] && !slices.ContainsFunc(e.feeds, func(l link) bool { return l.b == n })
	}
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
	for _, l := range e.feeds {
		if e.grid[l.a] != none && e.live[l.b] {
			e.draw[e.grid[l.a]] += d.part(l.b).Draws()
		}
	}
	for n := range d.nodes {
		if grid := e.grid[n]; draws(n) && grid == none {
			e.supply[n] = 0
		} else if draws(n) {
			e.supply[n] = min(e.offer[grid]/max(e.draw[grid], 1), sim.Whole)
		}
	}
	for _, l := range e.feeds {
		if e.supply[l.b] = e.supply[l.a]; !e.live[l.a] || !d.isUp(l, m) {
			e.supply[l.b] = 0
		}
	}
}

// isUp reports whether a link has been laid by a moment, and is neither down nor cut.
func (d *design) isUp(l link, m *moment) bool {
	return !l.down && l.due <= m.tick && !slices.ContainsFunc(m.cuts, func(area sim.Box) bool { return area.Blocks(d.nodes[l.a].at, d.nodes[l.b].at) })
}

// findFeeds has each PoE switch share out its budget.
func (e *estimator) findFeeds(d *design, m *moment) {
	e.feeds = e.feeds[:0]
	for n := range d.nodes {
		left := e.specs[d.nodes[n].kind].PoEBudget
		if left == 0 || !d.level.LAN {
			continue
		}
		first := len(e.feeds)
		for _, l := range d.links {
			if far := l.far(n); l.touches(n) && max(l.due, d.nodes[far].due) <= m.tick && e.specs[d.nodes[far].kind].TakesPoE && d.part(far).PortCount() == 1 {
				l.a, l.b = n, far
				e.feeds = append(e.feeds, l)
			}
		}
		slices.SortFunc(e.feeds[first:], func(p, q link) int { return p.b - q.b })
		kept := e.feeds[:first]
		for _, l := range e.feeds[first:] {
			if draw := d.part(l.b).Draws(); draw <= left {
				kept, left = append(kept, l), left-draw
			}
		}
		e.feeds = kept
	}
}
