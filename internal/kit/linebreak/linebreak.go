// Package linebreak says where a line of text may end, in the window and in a terminal.
//
// English breaks after a space. Japanese breaks between any two characters, but for
// kinsoku: some may not start a line, and some may not end one. Figures, and
// words in Latin letters or katakana, stay whole. Of the breaks that are left, End prefers one between phrases.
package linebreak

import (
	"iter"
	"strings"
	"unicode"
)

const (
	neverFirst = "、。，．・：；？！ー〜～…‥々ゝゞヽヾ）」』】］｝〕〉》’”％℃" +
		"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ" + ",.:;?!%)]}\u00a0"
	neverLast = "（「『【［｛〔〈《‘“￥＄" + "([{$−\u00a0"
)

// Between reports whether a line may end between two characters. Spaces stay on the line before.
func Between(before, after rune) bool {
	switch {
	case after == ' ':
		return false
	case before == ' ':
		return true
	case !isWide(before) && !isWide(after):
		return false
	case unicode.IsDigit(before) && !isHiragana(after):
		return false // a figure keeps its counter, as in 3台
	case isKatakana(before) && isKatakana(after):
		return false
	default:
		return !strings.ContainsRune(neverFirst, after) && !strings.ContainsRune(neverLast, before)
	}
}

// isWide covers the scripts that are written without spaces, with their punctuation.
func isWide(r rune) bool {
	const firstCJK, lastCJK, firstFullWidth, lastFullWidth = 0x2E80, 0x9FFF, 0xFF00, 0xFF9F
	return firstCJK <= r && r <= lastCJK || firstFullWidth <= r && r <= lastFullWidth
}

func isKatakana(r rune) bool { return unicode.Is(unicode.Katakana, r) || r == 'ー' }

// Pieces cuts a text at every place where a line may end.
func Pieces(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, before := 0, rune(0)
		for i, r := range text {
			if i > 0 && Between(before, r) {
				if !yield(text[start:i]) {
					return
				}
				start = i
			}
			before = r
		}
		if start < len(text) {
			yield(text[start:])
		}
	}
}
