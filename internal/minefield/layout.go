// Package minefield is what the minesweeper's two faces share: where each cell
// is drawn, the sitting with its cursor and its timer, and what is said about it.
package minefield

import (
	"image"
	"iter"
	"slices"
)

// Depths is how many grids can lie one within another. Each takes two axes.
const Depths = 4

// AxisName is the letter that an axis goes by, counted from 0.
func AxisName(axis int) string { return "xyzwvuts"[axis : axis+1] }

// Spacing is the measures of one direction, in a unit of the face's choice.
type Spacing struct {
	Cell int
	// Gaps lie between cells, between grids of cells, between grids of those, and so on.
	Gaps [Depths]int
}

// Layout draws a board as grids within grids. The first axis runs across and the second down,
// the third runs across from one such grid to the next, and so on by turns.
type Layout struct{ Across, Down Ruler }

// NewLayout lays out a board whose cells are numbered with the first axis changing fastest.
func NewLayout(sides []int, across, down Spacing) Layout {
	rulers := [2]Ruler{{cell: across.Cell, length: across.Cell}, {cell: down.Cell, length: down.Cell}}
	stride := 1
	for axis, side := range sides {
		r, gap := &rulers[axis%2], [2]Spacing{across, down}[axis%2].Gaps[axis/2]
		r.Scales = append(r.Scales, Scale{Axis: axis, Side: side, Pitch: r.length + gap, span: r.length, stride: stride})
		r.length = side*(r.length+gap) - gap
		stride *= side
	}
	return Layout{rulers[0], rulers[1]}
}

// Size is the width and the height of the whole board.
func (l Layout) Size() image.Point { return image.Pt(l.Across.length, l.Down.length) }

// Place is where a cell is drawn.
func (l Layout) Place(cell int) image.Rectangle {
	corner := image.Pt(l.Across.start(cell), l.Down.start(cell))
	return image.Rectangle{corner, corner.Add(image.Pt(l.Across.cell, l.Down.cell))}
}

// CellAt finds the cell under a point, which may be in a gap or off the board.
func (l Layout) CellAt(point image.Point) (cell int, ok bool) {
	for cell := range l.Cells(image.Rectangle{point, point.Add(image.Pt(1, 1))}) {
		return cell, true
	}
	return 0, false
}

// Cells lists the cells that overlap a view, with their places, at a cost that depends on the view alone.
func (l Layout) Cells(view image.Rectangle) iter.Seq2[int, image.Rectangle] {
	return l.Grids(0, view)
}

// Grids lists the blocks of a depth that overlap a view, by their first cells. Those of depth 0 are cells,
// and those of depth 1 are flat grids of cells.
func (l Layout) Grids(depth int, view image.Rectangle) iter.Seq2[int, image.Rectangle] {
	return func(yield func(int, image.Rectangle) bool) {
		columns := l.Across.Bands(depth, view.Min.X, view.Max.X)
		for _, row := range l.Down.Bands(depth, view.Min.Y, view.Max.Y) {
			for _, column := range columns {
				if !yield(column.first+row.first, image.Rect(column.From, row.From, column.To, row.To)) {
					return
				}
			}
		}
	}
}

// Ruler is the axes that run in one direction.
type Ruler struct {
	// Scales has the innermost axis first.
	Scales       []Scale
	cell, length int
}

// Scale is one axis as it is drawn.
type Scale struct {
	Axis, Side int
	// Pitch is the distance from one coordinate to the next.
	Pitch        int
	span, stride int
}

// Coordinate is how far along the axis a cell is.
func (s Scale) Coordinate(cell int) int { return cell / s.stride % s.Side }

// Band is a stretch of a ruler over which one axis keeps its coordinate.
type Band struct {
	From, To, Coordinate int
	// first is what the band adds to the number of a cell.
	first int
}

func (r Ruler) start(cell int) (at int) {
	for _, s := range r.Scales {
		at += s.Coordinate(cell) * s.Pitch
	}
	return at
}

// Bands lists those of a depth that overlap a stretch. Past the ruler's last axis, it is all one band.
func (r Ruler) Bands(depth, from, to int) []Band {
	if to <= 0 || from >= r.length {
		return nil
	}
	bands := []Band{{To: r.length}}
	for _, s := range slices.Backward(r.Scales[min(depth, len(r.Scales)):]) {
		var inner []Band
		for _, outer := range bands {
			for i := max(from-outer.From, 0) / s.Pitch; i < s.Side && outer.From+i*s.Pitch < to; i++ {
				if at := outer.From + i*s.Pitch; at+s.span > from {
					inner = append(inner, Band{at, at + s.span, i, outer.first + i*s.stride})
				}
			}
		}
		bands = inner
	}
	return bands
}
