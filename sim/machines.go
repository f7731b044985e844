package sim

// staffing is what is derived about the machines of a level that has a LAN.
type staffing struct {
	working int64  // machines in service, congestion aside
	counted []bool // by slot, whether it is one of them
}

// follow sets to work the machines that have their routes, and are in no storm.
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

// congestionToll is the work that machines lose to congestion, beyond what a brownout has taken already.
func (w *World) congestionToll() (toll int64) {
	for i, slot := range w.lan.Slowed() {
		if w.spendOnCopy(i); w.staffing.counted[slot] {
			supply := w.supplyOf(slot)
			toll += supply - min(supply, paceUnder(w.lan.Congestion(slot)))
		}
	}
	return toll
}

// supplyOf is the satisfaction of a consumer's grid with what UPSes add to it, and Whole in a level without power.
func (w *World) supplyOf(slot int32) int64 {
	if !w.terms.Power {
		return Whole
	}
	satisfaction, _ := w.power.Satisfaction(slot)
	return satisfaction + int64(w.parts[slot].lift)
}

// paceUnder is the share of its speed that congestion leaves a machine.
func paceUnder(congestion int64) int64 {
	if congestion > ChokingStress {
		return 0
	}
	return share(Whole, max(congestion, Whole))
}

// Pace is the share of its full speed at which a machine works, given its supply and the congestion on its routes.
func (w *World) Pace(machine ID) int64 {
	w.settle()
	slot, ok := w.slotByID[machine]
	if !ok || !w.parts[slot].Kind.IsMachine() {
		return 0
	}
	return w.paceOf(slot)
}

func (w *World) paceOf(slot int32) int64 { return w.paceOn(slot, w.supplyOf(slot)) }

func (w *World) paceOn(slot int32, supply int64) int64 {
	if w.parts[slot].idle || w.parts[slot].failed || w.terms.LAN && !w.lan.Fit(slot) {
		return 0
	}
	return min(supply, paceUnder(w.lan.Congestion(slot)))
}
