package sim

// An inverse carries the prices of the cables as its move found them. If a friend has since
// moved their ends, or joined others to a part that it moves, it would lay cable for
// nothing, and past the longest allowed. So it ends with a check that none of that is so.

// span is all that a cable's price follows from.
type span struct {
	ends   Ends
	kind   CableKind
	length int32
	paid   int64
	down   bool
}

// cabling is what a batch has done to cables, in order.
type cabling struct {
	// found is each cable just before it was lifted or changed, and laid each that was put down or changed.
	found []span
	laid  []Ends
}

func (t *transaction) watchesCables() bool {
	return t.rights == Player && (t.terms.Budget.Set || t.terms.LongestCable.Set)
}

func (b *board) spanOf(cable cableState) span {
	from, to := b.Span(cable.Ends)
	return span{cable.Ends, cable.Kind, from.Distance(to), cable.paid, cable.Down}
}

func (t *transaction) noteFound(cable cableState) {
	if t.watchesCables() {
		t.cabling.found = append(t.cabling.found, t.spanOf(cable))
	}
}

func (t *transaction) noteLaid(ends Ends) {
	if t.watchesCables() {
		t.cabling.laid = append(t.cabling.laid, ends)
	}
}

// asFound ends an inverse, and refuses it if it has left a cable other than its move found it.
type asFound struct{ spans []span }

func (m asFound) apply(t *transaction) error {
	first := make(map[Ends]span, len(m.spans))
	for _, found := range m.spans {
		if _, again := first[found.ends]; !again {
			first[found.ends] = found
		}
	}
	for _, ends := range t.cabling.laid {
		slot, stays := t.cableSlot(ends)
		if !stays {
			continue
		}
		now, was := t.spanOf(t.cableIn(slot)), first[ends]
		if t.tick > 0 {
			was.paid, was.down = now.paid, now.down // the shift buys it anew, and may have dropped it
		}
		if now != was {
			return refuse(BuiltOn, "the cable between parts %d and %d has been laid or moved since", ends[0], ends[1])
		}
	}
	return nil
}
