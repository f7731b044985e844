package mines

import (
	"busbar/sim/mines/internal/effort"
	"busbar/sim/mines/internal/solver"
)

const (
	// Budget is a number of steps that suits Analyse, FindHint and Review in a game.
	Budget = 50_000_000
	// moveBudget is what Autoplay may spend on a move.
	moveBudget = 4_000_000
)

// View is a copy of what a player sees: the Grid, the count of Mines, and Cells that
// each hold a number, Closed or Flagged. It is all that the solver is given.
type View = solver.View

// What a View holds for a cell that is not open.
const (
	Closed  = solver.Closed
	Flagged = solver.Flagged
)

// View is what the player sees. In a lost game, it has only the numbers from before the losing move.
func (g *Game) View() View { return g.ViewMetered(nil) }

// ViewMetered is [Game.View] under a meter. No move may end meanwhile.
func (g *Game) ViewMetered(meter Meter) View {
	view, steps := closedView(g.grid, g.setup.Mines, meter), effort.Steps{Meter: meter}
	steps.Pass(len(view.Cells), func(from, to int) {
		for cell := from; cell < to; cell++ {
			switch g.shown.marks[cell] {
			case opened:
				view.Cells[cell] = g.numbers[cell]
			case flagged:
				view.Cells[cell] = Flagged
			case untouched:
			}
		}
	})
	for _, cell := range g.shown.fatal {
		view.Cells[cell] = Closed
		steps.Spend(2)
	}
	return view
}

func closedView(g *Grid, mines int, meter Meter) View {
	steps := effort.Steps{Meter: meter}
	cells := effort.Make[int16](&steps, g.Cells())
	steps.Pass(len(cells), func(from, to int) {
		for cell := from; cell < to; cell++ {
			cells[cell] = Closed
		}
	})
	return View{Grid: g, Mines: mines, Cells: cells}
}

// Analysis lists the closed cells that must be Safe and that must be Mines, and gives
// the Chance of a mine in every cell. If it ran OutOfSteps, the lists are still right
// but may be short, and the other chances are estimates.
type Analysis = solver.Analysis

// Analyse works out all that follows from a view. It ignores flags. Beyond its budget,
// it takes only a few dozen steps for each cell, to read the view and write the answer.
func Analyse(view View, budget int, meter Meter) Analysis {
	return solver.Analyse(view, budget, &effort.Steps{Meter: meter})
}

// Hint is a Cell, whether it is a Mine, and the Reason. Its proof is some Numbers, and the
// Flags beside them that are themselves proven, and for MineCount the MinesLeft once all
// proven flags are counted. A Guess has the Chance of a mine instead.
type Hint = solver.Hint

// Reason is the kind of argument behind a hint. Its text is a stable key.
type Reason = solver.Reason

// The reasons for a hint.
const (
	// Nothing is left to open.
	Nothing = solver.Nothing
	// FirstMove is safe by the rules.
	FirstMove = solver.FirstMove
	// OneNumber has all its mines flagged, or has only as many closed neighbours as mines.
	OneNumber = solver.OneNumber
	// TwoNumbers share some neighbours, and that settles the cell.
	TwoNumbers = solver.TwoNumbers
	// SeveralNumbers allow no layout in which the cell is otherwise.
	SeveralNumbers = solver.SeveralNumbers
	// MineCount needs the count of mines left, with any Numbers.
	MineCount = solver.MineCount
	// Guess is the safest cell when none is known to be safe.
	Guess = solver.Guess
)

// FindHint finds the next thing to do that is simplest to prove: a cell to open, which may
// be under a wrong flag, or a mine to flag. If no cell is safe, it gives the safest guess.
// It may take the budget to find a cell, and as much again to shorten the proof.
func FindHint(view View, budget int, meter Meter) Hint {
	return solver.FindHint(view, budget, false, &effort.Steps{Meter: meter})
}

// Review says whether a safe move existed in the view of a lost game. If so, the hint is a
// safe cell and its proof. If not, it is a Guess, which settles the matter unless it ran OutOfSteps.
func Review(view View, budget int, meter Meter) Hint {
	return solver.FindHint(view, budget, true, &effort.Steps{Meter: meter})
}

// Autoplay lifts the flags and has the solver play the game to its end, guessing where it
// must. It reports whether it won. The solver is told only what each move shows.
func (g *Game) Autoplay() bool {
	g.SetAuto(false)
	for cell, mark := range g.marks {
		if mark == flagged {
			g.Flag(cell)
		}
	}
	var player *solver.Player
	for !g.state.Over() && g.state != NoBoard {
		if player == nil || g.many(g.changed) {
			player = solver.NewPlayer(g.View(), moveBudget, &effort.Steps{})
		}
		for _, cell := range g.changed {
			if c := g.Cell(int(cell)); c.Open {
				player.See(int(cell), c.Number)
			}
		}
		g.Open(player.Move())
	}
	return g.state == Won
}
