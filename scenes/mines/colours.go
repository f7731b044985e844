package mines

import (
	"math"
	"strconv"

	"busbar/internal/geom"
	"busbar/internal/look"
	"busbar/internal/ui"
)

// axisColour is shared by the two axes that are drawn at one depth.
func axisColour(axis int) look.Colour {
	return [...]look.Colour{look.Soft, look.Sky, look.Sand, look.Rose}[axis/2]
}

// countColour only tells one number from the next.
func countColour(count int) look.Colour {
	tints := [...]look.Colour{look.Sky, look.Moss, look.Rose, look.Sand, look.Violet, look.Teal, look.Yellow, look.Ink}
	switch {
	case count < 0:
		return look.Red
	case count == 0:
		return look.Muted
	}
	return tints[(count-1)%len(tints)]
}

// drawCount writes a number as large as its digits leave room for.
func drawCount(f *ui.Frame, cell geom.Rect, count int, colour look.Colour) {
	const digitWidth = 0.56 // of the type size
	text := strconv.Itoa(count)
	size := cell.W * min(0.6, 0.88/digitWidth/float64(len(text)))
	// Whole sizes only, as each one takes room in the atlas.
	f.Text(text, cell.Centre(), ui.Figure.Sized(math.Floor(size)).In(colour).Centred())
}
