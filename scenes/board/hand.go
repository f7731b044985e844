package board

import (
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/scenes/board/render"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// hand is what the player holds, points at and has selected. The rest of the package is ways of changing it.
type hand struct {
	Selection plan.Selection
	Layer     render.Layer
	Company   Company
	// Library is nil where there are no blueprints.
	Library Library
	// Understudy answers the questions that may be slow, and knows what changes are under way.
	Understudy *understudy.Understudy
	// Ringed, unless nil, is the tile that a prompt asks to have built on. A finger anywhere in its ring means it.
	Ringed *sim.Tile

	rights    sim.Rights
	tool      Tool
	clipboard clipboard
	// blueprint has been chosen, and is not on the clipboard yet.
	blueprint *sim.Level
	gesture   gesture
	cursor    cursor
	menu      menu
	hover     plan.Target
	ghost     ghost
	forecast  understudy.Question[struct{}, outlook]
	// group is on the shelf that is open, and shelfTurned is whether that was chosen since the tool was.
	group       group
	shelfTurned bool
	// uses is what each kind of device is placed with.
	uses   [sim.KindCount]sim.Services
	dialog dialog
	toast  ui.Toast
	// built is the tile of the last thing built, for as long as the pointer stays on it.
	built     *sim.Tile
	suggested sim.Batch
	ground    *Ground
}

// attention is what the picture needs to know of the hand.
func (h *hand) attention(world *sim.World) *render.Attention {
	g, use := &h.ghost, h.tool.Use
	ghost := render.Ghost{
		Batch: g.batch, Forecast: g.forecast, Extent: g.extent, From: g.intent.from, To: g.intent.to, Cable: h.cableAt(world, g.intent.from),
		Suggested: h.suggested, Pending: h.Pending(), Joins: g.joining.Grids, Overloaded: g.harm.overloaded,
	}
	switch kind := g.intent.gesture; {
	case kind == boxing:
		ghost.Outline = render.FilledBox
	case kind <= clicking && g.intent.tool.Use == Mark:
		ghost.Outline = render.OneTile
	case kind == wiring && g.batch == nil:
		ghost.Outline = render.LooseCable
	}
	if h.gesture.latched && h.gesture.kind != gathering {
		ghost.Anchor = &h.gesture.from
	}
	return &render.Attention{
		Layer: h.Layer, Selection: &h.Selection, Hover: h.hover, Editing: h.rights == sim.Editor, Busy: h.Busy(), Ghost: ghost,
		EmptyHanded: use == Select, Laying: use == Lay, Building: use == Build, Part: h.tool.Part, Wiring: h.cabling(),
	}
}

// cableKind is the cable in hand, or with an empty hand the thinnest on offer.
func (h *hand) cableKind(world *sim.World) sim.CableKind {
	if h.tool.Use != Lay && h.rights == sim.Player {
		return world.Terms().PlainCable()
	}
	return h.tool.Cable
}

// cableAt is what a drag from a tile would lay.
func (h *hand) cableAt(world *sim.World, from sim.Tile) sim.CableKind {
	return plan.Suited(world, from, h.cableKind(world))
}

// Cancel drops the menu, the gesture, the tool or the selection, and reports whether there was any.
func (h *hand) Cancel() bool {
	switch {
	case h.menu.open:
		h.menu.open = false
	case h.gesture.kind != idle:
		h.gesture = gesture{}
	case h.tool != Tool{}:
		h.Hold(Tool{})
	case !h.Selection.IsEmpty():
		h.Selection.Set(plan.Target{})
	default:
		return false
	}
	return true
}
