// Package raster draws a canvas's shapes on the CPU, for pictures made without
// a window. It follows assets/shaders/shape.kage, and must change with it.
package raster

import (
	"image"
	"image/draw"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
)

// Draw returns the runs, back to front, over look.Night.
func Draw(runs []paint.Run, size image.Point) *image.RGBA {
	return drawAll(runs, size, drawSprite)
}

type spriteDrawer func(target *image.RGBA, clip image.Rectangle, s *paint.Shape, picture *image.RGBA)

func drawAll(runs []paint.Run, size image.Point, drawSprite spriteDrawer) *image.RGBA {
	target := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(target, target.Rect, image.NewUniform(look.Night.Bytes()), image.Point{}, draw.Src)
	for _, run := range runs {
		clip := run.Clip.Intersect(target.Rect)
		for _, shape := range run.Shapes {
			if !shape.Source.Empty() {
				drawSprite(target, clip, &shape, run.Picture.RGBA)
				continue
			}
			for range 1 + shape.Repeats {
				drawBox(target, clip, &shape)
				shape.Centre = shape.Centre.Add(shape.Axis.Mul(shape.Pitch))
			}
		}
	}
	return target
}

// within returns the pixels of a range whose centres lie between two edges, as a GPU picks them.
func within(low, high float64, first, end int) (from, to int) {
	pixel := func(edge float64) int { return int(math.Ceil(geom.Clamp(edge-0.5, float64(first), float64(end)))) }
	return pixel(low), pixel(high)
}

// drawBox visits only the pixels of the turned box, so a long diagonal line costs its length.
func drawBox(target *image.RGBA, clip image.Rectangle, s *paint.Shape) {
	margin := max(-s.Stroke, 0) + 0.5
	reach, along, across := s.Half.Add(geom.V(margin, margin)), s.Axis, s.Axis.Perp()
	height := math.Abs(along.Y)*reach.X + math.Abs(across.Y)*reach.Y
	top, bottom := within(s.Centre.Y-height, s.Centre.Y+height, clip.Min.Y, clip.Max.Y)
	for y := top; y < bottom; y++ {
		dy := float64(y) + 0.5 - s.Centre.Y
		lowAlong, highAlong := crossing(along, reach.X, dy)
		lowAcross, highAcross := crossing(across, reach.Y, dy)
		left, right := within(s.Centre.X+max(lowAlong, lowAcross), s.Centre.X+min(highAlong, highAcross), clip.Min.X, clip.Max.X)
		for x := left; x < right; x++ {
			offset := geom.V(float64(x)+0.5-s.Centre.X, dy)
			if share := cover(s, offset.Dot(along), offset.Dot(across)); share > 0 {
				blend(target, x, y, s.Colour.Fade(share))
			}
		}
	}
}

// crossing is the stretch of a row that lies within reach of the centre, measured along an axis.
func crossing(axis geom.Vec, reach, dy float64) (low, high float64) {
	if axis.X == 0 {
		return math.Inf(-1), math.Inf(1)
	}
	a, b := (-reach-dy*axis.Y)/axis.X, (reach-dy*axis.Y)/axis.X
	return min(a, b), max(a, b)
}

// cover is the share of a pixel that a rounded box fills, at an offset from its centre.
func cover(s *paint.Shape, x, y float64) float64 {
	x, y = math.Abs(x)-s.Half.X+s.Radius, math.Abs(y)-s.Half.Y+s.Radius
	outside := max(x, y) - s.Radius
	if x > 0 && y > 0 {
		outside = math.Sqrt(x*x+y*y) - s.Radius
	}
	blur := max(-s.Stroke, 0)
	share := geom.Clamp(0.5-outside/(1+2*blur), 0, 1)
	switch {
	case s.Stroke > 0:
		return share * geom.Clamp(0.5+outside+s.Stroke, 0, 1)
	case blur > 0:
		return share * share
	default:
		return share
	}
}

// drawSprite stretches part of a picture, taking the nearest pixel.
func drawSprite(target *image.RGBA, clip image.Rectangle, s *paint.Shape, picture *image.RGBA) {
	corner, size := s.Centre.Sub(s.Half), s.Half.Mul(2)
	left, right := within(corner.X, corner.X+size.X, clip.Min.X, clip.Max.X)
	top, bottom := within(corner.Y, corner.Y+size.Y, clip.Min.Y, clip.Max.Y)
	for y := top; y < bottom; y++ {
		row := s.Source.Min.Y + int((float64(y)+0.5-corner.Y)/size.Y*float64(s.Source.Dy()))
		for x := left; x < right; x++ {
			column := s.Source.Min.X + int((float64(x)+0.5-corner.X)/size.X*float64(s.Source.Dx()))
			if ink := picture.RGBAAt(column, row); ink.A > 0 {
				blend(target, x, y, look.Colour{
					R: s.Colour.R * float32(ink.R) / 255, G: s.Colour.G * float32(ink.G) / 255,
					B: s.Colour.B * float32(ink.B) / 255, A: s.Colour.A * float32(ink.A) / 255,
				})
			}
		}
	}
}

// blend lays a colour over a pixel, which stays opaque.
func blend(target *image.RGBA, x, y int, colour look.Colour) {
	pixel := target.Pix[target.PixOffset(x, y):][:3]
	for i, channel := range [3]float32{colour.R, colour.G, colour.B} {
		pixel[i] = uint8(min(255*channel+(1-colour.A)*float32(pixel[i])+0.5, 255))
	}
}
