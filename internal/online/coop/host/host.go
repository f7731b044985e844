// Package host is the server's end of a shared site. It checks and orders moves,
// runs the world, and keeps the roster and the live objects.
package host

import (
	"encoding/binary"
	"time"

	"golang.org/x/time/rate"

	"busbar/internal/online/coop"
	"busbar/internal/online/live"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/sim"
)

const heartbeat = time.Second

// Service returns the service of shared sites.
func Service() room.Service {
	return room.Service{Name: coop.Service, Rules: sim.RulesDigest(), Heartbeat: heartbeat, Found: found, Load: load}
}

// session is one room.
type session struct {
	out       *room.Outbox
	resources room.Resources
	shift     *shift.Shift
	editing   bool
	epoch     int64
	progress  coop.Progress
	rounds    *rate.Limiter
	roster    roster
	objects   live.Store
	rivals    rivals
	// mostParts is coop.MaxParts, but in a test.
	mostParts int
	// pastBytes is the memory of the log and of the steps to undo.
	pastBytes int

	lastBeat, pingsSent time.Time
	told                told
	stored              storedSince
	// state is the last coop.State that was encoded, if it is still true.
	state wire.Frame
}

// Join implements room.Rules.
func (s *session) Join(now time.Time, peer room.Peer, hello wire.Hello) error {
	m, err := s.admit(peer, hello)
	if err != nil {
		return err
	}
	// What it had on an earlier connection, it will create again.
	s.objects.Clear(m.ID)
	s.reinstate(m)
	s.settle()
	s.catchUp(now, m)
	return nil
}

// Hear implements room.Rules.
func (s *session) Hear(now time.Time, peer room.Peer, message wire.Message) error {
	m := s.roster.byPeer[peer]
	if m == nil {
		return nil // it has been dismissed, and does not know yet
	}
	switch message.Kind {
	case coop.KindObjects:
		refusals, err := s.objects.Hear(m.ID, message.Body)
		for _, refusal := range refusals {
			s.out.Tell(peer, wire.Of(coop.Denied{Refusal: refusal}))
		}
		return err
	case coop.KindSubmit:
		return wire.Handle(message, func(submit coop.Submit) error { return s.submit(now, m, submit) })
	case coop.KindSetPace:
		return asHost(s, m, message, s.setPace)
	case coop.KindRewind:
		return asHost(s, m, message, s.askRewind)
	case coop.KindMoveOn:
		return asHost(s, m, message, s.moveOn)
	case coop.KindOrder:
		return asHost(s, m, message, s.obey)
	case coop.KindResync:
		m.wantsAll = true
	case wire.KindGoodbye:
		s.depart(m)
	default:
		return wire.Refuse(wire.Malformed)
	}
	return nil
}

// Beat implements room.Rules. All that changes by itself goes out in one frame, which is encoded once.
func (s *session) Beat(now time.Time) {
	s.giveUpOnAway(now)
	s.rewindIfAsked(now)
	frame := s.run(now)
	if s.roster.changed {
		frame, s.roster.changed = frame.Put(s.roster.letter()), false
	}
	if now.Sub(s.pingsSent) >= 2*heartbeat {
		frame, s.pingsSent = frame.Add(coop.KindPings, s.roster.pings()), now
	}
	batch, lasting := s.objects.Flush()
	if s.recordObjects(lasting); len(batch) > 0 {
		frame = frame.Add(coop.KindObjects, batch)
	}
	s.tellAll(frame)
	for _, m := range s.roster.present {
		if m.wantsAll && m.peer != nil && now.Sub(m.caughtUp) >= heartbeat {
			s.catchUp(now, m)
		}
	}
	s.compactIfDue()
}

// Close implements room.Rules.
func (s *session) Close(time.Time) { s.snapshot() }

func (s *session) tellAll(frame wire.Frame) {
	for _, m := range s.roster.present {
		if m.peer != nil && len(frame) > 0 {
			s.out.Tell(m.peer, frame)
		}
	}
}

// catchUp sends a player everything.
func (s *session) catchUp(now time.Time, m *member) {
	m.wantsAll, m.caughtUp = false, now
	s.recordObjects(s.objects.Unstored()) // nobody is shown a note that a crash could take back
	all := append(binary.AppendUvarint(nil, uint64(m.ID)), s.objects.All(live.Fleeting)...)
	s.out.Tell(m.peer, s.stateFrame())
	s.out.Tell(m.peer, wire.Of(s.roster.letter(), s.standing(m)).Add(coop.KindAllObjects, all))
}

// stateFrame is shared by all who ask before the next change, as a class that joins at once does.
func (s *session) stateFrame() wire.Frame {
	const mostEvents = 2000 // the first, which hold the causes
	if s.state == nil {
		events := s.shift.Events()
		s.state = wire.Of(coop.State{
			Setup: coop.Setup{Board: s.shift.World().Snapshot(), Editing: s.editing}, Progress: s.progress,
			Epoch: s.epoch, Gestures: s.shift.Gestures(), Origin: s.shift.Origin().Tick, End: s.shift.End().Tick,
			Events: events[:min(len(events), mostEvents)], Pace: s.told.pace,
		})
	}
	return s.state
}

func (s *session) tellStandings() {
	for peer, m := range s.roster.byPeer {
		s.out.Tell(peer, wire.Of(s.standing(m)))
	}
}

func (s *session) standing(m *member) coop.Standing {
	_, noUndo := s.shift.Next(m.ID, history.Undo)
	_, noRedo := s.shift.Next(m.ID, history.Redo)
	return coop.Standing{Heard: m.Heard, CanUndo: noUndo == nil, CanRedo: noRedo == nil}
}
