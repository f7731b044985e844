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
	none := Ends{NoID, NoID}
	worst = Weakness{trial.survivors(nil), none, NoID}
	try := func(loss Move, ends Ends, part ID) {
		if survivors := trial.survivors(Batch{loss}); survivors < worst.Survivors {
			worst = Weakness{survivors, ends, part}
		}
	}
	if kind == SurviveCut {
		for _, cable := range trial.Cables() {
			try(dropCable{cable.Ends}, cable.Ends, NoID)
		}
	} else {
		for _, part := range trial.Parts() {
			if specs[part.Kind].family == carriers {
				try(dropPart{part.ID}, none, part.ID)
			}
		}
	}
	w.weaknesses.found[kind] = worst
	return worst
}

// trialWorld depends only on the board and the terms, so a cached answer is never out of date.
func (w *World) trialWorld() *World {
	s := w.state()
	s.standing = standing{tick: w.busiestTick(), phase: Running, nextID: w.nextID}
	for i := range s.parts {
		s.parts[i].Charge = 0
	}
	trial, err := s.world()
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
