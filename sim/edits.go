package sim

import "iter"

// Every move comes down to the edits in this file or to shiftParts, and each
// edit is undone by another. They check that the result fits on the board, and
// keep the accounts.

// putPart adds a part. Its boot count, its batch and its having acted hold only on the tick given:
// a part that comes back later has to boot again, is empty, and has shed no load.
type putPart struct {
	part partState
	tick int64
}

func (m putPart) apply(t *transaction) error {
	if err := firstError(t.checkNewID(m.part.ID), t.checkPart(m.part.Part)); err != nil {
		return err
	}
	// An undo may put a part back on ground kept clear, but never where something has since become due.
	if t.rights == Player {
		if err := t.terms.checkUnreserved(m.part.At, t.tick); err != nil {
			return err
		}
	}
	if m.tick != t.tick {
		m.part.boot, m.part.batch, m.part.acted = BootTicks, batch{}, false
	}
	m.part.paid, m.part.wait = t.partWorth(m.part), t.delay(m.part.wait, t.terms.BuildTicks)
	t.insertPart(m.part)
	t.takePart(m.part.Kind, 1)
	t.settleUp(0, m.part.paid)
	t.undoBy(dropPart{m.part.ID})
	return nil
}

// dropPart removes a part that has no cables.
type dropPart struct{ id ID }

func (m dropPart) apply(t *transaction) error {
	slot, ok := t.slotByID[m.id]
	if !ok {
		return refuse(NoPart, "part %d is gone", m.id)
	}
	if t.portsTaken(slot) > 0 {
		return refuse(BuiltOn, "a cable has been laid to the %v since", t.describe(slot))
	}
	part := t.partIn(slot)
	t.deletePart(slot)
	t.takePart(part.Kind, -1)
	t.settleUp(part.paid, 0)
	t.undoBy(putPart{part, t.tick})
	return nil
}

// refitPart changes a part where it stands, and keeps its name and its cables.
type refitPart putPart

func (m refitPart) apply(t *transaction) error {
	slot, ok := t.slotByID[m.part.ID]
	if !ok || t.parts[slot].At != m.part.At {
		return refuse(NoPart, "part %d is no longer at %v", m.part.ID, m.part.At)
	}
	if ports := m.part.PortCount(); t.portsTaken(slot) > ports {
		return refuse(PortsFull, "the %v has more cables than a %v has ports", t.describe(slot), m.part.Kind).with(ports)
	}
	old := t.partIn(slot)
	if m.part.Name = old.Name; m.tick != t.tick {
		m.part.boot, m.part.acted = BootTicks, old.acted && m.part.Priority == old.Priority
	}
	m.part.paid, m.part.wait = t.partWorth(m.part), t.delay(m.part.wait, t.terms.BuildTicks)
	if m.part.Kind == old.Kind { // a toggle, which disturbs nothing
		m.part.boot, m.part.wait, m.part.Charge = old.boot, old.wait, old.Charge
		m.part.batch = old.batch
		if t.buysAnew() {
			m.part.paid = t.splitWorth(old, m.part.Split)
		}
	}
	t.takePart(old.Kind, -1)
	t.takePart(m.part.Kind, 1)
	t.replacePart(slot, m.part)
	t.settleUp(old.paid, m.part.paid)
	t.undoBy(refitPart{old, t.tick})
	return nil
}

type putCable struct{ cable cableState }

func (m putCable) apply(t *transaction) error {
	if err := t.checkCable(m.cable.Cable); err != nil {
		return err
	}
	m.cable.paid, m.cable.wait = t.cableWorth(m.cable), t.delay(m.cable.wait, t.terms.BuildTicks)
	t.insertCable(m.cable)
	t.noteLaid(m.cable.Ends)
	t.takeCable(m.cable.Cable, 1)
	t.settleUp(0, m.cable.paid)
	t.undoBy(dropCable{m.cable.Ends})
	return nil
}

type dropCable struct{ ends Ends }

func (m dropCable) apply(t *transaction) error {
	slot, err := t.findCable(m.ends)
	if err != nil {
		return err
	}
	cable := t.cableIn(slot)
	t.noteFound(cable)
	t.deleteCable(slot)
	t.takeCable(cable.Cable, -1)
	t.settleUp(cable.paid, 0)
	t.undoBy(putCable{cable})
	return nil
}

// refitCable changes a cable's kind. Its loss stays, and so does a fault.
type refitCable struct {
	ends     Ends
	kind     CableKind
	capacity int64
	paid     int64
	wait     int64
}

func (m refitCable) apply(t *transaction) error {
	return t.changeCable(m.ends, func(cable *cableState) {
		old := *cable
		cable.Kind, cable.paid, cable.wait = m.kind, m.paid, t.rework(old.wait, m.wait, t.terms.BuildTicks)
		cable.Capacity, cable.paid = m.capacity, t.cableWorth(*cable)
		t.takeCable(old.Cable, -1)
		t.takeCable(cable.Cable, 1)
		t.settleUp(old.paid, cable.paid)
		t.undoBy(refitCable{m.ends, old.Kind, old.Capacity, old.paid, old.wait})
	})
}

// setFault takes a cable down or brings it up.
type setFault struct {
	ends Ends
	down bool
	loss int64
	wait int64
	fee  int64 // for bringing it up
}

func (m setFault) apply(t *transaction) error {
	return t.changeCable(m.ends, func(cable *cableState) {
		switch {
		case cable.Down && !m.down:
			t.ledger.Spent += m.fee // a repair is a call-out already, and has no surcharge
		case m.down && !cable.Down:
			t.settleUp(m.fee, 0)
		}
		t.undoBy(setFault{m.ends, cable.Down, cable.loss, cable.wait, m.fee})
		cable.Down, cable.loss, cable.wait = m.down, m.loss, t.rework(cable.wait, m.wait, t.terms.RepairTicks)
	})
}

// Lifts yields the cables that an inverse would take away or take down. They are those that its batch laid or mended.
func (b Batch) Lifts() iter.Seq[Ends] {
	return func(yield func(Ends) bool) {
		for _, move := range b {
			more := true
			switch m := move.(type) {
			case dropCable:
				more = yield(m.ends)
			case setFault:
				more = !m.down || yield(m.ends)
			}
			if !more {
				return
			}
		}
	}
}

func (t *transaction) changeCable(ends Ends, change func(*cableState)) error {
	slot, err := t.findCable(ends)
	if err != nil {
		return err
	}
	cable := t.cableIn(slot)
	t.noteFound(cable)
	t.noteLaid(ends)
	change(&cable)
	t.replaceCable(slot, cable)
	return nil
}

func (t *transaction) findCable(ends Ends) (int32, error) {
	slot, ok := t.cableSlot(ends)
	if !ok {
		return 0, refuse(NoCable, "the cable between parts %d and %d is gone", ends[0], ends[1])
	}
	return slot, nil
}

// setPhase moves between planning and running, before any tick has run.
type setPhase struct{ from, to Phase }

func (m setPhase) apply(t *transaction) error {
	if t.phase != m.from || t.tick > 0 {
		return refuse(WrongPhase, "the shift has already started")
	}
	t.phase = m.to
	t.undoBy(setPhase{m.to, m.from})
	return nil
}
