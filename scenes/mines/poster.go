package mines

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
)

// Poster draws the game's illustration: a turning four-dimensional cube with a cell at each corner.
// Its numbers are true, since each counts the mines at the other ends of its edges.
func Poster(f *ui.Frame, area geom.Rect) {
	const corners, mined = 16, 1<<0 | 1<<3 | 1<<5 | 1<<14
	const dots = 28
	for y := area.Y + dots/2; y < area.Max().Y; y += dots {
		f.Dashes(geom.V(area.X+dots/2, y), geom.V(area.Max().X, y), 2, 0, dots, look.Edge.Fade(0.6))
	}
	reach := min(area.W, area.H) * 0.2
	var at [corners]geom.Vec
	var near [corners]float64
	for corner := range corners {
		offset, nearness := project(corner, f.Drift)
		at[corner], near[corner] = area.Centre().Add(offset.Mul(reach)), nearness
	}
	var counts [corners]int
	for corner := range corners {
		for axis := range 4 {
			other := corner ^ 1<<axis
			counts[corner] += mined >> other & 1
			if other > corner {
				f.Line(at[corner], at[other], 1.6, minefield.AxisColour(axis).Fade(0.3*(near[corner]+near[other])))
			}
		}
	}
	side := math.Round(geom.Clamp(reach*0.46, 14, 30))
	for corner := range corners {
		r := geom.Around(at[corner], side, side)
		f.Plate(r, side/4, look.Panel.Mix(look.Edge, near[corner]/2), look.Wall)
		switch count := counts[corner]; {
		case mined>>corner&1 == 1:
			f.Icon(look.Flag, r.Centre(), side*0.7, look.Orange)
		case count > 0:
			drawCount(f, r, count, minefield.Look{Count: count}.Colour())
		}
	}
}

// project turns a corner of the cube in three planes, and looks at it from outside the fourth axis and then the third.
func project(corner int, seconds float64) (at geom.Vec, nearness float64) {
	var p [4]float64
	for axis := range p {
		p[axis] = float64(corner>>axis&1)*2 - 1
	}
	turn := func(a, b int, angle float64) {
		sin, cos := math.Sincos(angle)
		p[a], p[b] = p[a]*cos-p[b]*sin, p[a]*sin+p[b]*cos
	}
	turn(0, 3, 0.35*math.Sin(seconds*0.37))
	turn(0, 2, 0.45+seconds*0.12)
	turn(1, 2, 0.32)
	nearness = 2.4 / (3 - p[3])
	nearness *= 7 / (7 - p[2]*nearness)
	return geom.V(p[0], p[1]).Mul(nearness), nearness
}
