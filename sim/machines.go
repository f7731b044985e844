package sim

// staffing is what is derived about the machines of a level that has a LAN.
type staffing struct {
	builds  int64 // of the tree, when machines were last looked at
	working int64 // machines in service
}

// staffMachines sets to work the machines that are online through a wan.
func (w *World) staffMachines() {
	if w.staffing.builds == w.lan.Builds() {
		return
	}
	w.staffing.builds, w.staffing.working = w.lan.Builds(), 0
	if w.census[Machine] == 0 {
		return
	}
	for slot := range int32(len(w.parts)) {
		if part := &w.parts[slot]; part.used && part.Kind == Machine {
			served := w.lan.Served(slot)
			if served {
				w.staffing.working++
			}
			if part.powered {
				w.power.SetWorking(slot, served)
			}
		}
	}
}
