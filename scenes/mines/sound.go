package mines

import (
	"busbar/internal/kit/sound"
	"busbar/internal/minefield"
	"busbar/sim/mines"
)

// cueOf is the sound of the move that has just changed some cells.
func (t *Table) cueOf(changed []int) sound.Cue {
	const flood = 5 // cells
	switch face := t.Look(changed[0]).Face; {
	case t.State() == mines.Won:
		return sound.Win
	case t.State() == mines.Lost:
		return sound.Blast
	case face == minefield.Flagged:
		return sound.Flag
	case face == minefield.Closed:
		return sound.Unflag
	case len(changed) >= flood:
		return sound.Flood
	default:
		return sound.Open
	}
}
