package plan

import (
	"cmp"
	"slices"

	"busbar/sim"
)

// Amendment is new terms, after the moves that clear away what would not fit them.
type Amendment struct {
	Batch  sim.Batch
	Losses []Loss
}

// Loss counts one sort of thing that an Amendment takes away. Of is a key under "loss" in the string catalogue.
type Loss struct {
	Of    string
	Count int
}

// Amend works out what a smaller board, a new wall, a lost system or a lost recipe leaves no room for.
func Amend(world *sim.World, before *sim.Terms, terms sim.Terms) (a Amendment) {
	lose := func(of string, count int) {
		if count > 0 {
			a.Losses = append(a.Losses, Loss{of, count})
		}
	}
	if !terms.Budget.Set {
		terms.Par = sim.Optional{}
	}
	bounds := terms.Bounds()
	if min(terms.Size.X, terms.Size.Y) < 1 || !terms.LAN && !terms.Power {
		return Amendment{Batch: sim.Batch{sim.Amend{Terms: terms}}} // for the rules to refuse, with their reason
	}
	lose("orders", sift(&terms.Orders, func(order *sim.Order) bool { return !terms.IsRaw(order.Good) }))
	if terms.SameGround(before) {
		a.Batch = sim.Batch{sim.Amend{Terms: terms}}
		return a
	}
	newWalls := slices.DeleteFunc(slices.Clone(terms.Walls), func(wall sim.Box) bool { return slices.Contains(before.Walls, wall) })
	fits := func(kind sim.Kind, at sim.Tile) bool {
		return bounds.Holds(at) && terms.Admits(kind) &&
			!slices.ContainsFunc(newWalls, func(wall sim.Box) bool { return wall.Holds(at) })
	}

	gone := map[sim.ID]bool{}
	var removals sim.Batch
	for _, part := range world.Parts() {
		if !fits(part.Kind, part.At) {
			gone[part.ID], removals = true, append(removals, sim.Remove{At: part.At})
		}
	}
	for _, cable := range world.Cables() {
		from, to := world.Span(cable.Ends)
		blocked := slices.ContainsFunc(newWalls, func(wall sim.Box) bool { return wall.Blocks(from, to) })
		if blocked || !terms.Has(cable.Kind.Needs()) || gone[cable.Ends[0]] || gone[cable.Ends[1]] {
			a.Batch = append(a.Batch, sim.Disconnect{From: from, To: to})
		}
	}
	lose("parts", len(removals))
	lose("cables", len(a.Batch))

	trim := func(box *sim.Box) (kept bool) {
		*box, kept = Clip(*box, bounds)
		return kept
	}
	lose("rooms", sift(&terms.Rooms, func(room *sim.Room) bool { return trim(&room.Box) }))
	lose("areas", sift(&terms.Walls, trim)+sift(&terms.KeepClear, trim))
	lose("events", sift(&terms.Events, func(event *sim.Scheduled) bool {
		return terms.Has(event.Needs()) && !befalls(*event, gone) && trim(&event.Area) && (!event.What.Does(sim.BringsPart) || fits(event.Kind, event.At))
	}))
	lose("prompts", sift(&terms.Prompts, func(prompt *sim.Prompt) bool { return bounds.Holds(prompt.At) }))
	a.Batch = slices.Concat(a.Batch, removals, sim.Batch{sim.Amend{Terms: terms}})
	return a
}

func befalls(event sim.Scheduled, parts map[sim.ID]bool) bool {
	return event.What.Does(sim.Failing) && parts[event.Part]
}

// Authored is an editor's gesture with what must go with it. What a level is about is locked
// as it is placed, since a player who could remove a device would not need to wire it.
func Authored(world *sim.World, terms *sim.Terms, batch sim.Batch) sim.Batch {
	if len(batch) == 1 {
		if place, ok := batch[0].(sim.Place); ok && (place.Kind.IsDevice() || place.Kind.Provides() || place.Kind.IsSource()) {
			return sim.Batch{place, sim.EditPart{Part: sim.Part{At: place.At, Uses: cmp.Or(place.Uses, place.Kind.Spec().Uses), Locked: true}}}
		}
	}
	return withoutOrphans(world, terms, batch)
}

// withoutOrphans makes a batch that removes parts take their events too. A level's file does not
// keep the ids of parts that are gone, so an event left behind could befall a new part.
func withoutOrphans(world *sim.World, terms *sim.Terms, batch sim.Batch) sim.Batch {
	gone := map[sim.ID]bool{}
	for _, move := range batch {
		if removal, ok := move.(sim.Remove); ok {
			if part, stands := world.PartAt(removal.At); stands {
				gone[part.ID] = true
			}
		}
	}
	orphaned := func(event sim.Scheduled) bool { return befalls(event, gone) }
	if !slices.ContainsFunc(terms.Events, orphaned) {
		return batch
	}
	kept := terms.Clone()
	kept.Events = slices.DeleteFunc(kept.Events, orphaned)
	return slices.Concat(batch, sim.Batch{sim.Amend{Terms: kept}})
}

// sift keeps the items that pass, which the test may change, and counts the rest.
func sift[T any](items *[]T, keep func(*T) bool) (dropped int) {
	var kept []T
	for _, item := range *items {
		if keep(&item) {
			kept = append(kept, item)
		}
	}
	dropped, *items = len(*items)-len(kept), kept
	return dropped
}

// Clip returns the part of a box that lies within another, if any does.
func Clip(box, to sim.Box) (sim.Box, bool) {
	clipped := sim.Box{
		Min: sim.Tile{X: max(box.Min.X, to.Min.X), Y: max(box.Min.Y, to.Min.Y)},
		Max: sim.Tile{X: min(box.Max.X, to.Max.X), Y: min(box.Max.Y, to.Max.Y)},
	}
	return clipped, box.Overlaps(to)
}
