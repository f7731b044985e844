package sim

import "slices"

// This file is where power meets the LAN: a part without power sleeps, and
// boots when it is back. Only unsettled parts are looked at on a tick.

func (w *World) sleeps(kind Kind) bool { return w.onLAN(kind) && w.terms.Power && kind.IsConsumer() }

func (w *World) unsettle(slot int32) {
	if !w.parts[slot].unsettled {
		w.parts[slot].unsettled = true
		w.unsettled = append(w.unsettled, slot)
	}
}

func (w *World) awake(part *partSlot) bool {
	return w.supposed == Sound && !part.failed || part.lit && (part.boot == 0 || w.tick == 0 || w.supposed == Finished)
}

// rouse tells the LAN who is awake on this tick.
func (w *World) rouse() {
	w.power.Flips(func(slot int32, lit bool) {
		w.light(slot, lit)
		w.unsettle(slot)
	})
	w.lightCarried()
	for i, slot := range w.unsettled {
		if part := &w.parts[slot]; part.used && w.sleeps(part.Kind) {
			if part.fed {
				w.light(slot, w.supplyReaches(slot) && w.parts[w.meterOf(slot)].lit)
			}
			w.lan.SetAwake(slot, w.awake(part))
		}
		w.spendOnCopy(i)
	}
}

// forgetSettled shortens the list as a tick would, for a world that runs none. It must have been evaluated.
func (w *World) forgetSettled() {
	w.unsettled = slices.DeleteFunc(w.unsettled, func(slot int32) bool {
		part := &w.parts[slot]
		part.unsettled = part.used && w.sleeps(part.Kind) && (part.lit && part.boot > 0 || !part.lit && part.boot < BootTicks)
		return !part.unsettled
	})
}

// boot counts down the parts that have power, and resets those that have none.
func (w *World) boot() {
	asleep := Event{Tick: w.tick, What: FellAsleep, Part: MaxID}
	booting := w.unsettled[:0]
	for _, slot := range w.unsettled {
		part := &w.parts[slot]
		w.partPager.touch(slot)
		switch {
		case !part.used || !w.sleeps(part.Kind):
		case !part.lit:
			if part.boot == 0 && !part.failed {
				asleep.Part, asleep.Count = min(asleep.Part, part.ID), asleep.Count+1
			}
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
	if asleep.Count > 0 {
		w.events = append(w.events, asleep)
	}
}
