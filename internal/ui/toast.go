package ui

import (
	"busbar/internal/geom"
	"busbar/internal/look"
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
	r := geom.Around(area.At(0.5, 0).Add(geom.V(0, 6*shown-12)), min(f.Width(t.text, Strong)+56, area.W), 34)
	f.Faded(shown, func() {
		f.Plate(r, r.H/2, look.Raised, look.Wall.Mix(t.colour, 0.5))
		f.Icon(t.icon, r.CutLeft(38).At(0.55, 0.5), 16, t.colour)
		r.CutRight(14)
		f.Label(t.text, r, Strong)
	})
}
