package sim

// staffing is what is derived about the machines of a level that has a LAN.
type staffing struct {
	working int64  // machines in service
	counted []bool // by slot, whether it is one of them
}

// follow sets to work the machines that are online through a wan.
func (s *staffing) follow(b *board) {
	s.counted = append(s.counted, make([]bool, max(len(b.parts)-len(s.counted), 0))...)
	b.lan.ServiceChanges(func(slot int32, served bool) {
		part := &b.parts[slot]
		isMachine := part.used && part.Kind.MakesGoods()
		if s.counted[slot] {
			s.working--
		}
		if s.counted[slot] = isMachine && served; s.counted[slot] {
			s.working++
		}
		if isMachine && part.powered {
			b.power.SetWorking(slot, served)
		}
	})
}
