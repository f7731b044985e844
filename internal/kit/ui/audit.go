package ui

import (
	"fmt"

	"busbar/internal/kit/geom"
)

// Misfits says which targets of the finished frame lie off the screen or over one another, and, while
// Fingered, which leave a finger less than 44 of the system's points. It is for tests of a layout.
func (f *Frame) Misfits() (faults []string) {
	stops := f.stops()
	for i, a := range stops {
		if a.surface {
			continue
		}
		room := f.Bounds()
		if a.scroller != nil { // it can be scrolled to
			room.Y, room.H = a.whole.Y, a.whole.H
		}
		if !contains(room, a.whole) {
			faults = append(faults, fmt.Sprintf("%s is off the screen, at %.0f", a.id, a.whole))
		}
		// A small target is as large as its halo, if that takes from no neighbour.
		reach := fingerSized(a.whole)
		for j, b := range stops {
			if i == j || b.surface || contains(a.whole, b.whole) || contains(b.whole, a.whole) {
				continue
			}
			mine, theirs := a.whole, b.whole
			if a.scroller != b.scroller {
				mine, theirs = a.Rect, b.Rect
			}
			if i < j && overlap(mine, theirs) {
				faults = append(faults, fmt.Sprintf("%s overlaps %s", a.id, b.id))
			}
			if a.scroller == b.scroller && overlap(fingerSized(mine), fingerSized(theirs)) {
				reach = a.whole
			}
		}
		if side := min(reach.W, reach.H) * f.pixelsPerPoint() / f.Screen.Density; f.Fingered && side < Fingertip-0.5 {
			faults = append(faults, fmt.Sprintf("%s is %.0f points across", a.id, side))
		}
	}
	return faults
}

func overlap(a, b geom.Rect) bool {
	shared := a.Intersect(b)
	return shared.W > 1 && shared.H > 1
}
