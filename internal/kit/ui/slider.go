package ui

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
)

// Track is a Target that is dragged sideways. While it has the focus, the left and right arrows give a step of -1 or 1.
func (f *Frame) Track(id string, r geom.Rect) (touch Touch, step int) {
	switch touch = f.claimTarget(area{id: id, whole: r, slides: true}); {
	case touch.Focused && f.focus.keys.Repeats(input.GoLeft):
		step = -1
	case touch.Focused && f.focus.keys.Repeats(input.GoRight):
		step = 1
	}
	return touch, step
}

// Slider draws a knob on a track, at a share from 0 to 1 that the left and right arrows move by a step.
// It reports whether the share changed. A drag moves it by steps too.
func (f *Frame) Slider(id string, r geom.Rect, share *float64, step float64) bool {
	const radius = 9
	before := *share
	touch, steps := f.Track(id, r)
	track := geom.Around(r.Centre(), r.W-2*radius, 5)
	// A finger that has only landed may be about to scroll.
	if touch.Released || touch.Held && (f.Input.Device != input.Finger || f.Input.Dragging) {
		*share = math.Round((f.Input.Pointer.X-track.X)/track.W/step) * step
	}
	if *share = geom.Clamp(*share+float64(steps)*step, 0, 1); touch.Hovered {
		f.Cursor = Hand
	}
	shown := f.Ease(id, *share)
	f.Meter(track, shown, look.Teal)
	f.Disc(track.At(shown, 0.5), radius+1.5*f.Lit(id, touch.Hovered || touch.Held), look.Ink)
	return *share != before
}
