package mines

import (
	"slices"

	"busbar/sim/mines/internal/effort"
	"busbar/sim/mines/internal/grid"
	"busbar/sim/mines/internal/solver"
)

const (
	// proofBudget is what the solver may spend on finding a safe cell of a no-guess board. It is
	// far under Budget, so that a hint finds one too, in whatever order the cells are opened.
	proofBudget = 500_000
	// patience is how many mendings in a row may get no further before a search starts afresh.
	patience = 100
)

// search looks for a board that needs no guess. It has the solver play a layout, and
// where that is stuck it moves some mines and has it play again from the start. So the
// proof of a board is always one whole game of just that board.
type search struct {
	grid         *Grid
	count, first int
	dice         dice
	steps        *effort.Steps
	// spared lists the cells that never get a mine, in order.
	spared []int
	closed View
	mines  []bool
}

// run returns the mines, or nil if it finds none within the budget.
func (s *search) run(steps *effort.Steps) []bool {
	s.steps, s.spared = steps, s.grid.AppendNeighbours([]int{s.first}, s.first)
	if safe := s.grid.Cells() - s.count; len(s.spared) > safe {
		if len(s.spared) == s.grid.Cells() && safe > 1 {
			return nil // the first cell touches every other, so its number says nothing
		}
		s.spared = s.spared[:1] // there is no room for a zero
	}
	slices.Sort(s.spared)
	s.closed = closedView(s.grid, s.count, steps.Meter)
	for s.hasSteps() {
		s.mines = s.dice.scatter(s.grid.Cells(), s.count, s.spared, steps)
		for fewest, tries := s.grid.Cells(), 0; tries < patience && s.hasSteps(); tries++ {
			player, left := s.play()
			if left == 0 {
				return s.mines
			}
			if left < fewest {
				fewest, tries = left, 0
			}
			s.mend(player)
		}
	}
	return nil
}

func (s *search) hasSteps() bool { return s.steps.Spent() < s.steps.Budget }

// play has the solver open all that it can prove, and returns how many safe cells are left.
func (s *search) play() (player *solver.Player, left int) {
	s.steps.Spend(1000) // for the memory, which is most of the work on a tiny board
	numbers := grid.Around(s.grid, func(cell int) bool { return s.mines[cell] }, s.steps)
	player, left = solver.NewPlayer(s.closed, proofBudget, s.steps), s.grid.Cells()-s.count
	for cell := s.first; cell != None && s.hasSteps(); cell = player.Safe() {
		player.See(cell, int(numbers[cell]))
		if left--; left == 0 {
			break
		}
	}
	return player, left
}

// mend moves some of the mines at which the solver is stuck. They go where it has not
// been, while there is much of that, so that what it has cleared stays as it was.
func (s *search) mend(player *solver.Player) {
	seen := grid.Around(s.grid, player.Shown, s.steps)
	unsure := grid.Around(s.grid, player.Unsure, s.steps)
	var stuck, walls, far, anywhere []int
	for cell, mine := range s.mines {
		s.steps.Spend(3)
		if _, spared := slices.BinarySearch(s.spared, cell); spared {
			continue
		}
		switch {
		case !mine:
			if anywhere = effort.Append(s.steps, anywhere, cell); seen[cell] == 0 && player.Unsure(cell) {
				far = effort.Append(s.steps, far, cell)
			}
		case seen[cell] > 0 && player.Unsure(cell):
			stuck = effort.Append(s.steps, stuck, cell)
		case seen[cell] > 0 && unsure[cell] > 0:
			walls = effort.Append(s.steps, walls, cell)
		}
	}
	if len(stuck) == 0 {
		stuck = walls
	}
	if len(far) > 2*len(stuck) {
		anywhere = far
	}
	for range min(1+len(stuck)/4, len(stuck), len(anywhere)) {
		s.mines[s.dice.draw(&stuck)], s.mines[s.dice.draw(&anywhere)] = false, true
		s.steps.Spend(10)
	}
}
