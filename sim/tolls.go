package sim

import (
	"cmp"
	"slices"
)

// Toll is how many devices an outage takes out of service, with its cascade.
type Toll struct {
	Outage
	Devices int64
}

// Tolls is a site on which every outage can be tried. Each toll is what [Frozen.WhatIf] would show.
type Tolls struct {
	// Tick is the busiest that is still to come, within two days.
	Tick int64
	// InService is the devices that are then, and Standing those that remain once any cables that are overloaded anyway have dropped.
	InService, Standing int64

	trial    trial
	sleepers []sleeper
}

// Tolls prepares the trials, and tells the meter of all their work.
func (f *Frozen) Tolls(meter Meter) *Tolls {
	until := f.tick + TicksPerDay
	if f.terms.Ticks > 0 {
		until = min(f.terms.Ticks, f.tick+2*TicksPerDay)
	}
	s := f.state(meter)
	w := f.ahead(s.busiestTick(f.tick, until, meter), meter)
	w.loadMachines()
	w.Evaluate()
	w.tiePoE()
	t := &Tolls{Tick: w.tick, InService: w.InService(), trial: w, sleepers: w.sleepers(w.onLAN)}
	t.survivors([]Outage{PartOut(NoID)}, func(_ int, survivors int64) { t.Standing = survivors })
	return t
}

// Try finds the toll of every part and cable, from the nearest to a tile outwards, and reports each that is above zero.
func (t *Tolls) Try(near Tile, report func(Toll)) {
	const batch = 256 // outages that are tried together share work
	outages, done := t.outagesFrom(near), 0
	for some := range slices.Chunk(outages, batch) {
		t.survivors(some, func(i int, survivors int64) {
			if done++; t.trial.meter != nil {
				t.trial.meter.Reach(done, len(outages))
			}
			if survivors < t.Standing {
				report(Toll{some[i], t.Standing - survivors})
			}
		})
	}
}

func (t *Tolls) outagesFrom(near Tile) (outages []Outage) {
	w := t.trial
	parts, compared := make([]int32, len(w.parts)), 0 // a world that has just been built has no free slots
	for slot := range parts {
		parts[slot] = int32(slot)
	}
	slices.SortFunc(parts, func(a, b int32) int {
		compared++
		w.spendOnCopy(compared)
		return cmp.Or(cmp.Compare(near.point().DistanceSquared(w.parts[a].At.point()), near.point().DistanceSquared(w.parts[b].At.point())), cmp.Compare(a, b))
	})
	for _, slot := range parts {
		w.spend(1)
		id := w.parts[slot].ID
		outages = append(outages, PartOut(id))
		for _, cable := range w.CablesOf(id) {
			if cable.Ends[0] == id {
				outages = append(outages, CableOut(cable.Ends))
			}
		}
	}
	return outages
}

func (t *Tolls) survivors(outages []Outage, count func(i int, survivors int64)) {
	t.trial.tryOutages(outages, t.sleepers, t.trial.failing, count)
}

// failing lets look query the board with a part out of action, if there is such a part.
func (w trial) failing(id ID, look func()) {
	slot, stands := w.slotByID[id]
	if !stands {
		look()
		return
	}
	agenda := w.agenda()
	broken := agenda.broken
	place, _ := slices.BinarySearch(broken, id)
	agenda.broken = slices.Insert(slices.Clone(broken), place, id)
	w.replacePart(slot, w.partIn(slot))
	w.Evaluate()
	look()
	agenda.broken = broken
	w.replacePart(slot, w.partIn(slot))
	w.Evaluate()
	w.forgetSettled()
}
