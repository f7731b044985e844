package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// editBuffer is text being edited. The selection runs from anchor to caret, in bytes.
type editBuffer struct {
	text          string
	anchor, caret int
}

func (b *editBuffer) span() (from, to int) { return min(b.anchor, b.caret), max(b.anchor, b.caret) }

func (b *editBuffer) selected() string {
	from, to := b.span()
	return b.text[from:to]
}

func (b *editBuffer) moveTo(offset int, extend bool) {
	if b.caret = offset; !extend {
		b.anchor = offset
	}
}

// insert replaces the selection, and reports whether all of the text fitted within
// a limit in characters. If not, nothing changes. Line breaks and tabs become spaces.
func (b *editBuffer) insert(text string, limit int) bool {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
	from, to := b.span()
	joined := b.text[:from] + text + b.text[to:]
	if text != "" && limit > 0 && utf8.RuneCountInString(joined) > limit {
		return false
	}
	b.text = joined
	b.moveTo(from+len(text), false)
	return true
}

// step is the offset one character, or one word, to the left (-1) or right (1) of the caret.
func (b *editBuffer) step(direction int, word bool) int {
	before, after := b.text[:b.caret], b.text[b.caret:]
	notSpace := func(r rune) bool { return !unicode.IsSpace(r) }
	switch {
	case word && direction < 0:
		return len(strings.TrimRightFunc(strings.TrimRightFunc(before, unicode.IsSpace), notSpace))
	case word:
		return len(b.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(after, unicode.IsSpace), notSpace))
	case direction < 0:
		_, size := utf8.DecodeLastRuneInString(before)
		return b.caret - size
	default:
		_, size := utf8.DecodeRuneInString(after)
		return b.caret + size
	}
}

func (b *editBuffer) arrow(direction int, word, extend bool) {
	switch from, to := b.span(); {
	case extend || from == to:
		b.moveTo(b.step(direction, word), extend)
	case direction < 0:
		b.moveTo(from, false)
	default:
		b.moveTo(to, false)
	}
}

func (b *editBuffer) erase(direction int, word bool) {
	if b.anchor == b.caret {
		b.moveTo(b.step(direction, word), true)
	}
	b.insert("", 0)
}
