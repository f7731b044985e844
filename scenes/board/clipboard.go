package board

import "busbar/sim"

// clipboard is copied parts, placed about their middle, and the cables between them.
type clipboard struct {
	parts  []sim.Part
	cables []sim.Connect
}

// CopySelection copies the selected parts that the player could build, and reports whether there were any.
func (b *Board) CopySelection(world *sim.World) bool {
	var copied clipboard
	var bounds sim.Box
	taken := map[sim.ID]bool{}
	for _, part := range b.Selection.Parts(world) {
		if !b.offers(world, part.Kind) {
			continue
		}
		if len(taken) == 0 {
			bounds = sim.BoxOf(part.At, part.At)
		}
		copied.parts, taken[part.ID], bounds = append(copied.parts, part), true, bounds.Join(part.At)
	}
	if len(taken) == 0 {
		return false
	}
	centre := sim.Tile{X: (bounds.Min.X + bounds.Max.X) / 2, Y: (bounds.Min.Y + bounds.Max.Y) / 2}
	for i, part := range copied.parts {
		copied.parts[i].At = part.At.Sub(centre)
		for _, cable := range world.CablesOf(part.ID) {
			if cable.Ends[0] == part.ID && taken[cable.Ends[1]] {
				from, to := world.Span(cable.Ends)
				copied.cables = append(copied.cables, sim.Connect{From: from.Sub(centre), To: to.Sub(centre), Kind: cable.Kind})
			}
		}
	}
	b.clipboard = copied
	return true
}

// HoldPaste puts what was last copied in the player's hand.
func (b *Board) HoldPaste() {
	if len(b.clipboard.parts) > 0 {
		b.Hold(Tool{Use: Paste})
	}
}

func (c clipboard) pasteAt(centre sim.Tile) sim.Batch {
	batch := make(sim.Batch, 0, len(c.parts)+len(c.cables))
	for _, part := range c.parts {
		at := part.At.Add(centre)
		batch = append(batch, sim.Place{Kind: part.Kind, At: at})
		if part.Split || part.Open {
			batch = append(batch, sim.Toggle{At: at})
		}
	}
	for _, cable := range c.cables {
		batch = append(batch, sim.Connect{From: cable.From.Add(centre), To: cable.To.Add(centre), Kind: cable.Kind})
	}
	return batch
}
