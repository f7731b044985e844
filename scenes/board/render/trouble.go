package render

import (
	"image"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
)

// drawTrouble gives each of the two colours of trouble a shape: red is a cross, and orange a ring.
func (p Painter) drawTrouble(at geom.Vec, side float64, colour look.Colour) {
	if pale := colour.Mix(look.White, 0.45); colour == look.Red {
		p.Icon(look.Cross, at, side*1.5, pale)
	} else {
		p.Disc(at, side/2, look.Night)
		p.Ring(at, side/2, side/5, pale)
	}
}

// drawTroubleSpots marks the worst trouble in each patch of a site that is seen from too far for patterns.
// It reads the minimap, whose size does not grow with the site's, and which never paints over trouble.
func (p mapPainter) drawTroubleSpots() {
	const apart, side = 40, 13 // points
	chart := p.overview.minimap
	patch := int(math.Ceil(apart / p.tile * chart.scale))
	for y := 0; y < chart.shown.Rect.Dy(); y += patch {
		for x := 0; x < chart.shown.Rect.Dx(); x += patch {
			if pixel, colour := worstIn(chart.shown.RGBA, image.Rect(x, y, x+patch, y+patch)); colour.A > 0 {
				p.drawTrouble(p.Camera.ToScreen(pixel.Mul(1/chart.scale)), side, colour)
			}
		}
	}
}

// worstIn finds a red pixel of a patch, or else an orange one.
func worstIn(picture *image.RGBA, patch image.Rectangle) (at geom.Vec, colour look.Colour) {
	patch = patch.Intersect(picture.Rect)
	for y := patch.Min.Y; y < patch.Max.Y; y++ {
		row := picture.Pix[y*picture.Stride:]
		for x := patch.Min.X; x < patch.Max.X; x++ {
			switch pixelAt(row[4*x:]) {
			case redPixel:
				return geom.V(float64(x)+0.5, float64(y)+0.5), look.Red
			case orangePixel:
				at, colour = geom.V(float64(x)+0.5, float64(y)+0.5), look.Orange
			}
		}
	}
	return at, colour
}
