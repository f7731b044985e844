package audit

import (
	"slices"

	"busbar/sim"
)

// powerChecks is empty where there can be no pole at all, which is one problem and not one for each device.
func (s *survey) powerChecks() []reachCheck {
	if !s.terms.Power || s.most(sim.Kind.Covers) == 0 {
		return nil
	}
	var radius int32
	changeable := total(&s.given, sim.Kind.Opens) > 0 || s.islandsCanJoin()
	for kind := range sim.KindCount {
		if (s.stock[kind] > 0 || s.movable[kind] > 0) && kind.IsPower() {
			radius, changeable = max(radius, kind.Spec().Cover/2), true
		}
	}
	// A pole that is out of action at the start is as good as one that is yet to come.
	arriving := slices.DeleteFunc(slices.Clone(s.parts), func(part piece) bool {
		return part.Kind.IsLAN() || part.Kind.HoldsGoods() || part.event < 0 && s.world.PartStatus(part.ID).Condition != sim.Failed
	})
	checks := []reachCheck{{"beyond-cover", func(device piece) bool {
		s.steps += len(arriving)
		return s.mayBeFed(device) || s.anyAround(device.At, radius, s.canHold) || len(s.world.Covering(device.At)) > 0 ||
			slices.ContainsFunc(arriving, func(pole piece) bool {
				return pole.Kind.Covers() && sim.BoxOf(pole.At, pole.At).Grow(pole.Kind.Spec().Cover/2).Holds(device.At)
			})
	}}}
	if s.terms.GridRating > 0 && s.most(sim.Kind.BacksUp) == 0 {
		checks = append(checks, reachCheck{"over-rating", s.withinRating})
	}
	// Only grids that nothing can change are judged by how they stand now.
	if !changeable && len(arriving) == 0 && !s.terms.InForce(sim.Failing, 0) && s.most(sim.Kind.IsSource) > 0 {
		checks = append(checks, reachCheck{"dead-grid", s.coveredByASource})
	}
	return checks
}

func (s *survey) mayBeFed(device piece) bool {
	return device.Kind.Spec().TakesPoE && s.most(sim.Kind.FeedsPoE) > 0
}

func (s *survey) coveredByASource(device piece) bool {
	return s.mayBeFed(device) || slices.ContainsFunc(s.world.Covering(device.At), func(pole sim.Part) bool {
		island, _ := s.world.IslandOf(pole.ID)
		return island.Capacity > 0 || island.Charge > 0
	})
}
