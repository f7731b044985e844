package render

import (
	"iter"
	"math"
	"slices"

	"busbar/internal/kit/geom"
)

// obstacle is a box or a line that a label keeps clear of.
type obstacle interface{ Overlaps(box geom.Rect) bool }

type line struct{ from, to geom.Vec }

func (l line) Overlaps(box geom.Rect) bool {
	_, _, crosses := box.Crossing(l.from, l.to)
	return crosses
}

// crowd is obstacles on the screen. They are filed by square,
// so that finding room costs the same however many there are.
type crowd[T obstacle] struct {
	area    geom.Rect
	across  int
	squares [][]T
}

const crowdSquare = 64 // points

func (c *crowd[T]) reset(area geom.Rect) {
	c.area, c.across = area, int(area.W/crowdSquare)+1
	count := c.across * (int(area.H/crowdSquare) + 1)
	c.squares = slices.Grow(c.squares[:0], count)[:count]
	for i := range c.squares {
		c.squares[i] = c.squares[i][:0]
	}
}

// under yields the index of each square that a box touches.
func (c *crowd[T]) under(box geom.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !box.Overlaps(c.area) {
			return
		}
		box := box.Intersect(c.area).Move(c.area.Min().Mul(-1))
		for y := int(box.Y / crowdSquare); y <= int(box.Max().Y/crowdSquare); y++ {
			for x := int(box.X / crowdSquare); x <= int(box.Max().X/crowdSquare); x++ {
				if !yield(min(y*c.across+x, len(c.squares)-1)) {
					return
				}
			}
		}
	}
}

func (c *crowd[T]) add(o T, bounds geom.Rect) {
	for square := range c.under(bounds) {
		c.squares[square] = append(c.squares[square], o)
	}
}

func (c *crowd[T]) touches(box geom.Rect) bool {
	for square := range c.under(box) {
		if slices.ContainsFunc(c.squares[square], func(o T) bool { return o.Overlaps(box) }) {
			return true
		}
	}
	return false
}

// spot is a place for a label, and the point of its subject that is nearest.
type spot struct {
	box  geom.Rect
	foot geom.Vec
}

// standsOff reports whether a label is beside its subject, and not on it.
func (s spot) standsOff() bool { return !s.box.Holds(s.foot) }

// spotsAlong yields places for a label of a line, from the best: on the line, working outwards
// from its middle, then beside it, and then further off.
func spotsAlong(from, to, size geom.Vec) iter.Seq[spot] {
	const stride, mostStrides, gap = 8, 10, 5 // points
	middle, along := from.Lerp(to, 0.5), to.Sub(from).Unit()
	strides := min(int(to.Sub(from).Len()/2/stride), mostStrides)
	beside := (math.Abs(along.Y)*size.X+math.Abs(along.X)*size.Y)/2 + gap
	return func(yield func(spot) bool) {
		for _, off := range [...]float64{0, -beside, beside, -beside - size.Y, beside + size.Y} {
			for i := range 2*strides + 1 {
				foot := middle.Add(along.Mul(float64((i+1)/2*(1-i%2*2)) * stride)) // 0, -1, 1, -2, 2…
				if !yield(spot{geom.Around(foot.Add(along.Perp().Mul(off)), size.X, size.Y), foot}) {
					return
				}
			}
		}
	}
}

// spotsAround yields places for a label of a square: over it, under it, at its sides and at its corners.
func spotsAround(centre geom.Vec, side float64, size geom.Vec) iter.Seq[spot] {
	const gap = 3
	return func(yield func(spot) bool) {
		for _, way := range [...]geom.Vec{{Y: -1}, {Y: 1}, {X: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			at := centre.Add(geom.V(way.X*((side+size.X)/2+gap), way.Y*((side+size.Y)/2+gap)))
			if !yield(spot{geom.Around(at, size.X, size.Y), centre.Add(way.Mul(side / 2))}) {
				return
			}
		}
	}
}
