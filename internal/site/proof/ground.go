package proof

import (
	"slices"

	"busbar/sim"
)

// spans reports whether a player may lay a cable between two tiles.
func spans(terms *sim.Terms, from, to sim.Tile) bool {
	if longest := terms.LongestCable; longest.Set && !within(from, to, longest.Value) {
		return false
	}
	return !terms.Walled(from, to)
}

func squaredDistance(a, b sim.Tile) int32 {
	d := a.Sub(b)
	return d.X*d.X + d.Y*d.Y
}

func within(a, b sim.Tile, reach int32) bool {
	return int64(squaredDistance(a, b)) <= int64(reach)*int64(reach)
}

// inSquare reports whether a square with an odd side, centred on one tile, holds another.
func inSquare(centre, at sim.Tile, side int32) bool {
	d := at.Sub(centre)
	return 2*max(d.X, -d.X, d.Y, -d.Y) < side
}

// freeAround lists the tiles of a square that can be built on, nearest to its centre first.
func freeAround(world *sim.World, centre sim.Tile, radius int32) []sim.Tile {
	var tiles []sim.Tile
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if tile := centre.Add(sim.Tile{X: x, Y: y}); world.IsFree(tile) {
				tiles = append(tiles, tile)
			}
		}
	}
	slices.SortStableFunc(tiles, func(a, b sim.Tile) int { return int(squaredDistance(a, centre) - squaredDistance(b, centre)) })
	return tiles
}

var (
	junctionKinds = sim.KindsThat(func(kind sim.Kind) bool { return kind.IsJunction() && !kind.FeedsPoE() }) // PoE is an amenity
	carrierKinds  = sim.KindsThat(sim.Kind.Covers)
	pointKinds    = sim.KindsThat(sim.Kind.IsAccessPoint)
	sourceKinds   = sim.KindsThat(sim.Kind.IsSource)
)

func offered(terms *sim.Terms, kinds []sim.Kind) []sim.Kind {
	return slices.DeleteFunc(slices.Clone(kinds), func(kind sim.Kind) bool { return !terms.Offers(kind) })
}
