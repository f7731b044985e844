// Package mines holds the rules of a minesweeper in up to eight dimensions, and its solver.
//
// A [Game] starts from a [Setup], which is also what a seed code carries. Its mines
// are laid at the first [Game.Open], so that cell is safe, and the same setup and
// first cell give the same board on every platform. A cell is named by its index,
// in which the first axis changes fastest. The clock is the caller's.
//
// The solver takes a [View], which holds only what a player sees. It lives in a
// package that cannot import this one, so it has no way to the mines.
//
// Work that may outlast a frame reports to a [Meter], which can pause it or give it up,
// and never changes its result. A nil Meter has it done at once:
//
//	game.Make(mines.Move{Kind: mines.Open, Cell: cell}, meter)
//	hint := mines.FindHint(game.ViewMetered(meter), mines.Budget, meter)
//
// A move shows only once it has ended, so a game can be drawn and saved while one is paused.
package mines

import "busbar/sim/mines/internal/effort"

// Meter is told of work as it is done, which lets a caller share its time out, or give it up.
// Spend counts effort, Reach says how far the work has come, and Beside calls what cannot be paused.
type Meter = effort.Meter
