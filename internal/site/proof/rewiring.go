package proof

import (
	"slices"

	"busbar/sim"
)

// looseLink picks one of a node's cables that may be changed.
func (t *tinkerer) looseLink(n int) int {
	links := slices.DeleteFunc(t.linksOf(n), func(l int) bool { return t.links[l].pinned })
	if len(links) == 0 {
		return none
	}
	return oneOf(t.random, links)
}

func (t *tinkerer) forwards(n int) bool {
	return t.nodes[n].kind.IsGateway() || t.nodes[n].kind.IsLAN() && t.part(n).PortCount() > 1
}

// replug moves one end of a cable to another node. It does not count ports.
func (t *tinkerer) replug(l, from, to int) bool {
	stays := t.links[l].far(from)
	if stays == to || t.linkBetween(stays, to) != none {
		return false
	}
	t.links[l] = link{a: stays, b: to, kind: t.links[l].kind, vital: t.links[l].vital}
	if kind := t.links[l].kind; !t.level.OffersCable(kind) {
		t.links[l].kind = t.level.PlainLike(kind)
	}
	return true
}

// rewire plugs a node into another junction. If that is full, one of its cables takes the port left free.
func (t *tinkerer) rewire(n int) bool {
	l := t.looseLink(n)
	if l == none {
		return false
	}
	from := t.links[l].far(n)
	to := t.neighbour(t.nodes[n].at, func(o int) bool { return o != n && o != from && t.forwards(o) })
	if to == none {
		return false
	}
	if t.freePorts(to) <= 0 || t.random.IntN(4) == 0 {
		if other := t.looseLink(to); other == none || !t.replug(other, to, from) {
			return false
		}
	}
	if !t.replug(l, from, to) {
		return false
	}
	if t.random.IntN(2) == 0 {
		t.settle(from)
		t.settle(to)
	}
	return true
}

// rehome plugs a node that has lost its way out into a near free port that has one.
func (t *tinkerer) rehome(n int, kind sim.CableKind) {
	online := t.online()
	if online[n] {
		return
	}
	to := t.neighbour(t.nodes[n].at, func(o int) bool {
		return online[o] && t.nodes[o].kind.Takes(kind) && t.freePorts(o) > 0 && spans(&t.level.Terms, t.nodes[n].at, t.nodes[o].at)
	})
	if !t.level.OffersCable(kind) {
		kind = t.level.PlainCable()
	}
	if to != none {
		t.links = append(t.links, link{a: n, b: to, kind: kind})
	}
}

// online marks the nodes that are cabled to an outside line, or where there is none, to the first host.
func (t *tinkerer) online() []bool {
	online := make([]bool, len(t.nodes))
	for n, node := range t.nodes {
		online[n] = node.kind.IsGateway() && !node.gone
	}
	if host := slices.IndexFunc(t.nodes, func(n node) bool { return n.kind.IsHost() && !n.gone }); host != none && !slices.Contains(online, true) {
		online[host] = true
	}
	for grew := true; grew; {
		grew = false
		for _, l := range t.links {
			if online[l.a] != online[l.b] && !l.down {
				online[l.a], online[l.b], grew = true, true, true
			}
		}
	}
	return online
}

// branch puts a new junction on one of a node's cables, and moves a neighbour or two onto it.
func (t *tinkerer) branch(n int) bool {
	l, at := t.looseLink(n), t.near(t.nodes[n].at, 3)
	kind := oneOf(t.random, []sim.Kind{sim.Hub, sim.Hub, sim.Hub, sim.Switch})
	if l == none || !t.level.Offers(kind) || !t.isFree(at) {
		return false
	}
	junction := t.add(kind, at)
	t.replug(l, n, junction)
	t.links = append(t.links, link{a: n, b: junction, kind: t.links[l].kind})
	for range 1 + t.random.IntN(t.freePorts(junction)) {
		other := t.neighbour(at, func(o int) bool {
			return t.nodes[o].kind.IsLAN() && o != junction && t.linkBetween(o, junction) == none
		})
		if other == none {
			break
		}
		if l := t.looseLink(other); l != none {
			t.replug(l, t.links[l].far(other), junction)
		}
	}
	t.settle(junction)
	return true
}

// shrink makes a switch a hub, and finds other ports, or a second hub, for the cables that no longer fit.
func (t *tinkerer) shrink(n int) bool {
	if t.nodes[n].kind.Spec().Role != sim.Bridge || t.nodes[n].pinned || !t.level.Offers(sim.Hub) {
		return false
	}
	over := func() bool { return len(t.linksOf(n)) > int(sim.Hub.Spec().Ports) }
	if over() && t.random.IntN(2) == 0 {
		l := t.looseLink(n)
		if l == none || !t.branch(t.links[l].far(n)) {
			return false
		}
	}
	var evicted []link
	for over() {
		l := t.looseLink(n)
		if l == none {
			return false
		}
		evicted, t.links = append(evicted, t.links[l]), slices.Delete(t.links, l, l+1)
	}
	if !t.refit(n, sim.Hub) {
		return false
	}
	for _, old := range evicted {
		t.rehome(old.far(n), old.kind)
	}
	t.settle(n)
	return true
}

// absorb gives a junction the cables of another, and makes it a switch if it needs the ports.
func (t *tinkerer) absorb(n int) bool {
	other := t.neighbour(t.nodes[n].at, func(o int) bool { return o != n && t.forwards(o) && t.expendable(o) })
	if other == none || !t.forwards(n) {
		return false
	}
	uplinks := t.linksOf(other)
	for _, l := range uplinks {
		t.replug(l, other, n)
	}
	t.remove(other)
	if t.random.IntN(2) == 0 { // two uplinks have become one too many
		t.unplug(n)
	}
	if larger, _ := t.nodes[n].kind.Upgrade(); t.freePorts(n) < 0 && !t.refit(n, larger) {
		return false
	}
	t.settle(n)
	return true
}

func (t *tinkerer) recable(n int) bool {
	l := t.looseLink(n)
	if l == none || t.links[l].vital && !t.bold {
		return false
	}
	kind, heavier := t.links[l].kind.Upgrade()
	if !heavier {
		kind = sim.CableKindsOf(kind.Needs())[0]
	}
	t.links[l].kind = kind
	was, isGiven := t.givenAs(t.links[l])
	if !t.level.OffersCable(kind) && (!isGiven || was.Kind != kind) {
		return false
	}
	t.settle(n)
	return true
}

// unplug takes away a cable between two junctions.
func (t *tinkerer) unplug(n int) bool {
	links := slices.DeleteFunc(t.linksOf(n), func(i int) bool {
		l := t.links[i]
		return l.pinned || l.vital && !t.bold || !t.forwards(l.far(n))
	})
	if len(links) == 0 {
		return false
	}
	l := oneOf(t.random, links)
	t.links = slices.Delete(t.links, l, l+1)
	return true
}

// settle walks a junction downhill to where its cables cost least.
func (t *tinkerer) settle(n int) {
	if !t.forwards(n) || !t.loose(n) {
		return
	}
	links := t.linksOf(n)
	price := func() (total int64) {
		for _, l := range links {
			total += t.linkPrice(t.links[l])
		}
		return total
	}
	layable := func() bool { return !slices.ContainsFunc(links, func(l int) bool { return !t.layable(t.links[l]) }) }
	best, least, legal := t.nodes[n].at, price(), layable()
	for from := (sim.Tile{X: none}); from != best; {
		from = best
		for i := range int32(9) {
			at := from.Add(sim.Tile{X: i%3 - 1, Y: i/3 - 1})
			t.nodes[n].at = at
			cost := price()
			if legal && cost >= least || !layable() {
				continue
			}
			if t.nodes[n].at = from; t.isFree(at) && t.covered(at) {
				best, least, legal = at, cost, true
			}
		}
	}
	t.nodes[n].at = best
}

func (t *tinkerer) covered(at sim.Tile) bool {
	return !t.level.Power || slices.ContainsFunc(t.nodes, func(n node) bool {
		return !n.kind.IsLAN() && !n.gone && inSquare(n.at, at, n.kind.Spec().Cover)
	})
}
