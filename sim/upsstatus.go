package sim

// Backup is what a UPS is doing on this tick.
type Backup struct {
	// Load is the kW that its wards draw.
	Load int64
	// Taking and Giving are in watts.
	Taking, Giving int64

	wards [8]Ward
	count int
}

// Ward is a part that a UPS looks after.
type Ward struct {
	ID ID
	At Tile
	// Load is the kW that it draws now, with all that it feeds.
	Load int64
	// Carried means that the UPS is giving it power.
	Carried bool
}

// Wards returns the parts beside the UPS that draw from a grid, oldest first.
func (b *Backup) Wards() []Ward { return b.wards[:b.count] }

// BackupOf returns the figures of a part, if it is a UPS.
func (w *World) BackupOf(id ID) (backup Backup, ok bool) {
	w.settle()
	ups, ok := w.slotByID[id]
	u := w.backups.units[ups]
	if !ok || u == nil {
		return backup, false
	}
	backup.Taking, backup.Giving = u.drawn*w.supplyOf(ups), u.giving
	for n, slot := range w.wardsOf(ups) {
		if part := &w.parts[slot]; !part.fed {
			ward := Ward{part.ID, part.At, w.drawOf(slot), u.carries>>n&1 == 1}
			backup.wards[backup.count], backup.count, backup.Load = ward, backup.count+1, backup.Load+ward.Load
		}
	}
	return backup, true
}

// BackupsOf returns the UPSes that look after a part, or after the PoE switch that feeds it.
func (w *World) BackupsOf(id ID) (backups []Part) {
	if slot, _ := w.gridSlot(id); len(w.backups.units) > 0 && w.has(id) && w.parts[slot].Kind.CanBeCarried() {
		w.beside(w.parts[slot].At, func(ups int32) {
			if w.parts[ups].Kind.BacksUp() {
				backups = append(backups, w.parts[ups].Part)
			}
		})
	}
	return backups
}

// Supply is the share of its draw that a consumer gets in all, and how much of that a UPS gives.
func (w *World) Supply(id ID) (share, fromBackup int64) {
	slot, powered := w.gridSlot(id)
	if !powered && w.terms.Power {
		return 0, 0
	}
	return w.supplyOf(slot), int64(w.parts[slot].lift)
}
