package sim

import "slices"

// [Connect], [Disconnect] and [Recable] act on a waiting cable when one of their tiles is that of an arrival. This file is what they then come down to.

// waitingEnds reports whether a player has named a part, and an empty tile where something is yet to arrive, in either order.
func (t *transaction) waitingEnds(a, b Tile) (part Part, to Tile, ok bool) {
	if _, stands := t.slotByTile[a]; !stands {
		a, b = b, a
	}
	part, stands := t.PartAt(a)
	if _, taken := t.slotByTile[b]; !stands || taken || t.rights != Player {
		return part, b, false
	}
	_, ok = t.Awaited(b)
	return part, b, ok
}

func (t *transaction) layWaiting(from Part, to Tile, kind CableKind) error {
	if err := t.maySpan(from.At, to); err != nil {
		return err
	}
	return putWaiting{waitingState{WaitingCable: WaitingCable{from.ID, to, kind}, paid: t.cablePrice(kind, from.At, to)}, from.At}.apply(t)
}

// recableWaiting takes the cable up, and lays another.
func (t *transaction) recableWaiting(from Part, to Tile, kind CableKind) error {
	if index, found := t.waitingCables.find(from.ID, to); found && t.waitingCables[index].Kind == kind {
		return refuse(NoUpgrade, "the cable from %v to %v is already %v", from.At, to, kind)
	}
	if err := firstError(t.mayLay(kind), dropWaiting{from.ID, to}.apply(t)); err != nil {
		return err
	}
	return t.layWaiting(from, to, kind)
}

// liftWaiting takes up all that start from a part, and returns them.
func (t *transaction) liftWaiting(part ID) (waitingList, error) {
	lifted := t.waitingCables.of(part)
	for _, cable := range lifted {
		if err := (dropWaiting{part, cable.To}).apply(t); err != nil {
			return nil, err
		}
	}
	return lifted, nil
}

// shiftWithWaiting takes up the waiting cables of the parts that move, and lays them anew from where those land.
func (t *transaction) shiftWithWaiting(shift shiftParts) error {
	var all waitingList
	for _, part := range shift.parts {
		if len(t.waitingCables) == 0 || shift.by == (Tile{}) {
			break
		}
		lifted, err := t.liftWaiting(part.id)
		if err != nil {
			return err
		}
		all = append(all, lifted...)
	}
	err := shift.apply(t)
	for i := 0; i < len(all) && err == nil; i++ {
		from, _ := t.Part(all[i].From)
		err = t.layWaiting(from, all[i].To, all[i].Kind)
	}
	return err
}

// putWaiting lays a cable from a part that still stands where it did. As an undo that comes after the arrival, it lays an ordinary one.
type putWaiting struct {
	cable waitingState
	from  Tile
}

func (m putWaiting) apply(t *transaction) error {
	cable := m.cable
	if part, ok := t.PartAt(m.from); !ok || part.ID != cable.From {
		return refuse(NoPart, "part %d is no longer at %v", cable.From, m.from)
	}
	if t.buysAnew() {
		if cable.paid = t.cablePrice(cable.Kind, m.from, cable.To); t.terms.BuildTicks > 0 {
			cable.ready = t.tick + t.terms.BuildTicks
		}
	}
	_, awaited := t.Awaited(cable.To)
	if newcomer, came := t.PartAt(cable.To); came && !awaited {
		laid := t.cabling.laid // it is priced as it lies, so asFound has nothing to check
		defer func() { t.cabling.laid = laid }()
		return putCable{cable.plugged(newcomer.ID, t.tick)}.apply(t)
	}
	if err := t.loadWaiting(cable); err != nil {
		return err
	}
	t.takeTiles(cable.Kind, int64(m.from.Distance(cable.To)))
	t.settleUp(0, cable.paid)
	t.undoBy(dropWaiting{cable.From, cable.To})
	return nil
}

// dropWaiting takes a cable up. As an undo that comes after the arrival, it takes up the ordinary one that it has become.
type dropWaiting struct {
	from ID
	to   Tile
}

func (m dropWaiting) apply(t *transaction) error {
	part, stands := t.Part(m.from)
	index, found := t.waitingCables.find(m.from, m.to)
	switch newcomer, came := t.PartAt(m.to); {
	case !stands:
		return refuse(NoPart, "part %d is gone", m.from)
	case !found && came:
		return dropCable{EndsOf(m.from, newcomer.ID)}.apply(t)
	case !found:
		return refuse(NoCable, "there is no cable from %v to %v", part.At, m.to)
	}
	cable := t.waitingCables[index]
	t.spend(1 + len(t.waitingCables)/64)
	t.waitingCables = slices.Concat(t.waitingCables[:index], t.waitingCables[index+1:])
	t.takeTiles(cable.Kind, -int64(part.At.Distance(m.to)))
	t.settleUp(cable.paid, 0)
	t.undoBy(putWaiting{cable, part.At})
	return nil
}
