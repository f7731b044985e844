package paint

import (
	"image"
	"maps"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Weight is how heavy type is.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Medium
	Bold
)

var typefaces = [...]func() *opentype.Font{
	Regular: typeface(goregular.TTF), Medium: typeface(gomedium.TTF), Bold: typeface(gobold.TTF),
}

func typeface(ttf []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(ttf)) })
}

// must is for fonts that are built in, and so cannot be wrong at run time.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// phases is the number of positions within a pixel that a glyph is drawn at.
// Whole pixels alone would space small type unevenly.
const phases = 3

type faceKey struct {
	weight     Weight
	halfPixels int
}

// face is one weight at one size, with the glyphs that have been asked for.
type face struct {
	pixels      float64
	weight      Weight
	main, spare font.Face
	ascii       [128]*glyph
	others      map[rune]*glyph
	// waiting is whether it has left a gap for a glyph of the fallback, which had not come.
	waiting bool
}

type glyph struct {
	// from is nil for a gap.
	from    font.Face
	advance float64
	// extra is the pixels that its strokes are widened by.
	extra   float64
	sprites [phases]*sprite
}

type sprite struct {
	source image.Rectangle
	offset image.Point
}

func (c *Canvas) face(style Style) *face {
	key := faceKey{style.Weight, int(math.Round(2 * style.Size * c.scale))}
	f, ok := c.faces[key]
	if !ok {
		f = &face{pixels: float64(key.halfPixels) / 2, weight: key.weight, others: map[rune]*glyph{}}
		f.main = f.sized(typefaces[key.weight]())
		c.faces[key] = f
	}
	return f
}

func (f *face) sized(typeface *opentype.Font) font.Face {
	return must(opentype.NewFace(typeface, &opentype.FaceOptions{Size: f.pixels, DPI: 72}))
}

func (f *face) glyph(r rune) *glyph {
	if int(r) < len(f.ascii) {
		if f.ascii[r] == nil {
			f.ascii[r] = f.load(max(r, ' ')) // a control code is a space
		}
		return f.ascii[r]
	}
	if f.others[r] == nil {
		f.others[r] = f.load(r)
	}
	return f.others[r]
}

func (f *face) load(r rune) *glyph {
	if advance, ok := f.main.GlyphAdvance(r); ok {
		return &glyph{from: f.main, advance: float64(advance) / 64}
	}
	if f.spare == nil {
		typeface := fallback()
		if typeface == nil {
			f.waiting = true
			return &glyph{advance: f.pixels} // as wide as kana and kanji are, so that nothing moves when they come
		}
		f.spare = f.sized(typeface)
	}
	advance, _ := f.spare.GlyphAdvance(r)
	return &glyph{from: f.spare, advance: float64(advance) / 64, extra: heavier[f.weight] * f.pixels}
}

// fillGaps forgets the faces that have left gaps, once the fallback has come.
func (c *Canvas) fillGaps() {
	maps.DeleteFunc(c.faces, func(_ faceKey, f *face) bool { return f.waiting && fallback() != nil })
}

func (g *glyph) sprite(r rune, phase int, into *atlas) *sprite {
	if g.from == nil {
		return &sprite{}
	}
	if g.sprites[phase] == nil {
		g.sprites[phase] = &sprite{}
		bounds, mask, _, _, _ := g.from.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / phases)}, max(r, ' '))
		if alpha, ok := mask.(*image.Alpha); ok && !bounds.Empty() {
			if g.extra > 0 {
				alpha = embolden(alpha, g.extra)
			}
			*g.sprites[phase] = sprite{into.add(alpha), bounds.Min}
		}
	}
	return g.sprites[phase]
}
