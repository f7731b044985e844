package sim

import "slices"

// This file is what scheduled events do to the board.

// fireEvents starts what is due on this tick. It runs after the tick's moves.
func (w *World) fireEvents() {
	for _, due := range w.agenda().due {
		w.fire(due)
	}
}

// fire reports an event unless it came to nothing, or only cut cables, which are reported one by one.
func (w *World) fire(due *Scheduled) {
	event := Event{Tick: w.tick, What: due.What, Part: NoID, Share: due.Scale.Or(0)}
	if due.What.Does(CutsCables) {
		w.cut(due.Area)
	}
	if part, ok := w.Part(due.Part); ok && due.What.Does(failuresOf(part.Kind)) {
		event.Part = due.Part
	}
	if due.What.Does(BringsPart) {
		event.Part = w.bring(due)
		w.greet(event.Part, due.At)
	}
	if event.Part != NoID || due.What.Does(Scaling|HidesSun) {
		w.events = append(w.events, event)
	}
}

// bring returns the id of a newcomer. The level's own parts may stand on its tile, in which case nothing comes.
func (w *World) bring(due *Scheduled) ID {
	id := w.nextID
	if due.Kind.Generates() || w.agenda().breaksAny {
		w.spend(w.terms.readingEffort())
		id = w.terms.unclaimedID(id, failuresOf(due.Kind))
	}
	if id > MaxID || w.loadPart(partState{Part: due.newcomer(ID(id)), boot: BootTicks}) != nil {
		return NoID
	}
	w.revision++
	return ID(id)
}

func (w *World) cut(area Box) {
	cables := w.CablesNear(nil, area)
	w.spend(len(cables))
	slices.SortFunc(cables, func(a, b Cable) int { return a.Ends.compare(b.Ends) })
	for _, cable := range cables {
		if cable.Down || !area.Blocks(w.Span(cable.Ends)) {
			continue
		}
		slot, _ := w.cableSlot(cable.Ends)
		state := w.cableIn(slot)
		state.Down, state.loss, state.wait = true, 0, 0
		w.replaceCable(slot, state)
		w.revision++
		w.events = append(w.events, Event{Tick: w.tick, What: CableDown, Ends: cable.Ends, Part: NoID, Cut: true})
	}
}

// PlaceOf returns the tiles on which an event acts. One that acts everywhere, or on a part that is gone, has none.
func (b *board) PlaceOf(event Scheduled) (Box, bool) {
	switch {
	case event.What.Does(CutsCables):
		return event.Area, true
	case event.What.Does(BringsPart):
		return BoxOf(event.At, event.At), true
	case event.What.Does(Failing):
		part, ok := b.Part(event.Part)
		return BoxOf(part.At, part.At), ok
	default:
		return Box{}, false
	}
}
