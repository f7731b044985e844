package explain

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Duration writes ticks by the shift's clock, as in "2 h 30 min".
func Duration(words *i18n.Words, ticks int64) string {
	with := i18n.With{"H": i18n.Number(ticks / sim.TicksPerHour), "M": i18n.Number(ticks % sim.TicksPerHour / sim.TicksPerMinute)}
	switch {
	case ticks < sim.TicksPerHour:
		return words.Phrase("figure.minutes", with)
	case ticks%sim.TicksPerHour < sim.TicksPerMinute || ticks >= 10*sim.TicksPerHour:
		return words.Phrase("figure.hours", with)
	default:
		return words.Phrase("figure.hours-minutes", with)
	}
}

// Endurance is the ticks for which a kind of UPS with some charge would carry a load through a blackout.
func Endurance(kind sim.Kind, charge, kilowatts int64) int64 {
	return charge / (max(min(kilowatts, kind.Spec().Backup), 1) * sim.Kilowatt)
}

// BackupLeft is the ticks until a UPS is empty, if it is giving more than it takes.
func BackupLeft(ups sim.Part, backup *sim.Backup) (ticks int64, draining bool) {
	if backup.Giving <= backup.Taking {
		return 0, false
	}
	return ups.Charge / (backup.Giving - backup.Taking), true
}

// foreseeBackup says whom a UPS that a move has built would carry, and for how long once it is full.
func (f *Forecast) foreseeBackup(world *sim.World, move sim.Move) {
	ups, _ := placedBy(world, move)
	backup, ok := world.BackupOf(ups.ID)
	if !ok || !ups.Kind.BacksUp() {
		return
	}
	for _, ward := range backup.Wards() {
		f.Wards = append(f.Wards, ward.At)
	}
	count, rate := int64(len(f.Wards)), ups.Kind.Spec().Backup
	_, charges := world.GridOf(ups.ID)
	if f.Powered == 1 {
		f.Powered = 0 // it is only the UPS itself
	}
	f.prospect = func(words *i18n.Words) string {
		with := i18n.With{
			"Time": Duration(words, Endurance(ups.Kind, ups.Kind.Holds(), backup.Load)), "Rate": i18n.Power(rate), "Load": i18n.Power(backup.Load),
		}
		switch {
		case !charges:
			return words.Say("prospect.no-charge")
		case count == 0:
			return words.Say("prospect.no-wards")
		case backup.Load > rate:
			return words.Phrase("prospect.past-rate", with)
		default:
			return words.CountWith("prospect.carries", count, with)
		}
	}
}

// carried traces a part that a UPS keeps going, and reports whether it is one.
func (t *tracer) carried(part sim.Part, status sim.PartStatus) bool {
	share, fromBackup := t.world.Supply(part.ID)
	if fromBackup == 0 || share < sim.Whole || status.Condition != sim.Fine || status.Congestion > 0 || status.BusStress > sim.Whole || status.Storms {
		return false
	}
	t.add("carried", i18n.With{"Part": PartName(t.words, t.world, part)}, plan.Part(part.ID), NoFault)
	if grid, ok := t.world.GridOf(part.ID); ok {
		t.shortage(part, grid)
	} else if supplier, fed := t.world.FedBy(part.ID); fed {
		t.trace(plan.Part(supplier))
	} else {
		t.unpowered(part, i18n.With{"Part": t.words.Say("cause.it")})
	}
	return true
}

// letDown adds why the UPSes beside a part do not make up what it lacks.
func (t *tracer) letDown(part sim.Part) {
	if share, _ := t.world.Supply(part.ID); share == sim.Whole {
		return
	}
	for _, ups := range t.world.BackupsOf(part.ID) {
		here, with := plan.Part(ups.ID), i18n.With{"Rate": i18n.Power(ups.Kind.Spec().Backup)}
		switch condition := t.world.PartStatus(ups.ID).Condition; {
		case t.seen[here]:
		case condition == sim.Failed || condition == sim.Building:
			t.add("backup-out", nil, here, NoFault)
		case !ups.Flat():
			t.add("backup-at-rate", with, here, NoFault)
		case slices.ContainsFunc(t.past, func(event sim.Event) bool { return event.What == sim.RanOut && event.Part == ups.ID }):
			t.add("backup-ran-out", nil, here, NoFault)
		default:
			t.add("backup-empty", nil, here, NoFault)
		}
		t.seen[here] = true
	}
}
