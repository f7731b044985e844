package sim

import (
	"slices"
	"unsafe"
)

// batch is the work that a machine holds. The zero batch is none.
type batch struct {
	good   Good // names its recipe
	spoilt bool
	done   int32 // the machine's pace, added up over the ticks
}

func (b batch) reachable(in Kind) bool {
	return b == batch{} || in < KindCount && in.FollowsRecipes() && b.good.check("") == nil && 0 <= b.done && b.done < MaxBatchTicks*Whole
}

// hold puts a batch in a machine, in place of any that it has.
func (w *World) hold(slot int32, held batch) {
	part, f := &w.parts[slot], &w.factory
	if part.batch == held {
		return
	}
	if part.batch.good != held.good {
		w.redraw(slot)
	}
	f.countBatch(part, -1)
	part.batch, f.frozenIsGood = held, false
	f.countBatch(part, +1)
}

// redraw has the next Evaluate tell the power network what a machine draws.
func (w *World) redraw(slot int32) {
	if w.terms.Power {
		w.factory.redrawn = append(w.factory.redrawn, slot)
	}
}

func (w *World) redrawMachines() {
	for i, slot := range w.machines() {
		w.spendOnCopy(i)
		w.redraw(slot)
	}
}

func (w *World) followDraws() {
	for i, slot := range w.factory.redrawn {
		if w.spendOnCopy(i); w.parts[slot].powered && w.parts[slot].Kind.FollowsRecipes() {
			w.power.SetDraw(slot, w.drawOf(slot))
		}
	}
	w.factory.redrawn = w.factory.redrawn[:0]
}

// ownDraw is the kW that a part takes for itself. Under a supposition, a machine works throughout its hours.
func (w *World) ownDraw(slot int32) int64 {
	part := &w.parts[slot]
	if part.backsUp() {
		return part.Charging()
	}
	recipe := w.factory.book.inHand(&part.partState)
	if recipe == nil && w.supposed != asItIs && w.inHours(&part.Part) {
		recipe = w.factory.book.picked(&part.Part)
	}
	if recipe == nil {
		return part.Draws()
	}
	return recipe.Draw
}

// loadMachines gives every machine a batch of the recipe that it follows, so that a loss is tried under the full load.
func (w trial) loadMachines() {
	for i, slot := range w.machines() {
		w.spendOnCopy(i)
		part := &w.parts[slot]
		if recipe := w.factory.book.picked(&part.Part); recipe != nil && recipe.Output != part.batch.good {
			w.hold(slot, batch{good: recipe.Output})
			w.edited = true
		}
	}
}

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
