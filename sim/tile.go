package sim

import (
	"fmt"
	"math"

	"busbar/sim/internal/spatial"
)

// Tile is a place on the board, counted from 0,0 at the top left, or an offset between two.
type Tile struct{ X, Y int32 }

func (t Tile) String() string { return fmt.Sprintf("%d,%d", t.X, t.Y) }

// Add returns the tile moved by an offset.
func (t Tile) Add(by Tile) Tile { return Tile{t.X + by.X, t.Y + by.Y} }

// Sub returns the offset from another tile to this one.
func (t Tile) Sub(from Tile) Tile { return Tile{t.X - from.X, t.Y - from.Y} }

// Distance is the straight line to another tile, rounded up. A cable's price
// and its limit go by it, and a tile is in reach when it is at most the reach.
func (t Tile) Distance(to Tile) int32 {
	dx, dy := int64(to.X-t.X), int64(to.Y-t.Y)
	// A square root is correctly rounded on every platform, unlike a fused multiply-add.
	return int32(math.Ceil(math.Sqrt(float64(dx*dx + dy*dy))))
}

func (t Tile) point() spatial.Point { return spatial.Point(t) }

// Box is a rectangle of tiles that includes both of its corners.
type Box struct{ Min, Max Tile }

// BoxOf returns the smallest box that holds two tiles.
func BoxOf(a, b Tile) Box {
	return Box{Tile{min(a.X, b.X), min(a.Y, b.Y)}, Tile{max(a.X, b.X), max(a.Y, b.Y)}}
}

// Grow returns the box widened by a margin on every side.
func (b Box) Grow(margin int32) Box {
	return Box{b.Min.Sub(Tile{margin, margin}), b.Max.Add(Tile{margin, margin})}
}

// Holds reports whether a tile is in the box.
func (b Box) Holds(t Tile) bool {
	return b.Min.X <= t.X && t.X <= b.Max.X && b.Min.Y <= t.Y && t.Y <= b.Max.Y
}

// Overlaps reports whether two boxes share a tile.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X <= o.Max.X && o.Min.X <= b.Max.X && b.Min.Y <= o.Max.Y && o.Min.Y <= b.Max.Y
}

// Blocks reports whether the line between the centres of two tiles passes
// through the box. Touching a corner counts, so two walls that meet only at
// their corners leave no gap.
func (b Box) Blocks(from, to Tile) bool {
	if !b.Overlaps(BoxOf(from, to)) {
		return false
	}
	// In half tiles, the corners are whole numbers. The line misses the box
	// when all four lie to one side of it.
	dx, dy := int64(to.X-from.X), int64(to.Y-from.Y)
	var left, right bool
	for _, x := range [2]int32{2*(b.Min.X-from.X) - 1, 2*(b.Max.X-from.X) + 1} {
		for _, y := range [2]int32{2*(b.Min.Y-from.Y) - 1, 2*(b.Max.Y-from.Y) + 1} {
			side := dx*int64(y) - dy*int64(x)
			left, right = left || side <= 0, right || side >= 0
		}
	}
	return left && right
}

// anyBlocks reports whether any of some boxes blocks a line, and how many were near enough to need a close look.
func anyBlocks(boxes []Box, from, to Tile) (blocked bool, near int) {
	around := BoxOf(from, to)
	for _, box := range boxes {
		if !box.Overlaps(around) {
			continue
		}
		if near++; box.Blocks(from, to) {
			return true, near
		}
	}
	return false, near
}

// Join returns the smallest box that holds this one and a tile.
func (b Box) Join(t Tile) Box { return Box{BoxOf(b.Min, t).Min, BoxOf(b.Max, t).Max} }
