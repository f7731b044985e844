package paint

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/linebreak"
	"busbar/internal/kit/look"
)

// Style is how a line of text looks.
type Style struct {
	Size   float64
	Weight Weight
	Colour look.Colour
	// Tracking is extra space after each letter.
	Tracking float64
	// Align is the share of the text's width that lies left of its anchor.
	Align float64
}

// In returns the style in another colour.
func (s Style) In(colour look.Colour) Style {
	s.Colour = colour
	return s
}

// Sized returns the style at another size.
func (s Style) Sized(size float64) Style {
	s.Size = size
	return s
}

// Centred returns the style anchored at its middle.
func (s Style) Centred() Style {
	s.Align = 0.5
	return s
}

// Right returns the style anchored at its end.
func (s Style) Right() Style {
	s.Align = 1
	return s
}

// LineHeight is the distance between the lines of a paragraph.
func (s Style) LineHeight() float64 { return geom.Round(s.Size * 1.45) }

// Width measures a line of text.
func (c *Canvas) Width(text string, style Style) float64 {
	f, width := c.face(style), 0.0
	for _, r := range text {
		width += f.glyph(r).advance/c.scale + style.Tracking
	}
	return width
}

// Text draws a line, with the middle of its capitals level with the anchor, and returns its width.
func (c *Canvas) Text(text string, anchor geom.Vec, style Style) float64 {
	return c.write(text, c.Width(text, style), anchor, style)
}

// write is Text for a line that has been measured.
func (c *Canvas) write(text string, width float64, anchor geom.Vec, style Style) float64 {
	const capitals = 0.72 // of the type size
	if !c.clip.Overlaps(geom.R(anchor.X-width*style.Align, anchor.Y-style.Size, width, 2*style.Size)) {
		return width
	}
	f, x := c.face(style), (anchor.X-width*style.Align)*c.scale
	baseline := int(geom.Round(anchor.Y*c.scale + f.pixels*capitals/2))
	for _, r := range text {
		g := f.glyph(r)
		whole := math.Floor(x)
		phase := min(int((x-whole)*phases), phases-1)
		if g.sprites[phase] == nil {
			g.sprites[phase] = g.draw(r, phase, c.atlas)
		}
		s := g.sprites[phase]
		c.sprite(s.source, image.Pt(int(whole), baseline).Add(s.offset), style.Colour, r)
		x += g.advance + style.Tracking*c.scale
	}
	return width
}

// Label draws a line within an area. One that does not fit is set a little
// smaller, as a translation often has to be, or else shortened with an ellipsis.
func (c *Canvas) Label(text string, area geom.Rect, style Style) float64 {
	const step, leastShare, leastSize = 0.5, 0.8, 9
	smallest := geom.Min(style.Size, geom.Max(leastShare*style.Size, leastSize))
	for tried := style; tried.Size >= smallest; tried.Size -= step {
		if width := c.Width(text, tried); width <= area.W+0.01 {
			return c.write(text, width, area.At(style.Align, 0.5), tried)
		}
	}
	c.Shortened = append(c.Shortened, text)
	return c.Text(c.Abridged(text, area.W, style), area.At(style.Align, 0.5), style)
}

// Abridged returns a text, or as much of it as fits a width with an ellipsis.
func (c *Canvas) Abridged(text string, width float64, style Style) string {
	if c.Width(text, style) <= width {
		return text
	}
	return strings.TrimRight(text[:c.fitting(text, width-c.Width("…", style), style)], " ") + "…"
}

// fitting is the length in bytes of the longest start of a text that fits a width.
func (c *Canvas) fitting(text string, width float64, style Style) int {
	f := c.face(style)
	for i, r := range text {
		if width -= f.glyph(r).advance/c.scale + style.Tracking; width < -0.01 {
			return i
		}
	}
	return len(text)
}

// Wrap breaks a text into lines where its language allows, or within a word that is too long for a line.
func (c *Canvas) Wrap(text string, width float64, style Style) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for end := c.fitting(rest, width, style); end < len(rest); end = c.fitting(rest, width, style) {
			if whole := linebreak.End(rest, end); whole > 0 {
				end = whole
			} else if end == 0 {
				_, end = utf8.DecodeRuneInString(rest)
			}
			lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}
