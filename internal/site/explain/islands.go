package explain

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// This file is what feeders and a rating add to the causes of a shortage.

// pooled is a grid with the supply and the wants of its whole island, which is what a shortage is about.
func pooled(world *sim.World, grid sim.Grid) sim.Grid {
	if island, ok := world.IslandOf(grid.ID); ok {
		grid.Capacity, grid.Demand, grid.Offer, grid.Mix = island.Capacity, island.Wants, island.Offer, island.Mix
		grid.Batteries, grid.Charge = island.Batteries, island.Charge
	}
	return grid
}

// rated says how the rating leaves a grid short, and reports whether that is all that does.
func (t *tracer) rated(grid sim.Grid, here plan.Target) bool {
	if !grid.Capped() {
		return false
	}
	t.add("capped", i18n.With{"Demand": i18n.Power(grid.Demand), "Rating": i18n.Power(grid.Wants)}, here, NoFault)
	return grid.Offer >= grid.Wants
}

// severed blames a feeder, or a busbar, that would bring a grid's island more supply. It reports whether there is one.
func (t *tracer) severed(grid sim.Grid, here plan.Target) bool {
	links := lostLinks(t.world, grid.ID)
	links = slices.DeleteFunc(links, func(link sim.Cable) bool { return t.seen[plan.Cable(link.Ends)] })
	if len(links) == 0 {
		return false
	}
	t.add("severed", nil, here, NoFault)
	link, _ := t.world.CableStatus(t.latestFirst(links)[0].Ends)
	if link.Down || link.WorkLeft > 0 {
		t.trace(plan.Cable(link.Ends))
	} else {
		t.deadEnd(link.Ends)
	}
	return true
}

// lostLinks lists the feeders that are out of action, and lead from the island of a part towards another that is better off.
func lostLinks(world *sim.World, part sim.ID) (links []sim.Cable) {
	own, ok := world.IslandOf(part)
	if !ok || world.FeederCount() == 0 {
		return nil
	}
	// A side is an island, or a busbar that is in none.
	type exit struct {
		link sim.Cable
		side sim.ID
	}
	exits, better := map[sim.ID][]exit{}, map[sim.ID]bool{}
	var queue []sim.ID
	sideOf := func(busbar sim.ID) sim.ID {
		island, ok := world.IslandOf(busbar)
		if !ok {
			return busbar
		}
		if (island.Offer > island.Wants || island.Satisfaction > own.Satisfaction) && island.ID != own.ID && !better[island.ID] {
			better[island.ID], queue = true, append(queue, island.ID)
		}
		return island.ID
	}
	for _, feeder := range world.CableStatuses() {
		if feeder.Kind.IsFeeder() && (feeder.Down || !feeder.Working) {
			if a, b := sideOf(feeder.Ends[0]), sideOf(feeder.Ends[1]); a != b {
				exits[a], exits[b] = append(exits[a], exit{feeder.Cable, b}), append(exits[b], exit{feeder.Cable, a})
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, e := range exits[queue[0]] {
			if world.Spend(1); e.side == own.ID {
				links = append(links, e.link)
			} else if !better[e.side] {
				better[e.side], queue = true, append(queue, e.side)
			}
		}
	}
	slices.SortFunc(links, func(a, b sim.Cable) int { return slices.Compare(a.Ends[:], b.Ends[:]) })
	return links
}

// shortIsland gives the balance of an island of several grids, or else of the one.
func (t *tracer) shortIsland(grid sim.Grid, here plan.Target) {
	with := i18n.With{"Demand": i18n.Power(grid.Demand), "Offer": i18n.Power(grid.Offer)}
	switch island, _ := t.world.IslandOf(grid.ID); {
	case island.Grids > 1 && grid.Capacity == 0 && grid.Offer == 0:
		t.add("island-no-source", nil, here, NoFault)
	case island.Grids > 1:
		t.add("island-overdrawn", with, here, NoFault)
	case grid.Capacity == 0 && grid.Offer == 0:
		t.add("no-source", nil, here, NoFault)
	default:
		t.add("overdrawn", with, here, NoFault)
	}
}

// heldBack blames the rating, if it keeps any supply from a short island. It reports whether it does.
func (t *tracer) heldBack(short sim.Grid, here plan.Target) bool {
	grid, ok := curtailedIn(t.world, short.Island)
	if !ok || short.Capped() && grid.ID == short.ID {
		return false
	}
	t.shortIsland(pooled(t.world, short), here)
	t.add("curtailed", i18n.With{"Grid": GridName(t.words, t.world, grid.ID), "Rating": i18n.Power(grid.OwnOffer)}, plan.Part(grid.ID), NoFault)
	return true
}

// curtailedIn finds the grid of an island that has most capacity, of those whose sources the rating holds back.
func curtailedIn(world *sim.World, island sim.ID) (found sim.Grid, ok bool) {
	if world.Terms().GridRating == 0 {
		return found, false
	}
	grids := world.Grids()
	world.Spend(len(grids) / 8)
	for _, grid := range grids {
		if grid.Island == island && grid.Curtailed && (!ok || grid.Capacity > found.Capacity) {
			found, ok = grid, true
		}
	}
	return found, ok
}
