package mines

import (
	"slices"

	"busbar/sim/mines/internal/solver"
	"busbar/sim/mines/internal/steps"
)

// search looks for a board that needs no guess.
type search struct {
	grid         *Grid
	count, first int
	dice         dice
	budget       int64
}

func (s *search) run(meter *steps.Meter) []bool {
	spared := s.grid.AppendNeighbours([]int{s.first}, s.first)
	if len(spared) > s.grid.Cells()-s.count {
		spared = spared[:1]
	}
	slices.Sort(spared)
	for meter.Spent() < s.budget {
		mines := s.dice.scatter(s.grid.Cells(), s.count, spared, meter.Spend)
		numbers := s.grid.Around(func(cell int) bool { return mines[cell] }, meter.Spend)
		player, left := solver.NewPlayer(s.grid, s.count, 200_000, meter), s.grid.Cells()-s.count
		for cell := s.first; cell != None; cell = player.Safe() {
			player.See(cell, int(numbers[cell]))
			if left--; left == 0 {
				return mines
			}
		}
	}
	return nil
}
