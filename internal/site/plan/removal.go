package plan

import (
	"slices"

	"busbar/sim"
)

// Changeable leaves locked parts out of a group. If all are locked it keeps them, so that the refusal says so.
func Changeable(parts []sim.Part, rights sim.Rights) []sim.Tile {
	allLocked := !slices.ContainsFunc(parts, func(part sim.Part) bool { return !part.Locked })
	var tiles []sim.Tile
	for _, part := range parts {
		if !part.Locked || allLocked || rights == sim.Editor {
			tiles = append(tiles, part.At)
		}
	}
	return tiles
}

// Removals takes away a group of parts.
func Removals(parts []sim.Part, rights sim.Rights) sim.Batch {
	var batch sim.Batch
	for _, tile := range Changeable(parts, rights) {
		batch = append(batch, sim.Remove{At: tile})
	}
	return batch
}

// Removal takes away a part or a cable.
func Removal(world *sim.World, target Target) sim.Batch {
	if part, ok := target.PartIn(world); ok {
		return sim.Batch{sim.Remove{At: part.At}}
	}
	if cable, ok := target.CableIn(world); ok {
		from, to := world.Span(cable.Ends)
		return sim.Batch{sim.Disconnect{From: from, To: to}}
	}
	return nil
}
