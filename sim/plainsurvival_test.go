package sim

import "slices"

// PlainWeakness is [World.Weakness] as the rules word it: each loss is made in turn, and its whole cascade run.
func (w *World) PlainWeakness(kind Loss) Weakness {
	trial := newPlainTrial(w.state())
	worst := Weakness{trial.plainSurvivors(nil), Ends{NoID, NoID}, NoID}
	try := func(loss Batch, ends Ends, part ID) {
		if survivors := trial.plainSurvivors(loss); survivors < worst.Survivors {
			worst = Weakness{survivors, ends, part}
		}
	}
	for _, cable := range trial.Cables() {
		if kind == AnyCable {
			try(Batch{setFault{ends: cable.Ends, down: true}}, cable.Ends, NoID)
		}
	}
	for _, part := range trial.Parts() {
		if kind == AnyCarrier && part.Kind.IsCarrier() {
			try(Batch{Remove{part.At}}, Ends{NoID, NoID}, part.ID)
		}
	}
	return worst
}

// FreshWeakness is [World.Weakness] with no answer kept.
func (w *World) FreshWeakness(kind Loss) Weakness {
	w.weaknesses = weaknesses{}
	return w.Weakness(kind)
}

func newPlainTrial(s state) *World {
	s.standing = standing{phase: Running, nextID: s.nextID}
	most := int64(-1)
	for tick := int64(0); tick < min(s.terms.Ticks, 2*TicksPerDay); tick += TicksPerHour / 4 {
		var demand int64
		for _, part := range s.parts {
			demand += s.terms.DemandAt(part.Part, tick)
		}
		if demand > most {
			s.tick, most = tick, demand
		}
	}
	for i := range s.parts {
		s.parts[i].Charge = 0
		if recipes := s.terms.RecipesOf(s.parts[i].Kind); len(recipes) > 0 {
			hungriest := slices.MaxFunc(recipes, func(a, b Recipe) int { return int(a.Draw - b.Draw) })
			s.parts[i].batch = batch{good: hungriest.Output}
		}
	}
	w, err := s.meteredWorld(nil)
	if err != nil {
		panic(err)
	}
	w.supposed = Finished
	return w
}

// plainSurvivors makes a loss, drops the most overloaded cables until none is, counts, and takes it all back.
func (w *World) plainSurvivors(loss Batch) int64 {
	t, err := w.begin(loss, Editor)
	for err == nil {
		drops := w.plainDrops(true)
		if drops == nil && w.terms.Overload == OverloadDrops {
			drops = w.plainDrops(false)
		}
		if drops == nil {
			break
		}
		err = t.all(drops...)
	}
	if err != nil {
		panic(err)
	}
	defer t.rollBack()
	return w.InService()
}

// plainDrops takes down the most overloaded of the feeders, or of the other cables.
func (w *World) plainDrops(feeders bool) (drops Batch) {
	peak := int64(Whole + 1)
	for _, cable := range w.CableStatuses() {
		if cable.Kind.IsFeeder() != feeders || cable.Stress < peak {
			continue
		}
		if cable.Stress > peak {
			peak, drops = cable.Stress, nil
		}
		drops = append(drops, setFault{ends: cable.Ends, down: true})
	}
	return drops
}
