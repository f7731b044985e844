package sim

import "slices"

// Revert makes the world what it was, or will be again, in one of its frozen copies.
// It is as if it had been thawed from that, but costs only in proportion to what differs.
func (w *World) Revert(to *Frozen) { w.Follow(w.Freeze(), to) }

// Follow is Revert for a world that is kept in step with another. It must stand as that one stood in from.
func (w *World) Follow(from, to *Frozen) {
	w.midway++
	if w.terms.buildsAlike(&to.terms) {
		w.setTerms(to.terms)
		w.standing, w.shortGrids = to.standing, shortGrids{}
		w.reshape(from, to)
		w.holdAll(to.batches)
	} else {
		w.become(to.Thaw(w.meter))
	}
	w.revision++
	w.weaknesses = weaknesses{w.revision, to.weaknesses}
	w.Evaluate()
	w.forgetSettled()
	w.midway--
}

// buildsAlike reports whether a board that was built under some terms can be kept under others.
func (t *Terms) buildsAlike(other *Terms) bool {
	return t.SameGround(other) && t.Seed == other.Seed && t.Loops == other.Loops && t.Overload == other.Overload &&
		t.GridRating == other.GridRating && slices.Equal(t.Events, other.Events)
}

// setTerms is how the terms of a live world change, so that nothing derived from the old ones outlasts them.
func (w *World) setTerms(terms Terms) {
	recipes := w.terms.Recipes
	w.terms, w.edited, w.weaknesses, w.lastAgenda = terms, true, weaknesses{}, agenda{}
	w.readTerms(recipes)
}

// become takes over a world that has just been built.
func (w *World) become(built *World) {
	built.revision, built.midway = w.revision, w.midway
	*w = *built
}

// reshape takes off the board all that has gone or moved, and then puts the rest right.
func (w *World) reshape(from, to *Frozen) {
	partStays, cableStays := make([]bool, len(w.parts)), make([]bool, len(w.cables))
	to.parts.eachBeyond(from.parts, w.meter, func(part *partState) {
		if slot, ok := w.slotByID[part.ID]; ok {
			partStays[slot] = w.parts[slot].At == part.At && w.parts[slot].Kind == part.Kind
		}
	})
	to.cables.eachBeyond(from.cables, w.meter, func(cable *cableState) {
		if slot, ok := w.cableSlot(cable.Ends); ok {
			cableStays[slot] = w.isFeeder(slot) == cable.Kind.IsFeeder()
		}
	})

	from.cables.eachBeyond(to.cables, w.meter, func(cable *cableState) {
		if slot, _ := w.cableSlot(cable.Ends); !cableStays[slot] {
			w.deleteCable(slot)
		}
	})
	var lifted []cableState
	from.parts.eachBeyond(to.parts, w.meter, func(part *partState) {
		if slot := w.slotByID[part.ID]; !partStays[slot] {
			for _, cable := range w.CablesOf(part.ID) {
				link, _ := w.cableSlot(cable.Ends)
				lifted = append(lifted, w.cableIn(link))
				w.deleteCable(link)
			}
			w.deletePart(slot)
		}
	})

	to.parts.eachBeyond(from.parts, w.meter, w.matchPart)
	for _, cable := range lifted {
		w.insertCable(cable)
	}
	to.cables.eachBeyond(from.cables, w.meter, w.matchCable)
}

// matchPart leaves both systems undisturbed if the part differs only in its name, or in what ticks change.
func (w *World) matchPart(part *partState) {
	slot, stands := w.slotByID[part.ID]
	if !stands {
		w.insertPart(*part)
		return
	}
	now := w.partIn(slot)
	withBatch := *part // which pages leave out, and which is matched afterwards
	withBatch.batch, part = now.batch, &withBatch
	ticked := now
	ticked.boot, ticked.Charge, ticked.Name = part.boot, part.Charge, part.Name
	switch {
	case now == *part:
	case ticked != *part:
		w.replacePart(slot, *part)
	default:
		w.parts[slot].partState = *part
		w.partPager.touch(slot)
		w.power.SetCharge(slot, part.Charge)
		if w.sleeps(part.Kind) {
			w.unsettle(slot)
		}
	}
}

func (w *World) matchCable(cable *cableState) {
	slot, stands := w.cableSlot(cable.Ends)
	if !stands {
		w.insertCable(*cable)
		return
	}
	ticked := w.cableIn(slot)
	if ticked.loss = cable.loss; ticked == *cable && !w.isFeeder(slot) {
		w.lan.SetLoss(slot, cable.loss)
	} else {
		w.replaceCable(slot, *cable)
	}
}
