package grid

import "busbar/sim/mines/internal/effort"

// Around counts, for every cell, the neighbours that pass a test. No-guess boards depend on the steps that it spends.
// A Moore neighbourhood is a product of lines, so this sums along one axis at a time, and
// costs two additions for each cell and axis, where visiting neighbours would cost 3^axes.
func Around(g *Grid, test func(cell int) bool, steps *effort.Steps) []int16 {
	// source is what each cell passes along the next axis: itself, and under Moore all that it has gathered.
	source, sums := effort.Make[int16](steps, g.cells), effort.Make[int16](steps, g.cells)
	steps.Pass(g.cells, func(from, to int) {
		for cell := from; cell < to; cell++ {
			if test(cell) {
				source[cell] = 1
			}
		}
		steps.Spend(to - from)
	})
	own := effort.Clone(steps, source)
	trade := func(a, b, cells int) {
		steps.Pass(cells, func(from, to int) {
			add(sums[a+from:a+to], sums[a+from:], source[b+from:])
			add(sums[b+from:b+to], sums[b+from:], source[a+from:])
		})
	}
	for axis, stride := range g.strides {
		block := stride * g.shape.Sides[axis]
		for start := 0; start < g.cells; start += block {
			if trade(start, start+stride, block-stride); g.wraps(axis) {
				trade(start, start+block-stride, stride)
			}
		}
		if g.shape.Neighbours == Moore {
			steps.Pass(g.cells, func(from, to int) { add(source[from:to], own[from:], sums[from:]) })
		}
	}
	return sums
}

// add fills a list with the sums of two that are at least as long.
func add(sums, a, b []int16) {
	a, b = a[:len(sums)], b[:len(sums)]
	for i := range sums {
		sums[i] = a[i] + b[i]
	}
}

// Sweep is about how many looks at a neighbour cost as much as Around.
func Sweep(g *Grid) int { return g.cells * (len(g.strides) + 2) / 2 }
