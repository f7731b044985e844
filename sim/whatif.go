package sim

import "slices"

// Outage is a part or a cable that is supposed to have failed. Whichever it is not is NoID.
type Outage struct {
	Part ID
	Ends Ends
}

// PartOut is the outage of a part.
func PartOut(id ID) Outage { return Outage{id, Ends{NoID, NoID}} }

// CableOut is the outage of a cable.
func CableOut(ends Ends) Outage { return Outage{NoID, ends} }

// WhatIf builds the world as it would stand on a coming tick, if nobody made a move and no cable wore out until then.
// Events have happened, batteries have filled and drained, the factory has run, and all work and booting is done.
//
// Any outages then begin, with every machine at work, and the cascade of overloads runs to its end, among the feeders first. The events are those of the cables that went down.
// The world is for looking at, and keeps no meter.
func (f *Frozen) WhatIf(tick int64, outages []Outage, meter Meter) (*World, []Event) {
	w := f.ahead(tick, meter)
	if len(outages) > 0 {
		w.loadMachines()
		w.suffer(outages)
		w.cascade()
	}
	w.SetMeter(nil)
	return w.World, slices.DeleteFunc(w.events, func(event Event) bool { return event.What != CableDown })
}

func (f *Frozen) ahead(tick int64, meter Meter) trial {
	w := trial{f.Thaw(meter)}
	if w.weaknesses = (weaknesses{}); w.terms.Ticks > 0 {
		tick = min(tick, w.terms.Ticks-1)
	}
	w.finishWork()
	for w.fireEvents(); w.tick < tick; w.fireEvents() {
		w.coast(tick)
	}
	w.finishWork() // of what has arrived
	if w.phase == Planning && w.tick > 0 {
		w.phase = Running
	}
	w.evaluated = false
	w.Evaluate()
	return w
}

func (w trial) finishWork() {
	for slot := range int32(len(w.parts)) {
		w.spendOnCopy(int(slot))
		if part := &w.parts[slot]; part.used && part.wait > 0 {
			part.wait, part.boot = 0, 0
			w.replacePart(slot, w.partIn(slot))
		} else if part.boot > 0 && w.tick > 0 { // the first tick waives it, and a copy of the world relies on its being there
			part.boot = 0
			w.unsettle(slot)
		}
	}
	for slot := range int32(len(w.cables)) {
		if cable := &w.cables[slot]; cable.used && cable.wait > 0 {
			cable.wait = 0
			w.replaceCable(slot, w.cableIn(slot))
		}
	}
}

// coast moves the clock towards a tick, as far as the next event. Of all else, only batteries, the factory and some automatic parts remember the time between.
func (w trial) coast(towards int64) {
	until := min(towards, w.agenda().until)
	w.followFailures()
	w.shareOutPoE()
	var step func()
	switch {
	case w.terms.HasFactory() && (len(w.machines()) > 0 || w.goods.stock != Amounts{}):
		step = w.stepFactory
	case w.remembers() || slices.ContainsFunc(storingKinds, func(kind Kind) bool { return w.census[kind] > 0 }):
		step = w.stepPower
	}
	for fired := len(w.events); step != nil && w.tick < until; w.tick++ {
		step()
		w.events = w.events[:fired]
	}
	w.tick = until
}

// stepFactory runs all of a tick that the factory depends on.
func (w trial) stepFactory() {
	w.derive()
	w.runFactory()
	if w.terms.Power {
		w.advanceAutomatic()
		w.power.Advance()
	}
	w.boot()
}

// stepPower runs the grids alone, which is far quicker.
func (w trial) stepPower() {
	w.spend(1)
	w.evaluatePower()
	w.advanceAutomatic()
	w.power.Advance()
}

var storingKinds = KindsThat(Kind.Stores)

// suffer fails parts by events of the level, so that every query and copy of the world knows of them.
func (w trial) suffer(outages []Outage) {
	terms := w.terms
	terms.Events = slices.Clone(terms.Events)
	for _, outage := range outages {
		if slot, ok := w.cableSlot(outage.Ends); ok && !w.cables[slot].Down {
			w.events = append(w.events, Event{Tick: w.tick, What: CableDown, Ends: outage.Ends, Part: NoID, Cut: true})
			w.drop(slot)
		} else if _, ok := w.slotByID[outage.Part]; ok {
			terms.Events = append(terms.Events, Scheduled{Tick: min(w.tick, MaxTicks), What: PartFails, Part: outage.Part})
		}
	}
	terms.Events = terms.Events[max(len(terms.Events)-MaxAreas, 0):] // or a copy would not build
	w.setTerms(terms)
}

func (w trial) drop(slot int32) {
	cable := w.cableIn(slot)
	cable.Down, cable.loss = true, 0
	w.replaceCable(slot, cable)
}

func (w trial) cascade() {
	for {
		w.Evaluate()
		worst := w.worstFeeders()
		if len(worst) == 0 {
			worst = w.lan.MostOverloaded()
		}
		if len(worst) == 0 {
			return
		}
		w.reportCables(CableDown, worst)
		for _, slot := range worst {
			w.drop(slot)
		}
	}
}
