package explain

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Trouble is a sort of thing that is wrong on a site.
type Trouble string

// The troubles, worst first.
const (
	CablesDown Trouble = "down"
	Failures   Trouble = "failed"
	Storms     Trouble = "storming"
	Overloads  Trouble = "overloaded"
	NoPower    Trouble = "unpowered"
	NoSource   Trouble = "no-source"
	Asleep     Trouble = "starved"
	Brownouts  Trouble = "brownout"
	Offline    Trouble = "offline"
	Choked     Trouble = "choked"
	// NotReady is being built or booting, which passes by itself.
	NotReady Trouble = "not-ready"
)

// Problem is all the places that have one trouble.
type Problem struct {
	Trouble Trouble
	Places  []plan.Target
}

// Text says it, as in "3 devices are offline".
func (p Problem) Text(words *i18n.Words) string {
	return words.Count("problem."+string(p.Trouble), int64(len(p.Places)))
}

// Problems lists all that is wrong on a site, with the places of each in id order.
func Problems(world *sim.World) []Problem {
	found := map[Trouble][]plan.Target{}
	add := func(trouble Trouble, place plan.Target) {
		world.Spend(1)
		found[trouble] = append(found[trouble], place)
	}
	for _, cable := range world.CableStatuses() {
		if cable.Down {
			add(CablesDown, plan.Cable(cable.Ends))
		} else if cable.Stress > sim.Whole {
			add(Overloads, plan.Cable(cable.Ends))
		}
	}
	failing := world.Terms().InForce(sim.Failing, world.Tick())
	for part, condition := range world.Conditions() {
		if condition != sim.Fine {
			troublesOf(world, part, condition, failing, add)
		}
	}
	for _, grid := range world.Grids() {
		if grid.Demand > grid.Offer && grid.Offer > 0 {
			add(Brownouts, plan.Part(grid.ID))
		}
	}
	var problems []Problem
	for _, trouble := range []Trouble{CablesDown, Failures, Storms, Overloads, NoPower, NoSource, Asleep, Brownouts, Offline, Choked, NotReady} {
		if places := found[trouble]; places != nil {
			slices.SortFunc(places, func(a, b plan.Target) int {
				world.Spend(1)
				return a.Compare(b)
			})
			problems = append(problems, Problem{trouble, places})
		}
	}
	return problems
}

// troublesOf counts a device with no cable as offline, whatever else it lacks. failing is whether any part is stopped.
func troublesOf(world *sim.World, part sim.Part, condition sim.Condition, failing bool, add func(Trouble, plan.Target)) {
	here := plan.Part(part.ID)
	offline := part.Kind.IsDevice() && world.Terms().LAN &&
		(condition == sim.Offline || part.Kind.TakesCables() && world.PartStatus(part.ID).PortsUsed == 0)
	if offline {
		add(Offline, here)
	}
	switch {
	case condition == sim.Unpowered:
		add(NoPower, here)
	case condition == sim.Failed && !part.Kind.Generates(): // which shows as the shortage that it makes
		add(Failures, here)
	case condition == sim.Storming:
		add(Storms, here)
	case condition == sim.Choked:
		add(Choked, here)
	case condition == sim.Starved:
		if grid, _ := world.GridOf(part.ID); grid.Capacity == 0 && grid.Batteries == 0 && !failing {
			add(NoSource, here)
		} else {
			add(Asleep, here)
		}
	case (condition == sim.Building || condition == sim.Booting) && !offline:
		add(NotReady, here)
	}
}
