package sim

import "slices"

// Building and repairs take time during a shift. A part or cable that is
// waiting holds its tile and its ports, and does nothing else.

// works lists the slots that are waiting, or have just stopped.
type works struct{ parts, cables []int32 }

// Supposition is a way of looking at the board as it is not.
type Supposition uint8

const (
	asItIs Supposition = iota
	// Finished supposes that all building, repairs and booting are done, and that the factory's machines draw their full load throughout their hours.
	Finished
	// Sound supposes too that every cable is up and every LAN part awake that has not failed.
	Sound
)

// Suppose lets look query the board under a supposition. It changes nothing
// that is saved, and may be used within a Preview.
func (w *World) Suppose(supposed Supposition, look func()) {
	actual := w.supposed
	w.midway++
	w.setSupposition(supposed)
	look()
	w.setSupposition(actual)
	w.midway--
}

func (w *World) setSupposition(supposed Supposition) {
	everything := w.supposed == Sound || supposed == Sound
	w.supposed, w.edited = supposed, true
	if w.redrawMachines(); !everything {
		return
	}
	for slot := range int32(len(w.parts)) {
		if w.parts[slot].used && w.sleeps(w.parts[slot].Kind) {
			w.unsettle(slot)
		}
	}
	for slot := range int32(len(w.cables)) {
		if w.cables[slot].used && w.cables[slot].Down {
			w.replaceCable(slot, w.cableIn(slot))
		}
	}
}

func (w *World) waiting(wait int64) bool { return wait > 0 && w.supposed == asItIs }

// followWorks tells both systems of what has become ready.
func (w *World) followWorks() {
	for _, slot := range w.works.parts {
		if part := &w.parts[slot]; part.used && part.idle != w.waiting(part.wait) {
			w.replacePart(slot, w.partIn(slot))
		}
	}
	for _, slot := range w.works.cables {
		if cable := &w.cables[slot]; cable.used && cable.idle != w.waiting(cable.wait) {
			w.replaceCable(slot, w.cableIn(slot))
		}
	}
}

// advance counts down all that waits. A slot stays listed until followWorks has seen it finish.
func (k *works) advance(b *board) {
	k.parts = slices.DeleteFunc(k.parts, func(slot int32) bool {
		part := &b.parts[slot]
		part.listed = countDown(&part.wait)
		return !part.listed
	})
	k.cables = slices.DeleteFunc(k.cables, func(slot int32) bool {
		cable := &b.cables[slot]
		cable.listed = countDown(&cable.wait)
		return !cable.listed
	})
}

func countDown(wait *int64) (wasWaiting bool) {
	if *wait == 0 {
		return false
	}
	*wait--
	return true
}

// delay is the wait of something that this batch builds, given the wait that it
// had. Planning is instant, and so is the editor, which also makes rollbacks exact.
func (t *transaction) delay(had, ticks int64) int64 {
	if t.rights == Editor || t.tick == 0 {
		return had
	}
	return max(had, ticks)
}

// rework is delay for work on a cable that is already there. A player's never
// shortens the wait that it has now.
func (t *transaction) rework(now, had, ticks int64) int64 {
	if t.rights == Editor {
		return had
	}
	return t.delay(now, ticks)
}
