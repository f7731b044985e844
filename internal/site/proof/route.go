package proof

import (
	"math"
	"slices"

	"busbar/sim"
)

// route finds the cheapest way for cable from a tile to any of some ports, through
// new junctions where walls or the longest cable call for them. It is nil if there is none.
func (b *bot) route(from sim.Tile, ports []sim.Part) []sim.Tile {
	if len(ports) == 0 {
		return nil
	}
	terms := b.world.Terms()
	type stop struct {
		at         sim.Tile
		cost, left int64 // left is at most what the rest of the way costs
		previous   int
		port, done bool
	}
	const unpriced = math.MaxInt64 / 2
	perTile, perBend := max(terms.CablePrice(terms.PlainCable()), 1), max(terms.Price(sim.Hub), 1)
	stops := []stop{{at: from, previous: -1}}
	for _, port := range ports {
		stops = append(stops, stop{at: port.At, cost: unpriced, port: true})
	}
	for _, at := range b.bends() {
		b.look(len(ports) + len(terms.Walls))
		if gap := gapTo(ports, at); at != from && gap > 0 {
			stops = append(stops, stop{at: at, cost: unpriced, left: perTile * int64(math.Sqrt(float64(gap)))})
		}
	}
	here := 0
	for !stops[here].port {
		stops[here].done = true
		b.look(len(stops) * (4 + len(terms.Walls)/8))
		next := -1
		for i := range stops {
			s := &stops[i]
			if s.done {
				continue
			}
			cost := stops[here].cost + perBend + perTile*int64(stops[here].at.Distance(s.at))
			if cost < s.cost && spans(terms, stops[here].at, s.at) {
				s.cost, s.previous = cost, here
			}
			if s.cost < unpriced && (next < 0 || s.cost+s.left < stops[next].cost+stops[next].left) {
				next = i
			}
		}
		if here = next; here < 0 {
			return nil
		}
	}
	var way []sim.Tile
	for ; here >= 0; here = stops[here].previous {
		way = append(way, stops[here].at)
	}
	slices.Reverse(way)
	return way
}

// bends lists where a relay might stand: round the corners of walls, and on a
// lattice that is coarser on a larger board.
func (b *bot) bends() []sim.Tile {
	const mostOnASide = 40
	terms := b.world.Terms()
	var tiles []sim.Tile
	step := max(terms.Size.X, terms.Size.Y)/mostOnASide + 1
	for y := int32(0); y < terms.Size.Y; y += step {
		for x := int32(0); x < terms.Size.X; x += step {
			tiles = append(tiles, sim.Tile{X: x, Y: y})
		}
	}
	if step > 1 {
		for _, wall := range terms.Walls {
			box := wall.Grow(1)
			tiles = append(tiles, box.Min, box.Max, sim.Tile{X: box.Min.X, Y: box.Max.Y}, sim.Tile{X: box.Max.X, Y: box.Min.Y})
		}
	}
	return slices.DeleteFunc(tiles, func(at sim.Tile) bool { return !b.world.IsFree(at) })
}
