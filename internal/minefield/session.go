package minefield

import (
	"time"

	"busbar/internal/profile"
	"busbar/internal/work"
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
	changed   []int
	task      *task
	advice

	unsaved         bool
	savedAt         time.Duration
	best            time.Duration
	hasBest, record bool
}

// State is how far the game has come.
func (s *Session) State() mines.State { return s.game.State() }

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

// LastMove counts the moves that have changed something, and lists the first few thousand cells that the last one changed.
func (s *Session) LastMove() (count int, changed []int) { return s.moves, s.changed }

// Open opens the cell at the cursor, or the rest of those around a number whose flags are complete.
func (s *Session) Open() { s.move(mines.Move{Kind: mines.Open, Cell: s.Cursor()}) }

// Flag flags or unflags the cell at the cursor, or flags those around a number that must all be mines.
func (s *Session) Flag() { s.move(mines.Move{Kind: mines.Flag, Cell: s.Cursor()}) }

// move ignores one that is made before the last has shown.
func (s *Session) move(move mines.Move) {
	if !s.State().Over() && s.chore() != moving {
		s.begin(moving, func(meter *work.Meter) { s.game.Make(move, meter) }, s.moved)
	}
}

func (s *Session) moved() {
	const mostListed = 5000
	changed := s.game.Changed()
	if len(changed) == 0 {
		return
	}
	s.advice, s.moves, s.unsaved, s.changed = advice{}, s.moves+1, true, nil
	for _, cell := range changed[:min(len(changed), mostListed)] {
		s.changed = append(s.changed, int(cell))
	}
	if s.State().Over() {
		s.finish()
	}
}

// SetAuto switches auto mode. A time counts as one in auto mode if that was on at any point of play.
func (s *Session) SetAuto(on bool) {
	if s.chore() == moving {
		return
	}
	s.library.ChangeMinesOptions(func(o *profile.MinesOptions) { o.Auto = on })
	if s.State().Over() {
		s.game.SetAuto(on) // for the next game
		return
	}
	s.kept.Board.Auto, s.unsaved = on || s.kept.Board.Auto && s.State() == mines.Playing, true
	s.best, s.hasBest = s.library.MinesTimes().On(s.kept.Board)
	s.move(mines.SwitchAuto(on))
}

// LessFlags reports whether each number is shown less the flags around it.
func (s *Session) LessFlags() bool { return s.lessFlags }

// SetLessFlags chooses how numbers are shown.
func (s *Session) SetLessFlags(on bool) {
	s.lessFlags = on
	s.library.ChangeMinesOptions(func(o *profile.MinesOptions) { o.LessFlags = on })
}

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
	s.stop()
	s.game = unopened(setup)
	s.move(mines.Move{Kind: mines.Open, Cell: setup.First})
}
