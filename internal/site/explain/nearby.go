package explain

import (
	"slices"

	"busbar/sim"
)

// mostTries bounds the places that one sort of fix is tried at.
const mostTries = 5

// nearest returns the first few parts round the cause in hand that pass a test, nearest to a tile first.
func (p *proposer) nearest(at sim.Tile, wanted func(sim.Part) bool) []sim.Part {
	if p.trialsLeft <= 0 {
		return nil
	}
	if p.nearby == nil {
		centre, _ := p.cause.Target.Span(p.world)
		p.nearby = p.world.PartsIn(nil, Around(p.world, centre))
	}
	p.world.Spend(len(p.nearby) / 16)
	var found []sim.Part
	for _, part := range p.nearby {
		rank := len(found)
		for rank > 0 && squaredDistance(at, part.At) < squaredDistance(at, found[rank-1].At) {
			rank--
		}
		if rank < mostTries && wanted(part) {
			found = slices.Insert(found, rank, part)
			found = found[:min(len(found), mostTries)]
		}
	}
	return found
}

func squaredDistance(a, b sim.Tile) int32 {
	by := a.Sub(b)
	return by.X*by.X + by.Y*by.Y
}

// freeAround returns up to some free tiles of a square, those nearest to another tile first.
func (p *proposer) freeAround(centre sim.Tile, radius int32, towards sim.Tile, most int) []sim.Tile {
	tiles := tilesOf(sim.BoxOf(centre, centre).Grow(radius))
	slices.SortStableFunc(tiles, func(a, b sim.Tile) int { return int(squaredDistance(towards, a) - squaredDistance(towards, b)) })
	var free []sim.Tile
	for _, tile := range tiles {
		if len(free) < most && p.world.IsFree(tile) {
			free = append(free, tile)
		}
	}
	return free
}

func tilesOf(box sim.Box) (tiles []sim.Tile) {
	for y := box.Min.Y; y <= box.Max.Y; y++ {
		for x := box.Min.X; x <= box.Max.X; x++ {
			tiles = append(tiles, sim.Tile{X: x, Y: y})
		}
	}
	return tiles
}

// offers reports whether the maker of the fix may build a kind of part.
func (p *proposer) offers(kind sim.Kind) bool {
	return p.rights == sim.Editor || p.world.Terms().Offers(kind)
}
