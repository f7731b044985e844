package sim

import "iter"

// The queries in this file pass over the whole board, in no set order, and tell the meter as they go.

// Conditions yields every part, with how it is doing.
func (w *World) Conditions() iter.Seq2[Part, Condition] {
	return func(yield func(Part, Condition) bool) {
		w.settle()
		for slot := range int32(len(w.parts)) {
			if w.spendOnCopy(int(slot)); w.parts[slot].used && !yield(w.partIn(slot).Part, w.condition(slot)) {
				return
			}
		}
	}
}

// CableStatuses yields the figures of every cable, after a small number that is its own for as long as it lies there.
func (w *World) CableStatuses() iter.Seq2[int, CableStatus] {
	return func(yield func(int, CableStatus) bool) {
		w.settle()
		for slot := range w.cables {
			if w.spendOnCopy(slot); w.cables[slot].used && !yield(slot, w.cableStatus(int32(slot))) {
				return
			}
		}
	}
}

// Powered counts the consumers that are on a grid at half satisfaction or better.
func (w *World) Powered() int64 {
	w.settle()
	carried, _, _ := w.carriedTotals()
	return w.power.Totals().Powered + w.poe.lit + carried
}

// PeakStress is the highest that any cable or feeder has now.
func (w *World) PeakStress() int64 {
	w.settle()
	return max(w.lan.PeakStress(), w.power.PeakStress())
}
