package sim

// ForgetSolutions takes the level's solutions out of its terms. No rule reads them, so only the snapshot changes.
func (w *World) ForgetSolutions() { w.terms.Solution, w.terms.SecondSolution = nil, nil }
