package sim

// timers is the breakers that keep hours. Whether one is open follows from the clock, so nothing of it is saved.
type timers struct {
	roster
	// None of them opens or closes from one time of day until just before another.
	from, until int64
}

func (p *Part) isTimer() bool { return p.Kind.Opens() && !p.Hours.Always() }

// followTimers opens and closes the breakers whose hours have ended or begun, whichever way the clock has moved.
func (w *World) followTimers() {
	now := w.terms.TimeOfDay(w.tick)
	if len(w.timers.slots) == 0 || !w.timers.stale && w.timers.from <= now && now < w.timers.until {
		return
	}
	w.timers.from, w.timers.until = now, TicksPerDay
	for _, slot := range w.call(&w.timers.roster, (*Part).isTimer) {
		hours := w.parts[slot].Hours
		w.timers.until = min(w.timers.until, now+hours.ChangeIn(now))
		if w.setCutOut(slot, !hours.Hold(now)) {
			w.revision++
		}
	}
}

// reportTimers tells of the breakers whose hours have ended or begun on this tick.
func (w *World) reportTimers() {
	now := w.terms.TimeOfDay(w.tick)
	if w.tick == 0 || w.timers.from != now {
		return
	}
	ended, began := Event{What: HoursEnded}, Event{What: HoursBegan}
	for _, slot := range w.timers.slots {
		switch part := &w.parts[slot]; {
		case part.Open:
		case int64(part.Hours.Until)*TicksPerMinute == now:
			ended.add(part.ID)
		case int64(part.Hours.From)*TicksPerMinute == now:
			began.add(part.ID)
		}
	}
	w.report(ended, began)
}

// setCutOut has a breaker open or close by itself, and reports whether that is a change.
func (w *World) setCutOut(slot int32, cutOut bool) (changed bool) {
	part := &w.parts[slot]
	if part.cutOut == cutOut {
		return false
	}
	part.cutOut = cutOut
	w.spend(1)
	if part.powered {
		w.power.Remove(slot)
	}
	w.joinGrid(slot)
	return true
}

// IsOpen reports whether a breaker links nothing, whether that is by hand, by its hours or because it has shed its load.
func (w *World) IsOpen(id ID) bool {
	w.settle()
	slot, ok := w.slotByID[id]
	return ok && (w.parts[slot].Open || w.parts[slot].cutOut)
}
