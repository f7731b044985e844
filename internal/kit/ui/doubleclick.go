package ui

import (
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
)

// DoubleClick is the longest gap between the two clicks of a slow double click.
const DoubleClick = 800 * time.Millisecond

// How far apart the two clicks may be, in points.
const mouseShake, fingerShake = 12, 24

// firstClick is the last click, which may turn out to be half of a double one.
//
// The second half was aimed at the screen as the first found it. So it goes through if it meets the same area, as on
// a stepper or the board, and is dropped if something else has come under the pointer since.
type firstClick struct {
	at    geom.Vec
	areas []area
	// spent is a widget that is done with, so that one with its id is a newcomer too.
	spent string
	// until is when the next click stops being a second one.
	until float64
	// dropping lasts for as long as a dropped press does.
	dropping bool
}

// ignoreNewcomer takes the pointer off an area that the last click has put under it.
func (f *Frame) ignoreNewcomer() {
	first, in := &f.first, &f.Input
	if in.Device == input.Mouse && !f.nearFirstClick(in.Pointer) {
		first.until = 0
	}
	newcomer := f.DropsClickAt(in.Pointer)
	if in.Primary.Pressed {
		first.dropping = newcomer
	}
	if first.dropping || newcomer {
		f.hovered = ""
	}
}

// noteClick follows a press that has been let through.
func (f *Frame) noteClick() {
	first, in := &f.first, &f.Input
	if first.dropping {
		first.dropping = in.Primary.Held
		return
	}
	if in.Primary.Pressed {
		*first = firstClick{at: in.Pointer, areas: append(first.areas[:0], f.lastAreas...)}
	}
	if in.Primary.Released && f.nearFirstClick(in.Pointer) {
		first.until = f.Now + DoubleClick.Seconds()
	}
}

func (f *Frame) nearFirstClick(at geom.Vec) bool {
	shake := float64(mouseShake)
	if f.Input.Device == input.Finger {
		shake = fingerShake
	}
	return at.Sub(f.first.at).Len() <= shake
}

// DropsClickAt reports whether a click at a point would be the second of a double click, on something that the first has put there.
func (f *Frame) DropsClickAt(at geom.Vec) bool {
	if f.Now >= f.first.until || !f.nearFirstClick(at) {
		return false
	}
	finger := f.Input.Device == input.Finger
	now := hit(f.lastAreas, at, finger).id
	return now != "" && (now == f.first.spent || now != hit(f.first.areas, at, finger).id)
}
