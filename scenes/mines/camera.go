package mines

import (
	"image"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
)

// cellUnits is the side of a cell in the layout's units, the space around it included.
const cellUnits = 12

var spacing = minefield.Spacing{Cell: cellUnits, Gaps: [minefield.Depths]int{0, 6, 13, 22}}

// Zooms, in points to a cell.
const (
	// farthestZoom bounds the cells in view, and so the cost of a frame, whatever the size of the board.
	farthestZoom = 12
	// A board that does not fit at legibleZoom opens at comfortableZoom, and scrolls.
	legibleZoom     = 17
	comfortableZoom = 32
	widestFitZoom   = 60
	closestZoom     = 96
)

// camera maps the layout to a window on the screen. The zero camera frames the board.
type camera struct {
	pose
	goal   pose
	window geom.Rect
	// size is the board's, in the layout's units.
	size geom.Vec
	// zoomed means that the player has chosen the zoom, so that a resize leaves it alone.
	zoomed bool
}

type pose struct {
	centre geom.Vec
	zoom   float64
}

func vec(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }

func (p pose) scale() float64 { return p.zoom / cellUnits }

func (c *camera) toScreen(p image.Point) geom.Vec {
	return vec(p).Sub(c.centre).Mul(c.scale()).Add(c.window.Centre())
}

func (c *camera) toLayout(v geom.Vec) image.Point {
	at := v.Sub(c.window.Centre()).Mul(1 / c.scale()).Add(c.centre)
	return image.Pt(int(math.Floor(at.X)), int(math.Floor(at.Y)))
}

func (c *camera) rectOf(r image.Rectangle) geom.Rect {
	return geom.Span(c.toScreen(r.Min), c.toScreen(r.Max))
}

// view is the part of the layout that is in the window.
func (c *camera) view() image.Rectangle {
	return image.Rectangle{c.toLayout(c.window.Min()), c.toLayout(c.window.Max()).Add(image.Pt(1, 1))}
}

// rim is the room left around the board for the frames of its grids, in the layout's units.
const rim = 8

// whole is the zoom at which all of the board fits.
func (c *camera) whole() float64 {
	return cellUnits * min(c.window.W/(c.size.X+2*rim), c.window.H/(c.size.Y+2*rim), widestFitZoom/cellUnits)
}

// scrolls reports whether some of the board is out of the window.
func (c *camera) scrolls() bool { return c.goal.zoom > c.whole()+0.01 }

// update eases towards the goal. Until the player has chosen a zoom, it is at least the one given.
func (c *camera) update(f *ui.Frame, window geom.Rect, size image.Point, least float64) {
	const rate = 16
	c.window, c.size = window, vec(size)
	if !c.zoomed {
		if c.goal.zoom = c.whole(); c.goal.zoom < legibleZoom {
			c.goal.zoom = comfortableZoom
		}
		c.goal.zoom = max(c.goal.zoom, least)
	}
	c.goal.zoom = c.limited(c.goal.zoom)
	c.goal = c.confined(c.goal)
	if c.zoom == 0 || f.Calm {
		c.pose = c.goal
	}
	// Easing the size of the view, and not the zoom, keeps the point under the pointer still.
	rest := math.Exp(-rate * f.Elapsed.Seconds())
	c.zoom = 1 / (1/c.goal.zoom + (1/c.zoom-1/c.goal.zoom)*rest)
	c.centre = c.goal.centre.Lerp(c.centre, rest)
	if math.Abs(c.zoom-c.goal.zoom) < 0.01 && c.centre.Sub(c.goal.centre).Len() < 0.02 {
		c.pose = c.goal
	}
}

// confined keeps the board in the window, and centres it in a direction in which it fits.
func (c *camera) confined(p pose) pose {
	confine := func(centre, size, window float64) float64 {
		slack := max(size/2+rim-window/2/p.scale(), 0)
		return geom.Clamp(centre, size/2-slack, size/2+slack)
	}
	p.centre = geom.V(confine(p.centre.X, c.size.X, c.window.W), confine(p.centre.Y, c.size.Y, c.window.H))
	return p
}

// pan slides the board by an offset on the screen, at once.
func (c *camera) pan(by geom.Vec) {
	c.centre = c.centre.Sub(by.Mul(1 / c.scale()))
	c.pose = c.confined(c.pose)
	c.goal.centre = c.centre
}

func (c *camera) limited(zoom float64) float64 {
	return geom.Clamp(zoom, max(c.whole(), farthestZoom), closestZoom)
}

// zoomAt scales the view by a factor, about a point on the screen.
func (c *camera) zoomAt(pivot geom.Vec, factor float64) {
	offset, before := pivot.Sub(c.window.Centre()), c.goal.scale()
	c.goal.zoom, c.zoomed = c.limited(c.goal.zoom*factor), true
	c.goal.centre = c.goal.centre.Add(offset.Mul(1/before - 1/c.goal.scale()))
}

// pinch keeps the board under two fingers, with no easing.
func (c *camera) pinch(by input.Pinch) {
	c.goal = c.pose
	c.zoomAt(by.Centre.Sub(by.Pan), by.Zoom)
	c.pose = c.goal
	c.pan(by.Pan)
}

// reveal glides as little as it takes to bring a place into view, with its neighbours around it.
func (c *camera) reveal(place image.Rectangle) {
	at := vec(place.Min).Lerp(vec(place.Max), 0.5)
	reach := func(window float64) float64 { return max(window/2/c.goal.scale()-1.6*cellUnits, 0) }
	across, down := reach(c.window.W), reach(c.window.H)
	c.goal.centre = geom.V(geom.Clamp(c.goal.centre.X, at.X-across, at.X+across), geom.Clamp(c.goal.centre.Y, at.Y-down, at.Y+down))
}
