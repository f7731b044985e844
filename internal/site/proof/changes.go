package proof

import (
	"math/rand/v2"
	"slices"

	"busbar/sim"
)

// tinkerer makes random changes to a design, near one place.
type tinkerer struct {
	*design
	random *rand.Rand
	// focus lists the nodes that changes start from.
	focus []int
	// bold lets it take away what has proved vital.
	bold bool
}

// A change reports false if it does not apply, and may then leave the design half changed.
type change func(t *tinkerer, n int) bool

// The changes for each system, repeated by how often they are worth trying.
var (
	lanChanges = []change{
		(*tinkerer).nudge, (*tinkerer).nudge, (*tinkerer).rewire, (*tinkerer).rewire, (*tinkerer).rewire, (*tinkerer).rewire,
		(*tinkerer).dissolve, (*tinkerer).branch, (*tinkerer).branch, (*tinkerer).rekind, (*tinkerer).absorb,
		(*tinkerer).recable, (*tinkerer).unplug, (*tinkerer).flip, (*tinkerer).reuse,
	}
	amenityChanges = []change{(*tinkerer).equip, (*tinkerer).transplant, (*tinkerer).transplant, (*tinkerer).swap, (*tinkerer).unfeed}
	powerChanges   = []change{
		(*tinkerer).nudge, (*tinkerer).nudge, (*tinkerer).nudge, (*tinkerer).nudge, (*tinkerer).dissolve, (*tinkerer).merge,
		(*tinkerer).merge, (*tinkerer).rekind, (*tinkerer).erect, (*tinkerer).resource, (*tinkerer).flip, (*tinkerer).reuse,
	}
)

func oneOf[T int | sim.Kind | change](random *rand.Rand, list []T) T {
	return list[random.IntN(len(list))]
}

func (t *tinkerer) tinker() bool {
	n := oneOf(t.random, t.focus)
	if n >= len(t.nodes) || t.nodes[n].gone {
		return false
	}
	if len(t.amenities) > 0 && t.random.IntN(4) == 0 {
		return oneOf(t.random, amenityChanges)(t, n)
	}
	if t.nodes[n].kind.IsDevice() && !t.loose(n) && t.level.LAN {
		return oneOf(t.random, []change{(*tinkerer).rewire, (*tinkerer).rewire, (*tinkerer).branch})(t, n)
	}
	if t.nodes[n].kind.IsLAN() && t.level.LAN {
		return oneOf(t.random, lanChanges)(t, n)
	}
	if t.nodes[n].kind.TakesFeeders() {
		return oneOf(t.random, feederChanges)(t, n)
	}
	return oneOf(t.random, powerChanges)(t, n)
}

func (t *tinkerer) near(at sim.Tile, radius int32) sim.Tile {
	return at.Add(sim.Tile{X: t.random.Int32N(2*radius+1) - radius, Y: t.random.Int32N(2*radius+1) - radius})
}

// neighbour picks a node that passes a test, and favours those near a tile.
func (t *tinkerer) neighbour(at sim.Tile, wanted func(n int) bool) int {
	best, least := none, int64(0)
	for n := range t.nodes {
		gap := int64(squaredDistance(at, t.nodes[n].at)) + 4
		if t.nodes[n].gone || t.nodes[n].due > 0 || best != none && gap >= least {
			continue
		}
		luck := t.random.Int64N(16)
		if score := gap * (1 + luck*luck/8); (best == none || score < least) && wanted(n) {
			best, least = n, score
		}
	}
	return best
}

func (t *tinkerer) expendable(n int) bool { return t.loose(n) && (t.bold || !t.nodes[n].vital) }

func (t *tinkerer) nudge(n int) bool {
	to := t.near(t.nodes[n].at, int32(oneOf(t.random, []int{1, 1, 1, 2, 2, 4, 9})))
	if t.isGiven(n) && t.random.IntN(8) == 0 {
		to = t.level.Parts[n].At
	}
	if !t.loose(n) || !t.isFree(to) {
		return false
	}
	t.nodes[n].at = to
	return true
}

// dissolve takes a node away, and plugs what hung from it into the nearest free ports.
func (t *tinkerer) dissolve(n int) bool {
	if !t.expendable(n) || t.nodes[n].kind.IsDevice() {
		return false
	}
	var orphans []link
	for _, l := range t.linksOf(n) {
		orphans = append(orphans, t.links[l])
	}
	t.remove(n)
	t.random.Shuffle(len(orphans), func(i, j int) { orphans[i], orphans[j] = orphans[j], orphans[i] })
	for _, old := range orphans {
		t.rehome(old.far(n), old.kind)
	}
	return true
}

// merge stands one power part in for two.
func (t *tinkerer) merge(n int) bool {
	other := t.neighbour(t.nodes[n].at, func(o int) bool { return o != n && t.nodes[o].kind.Covers() && t.expendable(o) })
	if other == none || !t.loose(n) {
		return false
	}
	a, b := t.nodes[n].at, t.nodes[other].at
	t.remove(other)
	to := t.near(sim.Tile{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}, 2)
	if !t.isFree(to) {
		return false
	}
	t.nodes[n].at = to
	return true
}

func (t *tinkerer) rekind(n int) bool {
	if t.nodes[n].vital && !t.bold {
		return false
	}
	if !t.nodes[n].kind.IsLAN() {
		return t.refit(n, oneOf(t.random, carrierKinds))
	}
	if better, ok := t.nodes[n].kind.Upgrade(); ok {
		return t.refit(n, better)
	}
	return t.shrink(n)
}

// erect adds a carrier, which may let others go.
func (t *tinkerer) erect(n int) bool {
	kind, at := oneOf(t.random, carrierKinds), t.near(t.nodes[n].at, 4)
	if !t.level.Power || !t.level.Offers(kind) || !t.isFree(at) {
		return false
	}
	t.add(kind, at)
	return true
}

// resource puts a few sources of another kind in place of one.
func (t *tinkerer) resource(n int) bool {
	kind := oneOf(t.random, sourceKinds)
	if !t.nodes[n].kind.IsSource() || !t.loose(n) || !t.level.Offers(kind) || kind == t.nodes[n].kind {
		return false
	}
	t.remove(n)
	centre := t.nodes[n].at
	for range 1 + t.random.IntN(8) {
		if at := t.near(centre, 2); t.isFree(at) {
			t.add(kind, at)
		}
	}
	return true
}

func (t *tinkerer) flip(n int) bool {
	switch node := &t.nodes[n]; {
	case node.due > 0 || node.vital && !t.bold:
		return false
	case node.kind.Splits():
		node.split = !node.split
	case node.kind.Opens():
		node.open = !node.open
	default:
		return false
	}
	return true
}

// reuse moves one of the level's own parts to where another like it was bought.
func (t *tinkerer) reuse(bought int) bool {
	if t.isGiven(bought) || !t.loose(bought) {
		return false
	}
	var spares []int
	for n, part := range t.level.Parts {
		if part.Kind == t.nodes[bought].kind && (t.nodes[n].gone || t.loose(n)) {
			spares = append(spares, n)
		}
	}
	if len(spares) == 0 {
		return false
	}
	spare := oneOf(t.random, spares)
	if !t.nodes[spare].gone && !t.dissolve(spare) {
		return false
	}
	t.nodes[spare] = t.nodes[bought]
	t.nodes[bought].gone = true
	for _, l := range t.linksOf(bought) {
		t.links[l].a, t.links[l].b = spare, t.links[l].far(bought)
	}
	return t.freePorts(spare) >= 0
}

// sound reports whether every cable that differs from another design's could be laid.
func (t *tinkerer) sound(before *design) bool {
	moved := func(n int) bool { return n >= len(before.nodes) || before.nodes[n].at != t.nodes[n].at }
	for i, l := range t.links {
		same := i < len(before.links) && before.links[i] == l || slices.Contains(before.links, l)
		if (!same || moved(l.a) || moved(l.b)) && !t.layable(l) {
			return false
		}
	}
	return t.inStock()
}
