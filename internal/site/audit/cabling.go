package audit

import (
	"slices"

	"busbar/sim"
)

// cableChecks is empty where there can be no wan or host at all, which is one problem and not one for each device.
func (s *survey) cableChecks() []reachCheck {
	if !s.terms.LAN || s.most(sim.Kind.Provides) == 0 {
		return nil
	}
	checks := []reachCheck{{"no-port", func(device piece) bool { return device.PortCount() > 0 }}}
	if r, ok := regionsOf(s.terms); ok && !s.placeable(sim.Kind.Provides) {
		served := map[int32]bool{}
		for _, part := range s.parts {
			if part.Kind.Provides() {
				served[r.at(part.At)] = true
			}
		}
		checks = append(checks, reachCheck{"walled-in", func(device piece) bool { return served[r.at(device.At)] }})
	}
	relays := slices.DeleteFunc(slices.Clone(s.parts), func(part piece) bool { return !forwards(part) })
	free := total(&s.stock, sim.Kind.Provides)+total(&s.stock, sim.Kind.IsJunction) > 0 ||
		slices.ContainsFunc(relays, func(relay piece) bool { return !relay.Locked })
	if !free {
		relays = s.linkedToAProvider(relays)
	}
	return append(checks, reachCheck{"beyond-cable", func(device piece) bool {
		if device.event < 0 && free && len(s.world.CablesOf(device.ID)) > 0 {
			return true
		}
		// Where a relay can be put anywhere, only the first hop is judged.
		return free && s.anyAround(device.At, s.longestCable(), func(tile sim.Tile) bool {
			return s.canHold(tile) && s.canLay(device.At, tile)
		}) || slices.ContainsFunc(relays, func(relay piece) bool { return s.canJoin(relay, device) })
	}})
}

func forwards(part piece) bool {
	return part.Kind.Provides() || part.Kind.TakesCables() && part.PortCount() > 1
}

// linkedToAProvider keeps the relays that a chain of cables could join to a wan or a host.
func (s *survey) linkedToAProvider(relays []piece) (linked []piece) {
	take := func(joins func(piece) bool) {
		relays = slices.DeleteFunc(relays, func(relay piece) bool {
			if !joins(relay) {
				return false
			}
			linked = append(linked, relay)
			return true
		})
	}
	take(func(relay piece) bool { return relay.Kind.Provides() })
	for next := 0; next < len(linked) && !s.spent(); next++ {
		take(func(relay piece) bool { return s.canJoin(linked[next], relay) })
	}
	return linked
}

func (s *survey) canJoin(a, b piece) bool {
	s.steps += lookupSteps
	if a.event < 0 && b.event < 0 {
		if _, joined := s.world.Cable(sim.EndsOf(a.ID, b.ID)); joined {
			return true
		}
	}
	return !s.spent() && s.canLay(a.At, b.At)
}

func (s *survey) canLay(from, to sim.Tile) bool {
	if from.Distance(to) > s.longestCable() {
		return false
	}
	s.steps += len(s.terms.Walls)
	return !s.terms.Walled(from, to)
}

func (s *survey) longestCable() int32 {
	return int32(min(s.terms.LongestCable.Or(2*sim.MaxSide), s.cableTiles))
}
