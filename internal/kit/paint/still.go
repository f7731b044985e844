package paint

import "slices"

// Still is a copy of a frame's shapes, to tell whether the next frame needs drawing.
type Still struct{ runs []Run }

// Retake copies a frame, and reports whether it looks any different from the last.
// A picture counts as changed until its Changes are taken.
func (s *Still) Retake(runs []Run) (changed bool) {
	changed = len(runs) != len(s.runs)
	s.runs = slices.Grow(s.runs[:0], len(runs))[:len(runs)]
	for i, run := range runs {
		kept := &s.runs[i]
		if run.Clip != kept.Clip || run.Picture != kept.Picture || !slices.Equal(run.Shapes, kept.Shapes) {
			kept.Clip, kept.Picture, kept.Shapes = run.Clip, run.Picture, append(kept.Shapes[:0], run.Shapes...)
			changed = true
		}
		changed = changed || run.Shows() && !run.Picture.changed.Empty()
	}
	return changed
}

// Shows reports whether a run has anything to draw.
func (r *Run) Shows() bool { return len(r.Shapes) > 0 && !r.Clip.Empty() }
