package sim

import "slices"

// A part that an event has stopped keeps its tile and its cables. A generator or panel stays
// in its grid, rated at nothing. Any other part leaves the grid, and sleeps.

// stopped reports whether an event has a part out of action.
func (w *World) stopped(part Part) bool {
	agenda := w.agenda()
	_, broken := slices.BinarySearch(agenda.broken, part.ID)
	if broken || !part.Kind.Generates() {
		return broken
	}
	_, stopped := slices.BinarySearch(agenda.stopped, part.ID)
	return stopped
}

// failuresOf is the effects that can stop a kind of part.
func failuresOf(kind Kind) Effects {
	if kind.Generates() {
		return Failing
	}
	return BreaksPart
}

// followFailures tells both systems of the parts that have failed or come back.
func (w *World) followFailures() {
	agenda := w.agenda()
	if agenda.followed {
		return
	}
	agenda.followed = true
	for event := range w.terms.EventsThat(Failing) {
		if slot, ok := w.slotByID[event.Part]; ok && w.parts[slot].failed != w.stopped(w.parts[slot].Part) {
			w.replacePart(slot, w.partIn(slot))
		}
	}
}

// MendsOn is the tick on which the last of the failures that a part now has is over. It is not ok if there is none, or one is for good.
func (w *World) MendsOn(id ID) (tick int64, ok bool) {
	part, stands := w.Part(id)
	w.spend(w.terms.readingEffort())
	for event := range w.terms.EventsThat(failuresOf(part.Kind)) {
		if stands && event.Part == id && event.ActiveOn(w.tick) {
			if event.Ticks == 0 {
				return 0, false
			}
			tick, ok = max(tick, event.end()), true
		}
	}
	return tick, ok
}
