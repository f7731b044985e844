package grid

// stretch is the most cells that are visited between reports of work.
const stretch = 4096

// Around counts, for every cell, the neighbours that pass a test, and reports its work to spend.
// A Moore neighbourhood is a product of lines, so this sums along one axis at a time, and
// costs two additions for each cell and axis, where visiting neighbours would cost 3^axes.
func Around(g *Grid, test func(cell int) bool, spend func(steps int)) []int16 {
	inStretches := func(cells int, work func(from, to int)) {
		for from := 0; from < cells; from += stretch {
			to := min(from+stretch, cells)
			work(from, to)
			spend(1 + (to-from)/4)
		}
	}
	// source is what each cell passes along the next axis: itself, and under Moore all that it has gathered.
	own, source, sums := make([]int16, g.cells), make([]int16, g.cells), make([]int16, g.cells)
	inStretches(g.cells, func(from, to int) {
		for cell := from; cell < to; cell++ {
			if test(cell) {
				own[cell], source[cell] = 1, 1
			}
		}
		spend(to - from)
	})
	trade := func(a, b, cells int) {
		inStretches(cells, func(from, to int) {
			for i := from; i < to; i++ {
				sums[a+i] += source[b+i]
				sums[b+i] += source[a+i]
			}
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
			inStretches(g.cells, func(from, to int) {
				for cell := from; cell < to; cell++ {
					source[cell] = own[cell] + sums[cell]
				}
			})
		}
	}
	return sums
}

// Sweep is about how many looks at a neighbour cost as much as Around.
func Sweep(g *Grid) int { return g.cells * (len(g.strides) + 2) / 2 }
