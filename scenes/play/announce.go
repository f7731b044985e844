package play

import (
	"slices"

	"busbar/internal/explain"
	"busbar/internal/i18n"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/sim"
)

// announce shows one tick's events, and slows or stops play for those that the player must see or act on.
func (s *Scene) announce(f *ui.Frame, events []sim.Event) {
	for _, event := range events {
		switch {
		case event.What == sim.CableDown:
			if s.board.Spark(s.world(), event.Ends); event.Cut {
				s.clock.speed = 0
			}
		case event.What == sim.Overload && !s.slowed:
			s.slowed, s.clock.speed = true, 0
		case s.Replay:
		case event.What == sim.SourceFails:
			s.clock.speed = 0
		case event.What == sim.Arrival && s.world().Terms().LAN && !s.moreArriving():
			s.clock.running = false // a newcomer cannot be cabled in advance
		}
	}
	if len(events) == 0 {
		return
	}
	event, icon, colour := events[0], look.Clock, look.Yellow
	if event.What.IsFailure() {
		icon, colour = look.Warning, look.Red
	}
	text := explain.Event(f.Words, s.world(), event)
	if !s.clock.running {
		text = f.Say("play.paused-for-arrivals")
	}
	s.toast.Show(f, icon, colour, text)
}

// announceReturns slows play when a failed source comes back, since what was shed can then be brought in again.
func (s *Scene) announceReturns(f *ui.Frame) {
	world := s.world()
	for _, event := range world.Terms().Events {
		if event.What == sim.SourceFails && event.Ticks > 0 && event.Tick+event.Ticks == world.Tick() && !s.Replay {
			s.clock.speed = 0
			s.toast.Show(f, look.Bolt, look.Violet, f.Phrase("play.source-back", i18n.With{"Part": explain.NameOf(f.Words, world, event.Part)}))
		}
	}
}

// moreArriving reports whether the last arrival was one of a party that is still coming in.
func (s *Scene) moreArriving() bool {
	const party = 20 * sim.TicksPerMinute
	now := s.world().Tick()
	return slices.ContainsFunc(s.world().Terms().Events, func(event sim.Scheduled) bool {
		return event.What == sim.Arrival && now <= event.Tick && event.Tick < now+party
	})
}
