package sim

// maxSurvivalParts is the most parts on a board whose goals ask it to survive
// a loss, since every loss is tried in turn.
const maxSurvivalParts = 1000

// Loss is the failure of any one of some parts or cables.
type Loss uint8

// The losses that a goal can ask a site to survive.
const (
	NoLoss Loss = iota
	AnyCable
	// AnyCarrier is any pole, pylon, substation or breaker.
	AnyCarrier
)

// Weakness is the one loss that a site would suffer most from.
type Weakness struct {
	// Survivors is the devices still in service once all has settled.
	Survivors int64
	// Ends is the cable, or Part the pole. Both are NoID if no loss costs a device.
	Ends Ends
	Part ID
}

// weakest tries each loss of a kind in turn. The meter may be nil.
func (s state) weakest(kind Loss, meter Meter) (worst Weakness) {
	trial := newTrial(s, meter)
	worst = Weakness{trial.survivors(nil), Ends{NoID, NoID}, NoID}
	losses := trial.losses(kind)
	for i, lost := range losses {
		if lost.Survivors = trial.survivors(lost.batch()); lost.Survivors < worst.Survivors {
			worst = lost
		}
		if meter != nil {
			meter.Reach(i+1, len(losses))
		}
	}
	return worst
}

// trial is a copy of a world, on which losses are tried.
type trial struct{ *World }

// losses lists those of a kind, with no survivors counted yet.
func (w trial) losses(kind Loss) (losses []Weakness) {
	if kind == AnyCable {
		for _, cable := range w.Cables() {
			losses = append(losses, Weakness{Ends: cable.Ends, Part: NoID})
		}
		return losses
	}
	for _, part := range w.Parts() {
		if part.Kind.IsCarrier() {
			losses = append(losses, Weakness{Ends: Ends{NoID, NoID}, Part: part.ID})
		}
	}
	return losses
}

func (lost Weakness) batch() Batch {
	if lost.Part == NoID {
		return Batch{dropCable{lost.Ends}}
	}
	return Batch{dropPart{lost.Part}}
}

// newTrial depends only on the board and the terms, so a cached answer is never out of date.
func newTrial(s state, meter Meter) trial {
	s.standing = standing{tick: s.busiestTick(meter), phase: Running, nextID: s.nextID}
	for i := range s.parts {
		s.parts[i].Charge = 0
	}
	copied, err := s.meteredWorld(meter)
	if err != nil {
		panic("sim: a world's own state does not build: " + err.Error())
	}
	copied.supposed = Finished
	return trial{copied}
}

func (s *state) busiestTick(meter Meter) (busiest int64) {
	const step = TicksPerHour / 4
	most := int64(-1)
	for tick := int64(0); tick < min(s.terms.Ticks, 2*TicksPerDay); tick += step {
		spend(meter, len(s.parts))
		var demand int64
		for _, part := range s.parts {
			demand += s.terms.DemandAt(part.Part, tick)
		}
		if demand > most {
			busiest, most = tick, demand
		}
	}
	return busiest
}

// survivors makes a loss, drops the most overloaded cables until none is, counts, and takes it all back.
func (w trial) survivors(loss Batch) int64 {
	t, err := w.begin(loss, Editor)
	for err == nil {
		w.spend(len(w.parts) + len(w.cables))
		w.Evaluate()
		peak := w.lan.PeakStress()
		if peak <= Whole {
			break
		}
		var drops Batch
		for slot := range int32(len(w.cables)) {
			if w.lan.Stress(slot) == peak {
				drops = append(drops, dropCable{w.cables[slot].Ends})
			}
		}
		err = t.all(drops...)
	}
	if err != nil {
		panic("sim: a trial loss was refused: " + err.Error())
	}
	defer t.rollBack()
	return w.InService()
}
