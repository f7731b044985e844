package paint

import (
	"image"

	"golang.org/x/image/font/opentype"
)

// FallbackFile is the name that the web build fetches the M+ 1p font by, from beside its page.
const FallbackFile = "mplus-1p-regular.ttf"

// Missing returns the characters of a text that the Go fonts lack, and those of them that M+ lacks too.
func Missing(text string) (fromGo, fromBoth []rune) {
	lacks := func(typeface *opentype.Font, r rune) bool {
		if typeface == nil {
			return true
		}
		index, _ := typeface.GlyphIndex(nil, r) // a failure gives 0 too
		return index == 0
	}
	for _, r := range text {
		if r >= ' ' && lacks(typefaces[Regular](), r) {
			if fromGo = append(fromGo, r); lacks(fallback(), r) {
				fromBoth = append(fromBoth, r)
			}
		}
	}
	return fromGo, fromBoth
}

// heavier is how much wider the strokes of each weight are made, as a share of the
// type size. The fallback comes in one weight, and headings would be lost without it.
var heavier = [...]float64{Regular: 0, Medium: 0.02, Bold: 0.045}

// embolden widens a glyph's strokes to the right, by any fraction of a pixel.
func embolden(mask *image.Alpha, pixels float64) *image.Alpha {
	size, reach := mask.Rect.Size(), int(pixels)+1
	bold := image.NewAlpha(image.Rect(0, 0, size.X+reach, size.Y))
	for y := range size.Y {
		row := bold.Pix[y*bold.Stride:]
		for x, alpha := range mask.Pix[y*mask.Stride:][:size.X] {
			for step := range reach + 1 {
				share := min(pixels+1-float64(step), 1)
				row[x+step] = uint8(min(float64(row[x+step])+share*float64(alpha), 255))
			}
		}
	}
	return bold
}
