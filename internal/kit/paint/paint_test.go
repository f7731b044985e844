package paint

import (
	"image"
	"slices"
	"strings"
	"testing"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
)

var body = Style{Size: 13, Colour: look.Ink}

func begun(scale float64) *Canvas {
	c := NewCanvas()
	c.Begin(image.Pt(int(800*scale), int(600*scale)), scale)
	return c
}

func shapesOf(c *Canvas) (shapes []Shape) {
	for _, run := range c.Runs() {
		shapes = append(shapes, run.Shapes...)
	}
	return shapes
}

func TestWrapKeepsEveryLetterWithinTheWidth(t *testing.T) {
	c := begun(1)
	for _, text := range []string{"Each cable carries everything behind it.", "工場の配線と電力を一日じゅう保つ", "a\nb", strings.Repeat("m", 60), ""} {
		for _, width := range []float64{20, 75, 400} {
			lines := c.Wrap(text, width, body)
			bare := func(text string) string { return strings.Join(strings.Fields(text), "") }
			if bare(strings.Join(lines, "")) != bare(text) {
				t.Errorf("%q wraps to %q", text, lines)
			}
			if slices.ContainsFunc(lines, func(line string) bool { return c.Width(line, body) > width+0.01 }) {
				t.Errorf("a line of %q is wider than %v", lines, width)
			}
		}
	}
}

// A glyph or an icon that was stretched would be blurred.
func TestSpritesAreDrawnPixelForPixel(t *testing.T) {
	var heights []int
	for _, scale := range []float64{1, 1.5, 3} {
		c := begun(scale)
		c.Text("H→日", geom.V(10.3, 20.7), body)
		c.Icon(look.Star, geom.V(100.4, 100.2), 21, look.Ink)
		shapes := shapesOf(c)
		if len(shapes) != 4 {
			t.Fatalf("three glyphs and an icon make %d shapes", len(shapes))
		}
		for _, s := range shapes {
			corner := s.Centre.Sub(s.Half)
			if s.Half.Mul(2) != geom.V(float64(s.Source.Dx()), float64(s.Source.Dy())) || corner != geom.V(float64(int(corner.X)), float64(int(corner.Y))) {
				t.Errorf("at scale %v, %v is drawn at %v with half size %v", scale, s.Source, corner, s.Half)
			}
		}
		heights = append(heights, shapes[0].Source.Dy())
	}
	if heights[2] < 5*heights[0]/2 {
		t.Errorf("the glyph's heights are %v, and do not follow the scale", heights)
	}
}

func TestFullAtlasStartsAgain(t *testing.T) {
	c := begun(1)
	for side := 300.0; !c.atlas.full; side += 2 {
		c.Icon(look.Star, geom.V(400, 300), side, look.Ink)
	}
	c.Begin(image.Pt(800, 600), 1)
	if c.Icon(look.Star, geom.V(400, 300), 500, look.Ink); len(shapesOf(c)) != 1 {
		t.Error("the frame after a full atlas has no room either")
	}
}

func TestWhatIsOutOfSightCostsNothing(t *testing.T) {
	c := begun(1)
	c.Text("far", geom.V(5000, 10), body)
	c.Fill(geom.R(-500, 0, 100, 100), 4, look.Ink)
	c.Dashes(geom.V(-1e6, 300), geom.V(1e6, 300), 2, 5, 5, look.Ink)
	if got := shapesOf(c); len(got) != 1 || got[0].Repeats < 79 || got[0].Repeats > 82 {
		t.Errorf("the shapes are %v, want only one for the dashes across 800 points", got)
	}
}

func TestALabelShrinksALittleBeforeItIsShortened(t *testing.T) {
	const text = "A label of some length"
	for share, shortened := range map[float64]int{1: 0, 0.85: 0, 0.7: 1} {
		c := begun(1)
		room := share * c.Width(text, body)
		if width := c.Label(text, geom.R(0, 0, room, 20), body); width > room+0.01 || len(c.Shortened) != shortened {
			t.Errorf("in %v points it takes %v, and %q are shortened", room, width, c.Shortened)
		}
	}
}
