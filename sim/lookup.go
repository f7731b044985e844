package sim

import (
	"cmp"
	"slices"
)

// Part finds a part by its id.
func (b *board) Part(id ID) (Part, bool) {
	slot, ok := b.slotByID[id]
	if !ok {
		return Part{}, false
	}
	return b.partIn(slot).Part, true
}

// PartAt finds the part on a tile.
func (b *board) PartAt(at Tile) (Part, bool) {
	slot, ok := b.slotByTile[at]
	if !ok {
		return Part{}, false
	}
	return b.partIn(slot).Part, true
}

// Count is the number of parts of a kind.
func (b *board) Count(kind Kind) int64 { return b.census[kind] }

// CountThat is the number of parts whose kind passes a test, such as [Kind.MakesGoods].
func (b *board) CountThat(pass func(Kind) bool) (count int64) {
	for kind := range KindCount {
		if pass(kind) {
			count += b.census[kind]
		}
	}
	return count
}

// Devices counts the devices on the board.
func (b *board) Devices() (count int64) {
	for _, kind := range deviceKinds {
		count += b.census[kind]
	}
	return count
}

// PartCount is the number of parts.
func (b *board) PartCount() int { return len(b.slotByID) }

// Parts returns every part, in id order.
func (b *board) Parts() []Part {
	parts := make([]Part, 0, b.PartCount())
	for _, slot := range b.partOrder() {
		parts = append(parts, b.partIn(slot).Part)
	}
	return parts
}

// PartsIn appends the parts in a box, in an order that depends only on the board.
func (b *board) PartsIn(into []Part, box Box) []Part {
	for _, entry := range b.index.InBox(nil, box.Min.point(), box.Max.point()) {
		into = append(into, b.partIn(entry.Slot).Part)
	}
	return into
}

// Cable finds a cable by its ends.
func (b *board) Cable(ends Ends) (Cable, bool) {
	slot, ok := b.cableSlot(ends)
	if !ok {
		return Cable{}, false
	}
	return b.cableIn(slot).Cable, true
}

// Cables returns every cable, in order of its ends.
func (b *board) Cables() []Cable {
	order := b.cableOrder()
	cables := make([]Cable, 0, len(order))
	for _, slot := range order {
		cables = append(cables, b.cableIn(slot).Cable)
	}
	return cables
}

// CablesOf returns a part's cables, in order of the id at their far end.
func (b *board) CablesOf(id ID) []Cable {
	slot, ok := b.slotByID[id]
	if !ok || b.portsUsed(slot) == 0 {
		return nil
	}
	var cables []Cable
	for link := range b.linksOf(slot) {
		cables = append(cables, b.cableIn(link).Cable)
	}
	return cables
}

// CablesNear appends every cable that could cross a box, with its ends outside it or not.
func (b *board) CablesNear(into []Cable, box Box) []Cable {
	near := box.Grow(shortCable)
	for _, entry := range b.index.InBox(nil, near.Min.point(), near.Max.point()) {
		if b.portsUsed(entry.Slot) == 0 {
			continue
		}
		for link := range b.linksOf(entry.Slot) {
			ends := b.endSlots(link)
			if ends[0] != entry.Slot {
				continue
			}
			from, to := b.parts[ends[0]].At, b.parts[ends[1]].At
			if box.Overlaps(BoxOf(from, to)) && from.Distance(to) <= shortCable {
				into = append(into, b.cableIn(link).Cable)
			}
		}
	}
	short := len(into)
	for link, span := range b.longCables {
		if box.Overlaps(span) {
			into = append(into, b.cableIn(link).Cable)
		}
	}
	slices.SortFunc(into[short:], func(a, b Cable) int { return a.Ends.compare(b.Ends) })
	return into
}

// Span returns the tiles of a cable's two ends.
func (b *board) Span(ends Ends) (from, to Tile) {
	return b.parts[b.slotByID[ends[0]]].At, b.parts[b.slotByID[ends[1]]].At
}

// partOrder returns the slots in use, in id order.
func (b *board) partOrder() []int32 {
	slots := make([]int32, 0, b.PartCount())
	for slot := range b.parts {
		if b.parts[slot].used {
			slots = append(slots, int32(slot))
		}
	}
	slices.SortFunc(slots, func(i, j int32) int { return cmp.Compare(b.parts[i].ID, b.parts[j].ID) })
	return slots
}

// cableOrder returns the slots in use, in order of their ends.
func (b *board) cableOrder() []int32 {
	slots := make([]int32, 0, len(b.cables))
	for slot := range b.cables {
		if b.cables[slot].used {
			slots = append(slots, int32(slot))
		}
	}
	slices.SortFunc(slots, func(i, j int32) int { return b.cables[i].Ends.compare(b.cables[j].Ends) })
	return slots
}

func (b *board) has(id ID) bool {
	_, ok := b.slotByID[id]
	return ok
}

// beside visits the slots of the parts on the eight tiles round one.
func (b *board) beside(at Tile, visit func(slot int32)) {
	for _, step := range [...]Tile{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
		if slot, ok := b.slotByTile[at.Add(step)]; ok {
			visit(slot)
		}
	}
}
