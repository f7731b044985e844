package mines

import (
	"math/bits"

	"busbar/sim/mines/internal/effort"
	"busbar/sim/mines/internal/grid"
)

// dice is SplitMix64. Seed codes depend on its every output.
type dice uint64

func (d *dice) roll() uint64 {
	*d += 0x9e3779b97f4a7c15
	x := uint64(*d)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// below picks a number under n, evenly to within one part in 2^40.
func (d *dice) below(n int) int {
	pick, _ := bits.Mul64(d.roll(), uint64(n))
	return int(pick)
}

// draw takes a cell out of a list.
func (d *dice) draw(cells *[]int) int {
	list, at := *cells, d.below(len(*cells))
	cell := list[at]
	list[at], *cells = list[len(list)-1], list[:len(list)-1]
	return cell
}

// scatter picks any layout that spares some cells, given in order, with equal chance.
func (d *dice) scatter(cells, count int, spared []int, steps *effort.Steps) []bool {
	mines, room := effort.Make[bool](steps, cells), cells-len(spared)
	for last := room - count; last < room; last++ { // Floyd's sampling
		pick := d.below(last + 1)
		if mines[pick] {
			pick = last
		}
		mines[pick] = true
		steps.Spend(4)
	}
	// The spared cells trade places with the unused ones at the end.
	for i, cell := range spared {
		mines[cell], mines[room+i] = mines[room+i], mines[cell]
	}
	return mines
}

// start lays the mines, and opens the first cell unless it finds no board.
func (g *Game) start(first int) {
	g.state, g.setup.Started, g.setup.First = Laying, true, first
	if mines := g.lay(); mines == nil {
		g.state = NoBoard
	} else {
		g.play(mines)
	}
}

func (g *Game) lay() []bool {
	d := dice(g.setup.Seed)
	if !g.setup.NoGuess {
		return d.scatter(g.grid.Cells(), g.setup.Mines, []int{g.setup.First}, &g.steps)
	}
	s := search{grid: g.grid, count: g.setup.Mines, first: g.setup.First, dice: d}
	mines := s.run(&effort.Steps{Meter: g.steps.Meter, Budget: g.layBudget()})
	if g.steps.Meter != nil {
		g.steps.Meter.Reach(0, 0) // the flood that follows is no part of the search's budget
	}
	return mines
}

func (g *Game) play(mines []bool) {
	g.bury(mines)
	g.state = Playing
	g.dig(g.setup.First)
}

// bury puts the mines down. It leaves the tally to be counted, since a flood may be about to change it all.
func (g *Game) bury(mines []bool) {
	g.mines, g.swept, g.tally = mines, effort.Make[uint8](&g.steps, len(mines)), tally{}
	g.numbers = grid.Around(g.grid, func(cell int) bool { return mines[cell] }, &g.steps)
}

// layBudget is the number of steps after which the search for a no-guess board gives up.
// It is enough for some dozens of tries on a large board, and many thousands on a small one.
func (g *Game) layBudget() int64 {
	return min(40_000_000+60*int64(g.grid.Cells())*int64(g.grid.MostNeighbours()+4), 1<<33)
}
