package shift

import (
	"busbar/sim"
)

// heed slows or stops play after a tick whose events the player must see or act on.
func (s *Shift) heed(events []sim.Event) {
	world := s.World()
	for _, event := range events {
		switch {
		case event.What == sim.CableDown && event.Cut:
			s.pace.Speed = 0
		case event.What == sim.Overload && !s.slowed:
			s.slowed, s.pace.Speed = true, 0
		case s.mode == Replay:
		case event.What.Does(sim.Failing):
			s.pace.Speed = 0
		case WaitsFor(world, event):
			s.pace.Running = false
		}
	}
	if _, back := SourceBack(world); back && s.mode != Replay {
		s.pace.Speed = 0 // what was shed can be brought in again
	}
	if world.Phase() != sim.Running {
		s.pace.Running = false
	}
}

// WaitsFor reports whether an event is the last of a party's arrivals. Play pauses for those, unless they were all cabled in advance.
func WaitsFor(world *sim.World, event sim.Event) bool {
	const gap, longest = 20 * sim.TicksPerMinute, 2 * sim.TicksPerHour
	if !event.What.Does(sim.BringsPart) || !world.Terms().LAN {
		return false
	}
	now, uncabled := world.Tick(), false
	for arrival := range world.Terms().EventsThat(sim.BringsPart) {
		switch {
		case arrival.Tick >= now+gap, arrival.Tick < now-longest:
		case arrival.Tick >= now:
			return false
		default:
			part, came := world.PartAt(arrival.At)
			uncabled = uncabled || came && world.CablesOf(part.ID) == nil
		}
	}
	return uncabled
}

// SourceBack returns a failed source that has come back on this tick.
func SourceBack(world *sim.World) (sim.ID, bool) {
	for _, event := range world.Terms().Events {
		if event.What.Does(sim.Failing) && event.Ticks > 0 && event.Tick+event.Ticks == world.Tick() {
			return event.Part, true
		}
	}
	return sim.NoID, false
}
