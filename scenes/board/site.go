package board

import (
	"busbar/internal/site/history"
	"busbar/sim"
)

// Site is a world and the way to change it: a history for a player alone, and a server's copy in co-op.
type Site interface {
	// World may be another from one frame to the next.
	World() *sim.World
	// Past is what has happened so far.
	Past() []sim.Event
	// Laid is the cables that were lately laid or mended, the latest last.
	Laid() []sim.Ends

	Submit(sim.Batch)
	Undo()
	Redo()
	CanUndo() bool
	CanRedo() bool
	// Outcomes returns, once, the results of the three above.
	Outcomes() []history.Outcome
}
