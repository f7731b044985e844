package sim

import "slices"

// The factory's tick has three steps. Batches move on, and those that end go into the stock. Orders then
// take from it. Last, idle machines start batches, the oldest first. What they draw changes on the next tick.

// BaseRoom is how many of each good a site can hold before its machines and stores add to that.
const BaseRoom = 4

// goods is the saved state of the factory, but for its batches.
type goods struct {
	stock, made Amounts
	delivered   [MaxOrders]int32
}

// factory is what is derived about the machines that follow recipes, and the stores.
type factory struct {
	book  cookbook
	queue []int // see [Terms.OrderQueue]

	roster        roster
	making, trays Amounts // in batches, and the room that machines add
	storeRoom     int64
	empty         []int32 // machines with no batch, within a tick
	redrawn       []int32 // machines whose draw the power network has yet to be told

	frozen       heldBatches // as of the last freeze
	frozenIsGood bool
}

// readTerms takes in the recipes and orders, which may have changed under machines that stand.
func (w *World) readTerms(were []Recipe) {
	f := &w.factory
	if f.queue = w.terms.OrderQueue(); slices.Equal(were, w.terms.Recipes) {
		return
	}
	f.book, f.making, f.trays = cookbookOf(w.terms.Recipes), Amounts{}, Amounts{}
	for i, slot := range w.machines() {
		w.spendOnCopy(i)
		f.count(&w.parts[slot], +1)
		w.redraw(slot)
	}
}

// enrol notes a part that has been put in a slot, or with a change of -1 is about to leave it.
func (f *factory) enrol(part *partSlot, slot int32, change int64) {
	switch spec := &specs[part.Kind]; {
	case spec.Room > 0 && !part.idle && !part.failed:
		f.storeRoom += change * spec.Room
	case spec.FollowsRecipes:
		f.count(part, change)
		f.roster.enrol(slot) // or has it looked at again
		f.frozenIsGood = false
	}
}

// count adds a machine to the totals, or takes it off.
func (f *factory) count(part *partSlot, change int64) {
	if r := f.book.picked(&part.Part); r != nil {
		f.trays[r.Output] += change * r.Count
		for good, count := range r.Inputs.All() {
			f.trays[good] += change * count
		}
	}
	f.countBatch(part, change)
}

func (f *factory) countBatch(part *partSlot, change int64) {
	if r := f.book.inHand(&part.partState); r != nil && !part.batch.spoilt {
		f.making[r.Output] += change * r.Count
	}
}

func (f *factory) room(good Good) int64 { return BaseRoom + f.trays[good] + f.storeRoom }

// machines returns those that follow recipes, in id order.
func (w *World) machines() []int32 {
	return w.call(&w.factory.roster, func(p *Part) bool { return p.Kind.FollowsRecipes() })
}

func (w *World) runFactory() {
	if !w.terms.HasFactory() {
		return
	}
	w.workBatches()
	w.deliver()
	for i, slot := range w.factory.empty {
		if w.spendOnCopy(i); w.canStart(slot) {
			w.startBatch(slot)
		}
	}
}

func (w *World) workBatches() {
	spoilt, empty := Event{What: BatchSpoilt}, w.factory.empty[:0]
	// To look up each machine's grid would be most of a large site's tick.
	litIsWhole := w.terms.Power && w.power.LitIsWhole()
	for i, slot := range w.machines() {
		w.spendOnCopy(i)
		part := &w.parts[slot]
		recipe, supply := w.factory.book.inHand(&part.partState), int64(Whole)
		if whole := litIsWhole && part.lit && part.powered && part.lift == 0; recipe != nil && !whole {
			supply = w.supplyOf(slot)
		}
		switch {
		case recipe == nil:
			w.hold(slot, batch{})
		case part.batch.spoilt:
			// It stays in until the power is back. Or the fall in load would bring that back at once, to spoil the next.
			if w.condition(slot) == Fine {
				w.hold(slot, batch{})
			}
		case recipe.Spoils && supply < Whole/2:
			w.hold(slot, batch{good: recipe.Output, spoilt: true})
			spoilt.add(part.ID)
		default:
			w.workBatch(slot, recipe, supply)
		}
		if part.batch.good == NoGood {
			empty = append(empty, slot)
		}
	}
	w.factory.empty = empty
	w.report(spoilt)
}

func (w *World) workBatch(slot int32, recipe *Recipe, supply int64) {
	if w.tooFar(slot, recipe) {
		return
	}
	held := &w.parts[slot].batch
	held.done, w.factory.frozenIsGood = held.done+int32(w.paceOn(slot, supply)), false
	if int64(held.done) >= recipe.Ticks*Whole {
		w.hold(slot, batch{})
		w.goods.stock[recipe.Output] += recipe.Count
		w.goods.made[recipe.Output] += recipe.Count
	}
}

// canStart is for a machine with no batch. It looks at the stock first, since that is cheap, and is what stops most idle machines.
func (w *World) canStart(slot int32) bool {
	part := &w.parts[slot]
	recipe := w.factory.book.picked(&part.Part)
	return recipe != nil && w.hasRoom(recipe) && w.lacking(recipe) == NoGood &&
		w.inHours(&part.Part) && w.condition(slot) == Fine && !w.tooFar(slot, recipe)
}

func (w *World) startBatch(slot int32) {
	recipe := w.factory.book.picked(&w.parts[slot].Part)
	for good, count := range recipe.Inputs.All() {
		if w.factory.book.made[good] {
			w.goods.stock[good] -= count
		}
	}
	w.hold(slot, batch{good: recipe.Output})
}

// hasRoom counts the batches that are under way, so that each has room when it ends.
func (w *World) hasRoom(r *Recipe) bool {
	return w.goods.stock[r.Output]+w.factory.making[r.Output]+r.Count <= w.factory.room(r.Output)
}

// lacking is the first input of which the stock has too few, if there is one.
func (w *World) lacking(r *Recipe) Good {
	for good, count := range r.Inputs.All() {
		if w.factory.book.made[good] && w.goods.stock[good] < count {
			return good
		}
	}
	return NoGood
}

// tooFar reports whether a recipe needs a controller closer than the machine's is.
func (w *World) tooFar(slot int32, r *Recipe) bool {
	if r.Hops == 0 || !w.terms.LAN {
		return false
	}
	hops, routed := w.hopsToController(slot)
	return !routed || hops > r.Hops
}
