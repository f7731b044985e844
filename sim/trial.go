package sim

import "busbar/sim/internal/lan"

// trial is a copy of a world, on which losses are tried.
type trial struct{ *World }

// newTrial depends only on the board and the terms, so a cached answer is never out of date.
func newTrial(s state, meter Meter) trial {
	s.standing = standing{tick: s.busiestTick(0, min(s.terms.Ticks, 2*TicksPerDay), meter), phase: Running, nextID: s.nextID}
	for i := range s.parts {
		s.parts[i].Charge, s.parts[i].acted = 0, false
	}
	copied, err := s.meteredWorld(meter)
	if err != nil {
		panic("sim: a world's own state does not build: " + err.Error())
	}
	copied.supposed = Finished
	w := trial{copied}
	w.loadMachines()
	w.Evaluate()
	w.tiePoE()
	return w
}

// loadMachines gives every machine a batch, so that a loss is tried under the full load.
// It is of the hungriest recipe, or a free change to another on the last tick would ease the trial.
func (w trial) loadMachines() {
	for i, slot := range w.machines() {
		w.spendOnCopy(i)
		part := &w.parts[slot]
		if recipe := w.factory.book.hungriest(&part.Part); recipe != nil && recipe.Output != part.batch.good {
			w.hold(slot, batch{good: recipe.Output})
			w.edited = true
		}
	}
}

// tiePoE has each part that is fed over its cable sleep when a cascade drops that.
func (w trial) tiePoE() {
	for slot := range int32(len(w.parts)) {
		if w.parts[slot].fed && w.supplyReaches(slot) {
			_, link := w.lan.FirstLink(slot)
			w.lan.Tie(slot, link)
		}
	}
}

// busiestTick is the first quarter of an hour, from one tick until before another, on which the sum of [Terms.DemandAt] is highest.
func (s *state) busiestTick(from, until int64, meter Meter) (busiest int64) {
	const step = TicksPerHour / 4
	type device struct {
		habit int32
		fixed int64
	}
	var devices []device
	var habits habits
	for _, part := range s.parts {
		if part.Kind.IsDevice() {
			devices = append(devices, device{habits.admit(habitOf(s.terms.Seed, part.Part)), part.Demand.Or(0)})
		}
	}
	most := int64(-1)
	for tick := from; tick < until; tick += step {
		spend(meter, 1+len(devices)/1024+len(s.terms.Events)/256)
		habits.fill(&s.terms, tick)
		scale, _ := s.terms.Scales(tick)
		var demand int64
		for _, d := range devices {
			demand += (d.fixed + habits[d.habit]) * scale / Whole
		}
		if demand > most {
			busiest, most = tick, demand
		}
	}
	return busiest
}

// losses lists the loss of nothing, and then those of a kind in order, with no survivors counted yet.
func (w trial) losses(kind Loss) []Weakness {
	losses := []Weakness{{Ends: Ends{NoID, NoID}, Part: NoID}}
	// The slots are in order, since the copy has just been built.
	if kind == AnyCable {
		for slot := range w.cables {
			w.spendOnCopy(slot)
			losses = append(losses, Weakness{Ends: w.cables[slot].Ends, Part: NoID})
		}
		return losses
	}
	for slot := range w.parts {
		if part := &w.parts[slot]; part.Kind.IsCarrier() {
			losses = append(losses, Weakness{Ends: Ends{NoID, NoID}, Part: part.ID})
		}
	}
	return losses
}

// try counts the survivors of some losses, and calls counted for each.
func (w trial) try(losses []Weakness, counted func()) {
	count := func(i int, survivors int64) {
		losses[i].Survivors = survivors
		counted()
	}
	outages := make([]Outage, len(losses))
	for i, lost := range losses {
		outages[i] = Outage{lost.Part, lost.Ends}
	}
	w.tryOutages(outages, w.sleepers(w.sleeps), w.without, count)
}

// tryOutages counts the survivors of each outage and its cascade. lose lets its caller look at the board with a part lost.
//
// Power owes nothing to the LAN, so its feeders trip first, and all that an outage does to the LAN is known before the cascade there.
func (w trial) tryOutages(outages []Outage, sleepers []sleeper, lose func(ID, func()), count func(i int, survivors int64)) {
	faults := make([]lan.Fault, len(outages))
	var flippedAnyway []int32
	w.tripping(nil, func() { flippedAnyway = w.flipped(sleepers) })
	for i, outage := range outages {
		w.spendOnCopy(i)
		look := func() {
			if w.terms.LAN {
				faults[i].Flipped = w.flipped(sleepers)
			} else {
				count(i, w.InService())
			}
		}
		switch slot, isCable := w.cableSlot(outage.Ends); {
		case !isCable:
			lose(outage.Part, func() { w.tripping(nil, look) })
		case w.isFeeder(slot):
			w.tripping([]int32{slot}, look)
		default:
			faults[i] = lan.Fault{Cut: []int32{slot}, Flipped: flippedAnyway}
		}
	}
	if w.Evaluate(); w.terms.LAN {
		w.lan.Try(faults, count)
	}
}

// tripping lets look query the board with some feeders down, and all that trip after them.
func (w trial) tripping(first []int32, look func()) {
	var tripped []cableState
	trip := func(slots []int32) {
		for _, slot := range slots {
			tripped = append(tripped, w.cableIn(slot))
			w.drop(slot)
		}
		w.Evaluate()
	}
	trip(first)
	for worst := w.worstFeeders(); len(worst) > 0; worst = w.worstFeeders() {
		trip(worst)
	}
	look()
	for _, cable := range tripped {
		slot, _ := w.cableSlot(cable.Ends)
		w.replaceCable(slot, cable)
	}
	if len(tripped) > 0 {
		w.Evaluate()
		w.forgetSettled()
	}
}

// without lets look query the board with a pole or a busbar gone, unless that is NoID.
func (w trial) without(pole ID, look func()) {
	var loss Batch
	for _, feeder := range w.CablesOf(pole) {
		loss = append(loss, dropCable{feeder.Ends})
	}
	if pole != NoID {
		loss = append(loss, dropPart{pole})
	}
	if _, err := w.Preview(loss, Editor, look); err != nil {
		panic("sim: a trial loss was refused: " + err.Error())
	}
}

// sleeper is a LAN part that a loss could put to sleep.
type sleeper struct {
	slot  int32
	awake bool
}

func (w trial) sleepers(could func(Kind) bool) (sleepers []sleeper) {
	for slot := range int32(len(w.parts)) {
		if could(w.parts[slot].Kind) {
			sleepers = append(sleepers, sleeper{slot, w.lan.Awake(slot)})
		}
	}
	return sleepers
}

// flipped lists the sleepers that have since woken or fallen asleep.
func (w trial) flipped(sleepers []sleeper) (slots []int32) {
	w.spend(len(sleepers) / 512)
	for _, was := range sleepers {
		if w.lan.Awake(was.slot) != was.awake {
			slots = append(slots, was.slot)
		}
	}
	return slots
}
