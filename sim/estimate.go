package sim

import "busbar/sim/internal/power"

// PlacingEffort is a floor under the effort of [NewWorldMetered].
func (l *Level) PlacingEffort() int64 {
	return int64(len(l.Parts))*int64(1+l.wallEffort(tilesPerEffort)) + int64(len(l.Cables))*int64(1+l.wallEffort(boxesPerEffort))
}

// CrowdEffort is about the effort of linking the parts that reach far, in the first [World.Evaluate].
func (l *Level) CrowdEffort(meter Meter) int64 {
	const far, squaresInCircle = 8, 3
	type square struct{ reach, x, y int32 }
	crowds := map[square]int64{}
	var neighbours int64
	for i, part := range l.Parts {
		if i%copiesPerEffort == 0 {
			spend(meter, 1)
		}
		if part.Kind >= KindCount || specs[part.Kind].Reach < far {
			continue
		}
		reach := specs[part.Kind].Reach
		in := square{reach, part.At.X / reach, part.At.Y / reach}
		neighbours += 2 * squaresInCircle * crowds[in] // it has them, and they have it
		crowds[in]++
	}
	return neighbours / power.NeighboursPerEffort
}

// MostEdits is the most parts and cables that a batch, or its inverse, has to remember. One move may shift many.
func (w *World) MostEdits(batch Batch) (edits int) {
	for _, move := range batch {
		switch m := move.(type) {
		case Relocate:
			edits += min(len(m.Tiles)*(1+MaxPorts), len(w.parts)+len(w.cables)+len(batch))
		case shiftParts:
			edits += len(m.waits)
		case asFound:
			edits += len(m.spans)
		default:
			edits++
		}
	}
	return edits
}
