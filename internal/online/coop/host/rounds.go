package host

import (
	"busbar/internal/online/coop"
	"busbar/internal/online/wire"
	"busbar/sim"
)

// Each round restores a site, stores it and sends it to all.
const roundsPerSecond, roundBurst = 1, 5

// moveOn puts another site in the room. The roster stays, and the notes go with the site that they were pinned to.
func (s *session) moveOn(order coop.MoveOn) wire.Reason {
	switch {
	case order.Round != s.progress.Round:
		return "" // it has been granted already
	case s.editing:
		return wire.BadSetup
	case !s.rounds.AllowN(s.lastBeat, 1):
		return coop.MovingTooFast
	}
	world, refusal := s.accept(order.Board, s.Size())
	if refusal != nil && refusal.Reason.Passing() {
		return refusal.Reason
	} else if refusal != nil {
		return wire.BadSetup
	}
	s.progress = coop.Progress{Round: order.Round + 1}
	if left := s.shift.World(); left.Phase() == sim.Won {
		s.progress.Stars, s.progress.Spent = left.Stars().Count(), left.Ledger().MostSpent()
	}
	s.begin(world, sim.Player)
	s.epoch++
	s.objects.ClearLasting()
	s.snapshot()
	s.announceEpoch(s.lastBeat)
	return ""
}
