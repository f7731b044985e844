package audit

import (
	"slices"

	"busbar/sim"
)

const (
	// mostSteps bounds the searches, in boxes and parts looked at. Once it is
	// spent, whatever is still in doubt counts as within reach.
	mostSteps = 5_000_000
	// lookupSteps is what it costs to find a part or a cable.
	lookupSteps = 10
	// mostStranded keeps one mistake from burying the rest of the list.
	mostStranded = 50
)

// survey finds the devices that no cable, or no power, can get to.
type survey struct {
	*inventory
	steps int
}

func reachProblems(m *inventory) (problems []Problem) {
	if !m.detailed {
		return nil
	}
	s := &survey{inventory: m}
	checks := slices.Concat(s.cableChecks(), s.powerChecks())
	for _, part := range m.parts {
		if !part.Kind.IsDevice() || part.Kind.Roams() || !part.Locked || len(problems) == mostStranded {
			continue
		}
		failed := slices.IndexFunc(checks, func(c reachCheck) bool { return !s.spent() && !c.passes(part) && !s.spent() })
		if failed < 0 {
			continue
		}
		problems = append(problems, part.problem(checks[failed].key))
	}
	return problems
}

// problem is one of a part's own, which is mended where the part is described.
func (p piece) problem(key string) Problem {
	section := Site
	if p.event >= 0 {
		section = Events
	}
	return faultAt(key, p.At).in(section, p.event).at(p.At)
}

// reachCheck is something that a device needs, and the key of the problem if it lacks it.
type reachCheck struct {
	key    string
	passes func(device piece) bool
}

func (s *survey) spent() bool {
	s.world.Spend(1)
	return s.steps > mostSteps
}

// canHold reports whether the player could get a part of their choice onto a tile.
func (s *survey) canHold(tile sim.Tile) bool {
	s.steps += lookupSteps + len(s.terms.Walls) + len(s.terms.KeepClear) + len(s.terms.Events)
	if part, taken := s.world.PartAt(tile); taken {
		return !part.Locked
	}
	return s.terms.Bounds().Holds(tile) && s.world.IsFree(tile)
}

// anyAround tries the tiles of a square, from its centre outwards.
func (s *survey) anyAround(centre sim.Tile, radius int32, suits func(sim.Tile) bool) bool {
	for ring := int32(1); ring <= min(radius, max(s.terms.Size.X, s.terms.Size.Y)) && !s.spent(); ring++ {
		for along := -ring; along < ring; along++ {
			for _, offset := range [...]sim.Tile{{X: along, Y: -ring}, {X: ring, Y: along}, {X: -along, Y: ring}, {X: -ring, Y: -along}} {
				if suits(centre.Add(offset)) {
					return true
				}
			}
		}
	}
	return false
}
