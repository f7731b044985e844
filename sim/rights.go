package sim

// The checks in this file find what a move points at, and say whether its maker may touch it.

func (t *transaction) partAt(at Tile) (slot int32, err error) {
	slot, ok := t.slotByTile[at]
	if !ok {
		return 0, refuse(NoPart, "there is no part at %v", at)
	}
	return slot, nil
}

func (t *transaction) unlockedPartAt(at Tile) (slot int32, err error) {
	slot, err = t.partAt(at)
	if err == nil && t.rights == Player && t.parts[slot].Locked {
		return 0, refuse(IsLocked, "the %v is locked", t.describe(slot))
	}
	return slot, err
}

func (t *transaction) endsAt(from, to Tile) (Ends, error) {
	a, errA := t.partAt(from)
	b, errB := t.partAt(to)
	if err := firstError(errA, errB); err != nil {
		return Ends{}, err
	}
	return EndsOf(t.parts[a].ID, t.parts[b].ID), nil
}

func (t *transaction) cableAt(from, to Tile) (cableState, error) {
	ends, err := t.endsAt(from, to)
	if err != nil {
		return cableState{}, err
	}
	slot, ok := t.cableSlot(ends)
	if !ok {
		return cableState{}, refuse(NoCable, "there is no cable from %v to %v", from, to)
	}
	return t.cableIn(slot), nil
}

func (t *transaction) mayChange(cable Cable) error {
	if t.rights == Player && cable.Locked {
		from, to := t.Span(cable.Ends)
		return refuse(IsLocked, "the cable from %v to %v is locked", from, to)
	}
	return nil
}

func (t *transaction) mayBuild(kind Kind) error {
	switch {
	case kind >= KindCount:
		return refuse(NotOffered, "there is no kind of part numbered %d", kind)
	case t.rights == Player && (!t.terms.Tools.HasPart(kind) || !t.terms.hasWorkFor(kind)):
		return refuse(NotOffered, "this level does not offer a %v", kind)
	}
	return nil
}

func (t *transaction) mayLay(kind CableKind) error {
	switch {
	case kind >= CableKindCount:
		return refuse(NotOffered, "there is no kind of cable numbered %d", kind)
	case t.rights == Player && !t.terms.Tools.HasCable(kind):
		return refuse(NotOffered, "this level does not offer %v cable", kind)
	}
	return nil
}

func (t *transaction) maySpan(from, to Tile) error {
	longest := t.terms.LongestCable
	if length := from.Distance(to); t.rights == Player && longest.Set && length > longest.Value {
		return refuse(TooLong, "a cable from %v to %v is %d tiles long, and this level allows %d",
			from, to, length, longest.Value).with(int64(longest.Value))
	}
	return nil
}

func (t *transaction) mayBuildOn(at Tile) error {
	if t.rights == Editor {
		return nil
	}
	return t.terms.checkGround(at, t.tick)
}
