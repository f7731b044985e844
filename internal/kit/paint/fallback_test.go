//go:build !js

package paint

import (
	"image"
	"slices"
	"testing"

	"golang.org/x/image/font/opentype"

	"busbar/internal/kit/geom"
)

func TestTextIsRedrawnInPlaceWhenTheFallbackComes(t *testing.T) {
	embedded, asked := fallback, 0
	t.Cleanup(func() { fallback = embedded })
	fallback = func() *opentype.Font {
		asked++
		return nil
	}
	c := begun(1)
	draw := func(text string) (width float64, glyphs int) {
		c.Begin(image.Pt(800, 600), 1)
		return c.Text(text, geom.V(10, 20), body), len(shapesOf(c))
	}
	if draw("Café→…"); asked > 0 {
		t.Error("the fallback was asked for by text that does not need it")
	}
	waiting, before := draw("PC二台")
	fallback = embedded
	if width, after := draw("PC二台"); before != 2 || after != 4 || width != waiting {
		t.Errorf("%d glyphs over %v became %d over %v", before, waiting, after, width)
	}
}

func TestBoldJapaneseIsHeavier(t *testing.T) {
	var inks []int
	for _, weight := range []Weight{Regular, Medium, Bold} {
		c, ink := begun(1), 0
		c.Text("川", geom.V(10, 20), Style{Size: 20, Weight: weight, Colour: body.Colour})
		for _, value := range c.atlas.Pix[:30*c.atlas.Stride] {
			ink += int(value)
		}
		inks = append(inks, ink)
	}
	if inks[0] >= inks[1] || inks[1] >= inks[2] {
		t.Errorf("the weights have %v of ink", inks)
	}
}

func TestWrapFollowsKinsoku(t *testing.T) {
	c := begun(1)
	got := c.Wrap("配線します。次は「ハブ」とCameraです", 5*body.Size, body)
	if want := []string{"配線しま", "す。次は", "「ハブ」と", "Cameraで", "す"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
