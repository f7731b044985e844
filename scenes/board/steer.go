package board

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
)

// panSpeed is in points a second.
const panSpeed = 700

// easingSeconds is how far a frame moves a glide on. With reduced motion it is all the way.
func easingSeconds(f *ui.Frame) float64 {
	if f.Calm {
		return math.Inf(1)
	}
	return f.Elapsed.Seconds()
}

// steer moves the camera by two fingers, the wheel, the keys and the right stick.
func (p painter) steer(touch ui.Touch) {
	const notch = 1.2
	in, camera := &p.Input, &p.Camera
	if touch.Pinched {
		camera.pinch(in.Pinch.Centre, in.Pinch.Pan, in.Pinch.Zoom)
	}
	if touch.Hovered && in.Wheel != 0 {
		camera.ZoomAt(in.Pointer, math.Pow(notch, geom.Clamp(in.Wheel, -5, 5)))
	}
	pivot := camera.focus.Centre()
	if p.cursor.shown {
		pivot = camera.At(p.cursor.tile())
	}
	switch {
	case in.Repeats(input.ZoomIn):
		camera.ZoomAt(pivot, notch)
	case in.Repeats(input.ZoomOut):
		camera.ZoomAt(pivot, 1/notch)
	}
	var way geom.Vec
	if touch.Focused { // or else the stick scrolls a list
		way = in.RightStick
	}
	for _, key := range ways {
		if in.Holds(key.pan) {
			way = way.Add(key.Vec)
		}
	}
	if way != (geom.Vec{}) {
		camera.Pan(way.Mul(-panSpeed * p.Elapsed.Seconds()))
	}
}

// panAtEdge lets a finger drag further than the screen is wide.
func (p painter) panAtEdge() {
	const band = 28
	over := p.Camera.overhang(p.Input.Pointer, band)
	if over != (geom.Vec{}) && p.Camera.lost() {
		p.Camera.Pan(over.Unit().Mul(-min(over.Len()/band, 1) * panSpeed / 2 * p.Elapsed.Seconds()))
	}
}
