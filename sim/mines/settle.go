package mines

import (
	"slices"

	"busbar/sim/mines/internal/grid"
)

// tally counts what is around every cell, as of the marks in counted.
type tally struct {
	counted          []mark
	flags, untouched []int16
}

func free(int) {}

func (g *Game) countAll() {
	around := func(m mark) []int16 {
		return grid.Around(g.grid, func(cell int) bool { return g.marks[cell] == m }, free)
	}
	g.tally = tally{slices.Clone(g.marks), around(flagged), around(untouched)}
}

// many reports whether sweeping the board is cheaper than visiting the neighbours of some cells.
func (g *Game) many(cells []int) bool {
	return int64(len(cells))*int64(g.grid.MostNeighbours()) > 2*int64(grid.Sweep(g.grid))
}

func (g *Game) count(cells []int) {
	if g.many(cells) {
		g.countAll()
		return
	}
	for _, cell := range cells {
		var change [opened + 1]int16
		change[g.tally.counted[cell]]--
		change[g.marks[cell]]++
		g.tally.counted[cell] = g.marks[cell]
		for _, near := range g.around(cell) {
			g.tally.flags[near] += change[flagged]
			g.tally.untouched[near] += change[untouched]
		}
	}
}

// settle ends a move. It takes the changes in waves, as each may lead auto mode to more.
func (g *Game) settle() {
	for done := 0; done < len(g.changed) && g.state.laid(); {
		if g.state == Playing && g.SafeLeft() == 0 {
			g.win()
		}
		wave := g.changed[done:]
		done = len(g.changed)
		if g.count(wave); g.setup.Auto && g.state == Playing {
			g.chordNear(wave)
		}
	}
}

func (g *Game) win() {
	g.state = Won
	for cell, mark := range g.marks {
		if mark == untouched {
			g.set(cell, flagged)
		}
	}
}

func (g *Game) chordNear(cells []int) {
	if g.many(cells) {
		g.chordAll()
		return
	}
	var near []int
	for _, cell := range cells {
		near = g.grid.AppendNeighbours(append(near[:0], cell), cell)
		for _, number := range near {
			g.chord(number)
		}
	}
}

func (g *Game) chordAll() {
	for cell := range g.marks {
		g.chord(cell)
	}
}

// chord makes whichever chord a cell allows. The tally is a wave behind, so it only
// says where to look, and the chord counts for itself.
func (g *Game) chord(cell int) {
	if g.marks[cell] != opened || g.tally.untouched[cell] == 0 || g.state != Playing {
		return
	}
	switch g.numbers[cell] - g.tally.flags[cell] {
	case 0:
		g.openAround(cell)
	case g.tally.untouched[cell]:
		g.flagAround(cell)
	}
}
