package grid

import (
	"iter"
	"math/bits"

	"busbar/sim/mines/internal/effort"
)

const wordBits = 64

// Set is some cells of a grid, at one bit each.
type Set []uint64

// NewSet returns a set with no cells in it.
func NewSet(g *Grid, steps *effort.Steps) Set {
	return effort.Make[uint64](steps, (g.cells+wordBits-1)/wordBits)
}

// Add puts a cell in the set.
func (s Set) Add(cell int) { s[uint(cell)/wordBits] |= 1 << (uint(cell) % wordBits) }

// Cells lists the set in order, and spends a step on each.
func (s Set) Cells(steps *effort.Steps) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for steps.Spend(1 + bits.OnesCount64(word)); word != 0; word &= word - 1 {
				if !yield(i*wordBits + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// from gives the bits of 64 cells from one on. Those outside the set's words are clear.
func (s Set) from(cell int) (word uint64) {
	i, shift := cell>>6, uint(cell)%wordBits // which rounds down, as dividing would not
	if uint(i) < uint(len(s)) {
		word = s[i] >> shift
	}
	if uint(i+1) < uint(len(s)) {
		word |= s[i+1] << 1 << (wordBits - 1 - shift)
	}
	return word
}

// Spreader finds the neighbours of a whole set, 64 cells and one axis at a time.
type Spreader struct {
	grid *Grid
	// starts has, for each axis, the cells that come first along it.
	starts []Set
	source Set
}

// NewSpreader returns one for a grid.
func NewSpreader(g *Grid, steps *effort.Steps) *Spreader {
	s := &Spreader{grid: g, source: NewSet(g, steps)}
	for axis, stride := range g.strides {
		starts := NewSet(g, steps)
		for block := 0; block < g.cells; block += stride * g.shape.Sides[axis] {
			steps.Pass(stride, func(from, to int) {
				for cell := block + from; cell < block+to; cell++ {
					starts.Add(cell)
				}
			})
		}
		s.starts = append(s.starts, starts)
	}
	return s
}

// Spread adds to a set every neighbour of its cells.
func (s *Spreader) Spread(set Set, steps *effort.Steps) {
	g, source := s.grid, s.source
	for axis, stride := range g.strides {
		if axis == 0 || g.shape.Neighbours == Moore {
			copy(source, set)
		}
		starts, span, wraps := s.starts[axis], stride*(g.shape.Sides[axis]-1), g.wraps(axis)
		steps.Pass(len(set), func(from, to int) {
			for i := from; i < to; i++ {
				cell := i * wordBits
				set[i] |= source.from(cell-stride)&^starts[i] | source.from(cell+stride)&^starts.from(cell+stride)
				if wraps {
					set[i] |= source.from(cell+span)&starts[i] | source.from(cell-span)&starts.from(cell-span)
				}
			}
			steps.Spend(to - from)
		})
		set[len(set)-1] &= ^uint64(0) >> (len(set)*wordBits - g.cells) // a step off the last cell leads nowhere
	}
}
