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
	return h.Selection.Any(world, func(kind sim.Kind) bool { return h.offers(world, kind) }) &&
		h.copy(plan.Excerpt(world, h.Selection.Parts(world)), world) > 0
}

// copy takes as much of an excerpt as can be built in a world, and counts those parts. With none, the clipboard stays as it was.
func (h *hand) copy(excerpt *sim.Level, world *sim.World) int {
	copied := clipboard{turns: h.clipboard.turns}
	tiles := map[sim.ID]sim.Tile{}
	for _, part := range excerpt.Parts {
		if !h.offers(world, part.Kind) {
			continue
		}
		if recipe, _ := world.Terms().RecipeOf(part); recipe.Output != part.Makes { // a blueprint may be from another level
			part.Makes = sim.NoGood
		}
		if copied.parts == nil {
			copied.bounds = sim.BoxOf(part.At, part.At)
		}
		copied.parts, copied.bounds, tiles[part.ID] = append(copied.parts, part), copied.bounds.Join(part.At), part.At
	}
	for _, cable := range excerpt.Cables {
		from, hasFrom := tiles[cable.Ends[0]]
		to, hasTo := tiles[cable.Ends[1]]
		if !h.offersCable(world, cable.Kind) {
			cable.Kind = world.Terms().PlainLike(cable.Kind)
		}
		if hasFrom && hasTo && h.offersCable(world, cable.Kind) {
			copied.cables = append(copied.cables, copiedCable{cable, from, to})
		}
	}
	if copied.parts != nil {
		sum := copied.bounds.Min.Add(copied.bounds.Max)
		copied.turn(func(t sim.Tile) sim.Tile { return t.Sub(sim.Tile{X: sum.X / 2, Y: sum.Y / 2}) })
		h.clipboard = copied
	}
	return len(copied.parts)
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
		batch = append(batch, part.Placing())
		if part.Name != "" {
			batch = append(batch, sim.Rename{At: part.At, Name: part.Name})
		}
		if part.Makes != sim.NoGood {
			batch = append(batch, sim.Make{At: part.At, Good: part.Makes})
		}
		if part.Priority != 0 || !part.Hours.Always() {
			batch = append(batch, sim.Automate{At: part.At, Hours: part.Hours, Priority: part.Priority})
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
		if rights == sim.Editor && (cable.Locked || cable.Down || cable.Capacity != 0 || cable.Reactance != 0) {
			batch = append(batch, sim.SettingsOf(cable.Cable, from, to))
		}
	}
	return batch
}
