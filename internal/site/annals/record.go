package annals

import (
	"cmp"
	"math"
	"slices"

	"busbar/internal/site/plan"
	"busbar/sim"
)

const (
	// allUpTo is the most parts of a site whose every cable and grid is recorded.
	allUpTo = 500
	// MostIslands is how many are recorded, besides the one that is watched. They are those with the most demand.
	MostIslands = 16
	// partsPerTick is how many the count of demand looks at. A larger site is counted over several ticks.
	partsPerTick = 1000
)

// Record notes the figures of the tick that has just run. It must be called after every one.
func (a *Annals) Record(world *sim.World) {
	tick := world.Tick()
	if a.tracks == nil {
		a.tracks = map[Key]*track{}
	}
	if tick <= a.tick {
		a.keepOnly(0, (tick+Step-1)/Step)
		a.census = census{}
	}
	a.tick = tick
	if world.Terms().Power {
		a.census.follow(world)
	}
	if tick%Step != 0 {
		return
	}
	a.edits++
	if tick%sim.TicksPerHour == 0 {
		a.keepOnly((tick-Kept)/Step, math.MaxInt64)
	}
	a.recordLoads(world)
	if world.Terms().Power {
		a.recordPower(world)
	}
	for good := range sim.Goods() {
		if stock := world.StockOf(good); stock.Room > 0 {
			a.put(Key{Measure: Made, Good: good}, float64(stock.Made))
			a.put(Key{Measure: Held, Good: good}, float64(stock.Held))
		}
	}
}

func (a *Annals) recordLoads(world *sim.World) {
	var cables []sim.Cable
	var grids []sim.Grid
	if world.PartCount() <= allUpTo {
		cables, grids = world.Cables(), world.Grids()
	} else if cable, ok := a.Watched.CableIn(world); ok {
		cables = append(cables, cable)
	} else if id, ok := a.Watched.Part(); ok {
		if grid, ok := world.GridOf(id); ok {
			grids = append(grids, grid)
		}
	}
	for _, cable := range cables {
		status, _ := world.CableStatus(cable.Ends)
		a.put(Key{Measure: Load, Of: plan.Cable(cable.Ends)}, float64(status.Load))
	}
	for _, grid := range grids {
		a.put(Key{Measure: Load, Of: plan.Part(grid.ID)}, float64(grid.Demand))
		a.put(Key{Measure: Limit, Of: plan.Part(grid.ID)}, float64(grid.Offer))
	}
}

func (a *Annals) recordPower(world *sim.World) {
	var site sim.Island
	all := world.Islands()
	for _, island := range all {
		site.Demand, site.Charge = site.Demand+island.Demand, site.Charge+island.Charge
		site.FromSolar, site.FromMains = site.FromSolar+island.FromSolar, site.FromMains+island.FromMains
		site.FromGenerators, site.FromBatteries = site.FromGenerators+island.FromGenerators, site.FromBatteries+island.FromBatteries
		site.ToBatteries += island.ToBatteries
	}
	a.recordIsland(plan.Target{}, site, a.census.last[sim.NoID])
	for _, island := range a.Islands(world, all) {
		a.recordIsland(plan.Part(island.ID), island, a.census.last[island.ID])
	}
}

// Islands picks those that are recorded from all of a site's, which it puts out of order. They come in id order.
func (a *Annals) Islands(world *sim.World, all []sim.Island) []sim.Island {
	watched := sim.NoID
	if id, ok := a.Watched.Part(); ok {
		if island, ok := world.IslandOf(id); ok {
			watched = island.ID
		}
	}
	all = slices.DeleteFunc(all, func(island sim.Island) bool {
		return island.Demand+island.Capacity+island.Batteries == 0 && island.ID != watched
	})
	slices.SortStableFunc(all, func(a, b sim.Island) int { return cmp.Compare(b.Demand, a.Demand) })
	picked := all[:min(len(all), MostIslands)]
	if at := slices.IndexFunc(all, func(island sim.Island) bool { return island.ID == watched }); at >= len(picked) {
		picked = append(picked, all[at])
	}
	slices.SortFunc(picked, func(a, b sim.Island) int { return cmp.Compare(a.ID, b.ID) })
	return picked
}

// recordIsland leaves out the figures that are zero, but for Wanted, which shows that it was recorded.
func (a *Annals) recordIsland(of plan.Target, island sim.Island, counted *tally) {
	put := func(measure Measure, kind sim.Kind, value, unit int64) {
		if value != 0 {
			a.put(Key{Measure: measure, Of: of, Kind: kind}, float64(value)/float64(unit))
		}
	}
	a.put(Key{Measure: Wanted, Of: of}, float64(island.Demand)+float64(island.ToBatteries)/sim.Kilowatt)
	put(Supplied, sim.Solar, island.FromSolar, sim.Kilowatt)
	put(Supplied, sim.Mains, island.FromMains, sim.Kilowatt)
	put(Supplied, sim.Generator, island.FromGenerators, sim.Kilowatt)
	put(Supplied, sim.Battery, island.FromBatteries, sim.Kilowatt)
	put(Drawn, sim.Battery, island.ToBatteries, sim.Kilowatt)
	put(Stored, sim.Battery, island.Charge, sim.Megajoule)
	if counted == nil {
		return
	}
	for kind := range sim.KindCount {
		put(Drawn, kind, counted.kilowatts[kind], 1)
	}
	put(Stored, sim.UPS, counted.backup, sim.Megajoule)
}
