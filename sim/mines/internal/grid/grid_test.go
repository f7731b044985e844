package grid

import (
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim/mines/internal/effort"
)

// touch is the definition of neighbours.
func touch(shape Shape, a, b []int) bool {
	moved := 0
	for axis, side := range shape.Sides {
		gap := max(a[axis]-b[axis], b[axis]-a[axis])
		if shape.Wrap {
			gap = min(gap, side-gap)
		}
		if gap > 1 {
			return false
		}
		moved += gap
	}
	return moved == 1 || moved > 1 && shape.Neighbours == Moore
}

func TestNeighboursAgreeWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for trial := range 360 {
		shape := Shape{Neighbours: Neighbourhood(rng.IntN(2)), Wrap: rng.IntN(2) == 0}
		cells := 1
		for range trial % (MaxAxes + 1) {
			side := 1 + rng.IntN(min(5, 200/cells))
			shape.Sides, cells = append(shape.Sides, side), cells*side
		}
		g, most := New(shape), 0
		coords, marked := make([][]int, cells), make([]bool, cells)
		for cell := range coords {
			coords[cell], marked[cell] = g.Coords(cell), rng.IntN(3) == 0
		}
		around := Around(g, func(cell int) bool { return marked[cell] }, new(effort.Steps))
		spread, reached := NewSet(g, new(effort.Steps)), []int(nil)
		seeds := []int{rng.IntN(cells), rng.IntN(cells)}
		for _, seed := range seeds {
			spread.Add(seed)
			reached = g.AppendNeighbours(append(reached, seed), seed)
		}
		NewSpreader(g, new(effort.Steps)).Spread(spread, new(effort.Steps))
		if slices.Sort(reached); !slices.Equal(slices.Collect(spread.Cells(new(effort.Steps))), slices.Compact(reached)) {
			t.Fatalf("%+v: %v spread to %b", shape, seeds, spread)
		}
		for cell := range cells {
			want, count := []int{None}, 0
			for other := range cells {
				if touch(shape, coords[cell], coords[other]) {
					if want = append(want, other); marked[other] {
						count++
					}
				}
			}
			got := slices.Sorted(slices.Values(g.AppendNeighbours([]int{None}, cell)))
			if !slices.Equal(got, want) || int(around[cell]) != count || g.Index(coords[cell]) != cell {
				t.Fatalf("%+v, cell %d: neighbours %v with %d marked, want %v with %d", shape, cell, got, around[cell], want, count)
			}
			most = max(most, len(want)-1)
		}
		if g.Cells() != cells || g.MostNeighbours() != most {
			t.Fatalf("%+v: %d cells and up to %d neighbours, want %d and %d", shape, g.Cells(), g.MostNeighbours(), cells, most)
		}
	}
}

func TestTheFirstAxisChangesFastest(t *testing.T) {
	g := New(Shape{Sides: []int{4, 3, 2}})
	if got := g.Index([]int{1, 2, 1}); got != 21 {
		t.Errorf("the index is %d, want 21", got)
	}
	for _, off := range [][]int{{4, 0, 0}, {0, -1, 0}, {0, 0}, {0, 0, 0, 0}} {
		if got := g.Index(off); got != None {
			t.Errorf("%v is cell %d, want none", off, got)
		}
	}
}
