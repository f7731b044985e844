package sim

import (
	"cmp"
	"slices"

	"busbar/sim/internal/power"
)

// feeders is what is derived about the cables between busbars. The power network finds their flows, and their loss is kept here.
type feeders struct {
	count int
	// worn lists those that have loss, in no order. It may hold a slot twice, or one that has since been put to another use.
	worn []int32
	// Buffers for a tick.
	overloaded, tripped []int32
}

// FeederCount is the number of feeders.
func (b *board) FeederCount() int { return b.feeders.count }

// HasFeederDown reports whether any feeder has tripped or been cut.
func (w *World) HasFeederDown() bool {
	for slot := 0; w.feeders.count > 0 && slot < len(w.cables); slot++ {
		if w.spendOnCopy(slot); w.cables[slot].Down && w.isFeeder(int32(slot)) {
			return true
		}
	}
	return false
}

// Reactance is a feeder's as it now lies, in thousandths of a tile.
func (b *board) Reactance(feeder Cable) int64 {
	from, to := b.Span(feeder.Ends)
	return cmp.Or(feeder.Reactance, int64(from.Distance(to))*Whole)
}

// joinBusbars tells the power network of a feeder, new or changed.
func (w *World) joinBusbars(slot int32) {
	feeder := &w.cables[slot]
	w.power.SetFeeder(slot, power.Feeder{
		Ends: w.slotsOf(feeder.Ends), IDs: [2]int32{int32(feeder.Ends[0]), int32(feeder.Ends[1])},
		Capacity: feeder.Carries(), Reactance: w.Reactance(feeder.Cable), Down: w.isOut(slot),
	})
	if feeder.loss == 0 {
		return
	}
	if w.feeders.worn = append(w.feeders.worn, slot); len(w.feeders.worn) > 2*w.feeders.count {
		w.tidyWorn() // for a world that runs no ticks
	}
}

func (w *World) tidyWorn() {
	worn := slices.DeleteFunc(w.feeders.worn, func(slot int32) bool { return !w.isFeeder(slot) })
	slices.Sort(worn)
	w.feeders.worn = slices.Compact(worn)
}

func (w *World) feederStatus(slot int32) CableStatus {
	feeder, flow := &w.cables[slot], w.power.Flow(slot)
	status := CableStatus{
		Cable: feeder.Cable, Loss: feeder.loss, WorkLeft: feeder.wait, Child: NoID, FullestBus: NoID,
		Working: flow.Live, Bypassed: flow.Live && flow.Bypassed, Flow: flow.Watts, Load: max(flow.Watts, -flow.Watts), Stress: flow.Stress,
	}
	if flow.Transit >= 0 {
		status.FullestBus = feeder.Ends[flow.Transit]
	}
	return status
}

// strainFeeders charges the tick's loss, as the LAN does for its cables. A feeder that trips keeps its figures until the next Evaluate.
func (w *World) strainFeeders() {
	f := &w.feeders
	if f.count > 0 && w.agenda().readsStress {
		w.ledger.PeakStress = max(w.ledger.PeakStress, w.power.PeakStress())
	}
	if f.worn = append(f.worn, w.power.Overloaded()...); len(f.worn) == 0 {
		return
	}
	w.tidyWorn()
	f.overloaded, f.tripped = f.overloaded[:0], f.tripped[:0]
	for i, slot := range f.worn {
		w.spendOnCopy(i)
		w.wear(slot)
	}
	f.worn = slices.DeleteFunc(f.worn, func(slot int32) bool { return w.cables[slot].loss == 0 })
	w.reportCables(Overload, f.overloaded)
	w.reportCables(CableDown, f.tripped)
	for _, slot := range f.tripped {
		w.noteDrop(slot)
		w.joinBusbars(slot)
	}
}

func (w *World) wear(slot int32) {
	feeder, stress := &w.cables[slot], w.power.Flow(slot).Stress
	w.cablePager.touch(slot)
	if stress <= Whole {
		feeder.loss = max(feeder.loss-Whole, 0)
		return
	}
	if feeder.loss == 0 {
		w.feeders.overloaded = append(w.feeders.overloaded, slot)
	}
	if feeder.loss += stress; feeder.loss > LossLimit {
		feeder.loss, w.feeders.tripped = 0, append(w.feeders.tripped, slot)
	}
}

// OverloadedFeeders returns those whose stress is above 100%, in order of their ends.
func (w *World) OverloadedFeeders() (feeders []CableStatus) {
	w.settle()
	for i, slot := range w.power.Overloaded() {
		w.spendOnCopy(i)
		feeders = append(feeders, w.feederStatus(slot))
	}
	return feeders
}

// worstFeeders lists those that have the highest stress, if that is an overload.
func (w *World) worstFeeders() (worst []int32) {
	var peak int64
	for i, slot := range w.power.Overloaded() {
		w.spendOnCopy(i)
		switch stress := w.power.Flow(slot).Stress; {
		case stress > peak:
			peak, worst = stress, append(worst[:0], slot)
		case stress == peak:
			worst = append(worst, slot)
		}
	}
	return worst
}
