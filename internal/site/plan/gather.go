package plan

import (
	"cmp"
	"slices"

	"busbar/sim"
)

// Hindrance is why a part gets no cable. Its text is a key under "gather" in the string catalogue.
type Hindrance string

// The hindrances.
const (
	NoPort     Hindrance = "no-port"
	BehindWall Hindrance = "wall"
	TooFar     Hindrance = "too-far"
)

// Hindrances lists them all.
var Hindrances = [...]Hindrance{NoPort, BehindWall, TooFar}

// LeftOut is a part that still wants a cable.
type LeftOut struct {
	sim.Part
	Why Hindrance
}

// Gathering is the cables from many parts to one.
type Gathering struct {
	Batch sim.Batch
	Left  []LeftOut
}

// Gather cables parts to a hub, the nearest first, for as long as it has ports. It passes over those that need none, or have no port to spare.
func Gather(world *sim.World, parts []sim.Part, hub sim.Part, kind sim.CableKind, rights sim.Rights) (g Gathering) {
	free := func(part sim.Part) int64 { return part.PortCount() - world.PartStatus(part.ID).PortsUsed }
	parts = slices.DeleteFunc(slices.Clone(parts), func(part sim.Part) bool { return !part.Kind.Takes(kind) || part.ID == hub.ID })
	slices.SortStableFunc(parts, func(a, b sim.Part) int { return cmp.Compare(a.At.Distance(hub.At), b.At.Distance(hub.At)) })
	terms, ports := world.Terms(), int(free(hub))
	for _, part := range parts {
		switch _, joined := world.Cable(sim.EndsOf(part.ID, hub.ID)); {
		case joined || free(part) == 0:
		case rights == sim.Player && terms.LongestCable.Set && part.At.Distance(hub.At) > terms.LongestCable.Value:
			g.Left = append(g.Left, LeftOut{part, TooFar})
		case len(g.Batch) == ports:
			g.Left = append(g.Left, LeftOut{part, NoPort})
		case terms.Walled(part.At, hub.At):
			g.Left = append(g.Left, LeftOut{part, BehindWall})
		default:
			g.Batch = append(g.Batch, sim.Connect{From: part.At, To: hub.At, Kind: kind})
		}
	}
	return g
}

// Count is how many parts were left out for a reason.
func (g *Gathering) Count(why Hindrance) (count int64) {
	for _, left := range g.Left {
		if left.Why == why {
			count++
		}
	}
	return count
}
