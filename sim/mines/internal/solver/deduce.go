package solver

import "busbar/sim/mines/internal/effort"

// window is how many numbers are taken at a time from a part that is too hard to count whole.
const window = 10

// reasoner proves what it can of a position.
type reasoner struct {
	*system
	// exact says that nothing more is forced, and that the system's odds are the true ones.
	exact bool
	// usedCount says that some proof may rest on the count of mines.
	usedCount bool
	// taken is how many of the proven cells are not safe and closed.
	taken int
	// aside is for work that must leave the system as it is.
	aside *system
}

func (r *reasoner) spare() *system {
	if r.aside == nil {
		r.aside = newSystem(r.position)
	}
	return r.aside
}

// hasSafe reports whether a closed cell is proven safe. The first such is then proven[taken].
func (r *reasoner) hasSafe() bool {
	for r.taken < len(r.proven) && r.facts[r.proven[r.taken]] != safe {
		r.taken++
	}
	return r.taken < len(r.proven)
}

// deduce proves cells, the cheapest way first, until there are enough, or nothing more is forced, or the budget ends.
func (r *reasoner) deduce(enough func(*reasoner) bool) {
	r.exact = false
	for r.harvest(); !enough(r) && r.advance(); {
		r.harvest()
	}
}

// advance reports whether it proved anything that single numbers do not.
func (r *reasoner) advance() bool {
	known := len(r.proven)
	progress := func() bool { return len(r.proven) > known }
	if !r.build(r.frontier()) || r.broken {
		return false
	}
	if r.within(r.left()/2, r.provePairs); progress() || !r.divide() {
		return progress()
	}
	all := r.countParts(r.mines)
	if r.broken {
		return false
	}
	r.weighApart()
	if r.conclude(); progress() {
		r.usedCount = r.usedCount || r.capped
		return true
	}
	together := r.weighTogether()
	if r.broken {
		return false
	}
	if r.conclude(); progress() {
		r.usedCount = true
		return true
	}
	if !all {
		r.peer()
	}
	r.exact = all && together && r.left() >= 0
	return progress()
}

func (s *system) provePairs() {
	s.pairs(func(groups []int, is fact, _, _ *rule) {
		for _, g := range groups {
			s.proveAll(s.groups[g].cells, is)
		}
	})
}

// conclude proves what the odds force.
func (s *system) conclude() {
	loose := unknown
	if s.whole.weighed {
		loose = s.whole.odds.forced()
	}
	for i := range s.groups {
		g, is := &s.groups[i], loose
		if s.steps.Spend(1); g.counted {
			is = g.odds.forced()
		}
		if is != unknown {
			s.proveAll(g.cells, is)
		}
	}
	if loose == unknown {
		return
	}
	for cell, known := range s.facts {
		// These touch no number, so there is nobody to tell.
		if s.steps.Spend(1); known == unknown && s.groupOf[cell] == 0 {
			s.facts[cell], s.proven = loose, effort.Append(s.steps, s.proven, cell)
			if s.unknown--; loose == mine {
				s.mines--
			}
		}
	}
}

// peer looks at the parts that were not counted through a small window around each number.
func (r *reasoner) peer() {
	w := r.spare()
	for _, rule := range r.rules {
		if !r.afford(1) || r.groups[rule.groups[0]].counted {
			continue
		}
		r.within(r.left()/8, func() {
			if w.build(w.nearest(rule.number, window)) && w.divide() && w.countParts(w.unknown) && !w.broken {
				w.weighApart()
				w.conclude()
			}
		})
	}
}
