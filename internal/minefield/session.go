package minefield

import (
	"time"

	"busbar/internal/profile"
	"busbar/sim/mines"
)

// Session is one game as a player has it: with a cursor, a timer and hints. Its moves are made at the cursor.
type Session struct {
	library   Library
	game      *mines.Game
	kept      profile.MinesGame
	lessFlags bool
	near      map[int]bool
	moves     int
	// laid is the share of the search for a no-guess board that is spent, in thousandths.
	laid    int
	opening *opening
	advice

	unsaved         bool
	savedAt         time.Duration
	best            time.Duration
	hasBest, record bool
}

// State is how far the game has come.
func (s *Session) State() mines.State {
	if s.opening != nil {
		return mines.Laying
	}
	return s.game.State()
}

// Setup is that of this very board.
func (s *Session) Setup() mines.Setup { return s.game.Setup() }

// Grid is the board's geometry.
func (s *Session) Grid() *mines.Grid { return s.game.Grid() }

// FlagsLeft is the count of mines less the count of flags.
func (s *Session) FlagsLeft() int { return s.game.FlagsLeft() }

// Exploded is the mine that lost the game.
func (s *Session) Exploded() int { return s.game.Exploded() }

// Cleared is the share of the safe cells that are open.
func (s *Session) Cleared() float64 {
	return 1 - float64(s.game.SafeLeft())/float64(s.Grid().Cells()-s.kept.Board.Mines)
}

// Elapsed is the time on the timer.
func (s *Session) Elapsed() time.Duration { return s.kept.Elapsed }

// Pass moves the timer on, if the game is under way. A face calls it only while the board can be seen.
func (s *Session) Pass(elapsed time.Duration) {
	if s.State() == mines.Playing {
		s.kept.Elapsed += elapsed
		s.autosave()
	}
}

// LastMove counts the moves that have changed something, and lists the cells that the last one changed.
func (s *Session) LastMove() (count int, changed []int) { return s.moves, s.game.Changed() }

// Open opens the cell at the cursor, or the rest of those around a number whose flags are complete.
func (s *Session) Open() {
	if s.opensSlowly() {
		s.opening = &opening{cell: s.Cursor()}
	}
	s.move(s.game.Open)
}

// Flag flags or unflags the cell at the cursor, or flags those around a number that must all be mines.
func (s *Session) Flag() { s.move(s.game.Flag) }

func (s *Session) move(do func(cell int)) {
	if !s.State().Over() && s.State() != mines.Laying {
		do(s.Cursor())
		s.moved()
	}
}

func (s *Session) moved() {
	if s.State() != mines.Laying && len(s.game.Changed()) == 0 {
		return
	}
	s.dropHint()
	s.moves, s.unsaved, s.laid = s.moves+1, true, 0
	if s.State().Over() {
		s.finish()
	}
}

// SetAuto switches auto mode. A time counts as one in auto mode if that was on at any point of play.
func (s *Session) SetAuto(on bool) {
	s.library.ChangeMinesOptions(func(o *profile.MinesOptions) { o.Auto = on })
	if s.State().Over() {
		s.game.SetAuto(on) // for the next game
		return
	}
	s.kept.Board.Auto, s.unsaved = on || s.kept.Board.Auto && s.State() == mines.Playing, true
	s.best, s.hasBest = s.library.MinesTimes().On(s.kept.Board)
	s.move(func(int) { s.game.SetAuto(on) })
}

// LessFlags reports whether each number is shown less the flags around it.
func (s *Session) LessFlags() bool { return s.lessFlags }

// SetLessFlags chooses how numbers are shown.
func (s *Session) SetLessFlags(on bool) {
	s.lessFlags = on
	s.library.ChangeMinesOptions(func(o *profile.MinesOptions) { o.LessFlags = on })
}

// Busy reports whether Work has anything to do.
func (s *Session) Busy() bool { return s.State() == mines.Laying || s.job != nil }

// Work carries on the search for a board or a hint, for about as long as a face can spare.
func (s *Session) Work(spare time.Duration) {
	if s.opening != nil {
		s.awaitOpening(spare)
		return
	}
	for start := time.Now(); s.Busy() && time.Since(start) < spare; {
		if s.State() != mines.Laying {
			if s.job.Run(mines.FrameSteps) {
				s.advise(s.job.Result())
			}
		} else if s.laid = s.game.Lay(mines.FrameSteps); s.State() != mines.Laying {
			s.moved()
		}
	}
}

// Searched is the share of its budget that the search for a no-guess board has spent.
func (s *Session) Searched() float64 { return float64(s.laid) / 1000 }

// SearchAgain looks once more for a no-guess board from the same cell, with a new seed.
func (s *Session) SearchAgain() {
	setup := s.Setup()
	setup.Seed, s.kept.Known = s.library.freshSeed(), false
	s.relay(setup)
}

// TakeOrdinary gives up on a no-guess board, and plays an ordinary one from the same cell.
func (s *Session) TakeOrdinary() {
	setup := s.Setup()
	setup.NoGuess, s.kept.Board.NoGuess = false, false
	s.best, s.hasBest = s.library.MinesTimes().On(s.kept.Board)
	s.relay(setup)
}

func (s *Session) relay(setup mines.Setup) {
	s.game.Stop()
	s.game = must(mines.New(setup))
	s.moved()
}
