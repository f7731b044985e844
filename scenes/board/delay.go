package board

import (
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// Pending is the player's batches that are yet to be made, here or by a server, the oldest first.
func (h *hand) Pending() []sim.Batch {
	return slices.Concat(h.Company.Pending(), h.Understudy.Pending())
}

// drawDelay says that a move or a rewind is being worked out, once that has taken a while.
func (h *hand) drawDelay(f *ui.Frame, focus geom.Rect) {
	if !h.Understudy.Late() || !f.Overdue("board/delay") {
		return
	}
	text := f.Say("work.pending")
	plate := geom.Around(focus.At(0.5, 0.5), f.Width(text, ui.Strong)+64, 58)
	f.Plate(plate, ui.Corner, look.Panel, look.Wall)
	inside := plate.Inset(16, 12)
	f.ProgressBar(inside.CutBottom(5), h.Understudy)
	f.Label(text, inside.CutTop(20), ui.Strong.Centred())
}
