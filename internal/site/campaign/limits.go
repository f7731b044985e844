package campaign

import (
	"slices"

	"busbar/sim"
)

// keepsLimits reports whether a world's board is within what a level allows a player at any price.
func keepsLimits(level *sim.Level, world *sim.World) bool {
	start, err := sim.NewWorld(level)
	return err == nil && keepsGround(start, world) && keepsStock(start, world) && keepsSpans(start, world)
}

// keepsGround is whether nothing has been put on ground that is kept clear, or in the way of an arrival.
func keepsGround(start, world *sim.World) bool {
	terms := start.Terms()
	for _, part := range world.Parts() {
		if was, given := start.Part(part.ID); given && was.At == part.At || hasArrived(world, part) {
			continue
		}
		if slices.ContainsFunc(terms.KeepClear, func(box sim.Box) bool { return box.Holds(part.At) }) {
			return false
		}
	}
	return !slices.ContainsFunc(terms.Events, func(event sim.Scheduled) bool {
		part, taken := world.PartAt(event.At)
		return event.What.Does(sim.BringsPart) && (taken && !hasArrived(world, part) || !taken && event.Tick < world.Tick())
	})
}

func keepsStock(start, world *sim.World) bool {
	var added [sim.KindCount]int64
	for _, part := range world.Parts() {
		if !hasArrived(world, part) {
			added[part.Kind]++
		}
	}
	for kind := range sim.KindCount {
		if stock, limited := start.StockLeft(kind); limited && added[kind]-start.Count(kind) > stock {
			return false
		}
	}
	for kind := range sim.CableKindCount {
		if stock, limited := start.CableLeft(kind); limited && tilesOf(world, kind)-tilesOf(start, kind) > stock {
			return false
		}
	}
	return true
}

// keepsSpans is whether no cable is over the longest allowed, but for the level's own that have not grown.
func keepsSpans(start, world *sim.World) bool {
	longest := start.Terms().LongestCable
	return !longest.Set || !slices.ContainsFunc(world.Cables(), func(cable sim.Cable) bool {
		allowed := longest.Or(0)
		if _, given := start.CableStatus(cable.Ends); given {
			allowed = max(allowed, length(start, cable))
		}
		return length(world, cable) > allowed
	})
}

func tilesOf(world *sim.World, kind sim.CableKind) (tiles int64) {
	for _, cable := range world.Cables() {
		if cable.Kind == kind {
			tiles += length(world, cable)
		}
	}
	return tiles
}

func length(world *sim.World, cable sim.Cable) int64 {
	from, to := world.Span(cable.Ends)
	return int64(from.Distance(to))
}
