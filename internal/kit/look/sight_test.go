package look

import (
	"math"
	"testing"
)

func TestContrastIsWCAGs(t *testing.T) {
	for ink, want := range map[Colour]float64{hex(0): 21, hex(0x767676): 4.54, hex(0xff0000): 4, hex(0).Fade(0.5): 3.98, White: 1} {
		if got := Contrast(ink, White); math.Abs(got-want) > 0.01 {
			t.Errorf("%v on white is %.2f, want %v", ink, got, want)
		}
	}
}

func TestEveryInkIsLegibleOnEverySurface(t *testing.T) {
	for _, ink := range append([]Colour{Muted, Soft, Ink, Teal, Yellow, Orange, Red, Violet, Sky, Sand, Moss, Rose}, playerTints[:]...) {
		for _, surface := range []Colour{Night, Floor, Panel, Raised, DeepViolet} {
			if got := Contrast(ink, surface); got < Legible {
				t.Errorf("%v on %v is %.2f", ink.Bytes(), surface.Bytes(), got)
			}
		}
	}
}

func TestEverySightSeesGreyAsGrey(t *testing.T) {
	for _, sight := range Sights {
		for _, grey := range []Colour{hex(0), hex(0x050505), hex(0x808080), White} {
			if got := sight.See(grey).Bytes(); got != grey.Bytes() {
				t.Errorf("with %s, %v is %v", sight.Name, grey.Bytes(), got)
			}
		}
	}
}
