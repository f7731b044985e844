package solver

import (
	"math/bits"
	"math/rand/v2"

	"busbar/sim/mines/internal/grid"
)

// layout has a bit for each mine of a small board.
type layout uint32

func (l layout) has(cell int) bool { return l>>cell&1 == 1 }

func (l layout) number(g *grid.Grid, cell int) int16 {
	return int16(bits.OnesCount32(uint32(l & neighbours(g, cell))))
}

func neighbours(g *grid.Grid, cell int) (set layout) {
	for _, near := range g.AppendNeighbours(make([]int, 0, 32), cell) {
		set |= 1 << near
	}
	return set
}

var smallSides = [][]int{{12}, {4, 4}, {5, 4}, {7, 3}, {6, 3}, {9, 2}, {3, 3, 2}, {4, 2, 2}, {3, 1, 3, 2}, {2, 2, 2, 2}}

// smallView opens safe cells at random until at most so many are closed, and flags a few, rightly or not.
func smallView(rng *rand.Rand, closed int) View {
	g := grid.New(grid.Shape{Sides: smallSides[rng.IntN(len(smallSides))], Neighbours: grid.Neighbourhood(rng.IntN(3) / 2), Wrap: rng.IntN(4) == 0})
	closed = min(closed-rng.IntN(4), g.Cells()-1)
	view, order := View{Grid: g, Mines: 1 + rng.IntN(closed*2/3), Cells: make([]int16, g.Cells())}, rng.Perm(g.Cells())
	var mines layout
	for _, cell := range order[:view.Mines] {
		mines |= 1 << cell
	}
	for i, cell := range order {
		switch {
		case i >= closed:
			view.Cells[cell] = mines.number(g, cell)
		case rng.IntN(8) == 0 || mines.has(cell) && rng.IntN(2) == 0:
			view.Cells[cell] = Flagged
		default:
			view.Cells[cell] = Closed
		}
	}
	return view
}

// allowed lists every way to fill the closed cells that meets some numbers, and the count of mines if that is asked.
func allowed(view View, numbers []int, withCount bool) (all []layout) {
	var closed layout
	for cell, number := range view.Cells {
		if number < 0 {
			closed |= 1 << cell
		}
	}
	sets := make([]layout, len(numbers))
	for i, number := range numbers {
		sets[i] = neighbours(view.Grid, number)
	}
	for l := closed; ; l = (l - 1) & closed {
		meets := !withCount || bits.OnesCount32(uint32(l)) == view.Mines
		for i := 0; meets && i < len(sets); i++ {
			meets = bits.OnesCount32(uint32(l&sets[i])) == int(view.Cells[numbers[i]])
		}
		if meets {
			all = append(all, l)
		}
		if l == 0 {
			return all
		}
	}
}

func shownIn(view View) (numbers []int) {
	for cell, number := range view.Cells {
		if number >= 0 {
			numbers = append(numbers, cell)
		}
	}
	return numbers
}

func everyLayout(view View) []layout { return allowed(view, shownIn(view), true) }

func shareWith(all []layout, cell int) float64 {
	with := 0
	for _, l := range all {
		if l.has(cell) {
			with++
		}
	}
	return float64(with) / float64(len(all))
}

// drawn reads a flat board, in which . is closed and F is a flag.
func drawn(mines int, rows ...string) View {
	view := View{Grid: grid.New(grid.Shape{Sides: []int{len(rows[0]), len(rows)}}), Mines: mines}
	for _, row := range rows {
		for _, letter := range row {
			switch letter {
			case '.':
				view.Cells = append(view.Cells, Closed)
			case 'F':
				view.Cells = append(view.Cells, Flagged)
			default:
				view.Cells = append(view.Cells, int16(letter-'0'))
			}
		}
	}
	return view
}
