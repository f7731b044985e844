package board

import (
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Library is where the player's blueprints are kept. A blueprint is a [plan.Excerpt].
type Library interface {
	// Keep stores one, and lets the player name it.
	Keep(*sim.Level)
	// Browse lists them, and gives the one that is chosen to HoldBlueprint.
	Browse()
}

func (h *hand) browseBlueprints() {
	h.dialog = noDialog
	h.Library.Browse()
}

func (h *hand) keepBlueprint(world *sim.World) {
	blueprint := plan.Excerpt(world, h.Selection.Parts(world))
	for i := range blueprint.Cables {
		blueprint.Cables[i].Down = false // a fault is no part of a design
	}
	h.Library.Keep(blueprint)
}

// HoldBlueprint puts one in the player's hand on the next frame, as if it had been copied.
func (h *hand) HoldBlueprint(blueprint *sim.Level) { h.blueprint = blueprint }

func (h *hand) takeBlueprint(f *ui.Frame, world *sim.World) {
	if h.blueprint == nil {
		return
	}
	all, taken := len(h.blueprint.Parts), h.copy(h.blueprint, world)
	if h.blueprint = nil; taken > 0 {
		h.HoldPaste()
	}
	if taken < all {
		h.toast.Show(f, look.Warning, look.Yellow, f.Count("blueprint.not-offered", int64(all-taken)))
	}
}
