package minefield

import (
	"time"

	"busbar/sim/mines"
)

// large is the count of cells past which laying the mines, or saving them, takes more than a frame.
const large = 200_000

// opening is the first move on a large ordinary board. It is made on a copy of the game, by another goroutine,
// so that the face goes on drawing the game itself.
type opening struct {
	cell int
	done chan *mines.Game
}

func (s *Session) opensSlowly() bool {
	return s.State() == mines.Ready && s.Grid().Cells() > large && !s.Setup().NoGuess && !s.game.Cell(s.Cursor()).Flagged
}

// awaitOpening starts the work a frame after the move. A browser has one thread, and has by then said what it is doing.
func (s *Session) awaitOpening(spare time.Duration) {
	o, before := s.opening, s.game
	if o.done == nil {
		o.done = make(chan *mines.Game, 1)
		go func() {
			game := must(mines.New(before.Setup()))
			for cell := 0; game.FlagsLeft() != before.FlagsLeft(); cell++ {
				if before.Cell(cell).Flagged {
					game.Flag(cell)
				}
			}
			game.Open(o.cell)
			o.done <- game
		}()
	}
	select {
	case s.game = <-o.done:
		s.opening = nil
		s.moved()
	case <-time.After(spare):
	}
}
