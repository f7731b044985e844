package explain

import (
	"cmp"
	"math/bits"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// health is how the subject of a fix is doing, in what its fault is about. The rest is taken as perfect.
type health struct {
	condition sim.Condition
	// missing counts the services that it has no route to.
	missing int
	// supply is its grid's satisfaction.
	supply int64
	// down and idle count its cables that are down, and that are up but not working.
	down, idle int
	// stress is the worst of its cables, or of the overloaded feeders of its island.
	stress int64
	// output is the goods an hour that are at stake, and barren means that there are none.
	output float64
	barren bool

	served int64
	// strains is whether a cable is overloaded between what the fix touches and the outside line.
	strains bool
}

func (h health) cured() bool {
	return h.condition == sim.Fine && h.supply == sim.Whole && h.down+h.idle == 0 && h.stress <= sim.Whole && !h.barren
}

func (h health) betterThan(o health, fault Fault) bool {
	order := cmp.Or(
		cmp.Compare(h.condition, o.condition), o.missing-h.missing,
		cmp.Compare(h.supply, o.supply), o.down-h.down, cmp.Compare(o.stress, h.stress), cmp.Compare(h.output, o.output),
	)
	if order == 0 && (fault == Looped || fault == Broken) { // it is worth sparing the others
		return h.served > o.served
	}
	return order > 0 && h.served >= o.served
}

func (h health) result(words *i18n.Words, cause Cause, before health) string {
	switch fault := cause.Fault; {
	case fault == Distant || fault == Unmade:
		return words.Phrase("factory.rate", i18n.With{"N": Rate(h.output)})
	case fault == Strained:
		return i18n.Percent(h.stress)
	case (fault == Uncovered || fault == ShortGrid) && h.stress > sim.Whole:
		return words.Phrase("fix.overloads", i18n.With{"Share": i18n.Percent(h.stress)})
	case fault == Uncovered && h.supply == sim.Whole:
		return words.Say("fix.powered")
	case fault == Uncovered || fault == ShortGrid:
		return words.Phrase("fix.supplied", i18n.With{"Share": i18n.Percent(h.supply)})
	case h.served > before.served:
		return words.Count("fix.online", h.served-before.served)
	case fault == Looped && before.condition == sim.Storming && h.condition == sim.Fine: // it is no device, and was in service
		return words.Say("fix.out-of-storm")
	case h.condition == sim.Offline && h.missing < before.missing:
		return words.Count("fix.still-lacks", int64(h.missing))
	default:
		return ConditionName(words, h.condition)
	}
}

// healthOf measures a cause on a board where a batch, which may be empty, has just been made.
func healthOf(world *sim.World, cause Cause, batch sim.Batch) health {
	h := health{condition: sim.Fine, supply: sim.Whole, served: world.InService(), strains: strains(world, batch)}
	id, _ := cause.Target.Part()
	switch cause.Fault {
	case ShortGrid:
		grid, _ := world.GridOf(cause.sufferer)
		h.supply, h.stress = grid.Satisfaction, worstOverload(world, cause.sufferer)
	case Distant, Unmade:
		h.output = hourlyOutput(world, cause)
		h.barren = h.output == 0
	case Uncovered:
		grid, _ := world.GridOf(id)
		h.supply, h.stress = grid.Satisfaction, worstOverload(world, id)
	case Strained:
		if ends, ok := cause.Target.Cable(); ok && joinsBusbars(world, ends) {
			h.stress = worstOverload(world, ends[:]...)
		}
		for _, ends := range cablesAtStake(world, cause.Target, batch) {
			switch cable, exists := world.CableStatus(ends); {
			case cable.Down:
				h.down++
			case exists && !cable.Working && cause.Target == plan.Cable(ends):
				h.idle++
			default:
				h.stress = max(h.stress, cable.Stress)
			}
		}
	default:
		status := world.PartStatus(cause.sufferer)
		if h.condition, h.missing = status.Condition, bits.OnesCount8(uint8(status.Missing)); status.Storms && cause.Fault == Looped {
			h.condition = min(h.condition, sim.Storming) // which only a device is said to be
		}
	}
	return h
}

// cablesAtStake is a target's cables and those that a batch has laid, so that moving an overload does not pass for a cure.
func cablesAtStake(world *sim.World, target plan.Target, batch sim.Batch) (cables []sim.Ends) {
	if ends, ok := target.Cable(); ok {
		cables = append(cables, ends)
	} else if id, ok := target.Part(); ok {
		for _, cable := range world.CablesOf(id) {
			cables = append(cables, cable.Ends)
		}
	}
	for _, move := range batch {
		if laid, ok := move.(sim.Connect); ok {
			from, _ := world.PartAt(laid.From)
			to, _ := world.PartAt(laid.To)
			cables = append(cables, sim.EndsOf(from.ID, to.ID))
		}
	}
	return cables
}

func strains(world *sim.World, batch sim.Batch) bool {
	overloaded := func(step plan.Target) bool {
		ends, _ := step.Cable()
		cable, _ := world.CableStatus(ends)
		return cable.Stress > sim.Whole
	}
	return slices.ContainsFunc(batch, func(move sim.Move) bool {
		part, ok := world.PartAt(tileOf(move))
		return ok && (slices.ContainsFunc(wayUp(world, part.ID), overloaded) || worstOverload(world, part.ID) > 0)
	})
}
