package render

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
	"busbar/sim"
)

// chart is a picture of a whole site, and another in which the next is painted.
type chart struct {
	shown, hidden *paint.Picture
	scale         float64 // pixels to a tile
}

func newChart(size sim.Tile, scale float64) chart {
	width, height := int(math.Ceil(float64(size.X)*scale)), int(math.Ceil(float64(size.Y)*scale))
	picture := paint.NewPicture(width, height)
	return chart{picture, picture, scale} // the first sweep is painted in plain sight
}

// pixel is a colour as a picture holds it, which can be compared and set in one step.
type pixel uint32

var redPixel, orangePixel = pixelOf(look.Red), pixelOf(look.Orange)

func pixelOf(colour look.Colour) pixel {
	c := colour.Bytes()
	return pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | pixel(c.A)<<24
}

func pixelAt(bytes []byte) pixel { return pixel(binary.LittleEndian.Uint32(bytes)) }

// turn shows what the sweep has painted, and clears the other picture for the next.
func (c *chart) turn() {
	if c.shown == c.hidden {
		c.shown = paint.NewPicture(c.hidden.Rect.Dx(), c.hidden.Rect.Dy())
	}
	c.shown, c.hidden = c.hidden, c.shown
	clear(c.hidden.Pix)
	c.hidden.TouchAll()
}

// ink dims all but trouble where many tiles share a pixel, so that trouble stands out.
func (c *chart) ink(colour look.Colour) pixel {
	if c.scale < 1 && colour != look.Red && colour != look.Orange {
		colour = colour.Fade(0.45)
	}
	return pixelOf(colour)
}

// set never paints over trouble.
func (c *chart) set(x, y int, ink pixel) {
	picture := c.hidden.RGBA
	if uint(x) >= uint(picture.Rect.Max.X) || uint(y) >= uint(picture.Rect.Max.Y) {
		return
	}
	if bytes := picture.Pix[y*picture.Stride+4*x:]; pixelAt(bytes) != redPixel && pixelAt(bytes) != orangePixel {
		binary.LittleEndian.PutUint32(bytes, uint32(ink))
	}
}

func (c *chart) line(a, b sim.Tile, colour look.Colour) {
	c.stroke(Middle(a).Mul(c.scale), Middle(b).Mul(c.scale), c.ink(colour))
}

// doubleLine is a feeder's: its colour, with violet beside it.
func (c *chart) doubleLine(a, b sim.Tile, colour look.Colour) {
	from, to, beside := Middle(a).Mul(c.scale), Middle(b).Mul(c.scale), geom.V(0, -1)
	if math.Abs(to.Y-from.Y) > math.Abs(to.X-from.X) {
		beside = geom.V(-1, 0)
	}
	c.stroke(from.Add(beside), to.Add(beside), c.ink(look.Violet.Fade(float64(colour.A))))
	c.stroke(from, to, c.ink(colour))
}

func (c *chart) stroke(from, to geom.Vec, ink pixel) {
	steps := math.Ceil(geom.Max(math.Abs(to.X-from.X), math.Abs(to.Y-from.Y)))
	for step := 0.0; step < steps; step++ {
		at := from.Lerp(to, step/steps)
		c.set(int(at.X), int(at.Y), ink)
	}
	c.hidden.Touch(image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)).Inset(-1))
}

func (c *chart) fill(tile sim.Tile, colour look.Colour) {
	at, side, ink := Corner(tile).Mul(c.scale), max(int(c.scale), 1), c.ink(colour)
	area := image.Rect(int(at.X), int(at.Y), int(at.X)+side, int(at.Y)+side)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.set(x, y, ink)
		}
	}
	c.hidden.Touch(area)
}

// pixelsOf is the part of a picture that shows some tiles.
func (c *chart) pixelsOf(box sim.Box) image.Rectangle {
	from, to := Corner(box.Min).Mul(c.scale), Corner(box.Max.Add(sim.Tile{X: 1, Y: 1})).Mul(c.scale)
	return image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y))
}

func (c *chart) erase(box sim.Box) {
	draw.Draw(c.hidden.RGBA, c.pixelsOf(box), image.Transparent, image.Point{}, draw.Src)
	c.hidden.Touch(c.pixelsOf(box))
}

// reveal shows what has been painted of some tiles, before the sweep has ended.
func (c *chart) reveal(box sim.Box) {
	area := c.pixelsOf(box)
	draw.Draw(c.shown.RGBA, area, c.hidden.RGBA, area.Min, draw.Src)
	c.shown.Touch(area)
}
