package sim

import (
	"slices"

	"busbar/sim/internal/power"
)

// Event is something that happened on a tick, with its cause.
type Event struct {
	Tick int64
	What Happening
	// Ends is the cable of a CableDown or an Overload, and Cut says that it fell to a scheduled cut.
	Ends Ends
	Cut  bool
	// Storm says that a storm added to the stress.
	Storm bool
	// Part is the one whose full bus or whose grid's transit strained the cable, the part that failed,
	// the newcomer, the first to fall asleep, or the id of the grid. Else it is NoID.
	Part ID
	// Share is the cable's stress, the grid's satisfaction, or the event's scale.
	Share int64
	// Count is how many parts fell asleep, acted by themselves or lost a batch. Part is the first of them. For an order, it is the goods delivered.
	Count int64
	// Order is the place of the one that was filled or late, among the level's.
	Order int
}

// add counts a part in an event that names the first of several.
func (e *Event) add(id ID) {
	if e.Count++; e.Count == 1 {
		e.Part = id
	}
}

// report adds to this tick's events those that have counted any part.
func (w *World) report(events ...Event) {
	for _, event := range events {
		if event.Tick = w.tick; event.Count > 0 {
			w.events = append(w.events, event)
		}
	}
}

// reportCables adds an event for each of some links, in order of their ends.
func (w *World) reportCables(what Happening, links []int32) {
	first := len(w.events)
	for _, slot := range links {
		status := w.cableStatus(slot)
		w.events = append(w.events, Event{
			Tick: w.tick, What: what, Ends: status.Ends, Storm: status.Storm, Part: status.FullestBus, Share: status.Stress,
		})
	}
	slices.SortFunc(w.events[first:], func(a, b Event) int { return a.Ends.compare(b.Ends) })
}

// shortGrids is the grids that were short on the last tick, in id order, as they were named at a revision.
type shortGrids struct {
	ids      []ID
	revision int64
}

// follow gives a Brownout when more grids are short than on the last tick, which
// names the worst off of those that were not. The list of those is not saved,
// so on the first tick after a Restore it names the worst off of all.
func (s *shortGrids) follow(grids *power.Network, revision, were, are int64) (worst Event, began bool) {
	before := *s
	if are == were && are == int64(len(before.ids)) && (are == 0 || before.revision == revision) {
		return worst, false
	}
	*s, worst = shortGrids{revision: revision}, Event{What: Brownout, Share: Whole}
	for id, satisfaction := range grids.ShortGrids() {
		s.ids = append(s.ids, ID(id))
		if _, was := slices.BinarySearch(before.ids, ID(id)); !was && satisfaction < worst.Share {
			worst.Part, worst.Share = ID(id), satisfaction
		}
	}
	return worst, are > were
}
