package mines

import (
	"math/bits"

	"busbar/sim/mines/internal/grid"
	"busbar/sim/mines/internal/steps"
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
func (d *dice) scatter(cells, count int, spared []int, spend func(int)) []bool {
	mines, room := make([]bool, cells), cells-len(spared)
	for last := room - count; last < room; last++ { // Floyd's sampling
		pick := d.below(last + 1)
		if mines[pick] {
			pick = last
		}
		mines[pick] = true
		spend(4)
	}
	// The spared cells trade places with the unused ones at the end.
	for i, cell := range spared {
		mines[cell], mines[room+i] = mines[room+i], mines[cell]
	}
	return mines
}

func (g *Game) start(first int) {
	g.setup.Started, g.setup.First = true, first
	if !g.setup.NoGuess {
		d := dice(g.setup.Seed)
		g.play(d.scatter(g.grid.Cells(), g.setup.Mines, []int{first}, free))
		return
	}
	s := search{grid: g.grid, count: g.setup.Mines, first: first, dice: dice(g.setup.Seed), budget: g.layBudget()}
	g.state, g.search = Laying, steps.Start(s.run)
}

// play puts the mines down and opens the first cell.
func (g *Game) play(mines []bool) {
	g.bury(mines)
	g.changed = make([]int, 0, len(mines)) // a flood would otherwise copy it many times over
	g.dig(g.setup.First)
	g.settle()
}

func (g *Game) bury(mines []bool) {
	g.state, g.mines, g.swept = Playing, mines, make([]uint8, len(mines))
	g.numbers = grid.Around(g.grid, func(cell int) bool { return mines[cell] }, free)
	g.countAll()
}

// layBudget is the number of steps after which the search for a no-guess board gives up.
// It is enough for some dozens of tries on a large board, and many thousands on a small one.
func (g *Game) layBudget() int64 {
	return min(40_000_000+60*int64(g.grid.Cells())*int64(g.grid.MostNeighbours()+4), 1<<33)
}

// Lay carries on the search for a no-guess board for about so many steps, if the game is
// Laying, and returns the share of the budget that is spent, in thousandths. The call that
// finds a board opens the first cell, and is the move that Changed tells of.
func (g *Game) Lay(steps int) int {
	if g.state != Laying {
		return 0
	}
	const all = 1000
	if !g.search.Run(steps) {
		return int(min(g.search.Spent()*all/g.layBudget(), all))
	}
	mines := g.search.Result()
	if g.state, g.search = NoBoard, nil; mines != nil {
		g.play(mines)
	}
	return all
}

// Stop gives up the search of a game that is Laying, and leaves it Ready. It does nothing to any other.
func (g *Game) Stop() {
	if g.state == Laying {
		g.search.Stop()
		g.state, g.search, g.setup.Started, g.setup.First = Ready, nil, false, 0
	}
}
