package sim

import (
	"cmp"
	"unsafe"
)

// Frozen is all of a world that is saved, as it stood at one moment. It never changes, so slow work
// can read it while play goes on. Its methods take a meter, which may be nil.
type Frozen struct {
	terms Terms
	standing
	parts      pages[partState]
	cables     pages[cableState]
	batches    heldBatches
	weaknesses map[Loss]Weakness
}

// Freeze costs in proportion to what has changed since the last call, and shares the rest with that copy.
func (w *World) Freeze() *Frozen {
	for _, slot := range w.lan.Lossy() {
		w.cablePager.touch(slot)
	}
	w.midway++
	defer func() { w.midway-- }()
	w.power.Recharged(func(slot int32, charge int64) {
		if part := &w.parts[slot]; part.Charge != charge {
			part.Charge = charge
			w.partPager.touch(slot)
		}
	})
	return &Frozen{
		terms: w.terms, standing: w.standing, weaknesses: w.knownWeaknesses(), batches: w.freezeBatches(),
		parts: w.partPager.copy(len(w.parts), func(slot int32) (_ partState, used, restless bool) {
			w.spendOnCopy(int(slot))
			part := &w.parts[slot]
			return part.emptied(), part.used, part.wait > 0
		}),
		cables: w.cablePager.copy(len(w.cables), func(slot int32) (_ cableState, used, restless bool) {
			w.spendOnCopy(int(slot))
			cable := w.cableIn(slot)
			return cable, w.cables[slot].used, cable.loss > 0 || cable.wait > 0
		}),
	}
}

func (f *Frozen) state(meter Meter) state {
	return state{
		terms: f.terms, standing: f.standing,
		parts:  f.batches.into(f.parts.sorted(meter, func(a, b *partState) int { return cmp.Compare(a.ID, b.ID) })),
		cables: f.cables.sorted(meter, func(a, b *cableState) int { return a.Ends.compare(b.Ends) }),
	}
}

// Snapshot is [World.Snapshot].
func (f *Frozen) Snapshot(meter Meter) []byte { return f.state(meter).encode(meter) }

// Hash is [World.Hash].
func (f *Frozen) Hash(meter Meter) string { return f.state(meter).hash(meter) }

// Key is [World.Key].
func (f *Frozen) Key(meter Meter) string { return f.state(meter).key(meter) }

// Level is [World.Level].
func (f *Frozen) Level(meter Meter) *Level {
	s := f.state(meter)
	level := &Level{Terms: f.terms.Clone(), Parts: make([]Part, len(s.parts)), Cables: make([]Cable, len(s.cables))}
	for i := range s.parts {
		level.Parts[i] = s.parts[i].Part
	}
	spend(meter, len(s.parts)/copiesPerEffort)
	for i := range s.cables {
		level.Cables[i] = s.cables[i].Cable
	}
	return level
}

// Thaw builds a world that goes on from the copy, and keeps the meter.
func (f *Frozen) Thaw(meter Meter) *World {
	s := f.state(meter)
	w, err := s.meteredWorld(meter)
	if err != nil {
		panic("sim: a world's own state does not build: " + err.Error())
	}
	w.weaknesses.found = f.weaknesses
	return w
}

// BytesBeyond is the memory that the copy takes, less what it shares with another. That may be nil.
func (f *Frozen) BytesBeyond(other *Frozen) int {
	other = cmp.Or(other, &Frozen{})
	return int(unsafe.Sizeof(*f)) + f.parts.bytesBeyond(other.parts) + f.cables.bytesBeyond(other.cables) + f.batches.bytesBeyond(other.batches)
}
