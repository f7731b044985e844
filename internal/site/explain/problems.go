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
	Overloads  Trouble = "overloaded"
	NoPower    Trouble = "unpowered"
	NoSource   Trouble = "no-source"
	Asleep     Trouble = "starved"
	Brownouts  Trouble = "brownout"
	Offline    Trouble = "offline"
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

// Problems lists what is wrong within an area. A device with no cable is offline, whatever else it lacks.
func Problems(world *sim.World, area sim.Box) []Problem {
	problems := []Problem{
		{Trouble: CablesDown}, {Trouble: Overloads}, {Trouble: NoPower}, {Trouble: NoSource},
		{Trouble: Asleep}, {Trouble: Brownouts}, {Trouble: Offline}, {Trouble: NotReady},
	}
	add := func(trouble Trouble, place plan.Target) {
		p := &problems[slices.IndexFunc(problems, func(p Problem) bool { return p.Trouble == trouble })]
		p.Places = append(p.Places, place)
	}
	for _, cable := range world.CablesNear(nil, area) {
		if status, _ := world.CableStatus(cable.Ends); status.Down {
			add(CablesDown, plan.Cable(cable.Ends))
		} else if status.Stress > sim.Whole {
			add(Overloads, plan.Cable(cable.Ends))
		}
	}
	short := map[sim.ID]bool{}
	for _, part := range world.PartsIn(nil, area) {
		status := world.PartStatus(part.ID)
		offline := part.Kind.IsDevice() && world.Terms().LAN && status.Condition != sim.Fine && (status.Condition == sim.Offline || status.PortsUsed == 0)
		if offline {
			add(Offline, plan.Part(part.ID))
		}
		switch condition := status.Condition; {
		case condition == sim.Unpowered:
			add(NoPower, plan.Part(part.ID))
		case condition == sim.Starved:
			if grid, _ := world.GridOf(part.ID); grid.Capacity == 0 && grid.Batteries == 0 && !world.Terms().InForce(sim.StopsSource, world.Tick()) {
				add(NoSource, plan.Part(part.ID))
			} else {
				add(Asleep, plan.Part(part.ID))
			}
		case (condition == sim.Building || condition == sim.Booting) && !offline:
			add(NotReady, plan.Part(part.ID))
		case !part.Kind.IsLAN():
			if grid, ok := world.GridOf(part.ID); ok && grid.Demand > grid.Offer && grid.Offer > 0 && !short[grid.ID] {
				short[grid.ID] = true
				add(Brownouts, plan.Part(part.ID))
			}
		}
	}
	return slices.DeleteFunc(problems, func(p Problem) bool { return len(p.Places) == 0 })
}
