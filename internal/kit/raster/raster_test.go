package raster

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
)

func drawn(draw func(*paint.Canvas)) *image.RGBA {
	size, canvas := image.Pt(100, 100), paint.NewCanvas()
	canvas.Begin(size, 1)
	draw(canvas)
	return Draw(canvas.Runs(), size)
}

// inked is the area, in pixels, that white covers.
func inked(picture *image.RGBA) (area float64) {
	night := float64(look.Night.Bytes().R)
	for i := 0; i < len(picture.Pix); i += 4 {
		area += (float64(picture.Pix[i]) - night) / (255 - night)
	}
	return area
}

func TestShapesCoverTheirArea(t *testing.T) {
	box, centre, white := geom.R(10, 20, 60, 40), geom.V(50.3, 49.6), look.White
	for _, c := range []struct {
		name string
		area float64
		draw func(*paint.Canvas)
	}{
		{"box", 2400, func(c *paint.Canvas) { c.Fill(box, 0, white) }},
		{"faded box", 600, func(c *paint.Canvas) { c.Fill(box, 0, white.Fade(0.25)) }},
		{"round corners", 2400 - (4-math.Pi)*225, func(c *paint.Canvas) { c.Fill(box, 15, white) }},
		{"outline", 2400 - 56*36, func(c *paint.Canvas) { c.Outline(box, 0, 2, white) }},
		{"disc", math.Pi * 400, func(c *paint.Canvas) { c.Disc(centre, 20, white) }},
		{"ring", math.Pi * (400 - 289), func(c *paint.Canvas) { c.Ring(centre, 20, 3, white) }},
		{"slanted line", 50*4 + math.Pi*4, func(c *paint.Canvas) { c.Line(geom.V(60, 20), geom.V(30, 60), 4, white) }},
		{"upright line", 50*4 + math.Pi*4, func(c *paint.Canvas) { c.Line(geom.V(30, 70), geom.V(30, 20), 4, white) }},
		{"off the edge", math.Pi * 100, func(c *paint.Canvas) { c.Disc(geom.V(100, 0), 20, white) }},
		{"clipped", 200, func(c *paint.Canvas) { c.Clip(geom.R(0, 0, 30, 30), func() { c.Fill(box, 0, white) }) }},
	} {
		if got := inked(drawn(c.draw)); math.Abs(got-c.area) > c.area/100 {
			t.Errorf("%s covers %.1f, want %.1f", c.name, got, c.area)
		}
	}
}

func TestDashesLookLikeSoManyLines(t *testing.T) {
	from, to := geom.V(-20, 3), geom.V(76, 75) // 120 apart
	for _, c := range []struct{ width, dash, gap float64 }{{2, 5, 6}, {3, 0, 7}, {1, 9, 28}, {4, 2, 4}} {
		dashes := drawn(func(canvas *paint.Canvas) { canvas.Dashes(from, to, c.width, c.dash, c.gap, look.White) })
		lines := drawn(func(canvas *paint.Canvas) {
			for at := 0.0; at <= 120; at += c.dash + c.gap {
				canvas.Line(from.Lerp(to, at/120), from.Lerp(to, min(at+c.dash, 120)/120), c.width, look.White)
			}
		})
		if !slices.EqualFunc(dashes.Pix, lines.Pix, func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }) {
			t.Errorf("%+v: they cover %.1f, and the lines %.1f", c, inked(dashes), inked(lines))
		}
	}
}

func TestABlurredEdgeFallsOffAsASquare(t *testing.T) {
	picture := drawn(func(c *paint.Canvas) { c.Glow(geom.V(50, -500), geom.V(50, 500), 60, 4.5, look.White) })
	for x, want := range map[int]float64{14: 0, 17: 0.25 * 0.25, 22: 0.75 * 0.75, 25: 1} {
		if got := picture.RGBAAt(x, 50); got != look.Night.Mix(look.White, want).Bytes() {
			t.Errorf("at %d got %v, want %v of white", x, got, want)
		}
	}
}

func TestAPictureIsStretchedWithoutSmoothing(t *testing.T) {
	source, red := paint.NewPicture(2, 2), color.RGBA{R: 255, A: 255}
	source.SetRGBA(1, 0, red)
	picture := drawn(func(c *paint.Canvas) { c.Picture(source, geom.R(-10, 10, 40, 20)) })
	for y := range 100 {
		for x := range 100 {
			want := look.Night.Bytes()
			if image.Pt(x, y).In(image.Rect(10, 10, 30, 20)) {
				want = red
			}
			if got := picture.RGBAAt(x, y); got != want {
				t.Fatalf("at %d,%d got %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestTextIsMeasuredAgainstWhatLiesUnderIt(t *testing.T) {
	size, c, style := image.Pt(100, 100), paint.NewCanvas(), paint.Style{Size: 13, Colour: look.Ink}
	c.Begin(size, 1)
	c.Line(geom.V(8, 40), geom.V(8, 100), 20, look.Yellow)
	c.Text("dark", geom.V(5, 20), style)
	c.Text("pale at first", geom.V(5, 60), style)
	c.Icon(look.Star, geom.V(50, 85), 20, look.Night)
	got := Read(c.Runs(), size)
	if len(got) != 2 || got[0].Text != "dark" || got[1].Text != "paleatfirst" {
		t.Fatalf("read %v", got)
	}
	for i, ground := range []look.Colour{look.Night, look.Yellow} {
		if want := look.Contrast(look.Ink, ground); math.Abs(got[i].Contrast-want) > 0.01 {
			t.Errorf("%q has a contrast of %.2f, want %.2f", got[i].Text, got[i].Contrast, want)
		}
	}
}
