package sim

// staffing is what is derived about the machines of a level that has a LAN.
type staffing struct {
	working int64  // machines in service
	counted []bool // by slot, whether it is one of them
}

// staffMachines sets to work the machines that are online through a wan.
func (w *World) staffMachines() {
	s := &w.staffing
	s.counted = append(s.counted, make([]bool, max(len(w.parts)-len(s.counted), 0))...)
	w.lan.ServiceChanges(func(slot int32, served bool) {
		part := &w.parts[slot]
		isMachine := part.used && part.Kind == Machine
		if s.counted[slot] {
			s.working--
		}
		if s.counted[slot] = isMachine && served; s.counted[slot] {
			s.working++
		}
		if isMachine && part.powered {
			w.power.SetWorking(slot, served)
		}
	})
}
