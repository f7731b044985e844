package minefield

import (
	"math/rand/v2"
	"time"

	"busbar/internal/profile"
	"busbar/internal/work"
	"busbar/sim/mines"
)

// Library is where a player's games and best times are kept. Every session starts from one.
type Library struct {
	*profile.Profile
	Now func() time.Time
	// Seeds gives each new board its seed. Nil is the global source.
	Seeds rand.Source
	// Work is where slow work is done. Nil has it all done at once.
	Work *work.Agenda
}

// Deal starts a game on a new board of a setup's kind. Its error is a *mines.Refusal.
func (l Library) Deal(setup mines.Setup) (*Session, error) {
	setup.Seed, setup.Started, setup.First = l.freshSeed(), false, 0
	return l.start(setup, false)
}

// Replay starts a game on the very board of a setup. Since that may have been seen before, it sets no best time.
func (l Library) Replay(setup mines.Setup) (*Session, error) { return l.start(setup, true) }

func (l Library) freshSeed() uint64 {
	if l.Seeds == nil {
		return mines.ShortSeed(rand.Uint64())
	}
	return mines.ShortSeed(l.Seeds.Uint64())
}

func (l Library) start(setup mines.Setup, known bool) (*Session, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	game := unopened(setup)
	kept := profile.MinesGame{Board: profile.MinesBoardOf(setup), Known: known, Cursor: setup.First}
	if !setup.Started {
		middle := make([]int, len(setup.Sides))
		for axis, side := range setup.Sides {
			middle[axis] = (side - 1) / 2
		}
		kept.Cursor = game.Grid().Index(middle)
	}
	s := l.seat(game, kept)
	if setup.Started {
		s.Open()
	}
	return s, nil
}

// unopened is a game on the board of a setup that is possible, before its first move.
func unopened(setup mines.Setup) *mines.Game {
	setup.Started, setup.First = false, 0
	return must(mines.New(setup))
}

// Resume takes up a game in hand, as another open copy may since have left it. If it does not open, the profile has a notice of why.
func (l Library) Resume(listed profile.MinesGame, meter *work.Meter) (*Session, bool) {
	kept, game, ok := l.OpenMines(listed.ID, meter)
	if !ok {
		return nil, false
	}
	return l.seat(game, kept), true
}

func (l Library) seat(game *mines.Game, kept profile.MinesGame) *Session {
	if l.Work == nil {
		l.Work = new(work.Agenda)
	}
	s := &Session{library: l, game: game, kept: kept, savedAt: kept.Elapsed, lessFlags: l.MinesOptions().LessFlags}
	s.best, s.hasBest = l.MinesTimes().On(kept.Board)
	s.light(min(max(kept.Cursor, 0), game.Grid().Cells()-1))
	return s
}

// finish takes an ended game out of hand at once, so that a loss cannot be resumed.
func (s *Session) finish() {
	s.library.EndMines(&s.kept)
	if s.State() == mines.Lost {
		s.think(mines.Review)
		return
	}
	s.best, s.hasBest = s.library.MinesTimes().On(s.kept.Board)
	if s.record = !s.kept.Hinted && !s.kept.Known && (!s.hasBest || s.kept.Elapsed < s.best); s.record {
		s.best, s.hasBest = s.kept.Elapsed, true
		s.library.AddMinesTime(profile.MinesTime{Board: s.kept.Board, Time: s.best, Set: s.library.Now()})
	}
}

// Saving reports whether storage is working.
func (s *Session) Saving() bool { return s.library.Saving() }

// Best is the best time on this kind of board, if there is one.
func (s *Session) Best() (time.Duration, bool) { return s.best, s.hasBest }

// BestTimes lists the best time on every kind of board. It goes to storage.
func (s *Session) BestTimes() profile.MinesTimes { return s.library.MinesTimes() }

// Again gives the game up for a new board of the same kind. One that was under way goes to the bin.
func (s *Session) Again() *Session {
	s.Leave()
	s.library.ForgetMines(&s.kept, profile.Restarted, new(work.Meter))
	return must(s.library.Deal(s.Setup()))
}

// must is for a setup that is already in play, and so is possible.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
