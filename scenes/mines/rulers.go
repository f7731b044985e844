package mines

import (
	"image"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
)

const rulerHeight = 17

var rulerStyle = ui.Figure.Sized(11).Centred()

// rulers label the axes along the top and the left of the board, and stay in view as it scrolls.
type rulers struct {
	// window is what they leave for the board.
	window    geom.Rect
	top, left []ruler
}

type ruler struct {
	minefield.Scale
	thickness float64
}

// rulers leaves out an axis with one place, and on a small screen the two that need no label to be understood.
func (t *Table) rulers(f *ui.Frame, area geom.Rect) rulers {
	const roomy = 420
	r, wanted := rulers{window: area}, func(s minefield.Scale) bool {
		return s.Side > 1 && (s.Axis >= 2 || min(area.W, area.H) >= roomy)
	}
	for _, s := range t.layout.Across.Scales {
		if wanted(s) {
			r.top = append(r.top, ruler{s, r.window.CutTop(rulerHeight).H})
		}
	}
	for _, s := range t.layout.Down.Scales {
		if wanted(s) {
			r.left = append(r.left, ruler{s, r.window.CutLeft(f.Width(minefield.Label(s.Axis, s.Side-1), rulerStyle) + 9).W})
		}
	}
	return r
}

func (r rulers) draw(f *ui.Frame, t *Table) {
	c, view := &t.camera, t.camera.view()
	margin := [...]float64{2, 2, 2, 4.5, 7.5}[len(t.layout.Across.Scales)] * c.scale()
	board := c.rectOf(image.Rectangle{Max: t.layout.Size()}).Inset(-margin, -margin).Intersect(r.window)
	cursor := t.layout.Place(t.Cursor()).Min

	for _, top := range r.top {
		strip := board.CutTop(-top.thickness)
		for _, band := range t.layout.Across.Bands(top.Axis/2, view.Min.X, view.Max.X) {
			span := c.rectOf(image.Rect(band.From, 0, band.To, 0))
			place := geom.R(span.X, strip.Y-top.thickness, span.W, top.thickness).Intersect(board)
			top.label(f, t, band, cursor.X, place, place.At(0, 0.88), place.At(1, 0.88))
		}
	}
	for _, left := range r.left {
		strip := board.CutLeft(-left.thickness)
		for _, band := range t.layout.Down.Bands(left.Axis/2, view.Min.Y, view.Max.Y) {
			span := c.rectOf(image.Rect(0, band.From, 0, band.To))
			place := geom.R(strip.X-left.thickness, span.Y, left.thickness, span.H).Intersect(board).Intersect(geom.R(0, r.window.Y, r.window.Max().X, r.window.H))
			left.label(f, t, band, cursor.Y, place, place.At(0.92, 0), place.At(0.92, 1))
		}
	}
}

// label names a band, and underlines it. Of single rows and columns, only the cursor's is named.
func (r ruler) label(f *ui.Frame, t *Table, band minefield.Band, cursor int, place geom.Rect, from, to geom.Vec) {
	const shortest = 8
	here := band.From <= cursor && cursor < band.To
	if r.Axis < 2 && !here || to.Sub(from).Len() < shortest {
		return
	}
	ink, line, width := minefield.AxisColour(r.Axis).Mix(look.Faint, 0.45), minefield.AxisColour(r.Axis).Fade(0.22), 1.0
	if band.Coordinate == r.Coordinate(t.Cursor()) {
		ink, line, width = minefield.AxisColour(r.Axis), minefield.AxisColour(r.Axis).Fade(0.9), 2
	}
	f.Line(from, to, width, line)
	text := minefield.Label(r.Axis, band.Coordinate)
	if r.Axis < 2 || f.Width(text, rulerStyle) <= place.W {
		f.Text(text, place.Centre().Sub(geom.V(1, 2)), rulerStyle.In(ink))
	}
}
