package sim

// A breaker with a priority sheds its load when its island is short, or its own grid asks for more than the rating.
// Evaluate decides that from the breakers that were open after the last tick, and the tick then saves what was decided.
// So an edit that is undone leaves no trace.

const (
	// RecloseTicks is the time between the tries of breakers that have shed their load. They fall on the quarters of the hour.
	RecloseTicks = TicksPerHour / 4
	// ReserveTicks is how long batteries must be able to carry a load that is taken back. With less it would soon be shed again.
	ReserveTicks = TicksPerHour
	// mostStages bounds the work of a tick. A priority can have several, since a load that is shed may fall on another island that covers it.
	mostStages = 4 * MaxPriority
)

func (p *Part) sheds() bool { return p.Priority != 0 }

// shedLoad evaluates the grids, and opens breakers from the lowest priority up for as long as their islands are short.
func (w *World) shedLoad() {
	breakers := w.call(&w.shedders, (*Part).sheds)
	retry := w.supposed != asItIs || w.terms.TimeOfDay(w.tick)%RecloseTicks == 0
	for _, slot := range breakers {
		w.setCutOut(slot, w.parts[slot].acted && !retry)
	}
	w.power.Evaluate(w.sun())
	for range mostStages {
		if w.power.Totals().Short == 0 && !retry {
			return
		}
		if w.stage = w.nextToShed(w.stage[:0], breakers); len(w.stage) == 0 {
			return
		}
		for _, slot := range w.stage {
			w.setCutOut(slot, true)
		}
		w.power.Evaluate(w.sun())
	}
}

// nextToShed fills a buffer with those of the lowest priority that must open. All are chosen before any does, so their order does not matter.
func (w *World) nextToShed(stage, breakers []int32) []int32 {
	lowest := uint8(MaxPriority)
	for i, slot := range breakers {
		w.spendOnCopy(i)
		if priority := w.parts[slot].Priority; priority <= lowest && w.mustShed(slot) {
			if priority < lowest {
				stage, lowest = stage[:0], priority
			}
			stage = append(stage, slot)
		}
	}
	return stage
}

// mustShed reports whether a closed breaker has to open. One that was open asks for more than one that was closed.
func (w *World) mustShed(slot int32) bool {
	grid, closed := w.power.GridOf(slot)
	if !closed {
		return false
	}
	island, _ := w.power.IslandOf(slot)
	short := island.Wants > island.Offer || grid.Demand > grid.Wants
	if w.parts[slot].acted {
		return short || island.Charge < island.FromBatteries*ReserveTicks
	}
	return short && grid.Live // with no supply at all, there is nothing to save
}

// keepShed saves which breakers have shed their load on this tick, and reports those that have changed.
func (w *World) keepShed() {
	shed, reclosed := Event{What: LoadShed}, Event{What: Reclosed}
	for _, slot := range w.shedders.slots {
		switch part := &w.parts[slot]; {
		case part.cutOut == part.acted:
			continue
		case part.cutOut:
			shed.add(part.ID)
		case part.powered: // and not opened by hand since, or out of action
			reclosed.add(part.ID)
		}
		w.setActed(slot, w.parts[slot].cutOut)
		w.revision++
	}
	w.report(shed, reclosed)
}

func (w *World) setActed(slot int32, acted bool) {
	w.parts[slot].acted = acted
	w.partPager.touch(slot)
}
