//go:build !js

package term

import (
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"busbar/internal/minefield"
)

// labelled lists the axes that lead from one grid to another, the innermost first.
func labelled(ruler minefield.Ruler) []minefield.Scale {
	return slices.DeleteFunc(slices.Clone(ruler.Scales), func(s minefield.Scale) bool { return s.Axis < 2 || s.Side == 1 })
}

func labelWidth(s minefield.Scale) int { return len(minefield.Label(s.Axis, s.Side-1)) + 1 }

func (d *display) labelStyle(scale minefield.Scale, band minefield.Band) tcell.Style {
	if band.Coordinate == scale.Coordinate(d.Cursor()) {
		return d.ink.axes[scale.Axis/2].Bold(true)
	}
	return d.ink.faint
}

// drawRulers names the grids along the top and the left, by the part of each that is in view.
func (d *display) drawRulers() {
	view, corner := d.view(), d.window.Min
	for _, scale := range labelled(d.layout.Across) {
		corner.Y--
		for _, band := range d.layout.Across.Bands(scale.Axis/2, view.Min.X, view.Max.X) {
			from, to := max(band.From, view.Min.X), min(band.To, view.Max.X)
			if label := minefield.Label(scale.Axis, band.Coordinate); len(label) <= to-from {
				rest := to - from - len(label)
				text := strings.Repeat("─", rest/2) + label + strings.Repeat("─", rest-rest/2)
				d.write(image.Pt(d.window.Min.X+from-view.Min.X, corner.Y), line{{text, d.labelStyle(scale, band)}})
			}
		}
	}
	corner.X-- // the column of the marks for more to the left
	for _, scale := range labelled(d.layout.Down) {
		corner.X -= labelWidth(scale)
		for _, band := range d.layout.Down.Bands(scale.Axis/2, view.Min.Y, view.Max.Y) {
			from, to := max(band.From, view.Min.Y), min(band.To, view.Max.Y)
			for y := from; y < to; y++ {
				text := "│"
				if y == (from+to-1)/2 {
					text = minefield.Label(scale.Axis, band.Coordinate) + text
				}
				d.write(image.Pt(corner.X+labelWidth(scale)-columns(text), d.window.Min.Y+y-view.Min.Y), line{{text, d.labelStyle(scale, band)}})
			}
		}
	}
}

// drawOverflow points, from the columns beside the window, to where there is more of the board.
func (d *display) drawOverflow() {
	view, size, w := d.view(), d.layout.Size(), d.window
	for _, edge := range []struct {
		more  bool
		at    image.Point
		arrow string
	}{
		{view.Min.X > 0, image.Pt(w.Min.X-1, (w.Min.Y+w.Max.Y)/2), "←"},
		{view.Max.X < size.X, image.Pt(w.Max.X, (w.Min.Y+w.Max.Y)/2), "→"},
		{view.Min.Y > 0, image.Pt(w.Max.X, w.Min.Y), "↑"},
		{view.Max.Y < size.Y, image.Pt(w.Max.X, w.Max.Y-1), "↓"},
	} {
		if edge.more {
			d.write(edge.at, line{{edge.arrow, d.ink.key}})
		}
	}
}
