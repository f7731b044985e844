package explain

import (
	"slices"

	"busbar/internal/site/plan"
	"busbar/sim"
)

// offline finds what stands between a part and the nearest one that is online.
func (t *tracer) offline(part sim.Part) {
	here := plan.Part(part.ID)
	if t.world.CountThat(sim.Kind.IsGateway) == 0 {
		t.add("no-wan", nil, here, Unwired)
		return
	}
	way, _ := wayOut(t.world, part.ID)
	// From the online end, the first break is the one that cut everything behind it off.
	for _, step := range slices.Backward(way) {
		if t.broken(step) {
			t.trace(step)
			return
		}
	}
	if t.world.PartStatus(part.ID).PortsUsed == 0 {
		t.add("no-cable", nil, here, Unwired)
	} else {
		t.add("island", nil, here, Unwired)
	}
}

// broken reports whether a part or a cable cannot carry traffic, through no fault of another.
func (t *tracer) broken(step plan.Target) bool {
	if ends, ok := step.Cable(); ok {
		cable, _ := t.world.CableStatus(ends)
		return cable.Down || cable.WorkLeft > 0
	}
	id, _ := step.Part()
	return t.world.PartStatus(id).Condition < sim.Offline
}

// wayOut is the shortest way, over cables in any state, from a part to one in
// service. If there is none, island is the parts that it is cabled to, nearest first.
func wayOut(world *sim.World, from sim.ID) (way []plan.Target, island []sim.ID) {
	return wayOutAvoiding(world, from, nil)
}

func wayOutAvoiding(world *sim.World, from sim.ID, avoided map[sim.ID]bool) (way []plan.Target, island []sim.ID) {
	const mostSearched = 20_000
	cameFrom := map[sim.ID]sim.ID{from: sim.NoID}
	island = []sim.ID{from}
	for i := 0; i < len(island) && i < mostSearched; i++ {
		world.Spend(1)
		id := island[i]
		if world.PartStatus(id).Condition == sim.Fine {
			for ; id != from; id = cameFrom[id] {
				way = append(way, plan.Part(id), plan.Cable(sim.EndsOf(id, cameFrom[id])))
			}
			slices.Reverse(way)
			return way, nil
		}
		for _, cable := range world.CablesOf(id) {
			next := farEnd(cable.Ends, id)
			if _, seen := cameFrom[next]; !seen && !avoided[next] {
				cameFrom[next], island = id, append(island, next)
			}
		}
	}
	return nil, island
}

func farEnd(ends sim.Ends, near sim.ID) sim.ID {
	if ends[0] == near {
		return ends[1]
	}
	return ends[0]
}
