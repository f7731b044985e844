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
// Work that may outlast a frame is counted in steps, and done in slices whose size
// never changes the result:
//
//	game.Open(cell)
//	job := mines.FindHint(game.View(), mines.Budget)
//
//	// On each frame:
//	game.Lay(mines.FrameSteps) // does nothing unless game.State() is Laying
//	if job.Run(mines.FrameSteps) {
//		show(job.Result())
//	}
//
// A job that is dropped unfinished must be stopped, and so must a game that is Laying.
package mines
