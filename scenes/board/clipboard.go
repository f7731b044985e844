package board

import (
	"busbar/internal/site/plan"
	"busbar/sim"
)

// clipboard is copied parts, placed about their middle, and the cables between them.
type clipboard struct {
	parts  []sim.Part
	cables []copiedCable
	bounds sim.Box
	turns  int
}

type copiedCable struct {
	sim.Cable
	from, to sim.Tile
}

// CopySelection copies the selected parts that the player could build, and reports whether there were any.
func (h *hand) CopySelection(world *sim.World) bool {
	var copied clipboard
	var tiles []sim.Tile
	taken := map[sim.ID]bool{}
	for _, part := range h.Selection.Parts(world) {
		if h.offers(world, part.Kind) {
			copied.parts, tiles, taken[part.ID] = append(copied.parts, part), append(tiles, part.At), true
		}
	}
	if len(tiles) == 0 {
		return false
	}
	for _, part := range copied.parts {
		for _, cable := range world.CablesOf(part.ID) {
			if cable.Ends[0] == part.ID && taken[cable.Ends[1]] {
				from, to := world.Span(cable.Ends)
				copied.cables = append(copied.cables, copiedCable{cable, from, to})
			}
		}
	}
	bounds := plan.Bounds(tiles)
	copied.bounds = bounds
	centre := sim.Tile{X: (bounds.Min.X + bounds.Max.X) / 2, Y: (bounds.Min.Y + bounds.Max.Y) / 2}
	copied.turn(func(t sim.Tile) sim.Tile { return t.Sub(centre) })
	h.clipboard = copied
	return true
}

// HoldPaste puts what was last copied in the player's hand.
func (h *hand) HoldPaste() {
	if len(h.clipboard.parts) > 0 {
		h.Hold(Tool{Use: Paste})
	}
}

// Turn turns the copy in hand, or else returns the moves that turn an editor's selection.
func (h *hand) Turn(world *sim.World, turn plan.Turn) sim.Batch {
	switch {
	case h.tool.Use == Paste:
		h.clipboard.turn(turn)
	case h.rights == sim.Editor && h.Selection.Len() > 1:
		return plan.Turned(h.Selection.Parts(world), turn)
	}
	return nil
}

func (c *clipboard) turn(turn plan.Turn) {
	for i := range c.parts {
		c.parts[i].At = turn(c.parts[i].At)
	}
	for i, cable := range c.cables {
		c.cables[i].from, c.cables[i].to = turn(cable.from), turn(cable.to)
	}
	c.bounds = sim.BoxOf(turn(c.bounds.Min), turn(c.bounds.Max))
	c.turns++
}

// pasteAt rebuilds the copy. Only an editor's keeps its locks and overrides.
func (c *clipboard) pasteAt(centre sim.Tile, rights sim.Rights) sim.Batch {
	batch := make(sim.Batch, 0, len(c.parts)+len(c.cables))
	for _, part := range c.parts {
		part.At = part.At.Add(centre)
		batch = append(batch, sim.Place{Kind: part.Kind, At: part.At, Uses: part.Uses})
		if part.Name != "" {
			batch = append(batch, sim.Rename{At: part.At, Name: part.Name})
		}
		switch {
		case rights == sim.Editor:
			batch = append(batch, sim.EditPart{Part: part})
		case part.Split || part.Open:
			batch = append(batch, sim.Toggle{At: part.At})
		}
	}
	for _, cable := range c.cables {
		from, to := cable.from.Add(centre), cable.to.Add(centre)
		batch = append(batch, sim.Connect{From: from, To: to, Kind: cable.Kind})
		if rights == sim.Editor && (cable.Locked || cable.Down || cable.Capacity != 0) {
			batch = append(batch, sim.EditCable{From: from, To: to, Locked: cable.Locked, Down: cable.Down, Capacity: cable.Capacity})
		}
	}
	return batch
}
