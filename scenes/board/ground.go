package board

import "busbar/sim"

// Ground is a box that was marked out, or an empty tile that was clicked.
type Ground struct {
	Tool Tool
	sim.Box
}

// Ground returns what was done to the ground in the last Frame, if anything.
func (b *Board) Ground() (Ground, bool) {
	if b.ground == nil {
		return Ground{}, false
	}
	return *b.ground, true
}

// Highlight outlines an area on the next Frame.
func (b *Board) Highlight(area sim.Box) { b.highlights = append(b.highlights, area) }
