package explain

import (
	"slices"
	"sync"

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
	// Congested is an overload in a level where overloads slow.
	Congested  Trouble = "congested"
	FullAir    Trouble = "full-air"
	NoPower    Trouble = "unpowered"
	PastBudget Trouble = "past-budget"
	NoSource   Trouble = "no-source"
	Asleep     Trouble = "starved"
	Brownouts  Trouble = "brownout"
	OverRating Trouble = "over-rating"
	Offline    Trouble = "offline"
	NoPoint    Trouble = "no-point"
	NoHost     Trouble = "no-host"
	Choked     Trouble = "choked"
	// FarFromControl and NoMaker are of machines that are in service, and cannot work.
	FarFromControl Trouble = "far-from-control"
	NoMaker        Trouble = "no-maker"
	// IdleFeeders have both ends in one grid.
	IdleFeeders Trouble = "idle-feeder"
	// NotReady is being built or booting, which passes by itself.
	NotReady Trouble = "not-ready"
)

// Troubles lists them all, worst first.
func Troubles() []Trouble {
	return []Trouble{
		CablesDown, Failures, Storms, Overloads, Congested, FullAir, NoPower, PastBudget, NoSource, Asleep, Brownouts, OverRating,
		Offline, NoPoint, NoHost, Choked, FarFromControl, NoMaker, IdleFeeders, NotReady,
	}
}

// Problem is all the places that have one trouble.
type Problem struct {
	Trouble Trouble
	Places  []plan.Target
	// feeders is whether a trouble that any cable can have is on feeders alone.
	feeders bool
}

// Key names its strings in the catalogue.
func (p Problem) Key() string {
	if p.feeders {
		return string(p.Trouble) + "-feeder"
	}
	return string(p.Trouble)
}

// Text says it, as in "3 devices are offline".
func (p Problem) Text(words *i18n.Words) string {
	return words.Count("problem."+p.Key(), int64(len(p.Places)))
}

// Problems lists all that is wrong on a site, with the places of each in id order.
func Problems(world *sim.World) []Problem {
	found := map[Trouble][]plan.Target{}
	add := func(trouble Trouble, place plan.Target) {
		world.Spend(1)
		found[trouble] = append(found[trouble], place)
	}
	failing := world.Terms().InForce(sim.Failing, world.Tick()) || world.HasFeederDown()
	resting := sync.OnceValue(func() map[sim.ID]bool { return RestingIslands(world) })
	cutOff := func(island sim.ID) bool { return failing || resting()[island] }
	for part, condition := range world.Conditions() {
		if condition != sim.Fine {
			troublesOf(world, part, condition, cutOff, add)
		}
	}
	for _, cable := range world.CableStatuses() {
		switch {
		case cable.Down:
			add(CablesDown, plan.Cable(cable.Ends))
		case cable.Bypassed:
			add(IdleFeeders, plan.Cable(cable.Ends))
		case cable.Stress <= sim.Whole, cable.Storm && found[Storms] != nil: // a storm is told of once
		default:
			add(overloadOf(world, cable))
		}
	}
	for _, grid := range world.Grids() {
		if grid.Capped() {
			add(OverRating, plan.Part(grid.ID))
		}
		if grid.Wants > grid.Offer && grid.Live {
			add(Brownouts, plan.Part(grid.ID))
		}
	}
	factoryTroubles(world, add)
	var problems []Problem
	for _, trouble := range Troubles() {
		if places := found[trouble]; places != nil {
			slices.SortFunc(places, func(a, b plan.Target) int {
				world.Spend(1)
				return a.Compare(b)
			})
			feeders := (trouble == CablesDown || trouble == Overloads) && !slices.ContainsFunc(places, func(place plan.Target) bool {
				cable, _ := place.CableIn(world)
				world.Spend(1)
				return !cable.Kind.IsFeeder()
			})
			problems = append(problems, Problem{trouble, slices.Compact(places), feeders})
		}
	}
	return problems
}

func overloadOf(world *sim.World, cable sim.CableStatus) (Trouble, plan.Target) {
	if bus, ok := world.Part(cable.FullestBus); ok && bus.Kind.IsAccessPoint() && !cable.Storm {
		return FullAir, plan.Part(bus.ID)
	}
	if cable.Lossless {
		return Congested, plan.Cable(cable.Ends)
	}
	return Overloads, plan.Cable(cable.Ends)
}

// lackOf sets apart a laptop that has joined nothing, and a device that lacks only hosts.
func lackOf(world *sim.World, device sim.Part) Trouble {
	if _, joined := world.PointOf(device.ID); device.Kind.Roams() && !joined {
		return NoPoint
	}
	if status := world.PartStatus(device.ID); status.Online && !status.Missing.Has(sim.Outside) && (status.PortsUsed > 0 || device.Kind.Roams()) {
		return NoHost
	}
	return Offline
}

// troublesOf counts a device with no cable as offline, whatever else it lacks. cutOff is whether an island with no source may have one at other times.
func troublesOf(world *sim.World, part sim.Part, condition sim.Condition, cutOff func(island sim.ID) bool, add func(Trouble, plan.Target)) {
	here := plan.Part(part.ID)
	offline := part.Kind.IsDevice() && world.Terms().LAN &&
		(condition == sim.Offline || part.Kind.TakesCables() && world.PartStatus(part.ID).PortsUsed == 0)
	if offline {
		add(lackOf(world, part), here)
	}
	switch _, pastBudget := pastBudgetOf(world, part); {
	case condition == sim.Unpowered && pastBudget:
		add(PastBudget, here)
	case condition == sim.Unpowered:
		add(NoPower, here)
	case condition == sim.Failed && !part.Kind.Generates(): // which shows as the shortage that it makes
		add(Failures, here)
	case condition == sim.Storming, offline && condition == sim.Offline && world.PartStatus(part.ID).Storms:
		add(Storms, here)
	case condition == sim.Choked:
		add(Choked, here)
	case condition == sim.Starved:
		if island, _ := world.IslandOf(part.ID); island.Capacity == 0 && island.Batteries == 0 && !cutOff(island.ID) {
			add(NoSource, here)
		} else {
			add(Asleep, here)
		}
	case (condition == sim.Building || condition == sim.Booting) && !offline:
		add(NotReady, here)
	}
}
