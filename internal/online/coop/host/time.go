package host

import (
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
	"busbar/internal/site/shift"
	"busbar/sim"
)

// told is what the players were last told of the time.
type told struct {
	tick int64
	pace shift.Pace
	// hashed is whether the world is still as it was at the last hash, which was sent at hashedAt.
	hashed   bool
	hashedAt time.Time
	// rewind is the host's latest wish, if it has yet to be granted. The last was at rewoundAt.
	rewind    *coop.Rewind
	rewoundAt time.Time
}

// run moves the shift on, and returns what there is to say about it.
func (s *session) run(now time.Time) wire.Frame {
	if len(s.roster.byPeer) == 0 {
		s.shift.SetPace(shift.Pace{Speed: s.shift.Pace().Speed})
	}
	// A site too large for its speed runs slower, and does not starve the other rooms or race to catch up.
	began := time.Now()
	s.shift.Run(min(now.Sub(s.lastBeat), 4*room.Interval), func([]sim.Event) bool { return time.Since(began) < room.Interval/2 })
	s.lastBeat = now

	world := s.shift.World()
	reached := coop.Reached{Tick: world.Tick(), Pace: s.shift.Pace()}
	news := reached.Tick != s.told.tick || reached.Pace != s.told.pace
	if reached.Tick != s.told.tick {
		s.told.hashed = false
	}
	if s.told.tick, s.told.pace = reached.Tick, reached.Pace; news {
		s.state = nil
	}
	s.recordTime(now)
	if !s.told.hashed && now.Sub(s.told.hashedAt) >= bySize(time.Second, world) {
		reached.Hash, s.told.hashed, s.told.hashedAt, news = world.Hash(), true, now, true
	}
	if !news {
		return nil
	}
	return wire.Of(reached)
}

// bySize stretches the gap between two pieces of work that cost as much as the site is large.
func bySize(gap time.Duration, world *sim.World) time.Duration {
	return gap * time.Duration(1+world.PartCount()/2000)
}

func (s *session) setPace(order coop.SetPace) wire.Reason {
	if order.Speed < 0 || order.Speed >= len(shift.Speeds) {
		return wire.Malformed
	}
	s.shift.SetPace(order.Pace)
	return ""
}

func (s *session) askRewind(order coop.Rewind) wire.Reason {
	if s.editing || !shift.CanRewind(s.shift.World()) {
		return coop.NoRewind
	}
	s.told.rewind = &order
	return ""
}

// rewindIfAsked starts a new epoch. A drag along the timeline asks for many, of which only some are worth sending to all.
func (s *session) rewindIfAsked(now time.Time) {
	if s.told.rewind == nil || now.Sub(s.told.rewoundAt) < bySize(3*room.Interval, s.shift.World()) {
		return
	}
	s.record(record{Rewind: &s.told.rewind.Tick})
	s.rewind(s.told.rewind.Tick)
	s.announceEpoch(now)
}

// announceEpoch sends everyone the site afresh.
func (s *session) announceEpoch(now time.Time) {
	s.state, s.told = nil, told{tick: s.shift.World().Tick(), pace: s.shift.Pace(), hashed: true, rewoundAt: now}
	s.tellAll(s.stateFrame())
	s.tellStandings()
}

func (s *session) rewind(tick int64) {
	s.shift.RewindTo(tick)
	s.epoch++
	s.stored.tick = s.shift.World().Tick()
}
