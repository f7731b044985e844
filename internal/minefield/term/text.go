//go:build !js

package term

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"

	"busbar/internal/kit/linebreak"
)

// nbsp is a space that a line is not broken at.
const nbsp = "\u00a0"

type span struct {
	text  string
	style tcell.Style
}

// line is text in several styles.
type line []span

func columns(text string) (count int) {
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			count++
		}
		count++
	}
	return count
}

func (l line) width() (count int) {
	for _, s := range l {
		count += columns(s.text)
	}
	return count
}

// wrap breaks a line where its language allows. It gives at least one line.
func (l line) wrap(limit int) []line {
	lines, word := []line{nil}, line(nil)
	place := func() {
		spaces := 0 // those after a word may run past the limit
		if len(word) > 0 {
			end := word[len(word)-1].text
			spaces = len(end) - len(strings.TrimRight(end, " "))
		}
		if last := lines[len(lines)-1]; len(last) > 0 && word.width() > spaces && last.width()+word.width()-spaces > limit {
			lines = append(lines, nil)
		}
		lines[len(lines)-1], word = append(lines[len(lines)-1], word...), nil
	}
	last := ' '
	for _, s := range l {
		for piece := range linebreak.Pieces(s.text) {
			if first, _ := utf8.DecodeRuneInString(piece); linebreak.Between(last, first) {
				place()
			}
			word = append(word, span{piece, s.style})
			last, _ = utf8.DecodeLastRuneInString(piece)
		}
	}
	place()
	return lines
}

// keyed picks out the keys in a text, which are between [ and ]. With no colour to do that, the brackets stay.
func (d *display) keyed(text string) (l line) {
	listed := strings.Contains(text, "  [")
	for text != "" {
		before, rest, found := strings.Cut(text, "[")
		l = append(l, span{before, d.ink.plain})
		key, after, _ := strings.Cut(rest, "]")
		if found && !d.ink.coloured {
			key = "[" + key + "]"
		}
		if rest, spaced := strings.CutPrefix(after, " "); spaced && listed { // in a list, a key stays with what it does
			after = nbsp + rest
		}
		l, text = append(l, span{key, d.ink.key}), after
	}
	return l
}

func (d *display) write(at image.Point, l line) {
	for _, s := range l {
		d.screen.PutStrStyled(at.X, at.Y, strings.ReplaceAll(s.text, nbsp, " "), s.style)
		at.X += columns(s.text)
	}
}
