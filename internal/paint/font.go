package paint

import (
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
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

var (
	typefaces = [...]func() *opentype.Font{
		Regular: typeface(goregular.TTF), Medium: typeface(gomedium.TTF), Bold: typeface(gobold.TTF),
	}
	fallback = typeface(fonts.MPlus1pRegular_ttf) // Japanese, and symbols
)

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
	pixels float64
	main   font.Face
	ascii  [128]*glyph
	others map[rune]*glyph
}

type glyph struct {
	from    font.Face
	advance float64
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
		f = &face{pixels: float64(key.halfPixels) / 2, others: map[rune]*glyph{}}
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
	from := f.main
	advance, ok := from.GlyphAdvance(r)
	if !ok {
		from = f.sized(fallback())
		advance, _ = from.GlyphAdvance(r)
	}
	return &glyph{from: from, advance: float64(advance) / 64}
}

func (g *glyph) sprite(r rune, phase int, into *atlas) *sprite {
	if g.sprites[phase] == nil {
		g.sprites[phase] = &sprite{}
		bounds, mask, _, _, _ := g.from.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / phases)}, max(r, ' '))
		if alpha, ok := mask.(*image.Alpha); ok && !bounds.Empty() {
			*g.sprites[phase] = sprite{into.add(alpha), bounds.Min}
		}
	}
	return g.sprites[phase]
}
