package sim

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
