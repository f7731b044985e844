package mines

import "busbar/sim/mines/internal/grid"

// chordNear makes the chords around some cells, or all that there are once that is cheaper.
func (g *Game) chordNear(cells []int32) {
	const least = 1 << 16 // steps, which are too few to be worth saving
	limit := g.steps.Spent() + max(2*int64(grid.Sweep(g.grid)), least)
	if g.many(cells) {
		g.chordAll()
		return
	}
	var near []int
	for _, cell := range cells {
		near = g.grid.AppendNeighbours(append(near[:0], int(cell)), int(cell))
		g.steps.Spend(2 * len(near))
		for _, number := range near {
			if g.steps.Spent() > limit {
				g.chordAll()
				return
			}
			// The tally is a wave behind, so it only says where to look, and each chord counts for itself.
			if opens, flags := g.chords(number); opens {
				g.openAround(number)
			} else if flags {
				g.flagAround(number)
			}
		}
	}
}

// chords says which chord the tally allows at a cell, if any.
func (g *Game) chords(cell int) (opens, flags bool) {
	if g.marks[cell] != opened || g.tally.untouched[cell] == 0 || g.state != Playing {
		return false, false
	}
	left := g.numbers[cell] - g.tally.flags[cell]
	return left == 0, left == g.tally.untouched[cell]
}

// chordAll makes together every chord that the tally allows. In many dimensions
// thousands of numbers settle the same cell, and it would be slow to ask each.
func (g *Game) chordAll() {
	toOpen, toFlag := grid.NewSet(g.grid, &g.steps), grid.NewSet(g.grid, &g.steps)
	g.steps.Pass(len(g.marks), func(from, to int) {
		for cell := from; cell < to; cell++ {
			if opens, flags := g.chords(cell); opens {
				toOpen.Add(cell)
			} else if flags {
				toFlag.Add(cell)
			}
		}
	})
	g.forUntouchedAround(toOpen, g.dig)
	g.forUntouchedAround(toFlag, func(cell int) { g.set(cell, flagged) })
}

func (g *Game) forUntouchedAround(numbers grid.Set, do func(cell int)) {
	g.spread(numbers)
	for cell := range numbers.Cells(&g.steps) {
		if g.marks[cell] == untouched && g.state == Playing {
			do(cell)
		}
	}
}
