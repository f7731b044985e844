package sim

// automatic is what is derived about the power parts that act by themselves.
type automatic struct {
	timers   timers
	backups  backups
	shedders roster
	stage    []int32 // the breakers that open together, kept to spare the collector
}

// enrol notes a part that has just been plugged in.
func (w *World) enrol(slot int32) {
	switch part := &w.parts[slot]; {
	case part.isTimer():
		part.cutOut = !w.inHours(&part.Part)
		w.timers.enrol(slot)
	case part.sheds():
		part.cutOut = part.acted
		w.shedders.enrol(slot)
	case part.backsUp():
		if w.backups.units == nil {
			w.backups.units = map[int32]*unit{}
		}
		w.backups.units[slot] = &unit{drawn: part.Charging()}
		w.backups.enrol(slot)
	default:
		w.alertBackups(&part.Part)
	}
}

// strikeOff notes a part that is about to be unplugged.
func (w *World) strikeOff(slot int32) {
	switch part := &w.parts[slot]; {
	case part.isTimer():
		w.timers.stale = true
	case part.sheds():
		w.shedders.stale = true
	case part.backsUp():
		delete(w.backups.units, slot)
		w.backups.stale = true
	default:
		w.alertBackups(&part.Part)
	}
}

// evaluatePower derives the grids of the coming tick, with all that their parts do by themselves.
func (w *World) evaluatePower() {
	w.followTimers()
	w.followCharging()
	w.shedLoad()
	w.carry()
}

// advanceAutomatic saves what those parts have done on the evaluated tick.
func (w *World) advanceAutomatic() {
	w.reportTimers()
	w.keepShed()
	w.moveBackupCharge()
}

// remembers reports whether what any of them does on a tick depends on the ticks before.
func (a *automatic) remembers() bool { return len(a.shedders.slots)+len(a.backups.slots) > 0 }

// switchesWithin reports whether a breaker is due to act on the coming tick, or within so many after it.
func (w *World) switchesWithin(ticks int64) bool {
	now := w.terms.TimeOfDay(w.tick)
	return len(w.timers.slots) > 0 && now+ticks >= w.timers.until || len(w.shedders.slots) > 0 && (RecloseTicks-now%RecloseTicks)%RecloseTicks <= ticks
}
