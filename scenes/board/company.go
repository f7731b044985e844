package board

import (
	"busbar/internal/kit/ui"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// Company is whoever else is on a site, and what the player may do among them.
type Company interface {
	// Hosts reports whether the player controls time, and Builds whether they are more than a spectator.
	Hosts() bool
	Builds() bool
	// Pending is the player's batches that are still on their way, the oldest first.
	Pending() []sim.Batch
	// Frame draws over a board, and takes what it needs off the layout's Side, which may be all of it.
	Frame(*ui.Frame, *Board, *hud.Layout)
	// Cancel closes whatever it has open, and reports whether there was anything.
	Cancel() bool
}

// Alone is no company.
type Alone struct{}

// Hosts implements Company.
func (Alone) Hosts() bool { return true }

// Builds implements Company.
func (Alone) Builds() bool { return true }

// Pending implements Company.
func (Alone) Pending() []sim.Batch { return nil }

// Frame implements Company.
func (Alone) Frame(*ui.Frame, *Board, *hud.Layout) {}

// Cancel implements Company.
func (Alone) Cancel() bool { return false }

// Audience is a player alone who is watching a replay.
type Audience struct{ Alone }

// Builds implements Company.
func (Audience) Builds() bool { return false }

// WhyNoBuilding is the key of what to tell a player who may not build.
func (h *hand) WhyNoBuilding() string {
	if _, previewing := h.Company.(Onlooker); previewing {
		return "whatif.no-building"
	}
	if h.Company == (Audience{}) {
		return "replay.watching"
	}
	return "refused.spectating"
}

// Wiring returns where the cable that is being dragged begins.
func (h *hand) Wiring() (from sim.Tile, ok bool) {
	if h.gesture.kind != wiring {
		return from, false
	}
	return h.gesture.from, true
}

// IfBuilder draws controls that change the site. For a spectator they are faint, and take no input.
func (h *hand) IfBuilder(f *ui.Frame, draw func()) {
	if h.Company.Builds() {
		draw()
	} else {
		f.Inert(func() { f.Faded(0.45, draw) })
	}
}
