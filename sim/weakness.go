package sim

type weaknesses struct {
	revision int64
	found    map[Loss]Weakness
}

// Weakness tries each loss of a kind in turn. A trial is held at the shift's busiest
// hour, with work finished and batteries empty, and runs any cascade to its end.
func (w *World) Weakness(kind Loss) Weakness {
	if w.weaknesses.found == nil || w.weaknesses.revision != w.revision {
		w.weaknesses = weaknesses{w.revision, map[Loss]Weakness{}}
	}
	worst, known := w.weaknesses.found[kind]
	if !known {
		worst = w.state().weakest(kind, w.meter)
		w.weaknesses.found[kind] = worst
	}
	return worst
}
