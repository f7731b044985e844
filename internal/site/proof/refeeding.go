package proof

import "busbar/sim"

// The changes in this file start from a busbar.

var feederChanges = []change{
	(*tinkerer).nudge, (*tinkerer).nudge, (*tinkerer).nudge, (*tinkerer).refeed, (*tinkerer).refeed, (*tinkerer).refeed,
	(*tinkerer).recable, (*tinkerer).cutOut, (*tinkerer).tee, (*tinkerer).bypass, (*tinkerer).reuse,
}

// otherBusbar picks one near a node that has a free port, and no feeder to it.
func (t *tinkerer) otherBusbar(n int) int {
	return t.neighbour(t.nodes[n].at, func(o int) bool {
		return o != n && t.nodes[o].kind.TakesFeeders() && t.freePorts(o) > 0 && t.linkBetween(n, o) == none
	})
}

// refeed takes one of a busbar's feeders from somewhere else.
func (t *tinkerer) refeed(n int) bool {
	l, to := t.looseLink(n), t.otherBusbar(n)
	return l != none && to != none && t.replug(l, t.links[l].far(n), to)
}

func (t *tinkerer) cutOut(n int) bool {
	l := t.looseLink(n)
	if l == none || t.links[l].vital && !t.bold {
		return false
	}
	t.links = append(t.links[:l], t.links[l+1:]...)
	return true
}

// tee has two of a busbar's feeders share a trunk, as far as a new busbar.
func (t *tinkerer) tee(n int) bool {
	a, b := t.looseLink(n), t.looseLink(n)
	if a == b || !t.level.Offers(t.nodes[n].kind) {
		return false
	}
	one, other, here := t.nodes[t.links[a].far(n)].at, t.nodes[t.links[b].far(n)].at, t.nodes[n].at
	at := t.near(sim.Tile{X: (one.X + other.X + here.X) / 3, Y: (one.Y + other.Y + here.Y) / 3}, 2)
	if !t.isFree(at) {
		return false
	}
	fork := t.add(t.nodes[n].kind, at)
	t.replug(a, n, fork)
	t.replug(b, n, fork)
	t.links = append(t.links, link{a: n, b: fork, kind: t.links[a].kind})
	return true
}

// bypass takes a busbar away, and gives its feeders to one at the end of them.
func (t *tinkerer) bypass(n int) bool {
	trunk := t.looseLink(n)
	if trunk == none || !t.expendable(n) {
		return false
	}
	heir := t.links[trunk].far(n)
	for _, l := range t.linksOf(n) {
		t.replug(l, n, heir)
	}
	t.remove(n)
	return t.freePorts(heir) >= 0
}
