package mines

import (
	"fmt"
	"image"
	"slices"

	"busbar/internal/geom"
	"busbar/internal/i18n"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/minefield"
	"busbar/internal/ui"
)

// card is one thing to choose.
type card struct {
	id, name, detail, figure string
	// icon stands in for a picture of the sides.
	icon          *look.Icon
	sides         []int
	pick, discard func()
}

func (k card) draw(f *ui.Frame, r geom.Rect, chosen bool) {
	if f.Card(k.id, r, look.Panel, look.Edge.Mix(look.Teal, 0.7*f.Lit(k.id+"/chosen", chosen))) || chosen && f.Input.Did(input.Confirm) {
		k.pick()
	}
	r = r.Inset(ui.Gap, ui.Gap)
	picture := r.CutLeft(r.H + 12)
	f.Fill(picture, ui.Corner-3, look.Night)
	if k.icon != nil {
		f.Icon(k.icon, picture.Centre(), 28, look.Teal)
	} else {
		drawThumbnail(f, picture.Inset(3, 3), k.sides)
	}
	r.CutLeft(12)
	if k.discard != nil {
		button := ui.Button{Icon: look.Bin, Emphasis: ui.Quiet, Tip: f.Say("mines.discard")}
		if f.Button(k.id+"/discard", geom.Around(r.CutRight(target).Centre(), target, target), button) || chosen && f.Input.Did(input.Delete) {
			k.discard()
		}
	} else if k.icon == nil {
		badge := f.Phrase("mines.trait.dimensions", i18n.With{"N": fmt.Sprint(len(k.sides))})
		f.Text(badge, r.At(1, 0).Add(geom.V(-4, 10)), ui.Figure.In(minefield.AxisColour(len(k.sides)-1)).Right())
	}
	if k.figure == "" {
		r = r.Inset(0, 9)
	}
	f.Label(k.name, r.CutTop(28), ui.Heading.Sized(16))
	f.Label(k.detail, r.CutTop(18), ui.Note)
	f.Label(k.figure, r, ui.Figure.In(look.Teal))
}

// drawThumbnail shows a board's grids within grids, with long axes cut short so that every cell is whole points.
func drawThumbnail(f *ui.Frame, area geom.Rect, sides []int) {
	// Past four dimensions a dot is a whole flat grid.
	dots := slices.Clone(sides)
	if len(dots) > 4 {
		dots = dots[2:]
	}
	longest := [...]int{1, 12, 22, 5, 5, 3, 3}[len(dots)]
	widest := slices.Max(append([]int{longest}, dots...))
	for axis, side := range dots {
		if dots[axis] = min(side, longest); len(dots) == 2 { // a flat board keeps its shape
			dots[axis] = max(side*longest/widest, 1)
		}
	}
	for pitch := 9; pitch > 1; pitch-- {
		apart := minefield.Spacing{Cell: pitch, Gaps: [...]int{0, 2, 4, 6}}
		layout := minefield.NewLayout(dots, apart, apart)
		if size := vec(layout.Size()); size.X <= area.W && size.Y <= area.H || pitch == 2 {
			corner := f.Square(area.Centre().Sub(size.Mul(0.5)), 0).Min()
			for _, place := range layout.Cells(image.Rectangle{Max: layout.Size()}) {
				dot := geom.Span(vec(place.Min), vec(place.Max).Sub(geom.V(1, 1))).Move(corner)
				f.Fill(dot, 0, minefield.AxisColour(max(len(sides)-1, 0)).Fade(0.45+0.8/float64(pitch)))
			}
			return
		}
	}
}
