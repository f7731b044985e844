package board

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/render"
)

// panSpeed is in points a second.
const panSpeed = 700

// steer moves the camera by two fingers, the wheel, the keys and the right stick.
func steer(f *ui.Frame, camera *render.Camera, touch ui.Touch, cursor *cursor) {
	const notch = 1.2
	in := &f.Input
	if touch.Pinched {
		camera.Pinch(in.Pinch.Centre, in.Pinch.Pan, in.Pinch.Zoom)
	}
	if touch.Hovered && in.Wheel != 0 {
		camera.ZoomAt(in.Pointer, math.Pow(notch, geom.Clamp(in.Wheel, -5, 5)))
	}
	pivot := camera.Focus().Centre()
	if cursor.shown {
		pivot = camera.At(cursor.tile())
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
		camera.Pan(way.Mul(-panSpeed * f.Elapsed.Seconds()))
	}
}
