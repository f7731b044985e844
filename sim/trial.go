package sim

import "busbar/sim/internal/lan"

// trial is a copy of a world, on which losses are tried.
type trial struct{ *World }

// newTrial depends only on the board and the terms, so a cached answer is never out of date.
func newTrial(s state, meter Meter) trial {
	s.standing = standing{tick: s.busiestTick(0, min(s.terms.Ticks, 2*TicksPerDay), meter), phase: Running, nextID: s.nextID}
	for i := range s.parts {
		s.parts[i].Charge, s.parts[i].tripped = 0, false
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
	if !w.terms.LAN {
		for i, lost := range losses {
			w.without(lost.Part, func() { count(i, w.InService()) })
		}
		return
	}
	// Power owes nothing to the LAN, so all that a loss does to the LAN is known before its cascade.
	faults, sleepers := make([]lan.Fault, len(losses)), w.sleepers(w.sleeps)
	for i, lost := range losses {
		w.spendOnCopy(i)
		if slot, isCable := w.cableSlot(lost.Ends); isCable {
			faults[i].Cut = []int32{slot}
		} else {
			w.without(lost.Part, func() { faults[i].Flipped = w.flipped(sleepers) })
		}
	}
	w.Evaluate()
	w.lan.Try(faults, count)
}

// without lets look query the board with a pole gone, unless that is NoID.
func (w trial) without(pole ID, look func()) {
	var loss Batch
	if pole != NoID {
		loss = Batch{dropPart{pole}}
	}
	if _, err := w.Preview(loss, Editor, func() { w.Evaluate(); look() }); err != nil {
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
