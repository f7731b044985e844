package explain

import (
	"math"
	"slices"

	"busbar/sim"
)

// spans reports whether one cable can run between two tiles.
func (p *proposer) spans(a, b sim.Tile) bool {
	terms := p.world.Terms()
	if terms.LongestCable.Set && a.Distance(b) > terms.LongestCable.Value {
		return false
	}
	return !terms.Walled(a, b)
}

// lit reports whether a junction on a tile would have power.
func (p *proposer) lit(at sim.Tile) bool {
	return !p.world.Terms().Power || slices.ContainsFunc(p.world.Covering(at), func(pole sim.Part) bool {
		grid, _ := p.world.GridOf(pole.ID)
		return grid.Satisfaction >= sim.Whole/2
	})
}

// junctionSite finds the free tile from which the shortest cables reach some others, with power if it can.
func (p *proposer) junctionSite(ends ...sim.Tile) (best sim.Tile, ok bool) {
	// darkness is about what poles to a tile cost, in tiles of cable.
	const margin, widest, darkness = 6, 16, 5
	box := sim.BoxOf(ends[0], ends[0])
	for _, end := range ends {
		box = box.Join(end)
	}
	centre := sim.Tile{X: (box.Min.X + box.Max.X) / 2, Y: (box.Min.Y + box.Max.Y) / 2}
	least, box := int32(math.MaxInt32), box.Grow(margin)
	for _, tile := range tilesOf(sim.BoxOf(centre, centre).Grow(widest)) {
		if !box.Holds(tile) || !p.world.Terms().Bounds().Holds(tile) {
			continue
		}
		p.world.Spend(1)
		var length int32
		for _, end := range ends {
			length += tile.Distance(end)
		}
		if length >= least || slices.ContainsFunc(ends, func(end sim.Tile) bool { return end == tile || !p.spans(tile, end) }) || !p.world.IsFree(tile) {
			continue
		}
		if !p.lit(tile) {
			length += darkness
		}
		if length < least {
			best, least, ok = tile, length, true
		}
	}
	return best, ok
}

// route finds tiles for the junctions that take a cable round walls, or on past
// the longest cable. It needs none where one cable will do.
func (p *proposer) route(from, to sim.Tile) (relays []sim.Tile, ok bool) {
	if p.spans(from, to) {
		return nil, true
	}
	if relay, ok := p.junctionSite(from, to); ok {
		return []sim.Tile{relay}, true
	}
	// Searching back from the end lets the route be read off forwards.
	unreached, onward := p.waypoints(from, to), map[sim.Tile]sim.Tile{}
	for queue := []sim.Tile{to}; len(queue) > 0; queue = queue[1:] {
		if p.spans(from, queue[0]) {
			for tile := queue[0]; tile != to; tile = onward[tile] {
				relays = append(relays, tile)
			}
			return relays, true
		}
		p.world.Spend(len(unreached))
		unreached = slices.DeleteFunc(unreached, func(tile sim.Tile) bool {
			reached := p.spans(queue[0], tile)
			if reached && p.world.IsFree(tile) {
				onward[tile], queue = queue[0], append(queue, tile)
			}
			return reached
		})
	}
	return nil, false
}

// waypoints are where a route may turn: off the corners of walls, and, where cables are short, on a lattice.
func (p *proposer) waypoints(from, to sim.Tile) []sim.Tile {
	const most, margin = 200, 8
	terms, area := p.world.Terms(), sim.BoxOf(from, to).Grow(margin)
	var tiles []sim.Tile
	add := func(tile sim.Tile) {
		if len(tiles) < most && tile != to && terms.Bounds().Holds(tile) && !slices.Contains(tiles, tile) {
			tiles = append(tiles, tile)
		}
	}
	for _, wall := range terms.Walls {
		if round := wall.Grow(1); round.Overlaps(area) {
			for _, corner := range []sim.Tile{round.Min, round.Max, {X: round.Min.X, Y: round.Max.Y}, {X: round.Max.X, Y: round.Min.Y}} {
				add(corner)
			}
		}
	}
	if terms.LongestCable.Set {
		step := max(terms.LongestCable.Value/2, 1)
		for y := area.Min.Y; y <= area.Max.Y && len(tiles) < most; y += step {
			for x := area.Min.X; x <= area.Max.X; x += step {
				add(sim.Tile{X: x, Y: y})
			}
		}
	}
	return tiles
}
