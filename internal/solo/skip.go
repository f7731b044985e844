package solo

import "busbar/sim/tourney"

// Skipping reports whether the clock is being hurried.
func (s *Seat) Skipping() bool { return s.skip != nil }

// Skip hurries through a wait: the rest of a hand, the pause after one, a break, or the time
// without a seat. It stops for any turn of the player's, and leaves a moment to see who won.
func (s *Seat) Skip() {
	var glimpse tourney.Millis
	if table := s.view.Table; table != nil && table.Turn != nil {
		glimpse = 1200
	}
	s.skip = func() (tourney.Millis, bool) {
		s.look()
		table, now := s.view.Table, s.host.Now()
		switch {
		case s.choice() != tourney.Turn{}:
			return now, true
		case table != nil && table.Turn == nil:
			return table.Resumes - glimpse, true
		default:
			return s.nextDeadline(), false
		}
	}
}

// SkipToEnd has the bots play the tournament out, once the player is out of it.
func (s *Seat) SkipToEnd() {
	if s.view.You.Status == tourney.Out {
		s.skip = func() (tourney.Millis, bool) { return s.nextDeadline(), false }
	}
}

func (s *Seat) nextDeadline() tourney.Millis {
	at, _ := s.host.NextDeadline() // a running tournament always has one
	return at
}

// hurry does one frame's share of a skip, so that a field of thousands does not freeze the screen.
func (s *Seat) hurry() {
	const stepsInAFrame = 600
	for range stepsInAFrame {
		to, last := s.skip()
		if s.host.Advance(to); last || s.host.Phase() != tourney.Running {
			s.skip = nil
			return
		}
	}
}
