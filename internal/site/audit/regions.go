package audit

import (
	"slices"

	"busbar/sim"
)

// mostCells bounds the plan of the walls.
const mostCells = 1 << 18

// regions is the stretches of floor that walls part from one another. No cable
// can leave one, since walls that meet at a corner leave no gap. It is worked out
// on cells cut at the walls' edges, so its cost does not depend on the board's size.
type regions struct {
	columns, rows []int32 // where each starts, and last the board's edge
	cells         []int32 // a region's number, counted from 1, or wall
}

const wall = -1

// regionsOf returns false for walls that are too intricate to follow.
func regionsOf(terms *sim.Terms) (*regions, bool) {
	r := &regions{columns: []int32{0, terms.Size.X}, rows: []int32{0, terms.Size.Y}}
	for _, box := range terms.Walls {
		r.columns, r.rows = append(r.columns, box.Min.X, box.Max.X+1), append(r.rows, box.Min.Y, box.Max.Y+1)
	}
	slices.Sort(r.columns)
	slices.Sort(r.rows)
	r.columns, r.rows = slices.Compact(r.columns), slices.Compact(r.rows)
	if len(r.columns)*len(r.rows) > mostCells {
		return nil, false
	}
	r.markWalls(terms.Walls)
	var count int32
	for cell := range r.cells {
		if r.cells[cell] == 0 {
			count++
			r.flood(cell, count)
		}
	}
	return r, true
}

// markWalls sums marks at the walls' corners, so that walls which overlap cost no more.
// The cells past the board's edges become wall too, which keeps a flood from wrapping round.
func (r *regions) markWalls(walls []sim.Box) {
	width := len(r.columns)
	depth := make([]int32, width*len(r.rows))
	for _, box := range walls {
		end := box.Max.Add(sim.Tile{X: 1, Y: 1})
		depth[r.cell(box.Min)]++
		depth[r.cell(sim.Tile{X: end.X, Y: box.Min.Y})]--
		depth[r.cell(sim.Tile{X: box.Min.X, Y: end.Y})]--
		depth[r.cell(end)]++
	}
	r.cells = make([]int32, len(depth))
	above := make([]int32, width)
	for row := range r.rows {
		var sum int32
		for column := range width {
			sum += depth[row*width+column]
			if above[column] += sum; above[column] > 0 || column == width-1 || row == len(r.rows)-1 {
				r.cells[row*width+column] = wall
			}
		}
	}
}

func (r *regions) flood(start int, region int32) {
	r.cells[start] = region
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, step := range [...]int{-1, 1, -len(r.columns), len(r.columns)} {
			if next := queue[0] + step; next >= 0 && r.cells[next] == 0 {
				r.cells[next], queue = region, append(queue, next)
			}
		}
	}
}

func (r *regions) cell(at sim.Tile) int {
	column, _ := slices.BinarySearch(r.columns, at.X+1)
	row, _ := slices.BinarySearch(r.rows, at.Y+1)
	return (row-1)*len(r.columns) + column - 1
}

func (r *regions) at(tile sim.Tile) int32 { return r.cells[r.cell(tile)] }
