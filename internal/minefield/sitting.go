package minefield

import (
	"time"

	"busbar/internal/profile"
	"busbar/sim/mines"
)

// Sitting is one game as a player has it: with a cursor, a timer and hints. Its moves are made at the cursor.
type Sitting struct {
	locker    Locker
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
func (s *Sitting) State() mines.State {
	if s.opening != nil {
		return mines.Laying
	}
	return s.game.State()
}

// Setup is that of this very board.
func (s *Sitting) Setup() mines.Setup { return s.game.Setup() }

// Grid is the board's geometry.
func (s *Sitting) Grid() *mines.Grid { return s.game.Grid() }

// FlagsLeft is the count of mines less the count of flags.
func (s *Sitting) FlagsLeft() int { return s.game.FlagsLeft() }

// Exploded is the mine that lost the game.
func (s *Sitting) Exploded() int { return s.game.Exploded() }

// Cleared is the share of the safe cells that are open.
func (s *Sitting) Cleared() float64 {
	return 1 - float64(s.game.SafeLeft())/float64(s.Grid().Cells()-s.kept.Board.Mines)
}

// Elapsed is the time on the timer.
func (s *Sitting) Elapsed() time.Duration { return s.kept.Elapsed }

// Pass moves the timer on, if the game is under way. A face calls it only while the board can be seen.
func (s *Sitting) Pass(elapsed time.Duration) {
	if s.State() == mines.Playing {
		s.kept.Elapsed += elapsed
		s.autosave()
	}
}

// LastMove counts the moves that have changed something, and lists the cells that the last one changed.
func (s *Sitting) LastMove() (count int, changed []int) { return s.moves, s.game.Changed() }

// Open opens the cell at the cursor, or the rest of those around a number whose flags are complete.
func (s *Sitting) Open() {
	if s.opensSlowly() {
		s.opening = &opening{cell: s.Cursor()}
	}
	s.move(s.game.Open)
}

// Flag flags or unflags the cell at the cursor, or flags those around a number that must all be mines.
func (s *Sitting) Flag() { s.move(s.game.Flag) }

func (s *Sitting) move(do func(cell int)) {
	if !s.State().Over() && s.State() != mines.Laying {
		do(s.Cursor())
		s.moved()
	}
}

func (s *Sitting) moved() {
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
func (s *Sitting) SetAuto(on bool) {
	s.locker.ChangeMinesOptions(func(o *profile.MinesOptions) { o.Auto = on })
	if s.State().Over() {
		s.game.SetAuto(on) // for the next game
		return
	}
	s.kept.Board.Auto, s.unsaved = on || s.kept.Board.Auto && s.State() == mines.Playing, true
	s.best, s.hasBest = s.locker.MinesTimes().On(s.kept.Board)
	s.move(func(int) { s.game.SetAuto(on) })
}

// LessFlags reports whether each number is shown less the flags around it.
func (s *Sitting) LessFlags() bool { return s.lessFlags }

// SetLessFlags chooses how numbers are shown.
func (s *Sitting) SetLessFlags(on bool) {
	s.lessFlags = on
	s.locker.ChangeMinesOptions(func(o *profile.MinesOptions) { o.LessFlags = on })
}

// Busy reports whether Work has anything to do.
func (s *Sitting) Busy() bool { return s.State() == mines.Laying || s.job != nil }

// Work carries on the search for a board or a hint, for about as long as a face can spare.
func (s *Sitting) Work(spare time.Duration) {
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
func (s *Sitting) Searched() float64 { return float64(s.laid) / 1000 }

// SearchAgain looks once more for a no-guess board from the same cell, with a new seed.
func (s *Sitting) SearchAgain() {
	setup := s.Setup()
	setup.Seed, s.kept.Known = s.locker.freshSeed(), false
	s.relay(setup)
}

// TakeOrdinary gives up on a no-guess board, and plays an ordinary one from the same cell.
func (s *Sitting) TakeOrdinary() {
	setup := s.Setup()
	setup.NoGuess, s.kept.Board.NoGuess = false, false
	s.best, s.hasBest = s.locker.MinesTimes().On(s.kept.Board)
	s.relay(setup)
}

func (s *Sitting) relay(setup mines.Setup) {
	s.game.Stop()
	s.game = must(mines.New(setup))
	s.moved()
}
