// Package solver reasons about a board from what a player sees. It cannot import
// the game, so it has no way to the mines.
package solver

import "busbar/sim/mines/internal/grid"

const none = grid.None

// What a View holds for a cell that is not open.
const (
	Closed  = -1
	Flagged = -2
)

// View is what a player sees.
type View struct {
	Grid *grid.Grid
	// Mines is the count on the whole board.
	Mines int
	// Cells holds each cell's number, or Closed, or Flagged.
	Cells []int16
}

// Analysis is all that follows from a view.
type Analysis struct {
	// Safe and Mines are the closed cells that are the same in every layout, in order.
	Safe, Mines []int
	// Chance is the share of layouts with a mine in each cell.
	Chance []float64
	// OutOfSteps says that the lists may be short, and that the other chances are estimates.
	OutOfSteps bool
	// Impossible says that no board looks like the view, which is never so of a game's. All else is then empty.
	Impossible bool
}

// Reason is the kind of argument behind a hint. Its text is a stable key.
type Reason string

// The reasons for a hint, which package mines explains.
const (
	Nothing        Reason = "nothing"
	FirstMove      Reason = "first-move"
	OneNumber      Reason = "one-number"
	TwoNumbers     Reason = "two-numbers"
	SeveralNumbers Reason = "several-numbers"
	MineCount      Reason = "mine-count"
	Guess          Reason = "guess"
)

// Hint is a next thing to do, and why.
type Hint struct {
	// Cell is grid.None when the reason is Nothing.
	Cell   int
	Mine   bool
	Reason Reason
	// Numbers are the open cells that prove it, in order.
	Numbers []int
	// Flags are the flags beside those numbers that the proof counts on. Each is a proven mine.
	Flags []int
	// MinesLeft is the count of mines less all the flags that are proven, which is what MineCount argues from.
	MinesLeft int
	// Chance is that of a mine under a Guess.
	Chance float64
	// OutOfSteps says of a Guess that a safe cell may have been missed, and that Chance is an estimate.
	OutOfSteps bool
}
