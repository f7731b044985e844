package sim

// weaknesses is what trials have found on one revision of a board. Its frozen copies share the map.
type weaknesses struct {
	revision int64
	found    map[Loss]Weakness
}

func (w *World) knownWeaknesses() map[Loss]Weakness {
	if w.weaknesses.found == nil || w.weaknesses.revision != w.revision {
		w.weaknesses = weaknesses{w.revision, map[Loss]Weakness{}}
	}
	return w.weaknesses.found
}

// Weakness tries each loss of a kind in turn. A trial is held at the shift's busiest
// hour, with work finished, every machine at work, and batteries and UPSes empty. It runs any cascade to its end.
func (w *World) Weakness(kind Loss) Weakness {
	if worst, known := w.knownWeaknesses()[kind]; known {
		return worst
	}
	return w.Freeze().Weakness(kind, w.meter)
}

// Weakness is [World.Weakness]. The world learns the answer too, if its board has not changed since.
func (f *Frozen) Weakness(kind Loss, meter Meter) Weakness {
	worst, known := f.weaknesses[kind]
	if !known {
		worst = f.state(meter).weakest(kind, meter)
		f.weaknesses[kind] = worst
	}
	return worst
}

// tryLosses holds the trials that the stars depend on, so that they are part of the last tick's work.
func (w *World) tryLosses() {
	for _, goal := range w.terms.Challenges {
		if loss := goalSpecs[goal.Kind].Survives; loss != NoLoss {
			w.Weakness(loss)
		}
	}
}
