package solver

import (
	"slices"

	"busbar/sim/mines/internal/grid"
	"busbar/sim/mines/internal/steps"
)

// Analyse finds the cells that single numbers force.
func Analyse(view View, _ int, meter *steps.Meter) Analysis {
	a := Analysis{Chance: make([]float64, len(view.Cells)), OutOfSteps: true}
	for cell, number := range view.Cells {
		if number < 0 && a.Chance[cell] == 0 {
			a.Chance[cell] = float64(view.Mines) / float64(len(view.Cells))
		}
	}
	for again := true; again; {
		again = false
		for cell, number := range view.Cells {
			meter.Spend(view.Grid.MostNeighbours())
			if number < 0 {
				continue
			}
			unknown := slices.DeleteFunc(view.Grid.AppendNeighbours(nil, cell), func(near int) bool {
				if a.Chance[near] == 1 {
					number--
				}
				return a.Chance[near] == 0 || a.Chance[near] == 1
			})
			for _, near := range unknown {
				if number == 0 {
					a.Safe, a.Chance[near], again = append(a.Safe, near), 0, true
				} else if int(number) == len(unknown) {
					a.Mines, a.Chance[near], again = append(a.Mines, near), 1, true
				}
			}
		}
	}
	return a
}

// FindHint gives a safe cell and the numbers beside it, or a guess.
func FindHint(view View, budget int, _ bool, meter *steps.Meter) Hint {
	a := Analyse(view, budget, meter)
	if len(a.Safe) > 0 {
		numbers := slices.DeleteFunc(view.Grid.AppendNeighbours(nil, a.Safe[0]), func(near int) bool { return view.Cells[near] < 0 })
		return Hint{Cell: a.Safe[0], Reason: SeveralNumbers, Numbers: numbers}
	}
	for cell, chance := range a.Chance {
		if view.Cells[cell] < 0 && chance < 1 {
			return Hint{Cell: cell, Reason: Guess, Chance: chance, OutOfSteps: true}
		}
	}
	return Hint{Cell: grid.None, Reason: Nothing}
}

// Player plays one board.
type Player struct {
	view  View
	meter *steps.Meter
	safe  []int
}

// NewPlayer starts with every cell closed.
func NewPlayer(g *grid.Grid, mines int, meter *steps.Meter) *Player {
	return &Player{view: View{g, mines, slices.Repeat([]int16{Closed}, g.Cells())}, meter: meter}
}

// See tells the player a number.
func (p *Player) See(cell, number int) { p.view.Cells[cell] = int16(number) }

// Safe is a closed cell that is proven safe, or grid.None.
func (p *Player) Safe() int {
	p.safe = slices.DeleteFunc(p.safe, func(cell int) bool { return p.view.Cells[cell] >= 0 })
	if len(p.safe) == 0 {
		if p.safe = Analyse(p.view, 0, p.meter).Safe; len(p.safe) == 0 {
			return grid.None
		}
	}
	return p.safe[0]
}

// Move is a safe cell, or a guess.
func (p *Player) Move() int { return FindHint(p.view, 0, true, p.meter).Cell }
