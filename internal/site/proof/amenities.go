package proof

import (
	"slices"

	"busbar/sim"
)

// The changes in this file are to hosts, access points and PoE switches.

// hasUseFor reports whether a kind is one of those, and some node would be served by it.
func (d *design) hasUseFor(kind sim.Kind) bool {
	return d.level.LAN && slices.ContainsFunc(d.nodes, func(n node) bool {
		return kind.IsHost() && n.needs().Has(kind.Spec().Serves) || kind.IsAccessPoint() && n.kind.Roams() ||
			kind.FeedsPoE() && d.level.Power && (n.kind.Spec().TakesPoE || n.kind.Roams())
	})
}

// hangs reports whether a kind is a host or an access point, which are built for others and hang by one cable.
func hangs(kind sim.Kind) bool { return kind.IsHost() || kind.IsAccessPoint() }

// equip adds an amenity near a node, which may let other things go.
func (t *tinkerer) equip(n int) bool {
	kind := oneOf(t.random, t.amenities)
	if !hangs(kind) {
		return t.feed(n, kind)
	}
	at := t.near(t.nodes[n].at, max(kind.Spec().Range/2, 1))
	return t.isFree(at) && t.plug(t.add(kind, at), t.level.PlainCable())
}

// plug cables a node to a near free port.
func (t *tinkerer) plug(n int, kind sim.CableKind) bool {
	to := t.neighbour(t.nodes[n].at, func(o int) bool {
		return o != n && t.forwards(o) && t.freePorts(o) > 0 && spans(&t.level.Terms, t.nodes[n].at, t.nodes[o].at)
	})
	if to != none {
		t.links = append(t.links, link{a: n, b: to, kind: kind})
	}
	return to != none
}

func (t *tinkerer) nearHanger(at sim.Tile, except int) int {
	return t.neighbour(at, func(o int) bool { return o != except && hangs(t.nodes[o].kind) && t.loose(o) })
}

// transplant moves a host or an access point to beside a node, and plugs it in there. Steps of a tile would never take it across the site.
func (t *tinkerer) transplant(n int) bool {
	moved, to := t.nearHanger(t.nodes[n].at, n), t.near(t.nodes[n].at, 2)
	if moved == none || !t.isFree(to) {
		return false
	}
	kind := t.level.PlainCable()
	if l := t.looseLink(moved); l != none && t.level.OffersCable(t.links[l].kind) {
		kind = t.links[l].kind
	}
	t.remove(moved)
	t.nodes[moved].at, t.nodes[moved].gone = to, false
	return t.plug(moved, kind)
}

// swap has two hosts or access points change places and cables.
func (t *tinkerer) swap(n int) bool {
	a := t.nearHanger(t.nodes[n].at, none)
	b := t.nearHanger(t.nodes[n].at, a)
	if a == none || b == none || t.nodes[a].kind == t.nodes[b].kind {
		return false
	}
	t.nodes[a].at, t.nodes[b].at = t.nodes[b].at, t.nodes[a].at
	for i, l := range t.links {
		switch {
		case l.touches(a) && !l.touches(b):
			t.replug(i, a, b)
		case l.touches(b) && !l.touches(a):
			t.replug(i, b, a)
		}
	}
	return t.freePorts(a) >= 0 && t.freePorts(b) >= 0
}

// feed makes a junction near a node a PoE switch, or puts one at the head of a cable that could take its power.
func (t *tinkerer) feed(n int, kind sim.Kind) bool {
	fed := t.neighbour(t.nodes[n].at, func(o int) bool { return t.nodes[o].kind.Spec().TakesPoE })
	if l := t.looseLink(fed); l != none && t.random.IntN(2) == 0 {
		at := t.near(t.nodes[t.links[l].far(fed)].at, 2)
		if !t.isFree(at) {
			return false
		}
		supplier := t.add(kind, at)
		t.replug(l, fed, supplier)
		t.links = append(t.links, link{a: fed, b: supplier, kind: t.links[l].kind})
		return true
	}
	junction := t.neighbour(t.nodes[n].at, func(o int) bool { return kind.Replaces(t.nodes[o].kind) })
	return junction != none && t.refitKeepingSplit(junction, kind)
}

// unfeed makes a PoE switch a plain junction.
func (t *tinkerer) unfeed(n int) bool {
	return t.nodes[n].kind.FeedsPoE() && t.refitKeepingSplit(n, oneOf(t.random, junctionKinds))
}

func (t *tinkerer) refitKeepingSplit(n int, kind sim.Kind) bool {
	split := t.nodes[n].split && kind.Splits()
	refitted := t.refit(n, kind)
	t.nodes[n].split = t.nodes[n].split || split
	return refitted
}
