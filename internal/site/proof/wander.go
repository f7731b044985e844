package proof

import (
	"slices"

	"busbar/sim"
)

// wander anneals one neighbourhood of the current design against the estimate,
// and plays the cheapest that it met. Its length, heat and leniency are drawn
// anew each time, because no one setting suits every level.
func (s *searcher) wander() {
	steps := min(oneOf(s.random, []int{100, 400, 400, 1500, 1500, 5000, 20_000}), s.stepsLeft)
	s.stepsLeft -= steps
	if len(s.current.nodes) == 0 {
		return
	}
	heat := int64(oneOf(s.random, []int{0, 1, 2, 4, 8, 14})) * max(s.current.level.CablePrice(s.current.level.PlainCable()), 1)
	wanted := s.loosened(s.standard())
	here, next := s.current.clone(), design{}
	t := tinkerer{design: &next, random: s.random, bold: s.random.IntN(4) == 0}
	centre := here.nodes[s.random.IntN(len(here.nodes))].at
	radius := int32(oneOf(s.random, []int{6, 10, 16, 30}))
	if t.focus = focusOn(&here, centre, radius); len(t.focus) == 0 {
		return
	}
	if s.random.IntN(3) == 0 {
		s.upheave(&t, &here, wanted)
		t.focus = append(t.focus, focusOn(&here, centre, radius)...)
	}

	// gains are the designs that were each the cheapest so far.
	var gains []design
	price, least := here.price(), s.current.price()
	start := least
	for step := range steps {
		next.copyFrom(&here)
		if !t.tinker() {
			continue
		}
		allowance := heat * int64(steps-step) * int64(s.random.IntN(4)*s.random.IntN(4)) / int64(2*steps)
		cost := next.price()
		if cost > price+allowance || !t.sound(&here) || !s.meets(&next, wanted) {
			continue
		}
		for n := len(here.nodes); n < len(next.nodes); n++ {
			t.focus = append(t.focus, n, n, n, n)
		}
		here.copyFrom(&next)
		if price = cost; price < least {
			gains, least = append(gains, here.clone()), price
		}
	}
	if len(gains) > 0 {
		s.playGains(gains)
		return
	}
	// Now and then it settles for a plan that is no cheaper, to set out from somewhere new.
	if slack := s.best.Cost + s.best.Cost/40 - s.cost; price <= start+slack && s.random.IntN(3) == 0 {
		s.try(&here, slack)
	}
}

// playGains plays the last of a run of gains, and if that fails, falls back towards the first.
func (s *searcher) playGains(gains []design) {
	for count := len(gains); count > 0; count /= 3 {
		if s.try(&gains[count-1], 0) {
			return
		}
	}
}

// loosened sometimes asks for less, since a short overload or a slow machine may do no harm.
func (s *searcher) loosened(wanted standard) standard {
	luck, by := s.random.IntN(10), 1+s.random.Int64N(12)
	for i := range wanted {
		switch r := &wanted[i]; luck {
		case 0, 1:
			r.stress += r.stress * by / 100
		case 2:
			r.work -= r.work * by / 50
		case 3:
			r.standby = 0
		case 4: // the peak that matters may not be among the moments
			r.stress = max(r.stress-r.stress*by/100, s.estimator.read(&s.current, &s.moments[i]).stress)
		}
	}
	return wanted
}

// focusOn lists the nodes round a tile that a change could start from. Junctions and poles have the most to offer.
func focusOn(d *design, centre sim.Tile, radius int32) (focus []int) {
	for n, node := range d.nodes {
		switch {
		case node.due > 0 || !within(node.at, centre, radius):
		case d.loose(n) || node.gone && !d.isGiven(n):
			focus = append(focus, n, n, n, n)
		case node.kind.Spec().Toggles != sim.NoSetting,
			slices.ContainsFunc(d.links, func(l link) bool { return !l.pinned && l.touches(n) }):
			focus = append(focus, n)
		}
	}
	return focus
}

// upheave adds a carrier or an amenity or two whatever they cost, and takes away all the power parts that
// they make needless. Small steps would never trade a field of poles for a substation, or for a PoE switch.
func (s *searcher) upheave(t *tinkerer, here *design, wanted standard) {
	t.copyFrom(here)
	for range 1 + s.random.IntN(3) {
		if n := oneOf(s.random, t.focus); len(t.amenities) > 0 && (!t.level.Power || s.random.IntN(2) == 0) {
			t.equip(n)
		} else {
			t.erect(n)
		}
	}
	if !t.level.Power && len(t.amenities) == 0 || !t.sound(here) || !s.meets(t.design, wanted) {
		return
	}
	for _, n := range s.random.Perm(len(here.nodes)) {
		if !here.nodes[n].gone && !here.nodes[n].kind.IsLAN() && t.expendable(n) {
			t.nodes[n].gone = true
			t.nodes[n].gone = s.meets(t.design, wanted)
		}
	}
	here.copyFrom(t.design)
}
