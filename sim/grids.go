package sim

import (
	"slices"

	"busbar/sim/internal/power"
)

// Grid is a connected group of poles and sources, with its figures for one tick.
type Grid struct {
	// ID is the lowest id among its poles, breakers, busbars and sources, and Island the lowest among the grids of its island.
	ID, Island ID
	// Capacity is the rating of its own generators, panels and mains.
	Capacity, Demand int64
	// Wants is its demand, and OwnOffer what its own sources could give on this tick, each as far as the level's rating allows.
	Wants, OwnOffer int64
	// Offer is the most that its consumers could have on this tick, from anywhere in its island.
	// In a shortage that is its share, and otherwise what it wants and all that the island has to spare, up to the rating.
	Offer        int64
	Satisfaction int64
	// Mix is what its own sources do.
	Mix
	// Gets is the watts that reach its consumers, and Transit those that enter at one busbar and leave at another.
	Gets, Transit     int64
	Batteries, Charge int64
	// Live means that its island has supply on offer.
	Live bool
	// Switchyard is one busbar and sources alone, which no rating limits. Curtailed means that the rating holds its sources back.
	Switchyard, Curtailed bool
}

// Mix is where some power comes from, and how much of it goes into batteries. All are in watts.
type Mix = power.Mix

// Short reports whether its consumers get less than their demand.
func (g Grid) Short() bool { return g.Demand > g.Offer }

// Capped reports whether its demand is above the level's rating, so that no supply could meet it.
func (g Grid) Capped() bool { return g.Demand > g.Wants }

func gridFrom(g power.Grid) Grid {
	return Grid{
		ID: ID(g.ID), Island: ID(g.Island), Capacity: g.Capacity, Demand: g.Demand, Wants: g.Wants, OwnOffer: g.OwnOffer,
		Offer: g.Offer, Satisfaction: g.Satisfaction, Mix: g.Mix, Gets: g.Gets, Transit: g.Transit,
		Batteries: g.Batteries, Charge: g.Charge, Live: g.Live, Switchyard: g.Switchyard, Curtailed: g.Curtailed,
	}
}

// Grids returns every grid, in id order.
func (w *World) Grids() []Grid {
	w.settle()
	all := w.power.Grids()
	grids := slices.Grow([]Grid(nil), len(all))
	for _, g := range all {
		grids = append(grids, gridFrom(g))
	}
	return grids
}

// GridOf returns the grid that a part belongs to or draws from.
func (w *World) GridOf(id ID) (Grid, bool) {
	slot, ok := w.gridSlot(id)
	if !ok {
		return Grid{}, false
	}
	grid, ok := w.power.GridOf(slot)
	return gridFrom(grid), ok
}

// DemandByKind splits the demand of the grid that a power part is on. It looks at each of the grid's parts.
// What a PoE switch feeds counts as its own.
func (w *World) DemandByKind(id ID) (kilowatts [KindCount]int64) {
	if slot, ok := w.gridSlot(id); ok {
		w.midway++ // the walk must not be left half done
		defer func() { w.midway-- }()
		w.power.Consumers(slot, func(consumer int32, draw int64) {
			w.spendOnCopy(int(consumer))
			kilowatts[w.parts[consumer].Kind] += draw
		})
	}
	return kilowatts
}

// PowerBalance is the whole site's demand, and the supply on offer.
func (w *World) PowerBalance() (demand, offer int64) {
	w.settle()
	totals := w.power.Totals()
	return totals.Demand, totals.Offer
}

// PoleOf returns the pole through which a consumer draws.
func (w *World) PoleOf(id ID) (pole ID, ok bool) {
	slot, ok := w.gridSlot(id)
	if !ok || !w.parts[slot].Kind.IsConsumer() {
		return NoID, false
	}
	if slot, ok = w.power.PoleOf(slot); !ok {
		return NoID, false
	}
	return w.parts[slot].ID, true
}

// Covering returns the poles, pylons and substations that cover a tile, in id order.
func (w *World) Covering(at Tile) []Part {
	w.settle()
	return w.partsOf(w.power.Covering(at.point()))
}

// Links returns all that a power part on a tile is linked to, or would be, in id order.
func (w *World) Links(kind Kind, at Tile) []Part {
	w.settle()
	return w.partsOf(w.power.InReach(at.point(), specs[kind].Reach, kind.IsSource()))
}

// Wires returns a power part's neighbours in a spanning forest of the links. The
// forest is for drawing: it depends on the order of building, and no rule reads it.
func (w *World) Wires(id ID) []Part {
	slot, ok := w.gridSlot(id)
	if !ok || w.parts[slot].Kind.IsConsumer() {
		return nil
	}
	return w.partsOf(w.power.Wires(make([]int32, 0, 8), slot))
}

// Bypass returns a way round an open breaker: a chain of links between two of
// its neighbours that it would otherwise join. It is nil if there is none.
func (w *World) Bypass(breaker ID) []Part {
	part, ok := w.Part(breaker)
	if !ok || !w.IsOpen(breaker) {
		return nil
	}
	// The pair furthest apart stands for the breaker's two sides.
	var from, to Part
	var widest int32
	sides := w.Links(part.Kind, part.At)
	for i, a := range sides {
		for _, b := range sides[:i] {
			if gap := a.At.Distance(b.At); gap > widest {
				from, to, widest = a, b, gap
			}
		}
	}
	if widest == 0 {
		return nil
	}
	return w.partsOf(w.power.Route(w.slotByID[from.ID], w.slotByID[to.ID]))
}

func (w *World) gridSlot(id ID) (int32, bool) {
	w.settle()
	slot, ok := w.slotByID[id]
	if !ok {
		return 0, false
	}
	slot = w.meterOf(slot)
	return slot, w.parts[slot].powered
}
