package sim

// Draw is what one consumer takes from an island.
type Draw struct {
	Kind   Kind
	Island ID
	// Kilowatts includes all that a PoE switch feeds. Charge is that of a UPS.
	Kilowatts, Charge int64
}

// Draws visits the consumers among so many parts from a place on, so that a large site can be read a little at a time.
// The first place is 0. It returns the next, which is 0 again after the last.
func (w *World) Draws(place, count int, visit func(Draw)) (next int) {
	w.settle()
	next = min(place+count, len(w.parts))
	for slot := int32(min(place, next)); slot < int32(next); slot++ {
		w.spendOnCopy(int(slot))
		if part := &w.parts[slot]; part.powered && part.Kind.IsConsumer() {
			if grid, ok := w.power.GridOf(slot); ok {
				visit(Draw{part.Kind, ID(grid.Island), w.drawOf(slot), part.Charge})
			}
		}
	}
	if next == len(w.parts) {
		return 0
	}
	return next
}
