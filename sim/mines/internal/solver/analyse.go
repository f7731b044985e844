package solver

import (
	"math"

	"busbar/sim/mines/internal/effort"
	"busbar/sim/mines/internal/grid"
)

// Analyse works out all that follows from a view. Reading the view and writing the
// answer take time linear in the cells, and the budget is for all that is between.
func Analyse(view View, budget int, steps *effort.Steps) Analysis {
	r := study(view, budget, steps, func(*reasoner) bool { return false })
	if r == nil {
		return Analysis{Impossible: true}
	}
	a, chance := Analysis{Chance: effort.Make[float64](steps, len(r.facts)), OutOfSteps: !r.exact}, r.chances()
	for cell, known := range r.facts {
		switch steps.Spend(2); known {
		case safe:
			a.Safe = effort.Append(steps, a.Safe, cell)
		case mine:
			a.Mines, a.Chance[cell] = effort.Append(steps, a.Mines, cell), 1
		case unknown:
			a.Chance[cell] = chance(cell)
		case shown:
		}
	}
	return a
}

// study proves cells of a view until it has enough. It returns nil if it finds that no board looks like that.
func study(view View, budget int, steps *effort.Steps, enough func(*reasoner) bool) *reasoner {
	if view.Grid == nil || len(view.Cells) != view.Grid.Cells() || view.Mines < 0 || view.Mines > len(view.Cells) {
		return nil
	}
	r := &reasoner{system: newSystem(read(view, steps))}
	r.allow(budget)
	r.within(r.left()-r.left()/8, func() { r.deduce(enough) }) // the rest is for estimates
	if r.broken || r.mines < 0 || r.mines > r.unknown {
		return nil
	}
	return r
}

// chances gives the chance of a mine in any unknown cell. It is never quite 0 or 1.
func (r *reasoner) chances() func(cell int) float64 {
	chances := effort.Make[float64](r.steps, len(r.groups)+1) // the first is for cells in no group
	chances[0] = float64(r.mines) / float64(max(r.unknown, 1))
	if r.whole.weighed {
		chances[0] = r.whole.odds.chance()
	}
	for i, g := range r.groups {
		if chances[i+1] = chances[0]; g.counted {
			chances[i+1] = g.odds.chance()
		}
		r.steps.Spend(5)
	}
	if !r.exact {
		r.estimate(chances)
	}
	return func(cell int) float64 {
		return min(max(chances[r.groupOf[cell]], math.SmallestNonzeroFloat64), math.Nextafter(1, 0))
	}
}

// estimate fits the chances of groups that were not counted. It scales the odds of each
// number's cells towards the mines it needs, and gives the rest of the mines to the cells
// that touch no number. Each product is rounded by a conversion, which stops Go from
// fusing it with a sum on some platforms.
func (r *reasoner) estimate(chances []float64) {
	const rounds, margin = 8, 1e-3
	inside := func(chance float64) float64 { return min(max(chance, margin), 1-margin) }
	for range rounds {
		for _, rule := range r.rules {
			if r.left() < 0 {
				break
			}
			if r.steps.Spend(1); r.groups[rule.groups[0]].counted {
				continue
			}
			var expected float64
			for _, g := range rule.groups {
				expected += float64(chances[g+1] * float64(len(r.groups[g].cells)))
			}
			want, have := inside(float64(rule.need)/float64(rule.room)), inside(expected/float64(rule.room))
			for _, g := range rule.groups {
				with, without := float64(inside(chances[g+1])*want)/have, float64((1-inside(chances[g+1]))*(1-want))/(1-have)
				chances[g+1] = with / (with + without)
			}
			r.steps.Spend(3 * len(rule.groups))
		}
	}
	mines, cells := float64(r.mines), 0
	for i, g := range r.groups {
		r.steps.Spend(len(g.cells))
		for _, cell := range g.cells {
			if r.facts[cell] == unknown {
				mines, cells = mines-chances[i+1], cells+1
			}
		}
	}
	// The sum is too rough to make a cell that nothing is known of look safe.
	if rest := r.unknown - cells; rest > 0 {
		chances[0] = inside(max(mines/float64(rest), float64(r.mines)/float64(2*r.unknown)))
	}
}

// safest is the unknown cell that is least likely a mine, or None. Of equals, it takes the one
// with the fewest unknown neighbours, as that is the likeliest to show a number that helps.
func (r *reasoner) safest() (best int, least float64) {
	chance := r.chances()
	room := grid.Around(r.grid, func(cell int) bool { return r.facts[cell] == unknown }, r.steps)
	best = none
	for cell, known := range r.facts {
		if r.steps.Spend(2); known != unknown {
			continue
		}
		if c := chance(cell); best == none || c < least || c == least && room[cell] < room[best] {
			best, least = cell, c
		}
	}
	return best, least
}
