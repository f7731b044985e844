package sim

import "busbar/sim/internal/power"

// Island is the grids that are joined by feeders that are up, with its figures for one tick. A grid that none joins is an island by itself.
type Island struct {
	// ID is the lowest among its grids', and Grids counts them.
	ID    ID
	Grids int64
	// These four are the sums of its grids' Capacity, Demand, Wants and OwnOffer.
	Capacity, Demand, Wants, Offer int64
	// Satisfaction is the share of what it wants that it gets.
	Satisfaction int64
	Mix
	Batteries, Charge int64
}

// Short reports whether its grids want more than its sources offer.
func (i Island) Short() bool { return i.Wants > i.Offer }

func islandFrom(i power.Island) Island {
	return Island{
		ID: ID(i.ID), Grids: i.Grids, Capacity: i.Capacity, Demand: i.Demand, Wants: i.Wants, Offer: i.Offer,
		Satisfaction: i.Satisfaction, Mix: i.Mix, Batteries: i.Batteries, Charge: i.Charge,
	}
}

// Islands returns every island, in id order.
func (w *World) Islands() (islands []Island) {
	w.settle()
	for _, island := range w.power.Islands() {
		islands = append(islands, islandFrom(island))
	}
	return islands
}

// IslandOf returns the island that a part belongs to or draws from.
func (w *World) IslandOf(id ID) (Island, bool) {
	slot, ok := w.gridSlot(id)
	if !ok {
		return Island{}, false
	}
	island, ok := w.power.IslandOf(slot)
	return islandFrom(island), ok
}
