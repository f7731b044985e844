package sim

import (
	"slices"
	"unsafe"
)

// Most batches change on every tick. So a frozen copy lists them apart, and shares the pages of their machines.

type heldBatch struct {
	id ID
	batch
}

// heldBatches is in id order, and never changes once it is made.
type heldBatches []heldBatch

func (w *World) freezeBatches() heldBatches {
	if f := &w.factory; !f.frozenIsGood {
		held := slices.Grow(heldBatches(nil), len(w.machines()))
		for i, slot := range w.machines() {
			if w.spendOnCopy(i); w.parts[slot].batch.good != NoGood {
				held = append(held, heldBatch{w.parts[slot].ID, w.parts[slot].batch})
			}
		}
		f.frozen, f.frozenIsGood = held, true
	}
	return w.factory.frozen
}

// take returns the batch of a part, if that is the first on the list. The parts must be asked for in id order.
func (h *heldBatches) take(id ID) (held batch) {
	if len(*h) > 0 && (*h)[0].id == id {
		held, *h = (*h)[0].batch, (*h)[1:]
	}
	return held
}

// into gives some parts, in id order, their batches.
func (h heldBatches) into(parts []partState) []partState {
	for i := 0; len(h) > 0; i++ {
		parts[i].batch = h.take(parts[i].ID)
	}
	return parts
}

// holdAll gives every machine the batch that a list has for it, or none.
func (w *World) holdAll(list heldBatches) {
	w.factory.frozen = list
	for i, slot := range w.machines() {
		w.spendOnCopy(i)
		w.hold(slot, list.take(w.parts[slot].ID))
	}
	w.factory.frozenIsGood = true
}

func (h heldBatches) bytesBeyond(other heldBatches) int {
	if unsafe.SliceData(h) == unsafe.SliceData(other) {
		return 0
	}
	return cap(h) * int(unsafe.Sizeof(heldBatch{}))
}

// emptied is the part as a page keeps it.
func (p partState) emptied() partState {
	p.batch = batch{}
	return p
}
