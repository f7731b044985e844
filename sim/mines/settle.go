package mines

import (
	"busbar/sim/mines/internal/effort"
	"busbar/sim/mines/internal/grid"
)

// tally counts what is around every cell, as of the marks in counted.
type tally struct {
	counted          []mark
	flags, untouched []int16
}

func (g *Game) countAll() {
	around := func(m mark, count int) []int16 {
		if count == 0 {
			return effort.Make[int16](&g.steps, len(g.marks))
		}
		return grid.Around(g.grid, func(cell int) bool { return g.marks[cell] == m }, &g.steps)
	}
	g.tally = tally{effort.Clone(&g.steps, g.marks), around(flagged, g.flags), around(untouched, len(g.marks)-g.flags-g.open)}
}

// many reports whether sweeping the board is cheaper than visiting the neighbours of some cells.
func (g *Game) many(cells []int32) bool {
	return int64(len(cells))*int64(g.grid.MostNeighbours()) > 2*int64(grid.Sweep(g.grid))
}

func (g *Game) count(cells []int32) {
	if g.tally.counted == nil || g.many(cells) {
		g.countAll()
		return
	}
	for _, cell := range cells {
		var change [opened + 1]int16
		change[g.tally.counted[cell]]--
		change[g.marks[cell]]++
		g.tally.counted[cell] = g.marks[cell]
		for _, near := range g.around(int(cell)) {
			g.tally.flags[near] += change[flagged]
			g.tally.untouched[near] += change[untouched]
		}
	}
}

// settle ends a move. It takes the changes in waves, as each may lead auto mode to more.
func (g *Game) settle() {
	for done := 0; done < len(g.changed) && g.state.laid(); {
		if g.state == Playing && g.open == g.safe() {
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
		if g.steps.Spend(1); mark == untouched {
			g.set(cell, flagged)
		}
	}
}
