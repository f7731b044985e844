package mines

import (
	"fmt"
	"image"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
)

// card is one thing to choose.
type card struct {
	id, name, detail, figure string
	// icon stands in for a picture of the sides.
	icon          *look.Icon
	sides         []int
	pick, discard func()
}

func (k card) draw(f *ui.Frame, r geom.Rect) {
	if f.Card(k.id, r, look.Panel, look.Edge) {
		k.pick()
	}
	r = r.Inset(ui.Gap, ui.Gap)
	var picture geom.Rect
	upright := r.H > 100
	if upright {
		picture = r.CutTop(r.H - 48)
		r = r.Inset(6, 0)
		r.CutTop(2)
	} else {
		picture = r.CutLeft(r.H + 12)
		r.CutLeft(12)
	}
	f.Fill(picture, ui.Corner-3, look.Night)
	if k.icon != nil {
		f.Icon(k.icon, picture.Centre(), 28, look.Teal)
	} else {
		drawThumbnail(f, picture.Inset(3, 3), k.sides)
	}
	if k.discard != nil {
		button := ui.Button{Icon: look.Bin, Emphasis: ui.Quiet, Tip: f.Say("mines.discard")}
		if f.Button(k.id+"/discard", geom.Around(r.CutRight(target).Centre(), target, target), button) || f.Focused() == k.id && f.Input.Did(input.Delete) {
			k.discard()
		}
	} else if k.icon == nil {
		badge := f.Phrase("mines.trait.dimensions", i18n.With{"N": fmt.Sprint(len(k.sides))})
		f.Text(badge, r.At(1, 0).Add(geom.V(-4, 14)), ui.Figure.In(minefield.AxisColour(len(k.sides)-1)).Right())
	}
	if k.figure == "" && !upright {
		r = r.Inset(0, 9)
	}
	f.Label(k.name, r.CutTop(28), ui.Heading.Sized(16))
	detail, figure := r.CutTop(18), ui.Figure.In(look.Teal)
	f.Label(k.detail, detail, ui.Note)
	if upright {
		r, figure = detail, figure.Right()
	}
	f.Label(k.figure, r, figure)
}

// drawThumbnail shows a board's grids within grids, in dots of whole points, or as much as gives the idea of them.
func drawThumbnail(f *ui.Frame, area geom.Rect, sides []int) {
	for _, dots := range [][]int{sides, abridged(sides)} {
		for pitch := 10; pitch > 1; pitch-- {
			apart := minefield.Spacing{Cell: pitch, Gaps: [...]int{0, max(pitch/2, 2), max(pitch+2, 4), 3 * pitch}}
			layout := minefield.NewLayout(dots, apart, apart)
			size := vec(layout.Size())
			if size.X > area.W || size.Y > area.H {
				continue
			}
			corner := f.Square(area.Centre().Sub(size.Mul(0.5)), 0).Min()
			colour := minefield.AxisColour(max(len(sides)-1, 0)).Fade(0.25 + 1.4/float64(pitch))
			for _, place := range layout.Cells(image.Rectangle{Max: layout.Size()}) {
				f.Fill(geom.Span(vec(place.Min), vec(place.Max).Sub(geom.V(1, 1))).Move(corner), float64(pitch/5), colour)
			}
			return
		}
	}
}

// abridged is sides that fit the smallest thumbnail. Past four dimensions, a dot stands for a whole flat grid.
func abridged(sides []int) []int {
	dots := slices.Clone(sides)
	if len(dots) > 4 {
		dots = dots[2:]
	}
	for axis, side := range dots {
		dots[axis] = min(side, [...]int{1: 12, 2: 16, 3: 5, 4: 4, 5: 2, 6: 2}[len(dots)])
	}
	return dots
}
