package mines

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// drawLoupe repeats the cells that a resting finger hides, above it, or beside it at the top of the screen.
func (t *Table) drawLoupe(f *ui.Frame) {
	const (
		delay        = 0.12 // seconds, so that a tap does not flash it
		side, margin = 34, 5
		clearance    = 100
	)
	if f.Input.Device != input.Finger || !t.press.down || t.press.panning || f.Now-t.press.since < delay {
		return
	}
	finger := f.Input.Pointer
	lens := geom.Around(finger.Sub(geom.V(0, clearance)), 3*side+2*margin, 3*side+2*margin)
	if aside := clearance * 1.1; lens.Y < 0 && finger.X < f.Bounds().W/2 {
		lens.X += aside
	} else if lens.Y < 0 {
		lens.X -= aside
	}
	lens = lens.Within(f.Bounds().Inset(4, 4))
	cursor := t.layout.Place(t.Cursor())
	f.Faded(f.Appear("mines/loupe"), func() {
		f.Plate(lens, ui.Corner, look.Night, look.Muted)
		for cell, place := range t.layout.Cells(cursor.Inset(-cellUnits / 2)) {
			at := lens.Centre().Add(vec(place.Min.Sub(cursor.Min)).Mul(side / float64(cellUnits)))
			t.drawCell(f, cell, geom.Around(at, side-3, side-3))
		}
		f.Outline(geom.Around(lens.Centre(), side, side), side/5.0, 2, look.White)
	})
}
