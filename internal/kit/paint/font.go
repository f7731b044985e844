package paint

import (
	"image"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"busbar/internal/kit/geom"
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

// faces is those that have been asked for, by their weight and their size in half pixels.
type faces struct {
	all [len(typefaces)][]*face
	// waiting is whether one has left a gap for a glyph of the fallback, which had not come.
	waiting bool
}

// face is one weight at one size, with the glyphs that have been asked for.
type face struct {
	pixels      float64
	weight      Weight
	main, spare font.Face
	ascii       [utf8.RuneSelf]*glyph
	others      map[rune]*glyph
	among       *faces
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
	sizes, halfPixels := &c.faces.all[style.Weight], max(int(geom.Round(2*style.Size*c.scale)), 0)
	if halfPixels >= len(*sizes) {
		*sizes = append(*sizes, make([]*face, halfPixels+1-len(*sizes))...)
	}
	f := (*sizes)[halfPixels]
	if f == nil {
		f = &face{pixels: float64(halfPixels) / 2, weight: style.Weight, others: map[rune]*glyph{}, among: &c.faces}
		f.main = f.sized(typefaces[f.weight]())
		(*sizes)[halfPixels] = f
	}
	return f
}

func (f *face) sized(typeface *opentype.Font) font.Face {
	return must(opentype.NewFace(typeface, &opentype.FaceOptions{Size: f.pixels, DPI: 72}))
}

// glyph is small enough to be inlined.
func (f *face) glyph(r rune) *glyph {
	if r < utf8.RuneSelf && f.ascii[r] != nil {
		return f.ascii[r]
	}
	return f.rareGlyph(r)
}

func (f *face) rareGlyph(r rune) *glyph {
	if r < utf8.RuneSelf {
		f.ascii[r] = f.load(max(r, ' ')) // a control code is a space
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
			f.among.waiting = true
			return &glyph{advance: f.pixels} // as wide as kana and kanji are, so that nothing moves when they come
		}
		f.spare = f.sized(typeface)
	}
	advance, _ := f.spare.GlyphAdvance(r)
	return &glyph{from: f.spare, advance: float64(advance) / 64, extra: heavier[f.weight] * f.pixels}
}

// fillGaps forgets the faces once the fallback has come, if any has been waiting for it.
func (fs *faces) fillGaps() {
	if fs.waiting && fallback() != nil {
		*fs = faces{}
	}
}

// draw puts the glyph in the atlas, at one phase.
func (g *glyph) draw(r rune, phase int, into *atlas) *sprite {
	if g.from == nil {
		return &sprite{}
	}
	bounds, mask, _, _, _ := g.from.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / phases)}, max(r, ' '))
	alpha, ok := mask.(*image.Alpha)
	if !ok || bounds.Empty() {
		return &sprite{}
	}
	if g.extra > 0 {
		alpha = embolden(alpha, g.extra)
	}
	return &sprite{into.add(alpha), bounds.Min}
}
