package minefield

import (
	"time"

	"busbar/internal/profile"
	"busbar/internal/work"
	"busbar/sim/mines"
)

// large is the count of cells past which a save is long enough to be made only now and then.
const large = 200_000

func (s *Session) hasNews() bool {
	return s.State() == mines.Playing && (s.unsaved || s.savedAt != s.kept.Elapsed)
}

func (s *Session) save(meter *work.Meter) {
	elapsed := s.kept.Elapsed
	s.library.SaveMines(&s.kept, s.game, s.library.Now(), meter)
	s.unsaved, s.savedAt = false, elapsed
}

// Save keeps a game that is under way at once, as of its last whole move, so that it can be resumed.
func (s *Session) Save() {
	if s.chore() == saving {
		s.stop()
	}
	if s.hasNews() {
		s.save(new(work.Meter))
	}
}

// autosave runs soon after a move and now and then as time passes, since a crash gives no warning.
func (s *Session) autosave() {
	afterMove, asTimeRuns := time.Second, 10*time.Second
	if s.Grid().Cells() > large {
		afterMove, asTimeRuns = 2*time.Minute, time.Hour
	}
	if age := s.kept.Elapsed - s.savedAt; !s.Busy() && (age > asTimeRuns || age > afterMove && s.unsaved) {
		s.begin(saving, s.save, nil)
	}
}

// PutAway gives up any work that is under way, and begins a save. Once the session is not Busy, Leave has nothing to do.
func (s *Session) PutAway() {
	if s.stop(); s.hasNews() {
		s.begin(saving, s.save, nil)
	}
}

// GiveUp is PutAway for a game that goes to the bin. Once the session is not Busy, Again is quick.
func (s *Session) GiveUp() {
	s.begin(saving, func(meter *work.Meter) {
		if s.hasNews() {
			s.save(meter)
		}
		s.library.ForgetMines(&s.kept, profile.Restarted, meter)
	}, nil)
}

// Leave gives up any work that is under way, and saves the game at once.
func (s *Session) Leave() {
	s.stop()
	s.Save()
}
