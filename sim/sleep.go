package sim

// This file is where power meets the LAN: a part without power sleeps, and
// boots when it is back. Only unsettled parts are looked at on a tick.

func (w *World) sleeps(kind Kind) bool { return w.terms.LAN && w.terms.Power && kind.IsConsumer() }

func (w *World) unsettle(slot int32) {
	if !w.parts[slot].unsettled {
		w.parts[slot].unsettled = true
		w.unsettled = append(w.unsettled, slot)
	}
}

func (w *World) awake(part *partSlot) bool { return part.lit && (part.boot == 0 || w.tick == 0) }

// rouse tells the LAN who is awake on this tick.
func (w *World) rouse() {
	w.power.Flips(func(slot int32, lit bool) {
		w.parts[slot].lit = lit
		w.unsettle(slot)
	})
	for _, slot := range w.unsettled {
		if part := &w.parts[slot]; part.used && w.sleeps(part.Kind) {
			w.lan.SetAwake(slot, w.awake(part))
		}
	}
}

// boot counts down the parts that have power, and resets those that have none.
func (w *World) boot() {
	booting := w.unsettled[:0]
	for _, slot := range w.unsettled {
		part := &w.parts[slot]
		switch {
		case !part.used || !w.sleeps(part.Kind):
		case !part.lit:
			part.boot = BootTicks
		case w.awake(part):
			part.boot = 0
		default:
			part.boot--
			booting = append(booting, slot)
			continue
		}
		part.unsettled = false
	}
	w.unsettled = booting
}
