package sim

// automatic is what is derived about the power parts that act by themselves.
type automatic struct {
	timers   timers
	shedders roster
	stage    []int32 // the breakers that open together, kept to spare the collector
}

// enrol notes a part that has just been plugged in.
func (w *World) enrol(slot int32) {
	switch part := &w.parts[slot]; {
	case part.isTimer():
		part.cutOut = w.offHours(&part.Part)
		w.timers.enrol(slot)
	case part.sheds():
		part.cutOut = part.tripped
		w.shedders.enrol(slot)
	}
}

// strikeOff notes a part that is about to be unplugged.
func (w *World) strikeOff(slot int32) {
	switch part := &w.parts[slot]; {
	case part.isTimer():
		w.timers.stale = true
	case part.sheds():
		w.shedders.stale = true
	}
}

// evaluatePower derives the grids of the coming tick, with all that their parts do by themselves.
func (w *World) evaluatePower() {
	w.followTimers()
	w.shedLoad()
}

// advanceAutomatic saves what those parts have done on the evaluated tick.
func (w *World) advanceAutomatic() { w.keepShed() }

// remembers reports whether what any of them does on a tick depends on the ticks before.
func (a *automatic) remembers() bool { return len(a.shedders.slots) > 0 }
