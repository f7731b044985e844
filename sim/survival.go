package sim

import "slices"

// maxSurvivalParts is the most parts on a board whose goals ask it to survive
// a loss, since every loss is tried in turn.
const maxSurvivalParts = 1000

// Weakness is the one loss that a site would suffer most from.
type Weakness struct {
	// Survivors is the devices still in service once all has settled.
	Survivors int64
	// Ends is the cable, or Part the pole. Both are NoID if no loss costs a device.
	Ends Ends
	Part ID
}

type weaknesses struct {
	revision int64
	found    map[GoalKind]Weakness
}

// Weakness tries the loss of each cable, for SurviveCut, or of each pole, pylon,
// substation and breaker, for SurvivePole. A trial is held at the shift's busiest
// hour, with work finished and batteries empty, and runs any cascade to its end.
func (w *World) Weakness(kind GoalKind) Weakness {
	if w.weaknesses.found == nil || w.weaknesses.revision != w.revision {
		w.weaknesses = weaknesses{w.revision, map[GoalKind]Weakness{}}
	}
	worst, known := w.weaknesses.found[kind]
	if known {
		return worst
	}
	trial := w.trialWorld()
	worst = Weakness{trial.survivors(nil), Ends{NoID, NoID}, NoID}
	losses := trial.losses(kind)
	for i, lost := range losses {
		if lost.Survivors = trial.survivors(lost.batch()); lost.Survivors < worst.Survivors {
			worst = lost
		}
		if w.meter != nil {
			w.meter.Reach(i+1, len(losses))
		}
	}
	w.weaknesses.found[kind] = worst
	return worst
}

// losses lists what a kind of goal tries, with no survivors counted yet.
func (w *World) losses(kind GoalKind) (losses []Weakness) {
	if kind == SurviveCut {
		for _, cable := range w.Cables() {
			losses = append(losses, Weakness{Ends: cable.Ends, Part: NoID})
		}
		return losses
	}
	for _, part := range w.Parts() {
		if specs[part.Kind].family == carriers {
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

// trialWorld depends only on the board and the terms, so a cached answer is never out of date.
func (w *World) trialWorld() *World {
	s := w.state()
	s.standing = standing{tick: w.busiestTick(), phase: Running, nextID: w.nextID}
	for i := range s.parts {
		s.parts[i].Charge = 0
	}
	trial, err := s.meteredWorld(w.meter)
	if err != nil {
		panic("sim: a world's own state does not build: " + err.Error())
	}
	trial.supposed = Finished
	return trial
}

func (w *World) busiestTick() (busiest int64) {
	const step = TicksPerHour / 4
	parts, most := w.Parts(), int64(-1)
	for tick := int64(0); tick < min(w.terms.Ticks, 2*TicksPerDay); tick += step {
		w.spend(len(parts))
		var demand int64
		for _, part := range parts {
			demand += w.terms.DemandAt(part, tick)
		}
		if demand > most {
			busiest, most = tick, demand
		}
	}
	return busiest
}

// survivors makes a loss, drops the most overloaded cables until none is, counts, and takes it all back.
func (w *World) survivors(loss Batch) int64 {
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

func (t *Terms) asksFor(kinds ...GoalKind) bool {
	asks := func(goal Goal) bool { return slices.Contains(kinds, goal.Kind) }
	return slices.ContainsFunc(t.Goals, asks) || slices.ContainsFunc(t.Challenges, asks)
}
