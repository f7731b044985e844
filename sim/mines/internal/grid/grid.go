// Package grid is the geometry of a board in any number of dimensions.
package grid

import "slices"

// MaxAxes is the most dimensions that a grid has.
const MaxAxes = 8

// None stands where there is no cell.
const None = -1

// Neighbourhood says which cells touch.
type Neighbourhood uint8

// The neighbourhoods.
const (
	// Moore's neighbours are at most one step away on every axis.
	Moore Neighbourhood = iota
	// VonNeumann's are one step away on one axis.
	VonNeumann
)

// Shape describes a board.
type Shape struct {
	// Sides has a length for each axis. With none, the board is one cell.
	Sides      []int
	Neighbours Neighbourhood
	// Wrap joins the two ends of every axis.
	Wrap bool
}

// Grid is a shape that is known to be possible. It never changes. Its methods are public,
// as those of mines.Grid, so what only the game needs is a function.
type Grid struct {
	shape       Shape
	strides     []int
	cells, most int
}

// New makes the grid of a shape that the caller has checked.
func New(shape Shape) *Grid {
	shape.Sides = slices.Clone(shape.Sides)
	g := &Grid{shape: shape, cells: 1}
	for _, side := range shape.Sides {
		g.strides = append(g.strides, g.cells)
		g.cells *= side
		if shape.Neighbours == Moore {
			g.most = (g.most+1)*min(side, 3) - 1
		} else {
			g.most += min(side, 3) - 1
		}
	}
	return g
}

// Cells is the number of cells.
func (g *Grid) Cells() int { return g.cells }

// MostNeighbours is the most neighbours that any cell has, and so the highest number.
func (g *Grid) MostNeighbours() int { return g.most }

// Index is the cell at some coordinates, one for each axis, or None if they are off the board.
func (g *Grid) Index(coords []int) int {
	if len(coords) != len(g.strides) {
		return None
	}
	cell := 0
	for axis, at := range coords {
		if at < 0 || at >= g.shape.Sides[axis] {
			return None
		}
		cell += at * g.strides[axis]
	}
	return cell
}

// Coords lists a cell's place on each axis, from 0.
func (g *Grid) Coords(cell int) []int {
	coords := make([]int, len(g.strides))
	for axis := range coords {
		coords[axis] = g.place(cell, axis)
	}
	return coords
}

func (g *Grid) place(cell, axis int) int {
	return int(uint32(cell) / uint32(g.strides[axis]) % uint32(g.shape.Sides[axis]))
}

// Along gives the cells before and after one on an axis, or None. They are never
// the same cell, nor the cell itself, however short a wrapped axis is.
func Along(g *Grid, cell, axis int) (before, after int) {
	side, stride, at := g.shape.Sides[axis], g.strides[axis], g.place(cell, axis)
	before, after = cell-stride, cell+stride
	wraps := g.wraps(axis)
	if at == 0 {
		if before += side * stride; !wraps {
			before = None
		}
	}
	if at == side-1 {
		if after -= side * stride; !wraps {
			after = None
		}
	}
	return before, after
}

// wraps is false of an axis whose ends touch already.
func (g *Grid) wraps(axis int) bool { return g.shape.Wrap && g.shape.Sides[axis] > 2 }

// AppendNeighbours appends each of a cell's neighbours to a list, once.
func (g *Grid) AppendNeighbours(list []int, cell int) []int {
	start := len(list)
	for axis := range g.strides {
		end := len(list)
		if g.shape.Neighbours == VonNeumann {
			end = start
		}
		before, after := Along(g, cell, axis)
		for _, next := range [...]int{before, after} {
			if next == None {
				continue
			}
			list = append(list, next)
			for _, earlier := range list[start:end] {
				list = append(list, earlier+next-cell)
			}
		}
	}
	return list
}
