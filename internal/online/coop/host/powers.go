package host

import (
	"busbar/internal/online/coop"
	"busbar/internal/online/live"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
)

// asHost is the one gate before the host's powers. use returns why it did nothing, if so.
func asHost[L wire.Letter](s *session, m *member, message wire.Message, use func(L) wire.Reason) error {
	return wire.Handle(message, func(letter L) error {
		reason := coop.HostOnly
		if m.ID == s.roster.Host {
			reason = use(letter)
		}
		switch reason {
		case "":
		case wire.Malformed:
			return wire.Refuse(reason)
		default:
			s.out.Tell(m.peer, wire.Of(coop.Denied{Refusal: live.Refusal{Refusal: *wire.Refuse(reason)}}))
		}
		return nil
	})
}

func (s *session) obey(order coop.Order) wire.Reason {
	m := s.roster.find(order.Player)
	switch power := order.Power; {
	case power == coop.Lock || power == coop.Unlock:
		s.roster.Locked = power == coop.Lock
	case m == nil || m.ID == s.roster.Host:
		return coop.NoPlayer
	case power == coop.Undo:
		return s.actFor(m, history.Undo)
	case power == coop.Redo:
		return s.actFor(m, history.Redo)
	case !s.roster.isPresent(m.ID):
		return coop.NoPlayer
	case power == coop.Spectate || power == coop.Build:
		m.Spectator = power == coop.Spectate
		s.recordSeat(m)
	case power == coop.Promote:
		s.promote(m)
	case power == coop.Remove:
		m.Removed = true
		s.recordSeat(m)
		s.dismiss(m, wire.Removed)
		s.depart(m)
	default:
		return wire.Malformed
	}
	s.settle()
	return ""
}

// actFor has the host undo or redo a player's gesture, just as that player could.
func (s *session) actFor(m *member, action history.Action) wire.Reason {
	var verdict coop.Verdict
	moved := s.judge(s.lastBeat, s.roster.find(s.roster.Host), coop.Submit{Epoch: s.epoch}, history.Entry{Action: action, Player: m.ID}, &verdict)
	if moved == nil && verdict.ByRules {
		return coop.Overtaken
	} else if moved == nil {
		return wire.Reason(verdict.Refused)
	}
	if s.record(record{Moved: moved}); m.peer != nil {
		s.out.Tell(m.peer, wire.Of(s.standing(m)))
	}
	return ""
}
