package sim

import (
	"cmp"
	"slices"
)

// Part finds a part by its id.
func (w *World) Part(id ID) (Part, bool) {
	slot, ok := w.slotByID[id]
	if !ok {
		return Part{}, false
	}
	return w.partIn(slot).Part, true
}

// PartAt finds the part on a tile.
func (w *World) PartAt(at Tile) (Part, bool) {
	slot, ok := w.slotByTile[at]
	if !ok {
		return Part{}, false
	}
	return w.partIn(slot).Part, true
}

// Count is the number of parts of a kind.
func (w *World) Count(kind Kind) int64 { return w.census[kind] }

// PartCount is the number of parts.
func (w *World) PartCount() int { return len(w.slotByID) }

// Parts returns every part, in id order.
func (w *World) Parts() []Part {
	parts := make([]Part, 0, w.PartCount())
	for _, slot := range w.partOrder() {
		parts = append(parts, w.partIn(slot).Part)
	}
	return parts
}

// PartsIn appends the parts in a box, in an order that depends only on the board.
func (w *World) PartsIn(into []Part, box Box) []Part {
	for _, entry := range w.index.InBox(nil, box.Min.point(), box.Max.point()) {
		into = append(into, w.partIn(entry.Slot).Part)
	}
	return into
}

// Cable finds a cable by its ends.
func (w *World) Cable(ends Ends) (Cable, bool) {
	slot, ok := w.cableSlot(ends)
	if !ok {
		return Cable{}, false
	}
	return w.cableIn(slot).Cable, true
}

// Cables returns every cable, in order of its ends.
func (w *World) Cables() []Cable {
	order := w.cableOrder()
	cables := make([]Cable, 0, len(order))
	for _, slot := range order {
		cables = append(cables, w.cableIn(slot).Cable)
	}
	return cables
}

// CablesOf returns a part's cables, in order of the id at their far end.
func (w *World) CablesOf(id ID) []Cable {
	slot, ok := w.slotByID[id]
	if !ok || w.portsUsed(slot) == 0 {
		return nil
	}
	var cables []Cable
	for link := range w.lan.Links(slot) {
		cables = append(cables, w.cableIn(link).Cable)
	}
	return cables
}

// CablesNear appends every cable that could cross a box, with its ends outside it or not.
func (w *World) CablesNear(into []Cable, box Box) []Cable {
	near := box.Grow(shortCable)
	for _, entry := range w.index.InBox(nil, near.Min.point(), near.Max.point()) {
		if w.portsUsed(entry.Slot) == 0 {
			continue
		}
		for link := range w.lan.Links(entry.Slot) {
			ends := w.lan.Link(link).Ends
			if ends[0] != entry.Slot {
				continue
			}
			from, to := w.parts[ends[0]].At, w.parts[ends[1]].At
			if box.Overlaps(BoxOf(from, to)) && from.Distance(to) <= shortCable {
				into = append(into, w.cableIn(link).Cable)
			}
		}
	}
	short := len(into)
	for link, span := range w.longCables {
		if box.Overlaps(span) {
			into = append(into, w.cableIn(link).Cable)
		}
	}
	slices.SortFunc(into[short:], func(a, b Cable) int { return a.Ends.compare(b.Ends) })
	return into
}

// Span returns the tiles of a cable's two ends.
func (w *World) Span(ends Ends) (from, to Tile) {
	return w.parts[w.slotByID[ends[0]]].At, w.parts[w.slotByID[ends[1]]].At
}

// partOrder returns the slots in use, in id order.
func (w *World) partOrder() []int32 {
	slots := make([]int32, 0, w.PartCount())
	for slot := range w.parts {
		if w.parts[slot].used {
			slots = append(slots, int32(slot))
		}
	}
	slices.SortFunc(slots, func(a, b int32) int { return cmp.Compare(w.parts[a].ID, w.parts[b].ID) })
	return slots
}

// cableOrder returns the slots in use, in order of their ends.
func (w *World) cableOrder() []int32 {
	slots := make([]int32, 0, len(w.cables))
	for slot := range w.cables {
		if w.cables[slot].used {
			slots = append(slots, int32(slot))
		}
	}
	slices.SortFunc(slots, func(a, b int32) int { return w.cables[a].Ends.compare(w.cables[b].Ends) })
	return slots
}
