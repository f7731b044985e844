package host

import (
	"slices"

	"busbar/internal/site/history"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// rebase returns a step's moves, with amendments that change only what they changed of the terms that they were made from.
// An amendment holds all the terms, so as it stands it would silently take back one that its maker had not seen.
// It fails if a rival has changed the same setting, or has changed any and there is no base to tell by.
func (s *session) rebase(entry history.Entry, step history.Step, encodedBase []byte) (sim.Batch, bool) {
	if plan.LastTerms(step.Batch) == nil {
		return step.Batch, true
	}
	given, _ := sim.DecodeBatch(encodedBase)
	base, rivalled := plan.LastTerms(given), s.rivals.amender(entry.Player, step.Since) != 0
	if entry.Action != history.Do && rivalled {
		base = s.baseOf(step)
	}
	if base == nil {
		return step.Batch, !rivalled
	}
	batch := slices.Clone(step.Batch)
	for i, move := range batch {
		if amend, ok := move.(sim.Amend); ok {
			if amend.Terms, ok = plan.MergeTerms(base, &amend.Terms, s.shift.World().Terms()); !ok {
				return nil, false
			}
			batch[i] = amend
		}
	}
	return batch, true
}

// baseOf is the terms as the gesture that a step takes back had left them. Only an editor
// amends, and an editor never rewinds, so its gestures and its log count alike.
func (s *session) baseOf(step history.Step) *sim.Terms {
	log := s.shift.Log()
	if at := len(log) - 1 - int(s.shift.Gestures()-step.Since); at >= 0 && at < len(log) {
		return plan.LastTerms(log[at].Batch)
	}
	return nil
}
