package proof

import (
	"cmp"
	"math/bits"
	"slices"

	"busbar/sim"
)

// network is the estimator's picture of the LAN at one moment.
type network struct {
	// working is the links between nodes that are awake. The first wired are cables, and the rest join laptops to access points.
	working []link
	wired   int
	// A node's hops lie between its start and the next node's, in order of the node that they lead to.
	start []int
	hops  []hop
	// trees is by service. That of the outside line goes on to the hosts that no line reaches, and so holds all that is online.
	trees [sim.ServiceCount]tree

	// These are by node,
	domain, group     []int
	routed            []sim.Services
	below, bus, worst []int64
	// these by domain,
	chatter []int64
	storms  []bool
	// and these by working link.
	load, stress []int64
}

type hop struct{ to, link int }

// tree is the nodes in the order of a search, and by node the link that each was reached by.
type tree struct {
	order, via []int
	// routes is how many of the order have a route.
	routes int
}

// unreached is the via of a node that the search has not met. That of a root is none.
const unreached = none - 1

// carry returns the highest stress of any cable, and the number of standby cables.
func (e *estimator) carry(d *design, m *moment) (stress, standby int64) {
	e.connect(d, m)
	count := len(d.nodes)
	e.routed, e.bus, e.load = filled(e.routed, count, 0), filled(e.bus, count, 0), filled(e.load, len(e.working), 0)
	for service := range sim.ServiceCount {
		e.route(d, m, service)
	}
	e.findDomains(d, m)
	stress, standby = e.strain(d)
	if e.worst = filled(e.worst, count, 0); d.level.Overload == sim.OverloadSlows && stress > sim.Whole {
		e.congest(d)
	}
	return stress, standby
}

func (e *estimator) connect(d *design, m *moment) {
	e.working = e.working[:0]
	for _, l := range d.links {
		if e.awake(l.a) && e.awake(l.b) && d.isUp(l, m) {
			e.working = append(e.working, l)
		}
	}
	e.wired = len(e.working)
	for n := range d.nodes {
		if !d.nodes[n].kind.Roams() || !e.awake(n) {
			continue
		}
		if point := e.pointOf(d, d.nodes[n].at); point != none {
			e.working = append(e.working, link{a: point, b: n})
		}
	}
	e.start, e.hops = filled(e.start, len(d.nodes)+1, 0), filled(e.hops, 2*len(e.working), hop{})
	for _, l := range e.working {
		e.start[l.a]++
		e.start[l.b]++
	}
	for n := range d.nodes {
		e.start[n+1] += e.start[n]
	}
	for i, l := range e.working {
		e.start[l.a]--
		e.start[l.b]--
		e.hops[e.start[l.a]], e.hops[e.start[l.b]] = hop{l.b, i}, hop{l.a, i}
	}
	for n := range d.nodes {
		if hops := e.hops[e.start[n]:e.start[n+1]]; len(hops) > 1 {
			slices.SortFunc(hops, func(p, q hop) int { return p.to - q.to })
		}
	}
}

func (e *estimator) pointOf(d *design, laptop sim.Tile) int {
	best := none
	for n := range d.nodes {
		node := &d.nodes[n]
		if !node.kind.IsAccessPoint() || !e.awake(n) || best != none && squaredDistance(laptop, node.at) >= squaredDistance(laptop, d.nodes[best].at) {
			continue
		}
		if d.level.InRange(node.kind, node.at, laptop) {
			best = n
		}
	}
	return best
}

// search goes on from a place in a tree's order, until it has met all that it can.
func (e *estimator) search(t *tree, from int) {
	for i := from; i < len(t.order); i++ {
		for _, h := range e.hops[e.start[t.order[i]]:e.start[t.order[i]+1]] {
			if t.via[h.to] == unreached {
				t.order, t.via[h.to] = append(t.order, h.to), h.link
			}
		}
	}
}

// route grows a service's tree, and loads it with the shares of those that use it.
func (e *estimator) route(d *design, m *moment, service sim.Service) {
	t, provider := &e.trees[service], service.Provider()
	t.order, t.via = t.order[:0], filled(t.via, len(d.nodes), unreached)
	for n := range d.nodes {
		if d.nodes[n].kind == provider && e.awake(n) {
			t.order, t.via[n] = append(t.order, n), none
		}
	}
	e.search(t, 0)
	if t.routes = len(t.order); t.routes == 0 {
		return
	}
	e.below = filled(e.below, len(d.nodes), 0)
	for _, n := range slices.Backward(t.order) {
		if needs := d.nodes[n].needs(); needs.Has(service) {
			e.below[n] += m.demand[n] / int64(bits.OnesCount8(uint8(needs)))
		}
		e.routed[n] |= sim.ServicesOf(service)
		e.bus[n] += e.below[n]
		if via := t.via[n]; via != none {
			e.load[via] += e.below[n]
			e.below[e.working[via].far(n)] += e.below[n]
		}
	}
}

// findDomains finds who is online, in which domain, and what each domain broadcasts.
func (e *estimator) findDomains(d *design, m *moment) {
	t := &e.trees[sim.Outside]
	for n := range d.nodes {
		if d.nodes[n].kind.IsHost() && e.awake(n) && t.via[n] == unreached {
			t.order, t.via[n] = append(t.order, n), none
			e.search(t, len(t.order)-1)
		}
	}
	e.domain, e.chatter = filled(e.domain, len(d.nodes), none), e.chatter[:0]
	for _, n := range t.order {
		if via := t.via[n]; via == none || d.nodes[n].split != slices.Contains(m.flipped, n) {
			e.domain[n], e.chatter = len(e.chatter), append(e.chatter, 0)
		} else {
			e.domain[n] = e.domain[e.working[via].far(n)]
		}
		if d.nodes[n].kind.IsDevice() {
			e.chatter[e.domain[n]] += m.broadcast
		}
	}
	if e.storms = filled(e.storms, len(e.chatter), false); d.level.Loops == sim.LoopsStorm {
		e.findStorms(d)
	}
}

// findStorms merges the groups that unguarded cables join. One within a group closes a loop.
func (e *estimator) findStorms(d *design) {
	e.group = filled(e.group, len(d.nodes), none)
	top := func(n int) int {
		for e.group[n] != none {
			n = e.group[n]
		}
		return n
	}
	var looped []int
	for _, l := range e.working[:e.wired] {
		switch a, b := top(l.a), top(l.b); {
		case e.domain[l.a] == none || e.specs[d.nodes[l.a].kind].Guards || e.specs[d.nodes[l.b].kind].Guards:
		case a == b:
			looped = append(looped, a)
		default:
			e.group[a] = b
		}
	}
	for _, n := range e.trees[sim.Outside].order {
		if slices.ContainsFunc(looped, func(member int) bool { return top(member) == top(n) }) {
			e.storms[e.domain[n]], e.chatter[e.domain[n]] = true, sim.StormBroadcast
		}
	}
}

// strain adds broadcast to the loads, and finds the stress of each cable.
func (e *estimator) strain(d *design) (highest, standby int64) {
	main := &e.trees[sim.Outside]
	repeats := func(n int) bool { return e.specs[d.nodes[n].kind].Role == sim.Repeater }
	for _, n := range main.order {
		if e.bus[n] += e.chatter[e.domain[n]]; repeats(n) {
			e.bus[n] = 0
		}
	}
	for i, l := range e.working[:e.wired] {
		if e.domain[l.a] == none {
			continue
		}
		if e.load[i] == 0 && main.via[l.a] != i && main.via[l.b] != i {
			standby++
		}
		e.load[i] += e.chatter[min(e.domain[l.a], e.domain[l.b])]
		for _, end := range [...]int{l.a, l.b} {
			if repeats(end) {
				e.bus[end] += e.load[i]
			}
		}
	}
	e.stress = filled(e.stress, len(e.working), 0)
	for i, l := range e.working[:e.wired] {
		e.stress[i] = max(e.load[i]*sim.Whole/d.capacityOf(l), e.busStress(d, l.a), e.busStress(d, l.b))
		highest = max(highest, e.stress[i])
	}
	return highest, standby
}

func (e *estimator) busStress(d *design, n int) int64 {
	if !d.nodes[n].kind.HasBus() {
		return 0
	}
	return e.bus[n] * sim.Whole / d.part(n).BusCapacity()
}

// congest finds the highest stress on each device's routes.
func (e *estimator) congest(d *design) {
	for service := range sim.ServiceCount {
		t := &e.trees[service]
		e.below = filled(e.below, len(d.nodes), 0)
		for _, n := range t.order[:t.routes] {
			if via := t.via[n]; via != none {
				e.below[n] = max(e.below[e.working[via].far(n)], e.stress[via])
			}
			if d.nodes[n].needs().Has(service) {
				e.worst[n] = max(e.worst[n], e.below[n])
			}
		}
	}
}

// pace is the share of its speed that the LAN leaves a device, which is none if it is out of service.
func (e *estimator) pace(device *node, n int) int64 {
	if device.needs()&^e.routed[n] != 0 || e.storms[e.domain[n]] || e.worst[n] > sim.ChokingStress {
		return 0
	}
	return sim.Whole * sim.Whole / max(e.worst[n], sim.Whole)
}

// capacityOf is a link's own, if it is still the cable that the level gave one.
func (d *design) capacityOf(l link) int64 {
	var own int64
	if d.rated {
		if was, isGiven := d.givenAs(l); isGiven && was.Kind == l.kind {
			own = was.Capacity
		}
	}
	return cmp.Or(own, l.kind.Spec().Capacity)
}
