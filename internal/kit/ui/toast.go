package ui

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
)

// Toast is a line that shows for a few seconds. A new one replaces the last.
type Toast struct {
	icon   *look.Icon
	colour look.Colour
	text   string
	since  float64
}

// Show starts the toast.
func (t *Toast) Show(f *Frame, icon *look.Icon, colour look.Colour, text string) {
	*t = Toast{icon, colour, text, f.Now}
}

// Draw shows the toast across the top edge of an area, if its time is not up.
func (t *Toast) Draw(f *Frame, area geom.Rect) {
	const lifetime, fade = 4.5, 0.25
	age := f.Now - t.since
	if t.text == "" || age > lifetime {
		return
	}
	shown := geom.EaseOut(min(age, lifetime-age) / fade)
	if f.Calm {
		shown = 1
	}
	pill := Pill{t.icon, t.colour, t.text, Strong}
	size := f.PillSize(pill, area.W)
	r := geom.R(area.Centre().X-size.X/2, area.Y+6*shown-29, size.X, size.Y)
	if area.W < 600 { // a small screen has no margin above
		r.Y += 25
	}
	f.Faded(shown, func() { f.Pill(r, pill, look.Raised, look.Wall.Mix(t.colour, 0.5)) })
}

// Pill is an icon and a message, on as many lines as that needs.
type Pill struct {
	Icon   *look.Icon
	Colour look.Colour
	Text   string
	Style  paint.Style
}

const pillHead, pillTail = 38, 16

// PillSize measures a Pill that may be at most so wide.
func (f *Frame) PillSize(p Pill, widest float64) (size geom.Vec) {
	for _, line := range f.Wrap(p.Text, widest-pillHead-pillTail, p.Style) {
		size = geom.V(max(size.X, f.Width(line, p.Style)), size.Y+p.Style.LineHeight())
	}
	return size.Add(geom.V(pillHead+pillTail, math.Round(p.Style.Size)))
}

// Pill draws one, in an area of its size.
func (f *Frame) Pill(r geom.Rect, p Pill, fill, edge look.Colour) {
	f.Plate(r, min(r.H/2, 17), fill, edge)
	f.Icon(p.Icon, r.CutLeft(pillHead).At(0.55, 0.5), 16, p.Colour)
	r.CutRight(pillTail - 1) // so that rounding breaks no line anew
	f.Column(geom.Around(r.Centre(), r.W, f.Height(p.Text, r.W, p.Style))).Paragraph(p.Text, p.Style)
}
