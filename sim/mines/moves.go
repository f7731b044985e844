package mines

import "busbar/sim/mines/internal/grid"

// Open opens a closed cell that has no flag. On a number whose flags are complete,
// it opens the other neighbours. Anywhere else it does nothing.
func (g *Game) Open(cell int) {
	switch {
	case !g.begin(cell) || g.marks[cell] == flagged:
		return
	case !g.state.laid():
		g.start(cell)
		return
	case g.marks[cell] == opened:
		g.openAround(cell)
	default:
		g.dig(cell)
	}
	g.settle()
}

// Flag puts a flag on a closed cell, or takes it off. On a number whose closed
// neighbours must all be mines, it flags them all.
func (g *Game) Flag(cell int) {
	if !g.begin(cell) {
		return
	}
	switch g.marks[cell] {
	case opened:
		g.flagAround(cell)
	case flagged:
		g.set(cell, untouched)
	case untouched:
		g.set(cell, flagged)
	}
	g.settle()
}

// SetAuto switches auto mode. Switching it on is a move: it makes every chord that
// is waiting. Like any chord it trusts the flags, so a wrong one can lose the game.
func (g *Game) SetAuto(on bool) {
	g.setup.Auto, g.changed = on, g.changed[:0]
	if on && g.state == Playing {
		g.chordAll()
		g.settle()
	}
}

// begin starts a move, and reports whether one can be made on a cell.
func (g *Game) begin(cell int) bool {
	g.changed = g.changed[:0]
	return cell >= 0 && cell < len(g.marks) && g.state != Laying && !g.state.Over()
}

func (g *Game) set(cell int, to mark) {
	if g.marks[cell] == flagged {
		g.flags--
	}
	switch to {
	case flagged:
		g.flags++
	case opened:
		g.open++
	case untouched:
	}
	g.marks[cell] = to
	g.changed = append(g.changed, cell)
}

func (g *Game) dig(cell int) {
	if g.mines[cell] {
		g.state, g.exploded = Lost, cell
		for _, earlier := range g.changed {
			if g.marks[earlier] == opened {
				g.fatal = append(g.fatal, earlier)
			}
		}
		g.changed = append(g.changed, cell)
		return
	}
	if g.set(cell, opened); g.numbers[cell] == 0 {
		g.flood(cell)
	}
}

// flood opens all that a zero leads to, wrong flags included. Each Moore neighbour is
// reached by steps along falling axes, so a cell reached along one axis need only pass
// the flood on along lower ones. No cell is swept along an axis twice, and a flood
// costs two looks for each cell and axis, where visiting neighbours would cost 3^axes.
func (g *Game) flood(zero int) {
	type sweep struct {
		cell     int32
		from, to uint8
	}
	axes := uint8(len(g.setup.Sides))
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
	for reach(zero, axes); len(next) > 0; {
		wave, next = next, wave[:0]
		for _, s := range wave {
			for axis := s.from; axis < s.to; axis++ {
				onward := axis
				if g.setup.Neighbours == VonNeumann {
					onward = 0
				}
				before, after := grid.Along(g.grid, int(s.cell), int(axis))
				reach(before, onward)
				reach(after, onward)
			}
		}
	}
}

// marked counts the cells of a list that have a mark.
func (g *Game) marked(cells []int, with mark) (count int16) {
	for _, cell := range cells {
		if g.marks[cell] == with {
			count++
		}
	}
	return count
}

func (g *Game) openAround(number int) {
	cells := g.around(number)
	if g.marked(cells, flagged) != g.numbers[number] {
		return
	}
	for _, cell := range cells {
		if g.marks[cell] == untouched && g.state == Playing {
			g.dig(cell)
		}
	}
}

func (g *Game) flagAround(number int) {
	cells := g.around(number)
	if int16(len(cells))-g.marked(cells, opened) != g.numbers[number] {
		return
	}
	for _, cell := range cells {
		if g.marks[cell] == untouched {
			g.set(cell, flagged)
		}
	}
}
