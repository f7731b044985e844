package sim

import (
	"cmp"
	"iter"
	"slices"
)

// MaxWaiting bounds the cables that wait for an arrival.
const MaxWaiting = 1000

// WaitingCable runs from a part to the tile of something that is yet to arrive. It is paid for when it is laid, and holds
// a port at each end. It carries nothing and cannot be cut, until the arrival makes an ordinary cable of it.
type WaitingCable struct {
	From ID
	To   Tile
	Kind CableKind
}

// waitingState is all that is saved of one.
type waitingState struct {
	WaitingCable
	paid  int64
	ready int64 // the tick on which the work of laying it ends
}

// waitingList is in order of the ends. It is never changed in place, so that copies of it stay true.
type waitingList []waitingState

func (l waitingList) find(from ID, to Tile) (index int, found bool) {
	return slices.BinarySearchFunc(l, WaitingCable{From: from, To: to}, func(a waitingState, b WaitingCable) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To.X, b.To.X), cmp.Compare(a.To.Y, b.To.Y))
	})
}

func (l waitingList) of(part ID) waitingList {
	first, _ := l.find(part, Tile{})
	end := first
	for end < len(l) && l[end].From == part {
		end++
	}
	return l[first:end]
}

// WaitingCables yields them all, in order of the part that they start from.
func (w *World) WaitingCables() iter.Seq[WaitingCable] {
	return func(yield func(WaitingCable) bool) {
		for _, cable := range w.waitingCables {
			if !yield(cable.WaitingCable) {
				return
			}
		}
	}
}

// Awaited returns the next arrival on a tile, if one is yet to come.
func (w *World) Awaited(at Tile) (next Scheduled, ok bool) {
	for event := range w.terms.EventsThat(BringsPart) {
		if event.At == at && event.Tick >= w.tick && (!ok || event.Tick < next.Tick) {
			next, ok = *event, true
		}
	}
	return next, ok
}

// portsTaken is portsUsed with those that waiting cables hold.
func (w *World) portsTaken(slot int32) int64 {
	if len(w.waitingCables) == 0 {
		return w.portsUsed(slot)
	}
	return w.portsUsed(slot) + int64(len(w.waitingCables.of(w.parts[slot].ID)))
}

// loadWaiting adds a cable if it fits.
func (w *World) loadWaiting(cable waitingState) error {
	w.spend(1 + w.terms.readingEffort() + len(w.waitingCables)/64)
	slot, stands := w.slotByID[cable.From]
	arrival, awaited := w.Awaited(cable.To)
	index, joined := w.waitingCables.find(cable.From, cable.To)
	switch {
	case !stands:
		return refuse(NoPart, "there is no part %d", cable.From)
	case !awaited:
		return refuse(NoPart, "there is no part at %v", cable.To)
	case len(w.waitingCables) >= MaxWaiting:
		return refuse(TooManyWaiting, "at most %d cables may wait for arrivals", MaxWaiting).with(MaxWaiting)
	}
	if err := w.checkCableKind(cable.Kind); err != nil {
		return err
	}
	from, to := w.parts[slot].Part, arrival.newcomer(NoID)
	if err := firstError(from.checkTakes(cable.Kind), to.checkTakes(cable.Kind)); err != nil {
		return err
	}
	if joined {
		return from.alreadyJoined(to)
	}
	var atArrival int64
	for _, other := range w.waitingCables {
		if other.To == cable.To {
			atArrival++
		}
	}
	if err := firstError(from.checkFreePort(w.portsTaken(slot)), to.checkFreePort(atArrival), w.checkNoWall(from.At, to.At)); err != nil {
		return err
	}
	w.waitingCables = slices.Insert(slices.Clip(w.waitingCables), index, cable)
	return nil
}

// greet plugs into a newcomer the cables that wait on its tile. If it is NoID, nothing came, and they are lost.
func (w *World) greet(newcomer ID, at Tile) {
	var rest waitingList
	for _, cable := range w.waitingCables {
		switch {
		case cable.To != at:
			rest = append(rest, cable)
		case newcomer != NoID:
			w.insertCable(cable.plugged(newcomer, w.tick))
		}
	}
	w.spend(len(w.waitingCables) / 64)
	w.waitingCables = rest
}

func (s waitingState) plugged(into ID, tick int64) cableState {
	return cableState{Cable: Cable{Ends: EndsOf(s.From, into), Kind: s.Kind}, paid: s.paid, wait: max(s.ready-tick, 0)}
}
