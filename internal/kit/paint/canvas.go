// Package paint turns boxes, lines, icons and text into one flat list of
// shapes. It has no Ebitengine: a window draws the list in a few calls.
//
// Every shape is either a rounded box, whose edge a shader smooths, or a piece
// of a picture. Callers measure in points, and the canvas scales to pixels.
package paint

import (
	"image"
	"math"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
)

// Shape is one thing to draw, in pixels.
type Shape struct {
	Centre, Half geom.Vec
	// Axis is the direction of the shape's width.
	Axis   geom.Vec
	Colour look.Colour
	Radius float64
	// Stroke above zero draws only an outline that wide. Below zero, it blurs the edge by that much.
	Stroke float64
	// Repeats is how many more of it follow along its Axis, each a Pitch from the last. Only a plain capsule repeats.
	Repeats int
	Pitch   float64
	// Source, unless empty, is the part of the run's picture to draw in place of a box.
	Source image.Rectangle
	// Letter is the character that it shows, if it is text.
	Letter rune
}

// Run is shapes that can be drawn in one call.
type Run struct {
	Clip    image.Rectangle
	Picture *Picture
	Shapes  []Shape
	start   int
}

// Canvas collects the shapes of one frame.
type Canvas struct {
	// Opacity fades all that is drawn while it is set.
	Opacity float64
	// Shortened is the labels of this frame that did not fit, so that a test can see them.
	Shortened []string

	size   geom.Vec
	scale  float64
	clip   geom.Rect
	shapes []Shape
	runs   []Run
	atlas  *atlas
	faces  faces
}

// NewCanvas returns a canvas with nothing cached.
func NewCanvas() *Canvas { return &Canvas{atlas: newAtlas()} }

// Begin starts a frame of a size in pixels, with so many pixels to a point.
func (c *Canvas) Begin(pixels image.Point, scale float64) {
	if c.atlas.full {
		c.atlas.reset()
		c.faces = faces{}
	}
	c.faces.fillGaps()
	c.size, c.scale, c.Opacity = geom.V(float64(pixels.X)/scale, float64(pixels.Y)/scale), scale, 1
	c.shapes, c.runs, c.clip = c.shapes[:0], c.runs[:0], c.Bounds()
	c.Shortened = c.Shortened[:0]
	c.startRun(c.atlas.Picture)
}

// Bounds is the whole canvas.
func (c *Canvas) Bounds() geom.Rect { return geom.R(0, 0, c.size.X, c.size.Y) }

// Visible is the area that is not clipped away.
func (c *Canvas) Visible() geom.Rect { return c.clip }

// Clip draws only within an area.
func (c *Canvas) Clip(area geom.Rect, draw func()) {
	outer := c.clip
	c.clip = outer.Intersect(area)
	c.startRun(c.atlas.Picture)
	draw()
	c.clip = outer
	c.startRun(c.atlas.Picture)
}

// Faded draws at a share of the opacity.
func (c *Canvas) Faded(share float64, draw func()) {
	outer := c.Opacity
	c.Opacity *= share
	draw()
	c.Opacity = outer
}

func (c *Canvas) startRun(picture *Picture) {
	c.runs = append(c.runs, Run{Clip: c.Pixels(c.clip), Picture: picture, start: len(c.shapes)})
}

// Pixels returns an area on the screen.
func (c *Canvas) Pixels(r geom.Rect) image.Rectangle {
	r = c.snap(r)
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H))
}

// Runs returns the frame's shapes, back to front. They are good until the next Begin.
func (c *Canvas) Runs() []Run {
	end := len(c.shapes)
	for i := range slices.Backward(c.runs) {
		c.runs[i].Shapes, end = c.shapes[c.runs[i].start:end], c.runs[i].start
	}
	return c.runs
}

// snap returns an area in whole pixels, so that straight edges are sharp.
func (c *Canvas) snap(r geom.Rect) geom.Rect {
	x, y := geom.Round(r.X*c.scale), geom.Round(r.Y*c.scale)
	return geom.R(x, y, geom.Round((r.X+r.W)*c.scale)-x, geom.Round((r.Y+r.H)*c.scale)-y)
}

// add appends a shape, and returns it to be filled in, since building one and copying it is slow in wasm.
// It is nil if the colour would not show.
func (c *Canvas) add(centre, half geom.Vec, colour look.Colour) *Shape {
	if colour = colour.Fade(c.Opacity); colour.A <= 0 {
		return nil
	}
	if len(c.shapes) == cap(c.shapes) {
		c.shapes = slices.Grow(c.shapes, 1)
	}
	c.shapes = c.shapes[:len(c.shapes)+1]
	s := &c.shapes[len(c.shapes)-1]
	s.Centre, s.Half, s.Axis, s.Colour = centre, half, geom.V(1, 0), colour
	s.Radius, s.Stroke, s.Repeats, s.Pitch, s.Letter = 0, 0, 0, 0, 0
	s.Source.Min, s.Source.Max = image.Point{}, image.Point{}
	return s
}

func (c *Canvas) box(r geom.Rect, radius, stroke float64, colour look.Colour) {
	if colour.A == 0 || r.W <= 0 || r.H <= 0 || !c.clip.Overlaps(r) {
		return
	}
	r = c.snap(r)
	if s := c.add(r.Centre(), geom.V(r.W/2, r.H/2), colour); s != nil {
		s.Radius, s.Stroke = geom.Min(radius*c.scale, geom.Min(r.W, r.H)/2), stroke
	}
}

// Fill draws a box with rounded corners.
func (c *Canvas) Fill(r geom.Rect, radius float64, colour look.Colour) { c.box(r, radius, 0, colour) }

// Outline draws the edge of a box, inside its bounds.
func (c *Canvas) Outline(r geom.Rect, radius, width float64, colour look.Colour) {
	c.box(r, radius, geom.Max(geom.Round(width*c.scale), 1), colour)
}

// Plate draws a box with a hairline edge.
func (c *Canvas) Plate(r geom.Rect, radius float64, fill, edge look.Colour) {
	c.Fill(r, radius, fill)
	c.Outline(r, radius, 1, edge)
}

// capsule is add for a line with round ends.
func (c *Canvas) capsule(from, to geom.Vec, width, stroke float64, colour look.Colour) *Shape {
	span, radius := to.Sub(from), width/2*c.scale
	length := span.Len()
	s := c.add(from.Lerp(to, 0.5).Mul(c.scale), geom.V(length/2*c.scale+radius, radius), colour)
	if s != nil {
		if s.Radius, s.Stroke = radius, stroke*c.scale; length > 0 {
			s.Axis = span.Mul(1 / length)
		}
	}
	return s
}

// Disc draws a circle.
func (c *Canvas) Disc(centre geom.Vec, radius float64, colour look.Colour) {
	c.capsule(centre, centre, 2*radius, 0, colour)
}

// Ring draws the edge of a circle, inside its radius.
func (c *Canvas) Ring(centre geom.Vec, radius, width float64, colour look.Colour) {
	c.capsule(centre, centre, 2*radius, width, colour)
}

// Line draws a line with round ends.
func (c *Canvas) Line(from, to geom.Vec, width float64, colour look.Colour) {
	c.Glow(from, to, width, 0, colour)
}

// Glow draws a line whose edge fades out over a distance.
func (c *Canvas) Glow(from, to geom.Vec, width, blur float64, colour look.Colour) {
	margin := -width - blur
	if enter, leave, ok := c.clip.Inset(margin, margin).Crossing(from, to); ok {
		c.capsule(from.Lerp(to, enter), from.Lerp(to, leave), width, -blur, colour)
	}
}

// Dashes draws a broken line. A dash of no length is a dot.
func (c *Canvas) Dashes(from, to geom.Vec, width, dash, gap float64, colour look.Colour) {
	enter, leave, ok := c.clip.Inset(-width, -width).Crossing(from, to)
	length, along, pitch := to.Sub(from).Len(), to.Sub(from).Unit(), dash+gap
	// The whole dashes are one shape, unless their soft edges would meet.
	apart := (gap-width)*c.scale >= 1
	for next := math.Floor(enter * length / pitch); ok && next*pitch <= leave*length; next++ {
		at := next * pitch
		s := c.capsule(from.Add(along.Mul(at)), from.Add(along.Mul(geom.Min(at+dash, length))), width, 0, colour)
		if last := math.Floor(geom.Min(leave*length, length-dash) / pitch); s != nil && apart && last > next {
			s.Axis, s.Repeats, s.Pitch, next = along, int(last-next), pitch*c.scale, last
		}
	}
}

// DashedBox draws the edge of a rectangle as a broken line.
func (c *Canvas) DashedBox(r geom.Rect, width, dash float64, colour look.Colour) {
	corners := [...]geom.Vec{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)}
	for i, corner := range corners {
		c.Dashes(corner, corners[(i+1)%len(corners)], width, dash, dash+width, colour)
	}
}

// Arc draws part of a circle clockwise from the top. A share of one is all of it.
func (c *Canvas) Arc(centre geom.Vec, radius, width, share float64, colour look.Colour) {
	steps := math.Ceil(share * 28)
	last := centre.Add(geom.V(0, -radius))
	for step := 1.0; step <= steps; step++ {
		next := centre.Add(geom.Polar(2*math.Pi*(share*step/steps-0.25), radius))
		c.Line(last, next, width, colour)
		last = next
	}
}

// DashedRing draws a circle as a broken line.
func (c *Canvas) DashedRing(centre geom.Vec, radius, width, dash float64, colour look.Colour) {
	count := geom.Round(math.Pi * radius / (dash + width))
	for i := 0.0; i < count; i++ {
		angle := 2 * math.Pi * i / count
		c.Line(centre.Add(geom.Polar(angle, radius)), centre.Add(geom.Polar(angle+dash/radius, radius)), width, colour)
	}
}

// Icon draws an icon in a square.
func (c *Canvas) Icon(icon *look.Icon, centre geom.Vec, side float64, colour look.Colour) {
	pixels := 2 * int(geom.Round(side*c.scale/2)) // even, so that it centres as a box does
	if pixels <= 0 {
		return
	}
	corner := image.Pt(int(geom.Round(centre.X*c.scale))-pixels/2, int(geom.Round(centre.Y*c.scale))-pixels/2)
	c.sprite(c.atlas.icon(icon, pixels), corner, colour, 0)
}

func (c *Canvas) sprite(source image.Rectangle, corner image.Point, colour look.Colour, letter rune) {
	if source.Empty() {
		return
	}
	half := geom.V(float64(source.Dx())/2, float64(source.Dy())/2)
	if s := c.add(geom.V(float64(corner.X), float64(corner.Y)).Add(half), half, colour); s != nil {
		s.Source, s.Letter = source, letter
	}
}

// Picture draws a whole picture, stretched over an area.
func (c *Canvas) Picture(picture *Picture, area geom.Rect) {
	c.startRun(picture)
	if s := c.add(area.Centre().Mul(c.scale), geom.V(area.W, area.H).Mul(c.scale/2), look.White); s != nil {
		s.Source = picture.Rect
	}
	c.startRun(c.atlas.Picture)
}

// Square returns a square that centres on the same pixel as an Icon does.
func (c *Canvas) Square(centre geom.Vec, side float64) geom.Rect {
	whole := func(points float64) float64 { return geom.Round(points*c.scale) / c.scale }
	return geom.Around(geom.V(whole(centre.X), whole(centre.Y)), 2*whole(side/2), 2*whole(side/2))
}
