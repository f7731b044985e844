package sim

import (
	"cmp"
	"slices"
)

// A UPS is a consumer to the power network, and no source. What it gives is added to the satisfaction of the parts beside
// it once the grids are known, so no grid depends on it within a tick.

// backups is what is derived about the UPSes.
type backups struct {
	roster
	units  map[int32]*unit // by slot
	lifted []int32         // the parts that are given anything on the evaluated tick
	before []int32         // those of the Evaluate before
}

// unit is one UPS.
type unit struct {
	wards   []int32 // the consumers beside it, oldest first
	known   bool    // no part beside it has changed since they were listed
	drawn   int64   // kW, as the power network has it
	giving  int64   // watts, on the evaluated tick
	carries uint8   // a bit for each of the wards that gets some of those
}

// BacksUp reports whether the kind is a UPS.
func (k Kind) BacksUp() bool { return specs[k].Backup > 0 }

// CanBeCarried reports whether a UPS looks after the kind.
func (k Kind) CanBeCarried() bool { return k.IsConsumer() && !k.BacksUp() }

// Holds is the most energy that the kind keeps.
func (k Kind) Holds() int64 { return specs[k].Holds }

func (p *Part) backsUp() bool { return p.Kind.BacksUp() }

// Charging is the kW that a UPS draws, which are no more than would fill it.
func (p Part) Charging() int64 {
	return min(p.Draws(), (p.Kind.Holds()-p.Charge+Kilowatt-1)/Kilowatt)
}

// Flat reports whether a UPS could not give its full rate for one tick.
func (p Part) Flat() bool { return p.Charge < specs[p.Kind].Backup*Kilowatt }

// alertBackups has each UPS beside a part list its wards again.
func (w *World) alertBackups(part *Part) {
	if len(w.backups.units) > 0 && part.Kind.CanBeCarried() {
		w.beside(part.At, func(slot int32) {
			if u := w.backups.units[slot]; u != nil {
				u.known = false
			}
		})
	}
}

func (w *World) wardsOf(ups int32) []int32 {
	u := w.backups.units[ups]
	if !u.known {
		w.spend(1)
		u.wards, u.known = u.wards[:0], true
		w.beside(w.parts[ups].At, func(slot int32) {
			if w.parts[slot].Kind.CanBeCarried() {
				u.wards = append(u.wards, slot)
			}
		})
		slices.SortFunc(u.wards, func(a, b int32) int { return cmp.Compare(w.parts[a].ID, w.parts[b].ID) })
	}
	return u.wards
}

// followCharging tells the power network what each UPS now draws.
func (w *World) followCharging() {
	for _, slot := range w.call(&w.backups.roster, (*Part).backsUp) {
		if u, draw := w.backups.units[slot], w.parts[slot].Charging(); u.drawn != draw {
			u.drawn = draw
			w.power.SetDraw(slot, draw)
		}
	}
}

// carry has each UPS, oldest first, make up what its wards still lack.
func (w *World) carry() {
	b := &w.backups
	b.before, b.lifted = b.lifted, b.before[:0]
	for _, slot := range b.before {
		w.parts[slot].lift = 0
	}
	litIsWhole := len(b.slots) > 0 && w.power.LitIsWhole()
	for i, ups := range b.slots {
		u, part := b.units[ups], &w.parts[ups]
		if u.giving, u.carries = 0, 0; !part.powered {
			continue
		}
		w.spendOnCopy(4*i + 3)
		most := min(part.Charge, specs[part.Kind].Backup*Kilowatt)
		for n, slot := range w.wardsOf(ups) {
			if litIsWhole && w.power.Lit(slot) {
				continue
			}
			if watts, lifted := w.liftWith(slot, most-u.giving); lifted {
				u.giving, u.carries = u.giving+watts, u.carries|1<<n
			}
		}
	}
}

// liftWith raises a part's supply as far as some watts allow, and returns those that it took.
// A thousandth of its kW is a watt, and its grid's share is rounded down, so no energy is made.
func (w *World) liftWith(slot int32, watts int64) (taken int64, lifted bool) {
	part := &w.parts[slot]
	if !part.powered || watts == 0 {
		return 0, false
	}
	lift := Whole - w.supplyOf(slot)
	if lift == 0 {
		return 0, false
	}
	draw := w.drawOf(slot)
	if lift = min(lift, watts/max(draw, 1)); lift > 0 && part.lift == 0 {
		w.backups.lifted = append(w.backups.lifted, slot)
	}
	part.lift += int16(lift)
	return lift * draw, lift > 0
}

// lightCarried overrules the grids for the parts that a UPS carries, and hands back those that it no longer does.
func (w *World) lightCarried() {
	for _, slots := range [...][]int32{w.backups.before, w.backups.lifted} {
		for i, slot := range slots {
			w.spendOnCopy(i)
			if part := &w.parts[slot]; part.powered && w.sleeps(part.Kind) && part.lit != (w.supplyOf(slot) >= Whole/2) {
				w.light(slot, !part.lit)
				w.unsettle(slot)
			}
		}
	}
}

// carriedTotals is what the UPSes add to the power network's counts of parts and devices that have power, and to its work.
func (w *World) carriedTotals() (parts, devices, work int64) {
	for _, slot := range w.backups.lifted {
		part := &w.parts[slot]
		if supply := w.supplyOf(slot); supply >= Whole/2 && supply-int64(part.lift) < Whole/2 {
			if parts++; part.Kind.IsDevice() {
				devices++
			}
		}
		if part.Kind.MakesGoods() && (!w.terms.LAN || int(slot) < len(w.staffing.counted) && w.staffing.counted[slot]) {
			work += int64(part.lift)
		}
	}
	return parts, devices, work
}

// moveBackupCharge fills and drains each UPS by the evaluated tick, and reports those that have taken over or run out.
func (w *World) moveBackupCharge() {
	tookOver, ranOut := Event{What: TookOver}, Event{What: RanOut}
	for _, slot := range w.backups.slots {
		u, part := w.backups.units[slot], &w.parts[slot]
		if u.drawn == 0 && u.carries == 0 && !part.acted {
			continue
		}
		was, wasFlat := part.Charge, part.Flat()
		if part.Charge = min(was+u.drawn*w.supplyOf(slot)-u.giving, part.Kind.Holds()); part.Charge != was {
			w.partPager.touch(slot)
		}
		carrying := u.carries != 0 && !part.Flat()
		switch {
		case carrying && !part.acted:
			tookOver.add(part.ID)
		case part.Flat() && !wasFlat:
			ranOut.add(part.ID)
		}
		if carrying != part.acted {
			w.setActed(slot, carrying)
		}
	}
	w.report(tookOver, ranOut)
}
