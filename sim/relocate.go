package sim

// Relocate moves parts together. They keep their ids, their charge and their
// cables. Once a tick has run, it costs and takes what removing and rebuilding
// would, whoever built them. A move by nothing does nothing.
type Relocate struct {
	Tiles []Tile
	By    Tile
}

func (m Relocate) apply(t *transaction) error {
	if len(m.Tiles) == 0 {
		return refuse(NoPart, "there is no part to move")
	}
	shift := shiftParts{by: m.By, extra: map[Ends]int64{}}
	lengths := map[Ends]int32{}
	var cables []Cable
	for _, at := range m.Tiles {
		slot, err := t.unlockedPartAt(at)
		if err = firstError(err, t.mayBuildOn(at.Add(m.By))); err != nil {
			return err
		}
		id := t.parts[slot].ID
		shift.parts = append(shift.parts, placing{id, at})
		for _, cable := range t.CablesOf(id) {
			if err := t.mayChange(cable); err != nil {
				return err
			}
			if _, bothEndsMove := lengths[cable.Ends]; bothEndsMove {
				delete(shift.extra, cable.Ends)
				continue
			}
			far, _ := t.Part(cable.Ends[0] + cable.Ends[1] - id)
			cables, lengths[cable.Ends] = append(cables, cable), at.Distance(far.At)
			gained := at.Add(m.By).Distance(far.At) - lengths[cable.Ends]
			shift.extra[cable.Ends] = t.price(int64(gained) * t.terms.CablePrice(cable.Kind))
		}
	}
	if err := t.shiftWithWaiting(shift); err != nil {
		return err
	}
	// A level's own cable may be over the limit, and may stay so if it grows no longer.
	for _, cable := range cables {
		if from, to := t.Span(cable.Ends); from.Distance(to) > lengths[cable.Ends] {
			if err := t.maySpan(from, to); err != nil {
				return err
			}
		}
	}
	return nil
}

// shiftParts moves parts and their cables as they are now. Its inverse is
// another shift, so a late undo brings back no spent charge and mends no cable.
type shiftParts struct {
	parts []placing
	by    Tile
	// waits are those to put back, when the shift is the exact rollback of another.
	waits map[Ends]int64
	extra map[Ends]int64 // added to what was paid for each cable, and for each part under its id twice
}

type placing struct {
	id ID
	at Tile
}

func (m shiftParts) apply(t *transaction) error {
	if m.by == (Tile{}) && t.rights == Player && !t.dated {
		return nil
	}
	earlier := len(t.inverses)
	// Everything is lifted before anything is put down, so that parts may move onto each other's tiles.
	parts, cables, err := t.lift(m.parts)
	if err != nil {
		return err
	}
	back := shiftParts{by: Tile{}.Sub(m.by), extra: map[Ends]int64{}, waits: map[Ends]int64{}}
	swapWait := func(of Ends, wait *int64) {
		back.waits[of] = *wait
		if had, ok := m.waits[of]; ok && t.rights == Editor {
			*wait = had
		}
	}
	for _, part := range parts {
		key, paid := Ends{part.ID, part.ID}, part.paid
		part.At, part.paid = part.At.Add(m.by), max(paid+m.extra[key], 0)
		back.extra[key] = paid - t.partWorth(part)
		swapWait(key, &part.wait)
		if err := (putPart{part, t.tick}).apply(t); err != nil {
			return err
		}
		back.parts = append(back.parts, placing{part.ID, part.At})
	}
	for _, cable := range cables {
		paid := cable.paid
		cable.paid = max(paid+m.extra[cable.Ends], 0)
		back.extra[cable.Ends] = paid - t.cableWorth(cable)
		swapWait(cable.Ends, &cable.wait)
		if err := (putCable{cable}).apply(t); err != nil {
			return err
		}
	}
	t.inverses = append(t.inverses[:earlier], back)
	return nil
}

// lift takes parts and their cables off the board.
func (t *transaction) lift(placings []placing) (parts []partState, cables []cableState, err error) {
	for _, p := range placings {
		slot, ok := t.slotByTile[p.at]
		if !ok || t.parts[slot].ID != p.id {
			return nil, nil, refuse(NoPart, "part %d is no longer at %v", p.id, p.at)
		}
		parts = append(parts, t.partIn(slot))
		var drops Batch
		for _, cable := range t.CablesOf(p.id) {
			link, _ := t.cableSlot(cable.Ends)
			cables, drops = append(cables, t.cableIn(link)), append(drops, dropCable{cable.Ends})
		}
		if err := t.all(append(drops, dropPart{p.id})...); err != nil {
			return nil, nil, err
		}
	}
	return parts, cables, nil
}
