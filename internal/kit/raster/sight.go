package raster

import (
	"image"
	"image/color"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
)

func colourOf(c color.RGBA) look.Colour {
	return look.Colour{R: float32(c.R) / 255, G: float32(c.G) / 255, B: float32(c.B) / 255, A: float32(c.A) / 255}
}

// Seen returns an area of a picture as it looks with a kind of sight.
func Seen(picture *image.RGBA, area image.Rectangle, sight look.Sight) *image.RGBA {
	seen, known := image.NewRGBA(area), map[color.RGBA]color.RGBA{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			pixel := picture.RGBAAt(x, y)
			if _, ok := known[pixel]; !ok {
				known[pixel] = sight.See(colourOf(pixel)).Bytes()
			}
			seen.SetRGBA(x, y, known[pixel])
		}
	}
	return seen
}

// Writing is letters that follow one another on a line, in one ink.
type Writing struct {
	Text string
	Ink  look.Colour
	// At is the middle of the last letter.
	At geom.Vec
	// Contrast is that of its faintest letter.
	Contrast float64
}

// Read draws the runs, and measures each letter against the mean of the pixels that its strokes are painted over.
func Read(runs []paint.Run, size image.Point) (all []Writing) {
	drawAll(runs, size, func(target *image.RGBA, clip image.Rectangle, s *paint.Shape, picture *image.RGBA) {
		if s.Letter == 0 {
			drawSprite(target, clip, s, picture)
			return
		}
		ground, shows := groundOf(target, clip, s, picture)
		if !shows {
			return
		}
		const wordGap, lineGap = 24, 10 // pixels
		if last := len(all) - 1; last < 0 || all[last].Ink != s.Colour || !geom.Around(all[last].At, 2*wordGap, 2*lineGap).Holds(s.Centre) {
			all = append(all, Writing{Ink: s.Colour, Contrast: look.Contrast(s.Colour, ground)})
		}
		w := &all[len(all)-1]
		w.Text, w.At, w.Contrast = w.Text+string(s.Letter), s.Centre, min(w.Contrast, look.Contrast(s.Colour, ground))
	})
	return all
}

func groundOf(target *image.RGBA, clip image.Rectangle, letter *paint.Shape, picture *image.RGBA) (mean look.Colour, shows bool) {
	corner, covered := letter.Centre.Sub(letter.Half), 0.0
	shift := letter.Source.Min.Sub(image.Pt(int(corner.X), int(corner.Y)))
	area := letter.Source.Sub(shift).Intersect(clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if cover := float64(picture.RGBAAt(x+shift.X, y+shift.Y).A); cover > 0 {
				covered += cover
				mean = mean.Mix(colourOf(target.RGBAAt(x, y)), cover/covered)
			}
		}
	}
	return mean, covered > 0
}
