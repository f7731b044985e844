package mines

import "busbar/sim/mines/internal/grid"

// sweep is a cell that has yet to pass a flood on, along some axes.
type sweep struct {
	cell     int32
	from, to uint8
}

// flood opens all that a zero leads to, wrong flags included. It goes cell by cell while
// its front is narrow, and over the whole board at once while that is cheaper.
func (g *Game) flood(zero int) {
	for zeros := []int32{int32(zero)}; len(zeros) > 0; {
		from := len(g.changed)
		if g.seep(zeros) {
			return
		}
		front := grid.NewSet(g.grid, &g.steps)
		g.addZeros(front, zeros)
		g.addZeros(front, g.changed[from:])
		zeros = g.surge(front)
	}
}

// wide is the size of a front that is cheaper to spread over the whole board.
func (g *Game) wide() int { return max(g.grid.Cells()/256, 32) }

// seep floods from some open zeros, and reports whether it ended before its front grew wide.
// Each Moore neighbour is reached by steps along falling axes, so a cell reached along one axis
// need only pass the flood on along lower ones. No cell is swept along an axis twice, and a
// flood costs two looks for each cell and axis, where visiting neighbours would cost 3^axes.
func (g *Game) seep(zeros []int32) (ended bool) {
	axes, wide := uint8(len(g.setup.Sides)), g.wide()
	var wave, next []sweep
	reach := func(cell int, along uint8) {
		if cell == None {
			return
		}
		if g.marks[cell] != opened {
			if g.set(cell, opened); g.numbers[cell] == 0 {
				along = axes
			}
		}
		if along > g.swept[cell] {
			next = append(next, sweep{int32(cell), g.swept[cell], along})
			g.swept[cell] = along
		}
	}
	for _, zero := range zeros {
		reach(int(zero), axes)
		g.steps.Spend(4)
	}
	for len(next) > 0 {
		wave, next = next, wave[:0]
		for _, s := range wave {
			if len(next) > wide {
				return false
			}
			for axis := s.from; axis < s.to; axis++ {
				onward := axis
				if g.setup.Neighbours == VonNeumann {
					onward = 0
				}
				before, after := grid.Along(g.grid, int(s.cell), int(axis))
				reach(before, onward)
				reach(after, onward)
			}
			g.steps.Spend(8 * int(s.to-s.from))
		}
	}
	return true
}

// surge floods from a set of open zeros for as long as its front is wide, and returns that front.
func (g *Game) surge(front grid.Set) (zeros []int32) {
	met := grid.NewSet(g.grid, &g.steps)
	for wide := true; wide; {
		g.spread(front)
		for i := range front {
			front[i], met[i] = front[i]&^met[i], front[i]|met[i]
		}
		from := len(g.changed)
		for cell := range front.Cells(&g.steps) {
			if g.marks[cell] != opened {
				g.set(cell, opened)
			}
		}
		clear(front)
		wide = g.addZeros(front, g.changed[from:]) > g.wide()
	}
	for cell := range front.Cells(&g.steps) {
		zeros = append(zeros, int32(cell))
	}
	return zeros
}

// addZeros puts the zeros among some cells in a set, and counts them.
func (g *Game) addZeros(set grid.Set, cells []int32) (count int) {
	g.steps.Pass(len(cells), func(from, to int) {
		for _, cell := range cells[from:to] {
			if g.numbers[cell] == 0 {
				set.Add(int(cell))
				count++
			}
		}
	})
	return count
}

// spread adds to a set every neighbour of its cells.
func (g *Game) spread(set grid.Set) {
	if g.spreader == nil {
		g.spreader = grid.NewSpreader(g.grid, &g.steps)
	}
	g.spreader.Spread(set, &g.steps)
}
