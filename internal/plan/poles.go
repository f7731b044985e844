package plan

import (
	"math"
	"slices"

	"busbar/sim"
)

// LineOfPoles sets poles along a line, each as far from the last as it can
// link, and one at the end. It steps round what is in the way.
func LineOfPoles(world *sim.World, kind sim.Kind, from, to sim.Tile) sim.Batch {
	line, reach := tilesAlong(from, to), kind.Spec().Reach
	free := world.IsFree
	// reachOf is how far the new poles link to whatever stands on a tile.
	reachOf := func(tile sim.Tile) int32 {
		if part, ok := world.PartAt(tile); ok {
			return min(part.Kind.Spec().Reach, reach)
		}
		return 0
	}

	var batch sim.Batch
	last, lastReach, rest := from, reachOf(from), line
	for len(rest) > 0 && last.Distance(to) > min(lastReach, reachOf(to)) {
		next := slices.IndexFunc(rest, free)
		if next < 0 {
			break
		}
		for i := next; i < len(rest) && last.Distance(rest[i]) <= lastReach; i++ {
			if free(rest[i]) {
				next = i
			}
		}
		last, lastReach, rest = rest[next], reach, rest[next+1:]
		batch = append(batch, sim.Place{Kind: kind, At: last})
	}
	if batch == nil {
		return sim.Batch{sim.Place{Kind: kind, At: to}} // for the rules to allow, or to say why not
	}
	return batch
}

func tilesAlong(from, to sim.Tile) []sim.Tile {
	across, down := float64(to.X-from.X), float64(to.Y-from.Y)
	steps := max(math.Abs(across), math.Abs(down))
	tiles := []sim.Tile{from}
	for step := 1.0; step <= steps; step++ {
		tiles = append(tiles, from.Add(sim.Tile{X: int32(math.Round(across * step / steps)), Y: int32(math.Round(down * step / steps))}))
	}
	return tiles
}
