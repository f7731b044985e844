package proof

import (
	"slices"

	"busbar/sim"
)

// saving is one plain way to spend less.
type saving struct {
	// make reports whether the saving applies.
	make func(*design) bool
	// vital is the flag to raise if the shift fails for it.
	vital func(*design) *bool
}

// sweep tries doing without each thing in turn, or with less of it. The real
// rules judge every try, so it finds savings that the estimate would turn down.
func (s *searcher) sweep() {
	for n := range s.current.nodes {
		s.save(savingsOnNode(n))
	}
	for _, l := range slices.Clone(s.current.links) {
		s.save(savingsOnLink(l))
	}
}

func (s *searcher) save(savings []saving) {
	for _, saving := range savings {
		d := s.current.clone()
		if s.stepsLeft <= 0 || !saving.make(&d) || d.price() >= s.current.price() {
			continue
		}
		s.stepsLeft--
		if !s.servesEnough(&d) {
			continue
		}
		if looksFine := s.meets(&d, s.standard()); !s.try(&d, 0) && looksFine {
			*saving.vital(&s.current) = true
		}
	}
}

// servesEnough turns down a design that loses devices which the goals could not spare.
func (s *searcher) servesEnough(d *design) bool {
	var wanted, now, then int64
	for _, goal := range slices.Concat(d.level.Goals, d.level.Challenges) {
		if spec := goal.Kind.Spec(); spec.Counts == sim.NumberOfDevices && spec.Survives == sim.NoLoss && !spec.Ceiling {
			wanted = max(wanted, goal.Target)
		}
	}
	for i := range s.moments {
		now = max(now, s.estimator.read(&s.current, &s.moments[i]).served)
		then = max(then, s.estimator.read(d, &s.moments[i]).served)
	}
	return then >= min(now, wanted)
}

func savingsOnNode(n int) []saving {
	vital := func(d *design) *bool { return &d.nodes[n].vital }
	savings := []saving{
		{func(d *design) bool {
			loose := d.loose(n)
			d.remove(n)
			return loose
		}, vital},
		{func(d *design) bool {
			d.nodes[n].split = false
			return true
		}, vital},
	}
	for _, kind := range slices.Concat(carrierKinds, junctionKinds) {
		savings = append(savings, saving{func(d *design) bool { return d.refit(n, kind) }, vital})
	}
	return savings
}

func savingsOnLink(l link) []saving {
	on := func(edit func(d *design, i int)) saving {
		return saving{
			make: func(d *design) bool {
				i := d.linkBetween(l.a, l.b)
				if i != none && !l.pinned {
					edit(d, i)
				}
				return true
			},
			vital: func(d *design) *bool { return &d.links[d.linkBetween(l.a, l.b)].vital },
		}
	}
	return []saving{
		on(func(d *design, i int) { d.links = slices.Delete(d.links, i, i+1) }),
		on(func(d *design, i int) { d.links[i].kind = sim.CableKindsOf(d.links[i].kind.Needs())[0] }),
		on(func(d *design, i int) {
			was, _ := d.givenAs(l)
			d.links[i].down = was.Down
		}),
	}
}
