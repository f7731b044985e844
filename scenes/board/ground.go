package board

import "busbar/sim"

// Ground is a box that was marked out, or an empty tile that was clicked.
type Ground struct {
	Tool Tool
	sim.Box
}

// Ground returns what was done to the ground in the last Frame, if anything.
func (h *hand) Ground() (Ground, bool) {
	if h.ground == nil {
		return Ground{}, false
	}
	return *h.ground, true
}
