package sim

import "slices"

// Happening is a kind of event.
type Happening uint8

// The kinds of event. Those before ScheduledKinds can be scheduled by a level,
// and their numbers are saved.
const (
	// RushHour scales demand, and Storm scales broadcast.
	RushHour Happening = iota
	Storm
	// Nightfall takes the sun away.
	Nightfall
	// CableCut takes cables down. Each is reported as a CableDown.
	CableCut
	// SourceFails stops a generator or a solar panel.
	SourceFails
	// Arrival brings a new part.
	Arrival
	// ScheduledKinds is the number of kinds that a level can schedule.
	ScheduledKinds
)

// The kinds of event that come of play.
const (
	// CableDown is a cable dropping from overload, or being cut.
	CableDown Happening = 64 + iota
	// Overload is a cable beginning to gather loss.
	Overload
	// Brownout is a grid falling short of its demand.
	Brownout
	// FellAsleep is LAN parts losing power.
	FellAsleep
)

var happeningNames = map[Happening]string{
	RushHour: "rush-hour", Storm: "broadcast-storm", Nightfall: "nightfall", CableCut: "cable-cut",
	SourceFails: "generator-fails", Arrival: "arrival",
	CableDown: "cable-down", Overload: "overload", Brownout: "brownout", FellAsleep: "asleep",
}

// String is the kind's name in files and reports.
func (h Happening) String() string { return happeningNames[h] }

// IsFailure reports whether an event of the kind is something going wrong.
func (h Happening) IsFailure() bool { return h >= CableDown || h == SourceFails }

// Event is something that happened on a tick, with its cause.
type Event struct {
	Tick int64
	What Happening
	// Ends is the cable of a CableDown or an Overload, and Cut says that it fell to a scheduled cut.
	Ends Ends
	Cut  bool
	// Part is the one whose full bus strained the cable, the source that failed,
	// the newcomer, the first to fall asleep, or the id of the grid. Else it is NoID.
	Part ID
	// Share is the cable's stress, the grid's satisfaction, or the event's scale.
	Share int64
	// Count is how many parts fell asleep.
	Count int64
}

// reportCables adds an event for each of some links, in order of their ends.
func (w *World) reportCables(what Happening, links []int32) {
	first := len(w.events)
	for _, slot := range links {
		status := w.cableStatus(slot)
		w.events = append(w.events, Event{Tick: w.tick, What: what, Ends: status.Ends, Part: status.FullestBus, Share: status.Stress})
	}
	slices.SortFunc(w.events[first:], func(a, b Event) int { return a.Ends.compare(b.Ends) })
}

// shortGrids is the grids that were short on the last tick, in id order, as they were named at a revision.
type shortGrids struct {
	ids      []ID
	revision int64
}

// followBrownouts reports when more grids are short than on the last tick, and
// names the worst off of those that were not. The list of those is not saved,
// so on the first tick after a Restore it names the worst off of all.
func (w *World) followBrownouts(count int64) {
	before := w.shortGrids
	if count == w.ledger.short && count == int64(len(before.ids)) && (count == 0 || before.revision == w.revision) {
		return
	}
	w.shortGrids = shortGrids{revision: w.revision}
	worst := Event{Tick: w.tick, What: Brownout, Share: Whole}
	for _, grid := range w.power.Grids() {
		if grid.Demand <= grid.Offer {
			continue
		}
		w.shortGrids.ids = append(w.shortGrids.ids, ID(grid.ID))
		if _, was := slices.BinarySearch(before.ids, ID(grid.ID)); !was && grid.Satisfaction < worst.Share {
			worst.Part, worst.Share = ID(grid.ID), grid.Satisfaction
		}
	}
	if count > w.ledger.short {
		w.events = append(w.events, worst)
	}
}
