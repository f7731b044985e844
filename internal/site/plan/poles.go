package plan

import (
	"math"
	"slices"

	"busbar/sim"
)

// LineOfPoles sets poles along a line, each as far from the last as it can
// link, and one at the end. It goes round what is too wide to span. Where there
// is no way round, it leaves a gap and carries on.
func LineOfPoles(world *sim.World, kind sim.Kind, from, to sim.Tile) sim.Batch {
	reach := kind.Spec().Reach
	last, end := postAt(world, from, reach), postAt(world, to, reach)
	var tiles []sim.Tile
	free := func(tile sim.Tile) bool { return world.IsFree(tile) && !slices.Contains(tiles, tile) }

	for rest := tilesAlong(from, to); !last.links(end); {
		next := slices.IndexFunc(rest, free)
		if next < 0 {
			tiles = append(tiles, wayRound(last, end, reach, free)...)
			break
		}
		for i := next; i < len(rest) && last.at.Distance(rest[i]) <= last.reach; i++ {
			if free(rest[i]) {
				next = i
			}
		}
		pole := post{at: rest[next], reach: reach}
		if !last.links(pole) {
			tiles = append(tiles, wayRound(last, pole, reach, free)...)
		}
		tiles, last, rest = append(tiles, pole.at), pole, rest[next+1:]
	}
	if tiles == nil {
		tiles = []sim.Tile{to} // for the rules to allow, or to say why not
	}
	batch := make(sim.Batch, len(tiles))
	for i, tile := range tiles {
		batch[i] = sim.Place{Kind: kind, At: tile}
	}
	return batch
}

// post is a tile of a line, and how far a new pole can link to what stands on it.
type post struct {
	at     sim.Tile
	reach  int32
	source bool
}

func postAt(world *sim.World, at sim.Tile, reach int32) post {
	if part, ok := world.PartAt(at); ok && !part.Open {
		return post{at, min(part.Kind.Spec().Reach, reach), part.Kind.IsSource()}
	}
	return post{at: at}
}

func (p post) links(other post) bool {
	return p.at.Distance(other.at) <= min(p.reach, other.reach) && (!p.source || !other.source)
}

// wayRound finds free tiles for poles that link two posts, or none if a bounded search finds no way.
func wayRound(from, to post, reach int32, free func(sim.Tile) bool) []sim.Tile {
	if from.reach == 0 || to.reach == 0 {
		return nil
	}
	const mostTiles = 8000
	cameFrom := map[sim.Tile]sim.Tile{from.at: from.at, to.at: to.at}
	// Breadth first gives the fewest poles. Each ring is tried nearest the end first, to keep the way tight.
	for ring := []post{from}; len(ring) > 0 && len(cameFrom) < mostTiles; {
		var next []post
		for _, pole := range ring {
			if len(cameFrom) >= mostTiles {
				break
			}
			for tile := range pole.inReach {
				if _, seen := cameFrom[tile]; !seen {
					if cameFrom[tile] = pole.at; free(tile) {
						next = append(next, post{at: tile, reach: reach})
					}
				}
			}
		}
		slices.SortStableFunc(next, func(a, b post) int { return int(a.at.Distance(to.at) - b.at.Distance(to.at)) })
		if ring = next; len(ring) > 0 && ring[0].links(to) {
			var way []sim.Tile
			for tile := ring[0].at; tile != from.at; tile = cameFrom[tile] {
				way = append(way, tile)
			}
			slices.Reverse(way)
			return way
		}
	}
	return nil
}

func (p post) inReach(yield func(sim.Tile) bool) {
	for y := -p.reach; y <= p.reach; y++ {
		for x := -p.reach; x <= p.reach; x++ {
			if x*x+y*y <= p.reach*p.reach && !yield(p.at.Add(sim.Tile{X: x, Y: y})) {
				return
			}
		}
	}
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
