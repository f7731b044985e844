package board

import (
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// planner works out what letting go would do.
type planner struct{ picker }

// intent is all that decides which moves letting go would make.
type intent struct {
	tool     Tool
	gesture  gestureKind
	from, to sim.Tile
	hover    plan.Target
	revision int64
	turns    int // of the clipboard
	uses     sim.Services
}

// movesFor turns an intent into moves. The rules may still refuse them.
func (p planner) movesFor(in intent) sim.Batch {
	switch in.gesture {
	case wiring:
		if _, onPart := p.world.PartAt(in.to); !onPart && p.rights == sim.Editor { // a level holds no waiting cable
			return nil
		}
		return plan.Wire(p.world, in.from, in.to, p.cableKind(p.world))
	case lining:
		return plan.LineOfPoles(p.world, in.tool.Part, in.from, in.to)
	case moving:
		return p.relocation(in.from, in.to)
	case boxing:
		if in.tool.Use == Remove {
			return plan.Removals(p.partsIn(sim.BoxOf(in.from, in.to)), p.rights)
		}
		return nil
	case panning, gathering:
		return nil
	case idle, clicking:
	}
	switch in.tool.Use {
	case Build:
		if old, ok := p.world.PartAt(in.to); ok && in.tool.Part.Replaces(old.Kind) {
			return sim.Batch{sim.Replace{Kind: in.tool.Part, At: in.to}}
		}
		return sim.Batch{sim.Place{Kind: in.tool.Part, At: in.to, Uses: in.uses}}
	case Lay:
		if cable, ok := in.hover.CableIn(p.world); ok {
			return plan.Mend(p.world, cable, in.tool.Cable)
		}
	case Remove:
		if in.hover.IsNothing() {
			return plan.Unwire(p.world, in.to)
		}
		return plan.Removal(p.world, in.hover)
	case Paste:
		return p.clipboard.pasteAt(in.to, p.rights)
	case Select, BoxSelect, Mark:
	}
	return nil
}

// relocation drags the selection, or the one part under the press if that is not in it.
func (p planner) relocation(from, to sim.Tile) sim.Batch {
	grabbed, ok := p.world.PartAt(from)
	if !ok || from == to {
		return nil
	}
	move := sim.Relocate{Tiles: []sim.Tile{from}, By: to.Sub(from)}
	if p.Selection.Has(plan.Part(grabbed.ID)) {
		move.Tiles = plan.Changeable(p.Selection.Parts(p.world), p.rights)
	}
	return sim.Batch{move}
}

// extentOf is the ground that a very large gesture would change. For any other it is zero.
func (p planner) extentOf(in intent) sim.Box {
	const mostParts, mostTiles = 2000, 20_000
	box, by := sim.BoxOf(in.from, in.to), in.to.Sub(in.from)
	switch size := box.Max.Sub(box.Min); {
	case in.gesture == boxing && in.tool.Use == Remove && size.X*size.Y > mostTiles && !explain.Small(p.world):
		return box
	case in.gesture == moving && p.Selection.Len() > mostParts:
		box = p.Selection.Bounds(p.world)
	case in.gesture <= clicking && in.tool.Use == Paste && len(p.clipboard.parts) > mostParts:
		box, by = p.clipboard.bounds, in.to
	default:
		return sim.Box{}
	}
	return sim.Box{Min: box.Min.Add(by), Max: box.Max.Add(by)}
}
