package ui

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
)

// Panel draws a plate that the pointer cannot reach through.
func (f *Frame) Panel(id string, r geom.Rect) {
	f.Area(id, r)
	f.Plate(r, Corner, look.Panel, look.Edge)
}

// Dialog dims the screen, and eases in a panel that is as tall as its column, or scrolls.
// What was drawn before it is out of reach of the focus, as of the pointer.
func (f *Frame) Dialog(id string, width float64, fill func(*Column)) {
	shown := f.Appear(id)
	f.Backdrop(id + "/backdrop")
	f.Fill(f.Bounds(), 0, look.Night.Fade(0.72*shown))

	// Its height is the last frame's, so the first frame only measures.
	content := f.scroller(id).height
	if content == 0 {
		shown = 0
	}
	room, padding := f.dialogLimits()
	r := geom.Around(room.Centre().Add(geom.V(0, 18*(1-shown))), min(width, room.W), min(content-Gap+2*padding, room.H))
	f.Faded(shown, func() {
		f.Plate(r, 14, look.Panel, look.Wall)
		f.Scroll(id, r.Inset(padding, padding), fill)
	})
}

// dialogLimits spares less for margins on a small screen.
func (f *Frame) dialogLimits() (room geom.Rect, padding float64) {
	if room = f.Uncovered().Inset(Gap, Gap); room.W < 440 || room.H < 440 {
		return room, 16
	}
	return room.Inset(0, Gap), 26
}

// DialogRoom is the tallest that a Dialog's column can be without scrolling.
func (f *Frame) DialogRoom() float64 {
	room, padding := f.dialogLimits()
	return room.H - 2*padding
}

// Low reports whether the screen is like a phone's on its side, where a dialog does better with two columns.
func (f *Frame) Low() bool { return f.Bounds().H < 520 && f.Bounds().W >= 560 }

// Meter draws a bar filled to a share.
func (f *Frame) Meter(r geom.Rect, share float64, colour look.Colour) {
	f.Fill(r, r.H/2, look.Edge)
	if share > 0 {
		r.W = max(r.W*min(share, 1), r.H)
		f.Fill(r, r.H/2, colour)
	}
}

// Stars draws three stars in a row that starts at a point.
func (f *Frame) Stars(left geom.Vec, side float64, earned int) {
	for i := range 3 {
		icon, colour := look.NoStar, look.Faint
		if i < earned {
			icon, colour = look.Star, look.Yellow
		}
		f.Icon(icon, left.Add(geom.V(side*(0.5+1.1*float64(i)), 0)), side, colour)
	}
}

// Graph is a figure over time, against a limit.
type Graph struct {
	// Values are evenly spaced, and Slots of them would fill the width.
	Values []float64
	Slots  int
	Colour look.Colour
	// Limits is drawn dashed: one value for a level line, or one for each of Values.
	Limits     []float64
	LimitLabel string
}

// Graph draws a graph.
func (f *Frame) Graph(r geom.Rect, g Graph) {
	f.Label(g.LimitLabel, r.CutTop(16), Note.Sized(11))
	top := 1e-9
	for _, values := range [][]float64{g.Values, g.Limits} {
		for _, value := range values {
			top = max(top, value*1.04)
		}
	}
	point := func(i int, value float64) geom.Vec { return r.At(float64(i)/float64(max(g.Slots-1, 1)), 1-value/top) }
	f.Fill(geom.R(r.X, r.Max().Y, r.W, 1), 0, look.Edge)
	for i := 1; i < len(g.Values); i++ {
		from, to := point(i-1, g.Values[i-1]), point(i, g.Values[i])
		f.Fill(geom.Span(geom.V(from.X, (from.Y+to.Y)/2), geom.V(to.X, r.Max().Y)), 0, g.Colour.Fade(0.16))
	}
	if len(g.Limits) == 1 {
		f.Dashes(point(0, g.Limits[0]), point(g.Slots-1, g.Limits[0]), 1, 3, 4, look.Muted)
	}
	for i := 1; i < len(g.Limits); i += 2 {
		f.Line(point(i-1, g.Limits[i-1]), point(i, g.Limits[i]), 1, look.Muted)
	}
	for i := 1; i < len(g.Values); i++ {
		f.Line(point(i-1, g.Values[i-1]), point(i, g.Values[i]), 1.8, g.Colour)
	}
	if last := len(g.Values) - 1; last >= 0 && last < g.Slots-1 {
		f.Disc(point(last, g.Values[last]), 3, g.Colour)
	}
}
