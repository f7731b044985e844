package campaign

import (
	"slices"

	"busbar/sim"
)

// leastCost is what a player would pay, in planning, to turn a level's board into a world's.
// It is not possible if the world has anything that only the editor could have given it.
func leastCost(level *sim.Level, world *sim.World) (cost int64, possible bool) {
	given := map[sim.ID]sim.Part{}
	for _, part := range level.Parts {
		if now, stands := world.Part(part.ID); part.Locked && (!stands || now.At != part.At || !now.Locked) {
			return 0, false
		}
		given[part.ID] = part
	}
	for _, part := range world.Parts() {
		was, wasGiven := given[part.ID]
		switch {
		case wasGiven && part.Kind == was.Kind && figuresOf(part) == figuresOf(was) && (world.Tick() > 0 || part.Charge <= was.Charge):
		case hasArrived(world, part):
		case level.Offers(part.Kind) && figuresOf(part) == figuresOf(sim.Part{}) && (world.Tick() > 0 || part.Charge == 0):
			cost += level.Price(part.Kind)
		default:
			return 0, false
		}
		if part.Split && !was.Split {
			cost += sim.SplitPrice
		}
	}
	laid, possible := cableCost(level, given, world)
	return cost + laid, possible
}

// figuresOf is what a player cannot change about a part.
func figuresOf(p sim.Part) sim.Part {
	return sim.Part{Locked: p.Locked, Demand: p.Demand, Draw: p.Draw, Output: p.Output, Ports: p.Ports, Bus: p.Bus, Uses: p.Uses}
}

func hasArrived(world *sim.World, part sim.Part) bool {
	return slices.ContainsFunc(world.Terms().Events, func(event sim.Scheduled) bool {
		return event.What.Does(sim.BringsPart) && event.Tick < world.Tick() && event.At == part.At && event.Kind == part.Kind &&
			figuresOf(part) == sim.Part{Locked: true, Demand: event.Demand, Uses: event.Uses}
	})
}

func cableCost(level *sim.Level, parts map[sim.ID]sim.Part, world *sim.World) (cost int64, possible bool) {
	given := map[sim.Ends]sim.Cable{}
	for _, cable := range level.Cables {
		if now, stands := world.CableStatus(cable.Ends); cable.Locked && (!stands || now.Kind != cable.Kind || now.Capacity != cable.Capacity) {
			return 0, false
		}
		given[cable.Ends] = cable
	}
	for _, cable := range world.Cables() {
		tile := level.CablePrice(cable.Kind)
		price := tile * length(world, cable)
		if was, ok := given[cable.Ends]; ok && was.Kind == cable.Kind && was.Capacity == cable.Capacity {
			kept := max(price-tile*int64(parts[was.Ends[0]].At.Distance(parts[was.Ends[1]].At)), 0)
			if was.Down && !cable.Down {
				kept += level.RepairPrice.Or(sim.RepairPrice)
			}
			price = min(price, kept)
		} else if !level.OffersCable(cable.Kind) || cable.Capacity != 0 {
			return 0, false
		}
		cost += price
	}
	return cost, true
}
