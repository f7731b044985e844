package explain

import (
	"cmp"
	"slices"

	"busbar/internal/site/plan"
	"busbar/sim"
)

// This file finds what to blame for a feeder's overload, by undoing each suspect on a preview.

// inquire examines the board with all that has fallen since an overload up again, so that the flows are as they were.
func (t *tracer) inquire(o overfeed) (found finding) {
	since := t.past[len(t.past):]
	if first := slices.IndexFunc(t.past, func(event sim.Event) bool { return event.Tick >= o.tick }); first >= 0 {
		since = t.past[first:]
	}
	// An editor may repair any feeder.
	mismatch := func(repairs sim.Batch) (gap int64) {
		_, _ = t.world.Preview(repairs, sim.Editor, func() {
			feeder, _ := t.world.CableStatus(o.ends)
			gap = max(feeder.Stress-o.stress, o.stress-feeder.Stress)
		})
		return gap
	}
	repairs := repairsOf(t.world, since, o.tick)
	// A preview of an outage has its whole cascade on one tick, so there the trips that came before this one must stay.
	if own := slices.IndexFunc(since, func(event sim.Event) bool { return event.What == sim.CableDown && event.Ends == o.ends }); own > 0 {
		if fewer := repairsOf(t.world, since[own:], o.tick); len(fewer) < len(repairs) && mismatch(fewer) < mismatch(repairs) {
			repairs = fewer
		}
	}
	_, _ = t.world.Preview(repairs, sim.Editor, func() { found = t.examine(o) })
	return found
}

// repairsOf brings up the feeders that went down in some events, but for those that were cut before the flows of a tick were found.
func repairsOf(world *sim.World, events []sim.Event, tick int64) (repairs sim.Batch) {
	mended := map[sim.Ends]bool{}
	for _, event := range events {
		if event.What != sim.CableDown || mended[event.Ends] || event.Cut && event.Tick == tick {
			continue
		}
		if cable, ok := world.Cable(event.Ends); ok && cable.Kind.IsFeeder() {
			mended[event.Ends], repairs = true, append(repairs, plan.Mend(world, cable, cable.Kind)...)
		}
	}
	return repairs
}

// examine looks for what to blame, on a board where the feeder is up.
func (t *tracer) examine(o overfeed) (found finding) {
	now, _ := t.world.CableStatus(o.ends)
	if now.Stress == 0 {
		return found
	}
	// Demand has moved on since a trip, so it is the share by which the stress falls that counts.
	relieves := func(undo sim.Batch) (relieved bool) {
		_, _ = t.world.Preview(undo, sim.Editor, func() {
			after, _ := t.world.CableStatus(o.ends)
			relieved = after.Working && float64(after.Stress)/float64(now.Stress)*float64(o.stress) <= sim.Whole
		})
		return relieved
	}
	if found.lost = firstThatRelieves(t.losses(o.ends), relieves); !found.lost.IsNothing() || now.Stress <= sim.Whole {
		return found
	}
	found.line, found.hasLine = lineToRemove(t.world, o.ends, t.laid)
	_, receiver := now.Direction()
	grid, _ := t.world.GridOf(receiver)
	island, _ := t.world.IslandOf(receiver)
	found.flow, found.receiver, found.charging, found.stillThere = now.Load, grid.ID, island.ToBatteries, true
	return found
}

// firstThatRelieves finds a suspect whose undoing is enough. If it takes several, it is the first of those.
func firstThatRelieves(suspects []suspect, relieves func(sim.Batch) bool) plan.Target {
	undoing := func(some []suspect) (batch sim.Batch) {
		for _, s := range some {
			batch = append(batch, s.undo...)
		}
		return batch
	}
	for _, s := range suspects {
		if relieves(s.undo) {
			return s.target
		}
	}
	if len(suspects) < 2 || !relieves(undoing(suspects)) {
		return plan.Target{}
	}
	for len(suspects) > 1 && relieves(undoing(suspects[1:])) {
		suspects = suspects[1:]
	}
	return suspects[0].target
}

// losses lists what is out of action round a feeder, and is not yet in the chain: other feeders, the latest to fall first, and then parts.
func (t *tracer) losses(ends sim.Ends) (suspects []suspect) {
	for _, feeder := range t.latestFirst(downAround(t.world, ends)) {
		if target := plan.Cable(feeder.Ends); !t.seen[target] && len(suspects) < mostSuspects {
			suspects = append(suspects, suspect{target, plan.Mend(t.world, feeder, feeder.Kind)})
		}
	}
	listed := map[sim.ID]bool{}
	for event := range t.world.Terms().EventsThat(sim.Failing) {
		part, stands := t.world.Part(event.Part)
		if stands && part.Kind.IsPower() && !listed[part.ID] && len(listed) < mostSuspects && !t.seen[plan.Part(part.ID)] &&
			t.world.PartStatus(part.ID).Condition == sim.Failed {
			listed[part.ID], suspects = true, append(suspects, suspect{plan.Part(part.ID), renewal(t.world, part)})
		}
	}
	return suspects
}

// latestFirst sorts feeders by when they last went down.
func (t *tracer) latestFirst(feeders []sim.Cable) []sim.Cable {
	fell := map[sim.Ends]int{}
	for i, event := range t.past {
		if event.What == sim.CableDown {
			fell[event.Ends] = i + 1
		}
	}
	slices.SortStableFunc(feeders, func(a, b sim.Cable) int { return cmp.Compare(fell[b.Ends], fell[a.Ends]) })
	return feeders
}

// downAround lists the feeders that are down and have an end in the island of either end of one, the nearest to that first.
func downAround(world *sim.World, ends sim.Ends) (down []sim.Cable) {
	islands := islandsOf(world, ends[:]...)
	for _, cable := range world.CableStatuses() {
		if cable.Down && cable.Kind.IsFeeder() && slices.ContainsFunc(islandsOf(world, cable.Ends[:]...), func(id sim.ID) bool { return slices.Contains(islands, id) }) {
			down = append(down, cable.Cable)
		}
	}
	at, _ := world.Span(ends)
	slices.SortFunc(down, func(a, b sim.Cable) int {
		from, _ := world.Span(a.Ends)
		other, _ := world.Span(b.Ends)
		return cmp.Or(cmp.Compare(squaredDistance(at, from), squaredDistance(at, other)), slices.Compare(a.Ends[:], b.Ends[:]))
	})
	return down
}

// islandsOf returns the ids of the islands of those of some parts that are on a grid.
func islandsOf(world *sim.World, parts ...sim.ID) (islands []sim.ID) {
	for _, id := range parts {
		if island, ok := world.IslandOf(id); ok {
			islands = append(islands, island.ID)
		}
	}
	return islands
}

// renewal is the editor's moves that put a twin in place of a part that has failed, since no event names the twin.
func renewal(world *sim.World, part sim.Part) sim.Batch {
	batch := sim.Batch{sim.Remove{At: part.At}, sim.Place{Kind: part.Kind, At: part.At}, sim.EditPart{Part: part}}
	for _, feeder := range world.CablesOf(part.ID) {
		from, to := world.Span(feeder.Ends)
		batch = append(batch, sim.Connect{From: from, To: to, Kind: feeder.Kind}, sim.SettingsOf(feeder, from, to))
	}
	return batch
}

// lineToRemove finds a feeder without which an overloaded one's island would stay whole, and have no overload. It tries those that
// were laid last, then that feeder itself, and then the busiest within two steps of it.
func lineToRemove(world *sim.World, overloaded sim.Ends, laid []sim.Ends) (sim.Ends, bool) {
	before, _ := world.IslandOf(overloaded[0])
	var lines []sim.Ends
	consider := func(feeder sim.CableStatus, most int) {
		if island, _ := world.IslandOf(feeder.Ends[0]); feeder.Flow != 0 && island.ID == before.ID && len(lines) < most && !slices.Contains(lines, feeder.Ends) {
			lines = append(lines, feeder.Ends)
		}
	}
	for _, ends := range slices.Backward(laid) {
		feeder, _ := world.CableStatus(ends)
		consider(feeder, mostSuspects/2)
	}
	for _, feeder := range feedersNear(world, overloaded) {
		consider(feeder, 2*mostSuspects)
	}
	for _, line := range lines {
		cures := false
		_, _ = world.Preview(plan.Removal(world, plan.Cable(line)), sim.Editor, func() {
			after, _ := world.IslandOf(overloaded[0])
			cures = after.Grids == before.Grids && worstOverload(world, overloaded[0]) == 0
		})
		if cures {
			return line, true
		}
	}
	return sim.Ends{}, false
}

// feedersNear lists a feeder, and then those within two busbars of it, the busiest first.
func feedersNear(world *sim.World, ends sim.Ends) []sim.CableStatus {
	first, _ := world.CableStatus(ends)
	found, listed := []sim.CableStatus{first}, map[sim.Ends]bool{ends: true}
	for range 2 {
		for _, feeder := range slices.Clone(found) {
			for _, next := range slices.Concat(world.CablesOf(feeder.Ends[0]), world.CablesOf(feeder.Ends[1])) {
				if world.Spend(1); !listed[next.Ends] {
					status, _ := world.CableStatus(next.Ends)
					listed[next.Ends], found = true, append(found, status)
				}
			}
		}
	}
	slices.SortStableFunc(found[1:], func(a, b sim.CableStatus) int { return cmp.Compare(b.Load, a.Load) })
	return found
}

// overloadsAround lists the overloaded feeders in the islands of some parts.
func overloadsAround(world *sim.World, parts ...sim.ID) []sim.CableStatus {
	all := world.OverloadedFeeders()
	if len(all) == 0 {
		return nil
	}
	islands := islandsOf(world, parts...)
	return slices.DeleteFunc(all, func(feeder sim.CableStatus) bool {
		island, _ := world.IslandOf(feeder.Ends[0])
		return !slices.Contains(islands, island.ID)
	})
}

// worstOverload is the highest stress among those, or 0 if there are none.
func worstOverload(world *sim.World, parts ...sim.ID) (stress int64) {
	for _, feeder := range overloadsAround(world, parts...) {
		stress = max(stress, feeder.Stress)
	}
	return stress
}
