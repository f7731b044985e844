package explain

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// offline finds what stands between a part and the nearest one that has the route which it lacks.
func (t *tracer) offline(sufferer sim.Part) {
	part, service := sufferer, lacking(t.world, sufferer.ID)
	if part.Kind.Roams() {
		point, joined := t.world.PointOf(part.ID)
		if !joined {
			t.unjoined(part, service)
			return
		}
		part, _ = t.world.Part(point)
		t.add("joined", i18n.With{"Part": PartName(t.words, t.world, part)}, plan.Part(point), NoFault)
	}
	here, provider := plan.Part(part.ID), service.Provider()
	with := i18n.With{"Kind": t.words.Say("noun." + provider.String())}
	way, _ := wayOut(t.world, part.ID, service)
	// From the online end, the first break is the one that cut everything behind it off.
	for _, step := range slices.Backward(way) {
		if !t.broken(step) {
			continue
		}
		if provider.IsHost() && sufferer.Kind.IsDevice() {
			t.add("host-cut-off", with, here, NoFault)
		}
		t.trace(step)
		return
	}
	var cause *Cause
	switch none := t.world.Count(provider) == 0; {
	case none && provider.IsHost():
		cause = t.add("no-host", with, here, Unhosted)
	case none:
		cause = t.add("no-wan", nil, here, Unwired)
	case t.world.PartStatus(part.ID).PortsUsed == 0:
		cause = t.add("no-cable", nil, here, Unwired)
	case provider.IsHost():
		cause = t.add("no-way-to-host", with, here, Unwired)
	default:
		cause = t.add("island", nil, here, Unwired)
	}
	cause.sufferer, cause.service = sufferer.ID, service
}

// lacking is the first service that a device has no route to. Any would do for another part, so it is the first that the site has.
func lacking(world *sim.World, id sim.ID) sim.Service {
	for service := range world.PartStatus(id).Missing.All() {
		return service
	}
	for service := range sim.ServiceCount {
		if world.Count(service.Provider()) > 0 {
			return service
		}
	}
	return sim.Outside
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

// wayOut is the shortest way, over cables in any state, from a part to one that provides a
// service or has a route to it. If there is none, island is the parts that it is cabled to, nearest first.
func wayOut(world *sim.World, from sim.ID, service sim.Service) (way []plan.Target, island []sim.ID) {
	return wayOutAvoiding(world, from, service, nil)
}

func wayOutAvoiding(world *sim.World, from sim.ID, service sim.Service, avoided map[sim.ID]bool) (way []plan.Target, island []sim.ID) {
	const mostSearched = 20_000
	cameFrom := map[sim.ID]sim.ID{from: sim.NoID}
	island = []sim.ID{from}
	for i := 0; i < len(island) && i < mostSearched; i++ {
		world.Spend(1)
		id := island[i]
		if part, _ := world.Part(id); part.Kind == service.Provider() || world.Reaches(id, service) {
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
