package board

import (
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/site/history"
	"busbar/sim"
)

// Sound plays what became of one of the player's gestures.
func Sound(f *ui.Frame, outcome history.Outcome) {
	switch {
	case outcome.Err != nil:
		f.Play(sound.Refuse)
	case outcome.Action == history.Undo:
		f.Play(sound.Undo)
	case outcome.Action == history.Redo:
		f.Play(sound.Redo)
	case len(outcome.Batch) > 0:
		f.Play(CueOf(outcome.Batch))
	}
}

// CueOf is the one sound of a gesture, however large. It is that of the last
// move, since those before it only clear the way. The batch must not be empty.
func CueOf(batch sim.Batch) sound.Cue {
	for len(batch) > 1 { // a name or a setting only finishes what has just been built
		_, names := batch[len(batch)-1].(sim.Rename)
		if _, sets := batch[len(batch)-1].(sim.Automate); !names && !sets {
			break
		}
		batch = batch[:len(batch)-1]
	}
	switch batch[len(batch)-1].(type) {
	case sim.Place, sim.Replace, sim.Relocate, sim.Rearrange:
		return sound.Place
	case sim.Connect, sim.Recable:
		return sound.Cable
	case sim.Remove, sim.Disconnect:
		return sound.Remove
	case sim.Repair:
		return sound.Repair
	case sim.Start, sim.Choose:
		return sound.Start
	case sim.Toggle, sim.Rename, sim.Use, sim.Automate, sim.Make, sim.Amend, sim.EditPart, sim.EditCable:
		return sound.Toggle
	default: // another player's undo or redo, whose moves are opaque
		return sound.Undo
	}
}
