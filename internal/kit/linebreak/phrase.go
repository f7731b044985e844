package linebreak

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// seam is how well a line ends at a place where it may.
type seam int

const (
	// inWord is within a run of kanji or of hiragana, or before a word's ending or its particle.
	inWord seam = iota
	// inCompound is between the words of a compound in different scripts, as in 外部|ケーブル.
	inCompound
	afterPhrase
	seams
)

const (
	pauses   = "、。，．：；？！…"
	openings = "（「『【［｛〔〈《‘“"
	// inflections end the first half of a word such as 読み込む or 切り替える, and are hardly ever particles.
	inflections = "いきぎしちびみりえけげせべめれっおご"
)

// seamBetween grades a break by the scripts on its two sides. A Japanese phrase is
// a word in kanji, katakana or Latin letters, and then the hiragana that follow it.
func seamBetween(head, tail string) seam {
	before, size := utf8.DecodeLastRuneInString(head)
	earlier, _ := utf8.DecodeLastRuneInString(head[:len(head)-size])
	after, _ := utf8.DecodeRuneInString(tail)
	switch {
	case before == ' ' && !isHiragana(after), strings.ContainsRune(pauses, before), strings.ContainsRune(openings, after):
		return afterPhrase
	case before == 'を': // which is only ever a particle
		return afterPhrase
	case isHiragana(after), isKanji(before) && isKanji(after):
		return inWord
	case !isHiragana(before):
		return inCompound
	case isKanji(after) && strings.ContainsRune(inflections, before) && (isKanji(earlier) || before == 'お' || before == 'ご'):
		return inWord
	default:
		return afterPhrase
	}
}

func isHiragana(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Hiragana, r) }

func isKanji(r rune) bool { return unicode.Is(unicode.Han, r) }

// End returns the length of a text's first line, when its first limit bytes fit. That is
// 0 if no break is allowed. A better break wins over a later one while it keeps most of the line.
func End(text string, limit int) int {
	const leastShare = 0.6
	var latest [seams]int
	start, longest := 0, 0
	for piece := range Pieces(text) {
		end := start + len(strings.TrimRight(piece, " "))
		if start += len(piece); end > limit {
			break
		}
		if start == len(text) {
			return end
		}
		latest[seamBetween(text[:start], text[start:])], longest = end, end
	}
	for grade := afterPhrase; grade > inWord; grade-- {
		if end := latest[grade]; end > 0 && float64(halfWidths(text[:end])) >= leastShare*float64(halfWidths(text[:longest])) {
			return end
		}
	}
	return longest
}

// halfWidths is roughly how wide a text is, in Latin letters.
func halfWidths(text string) (count int) {
	for _, r := range text {
		if count++; isWide(r) {
			count++
		}
	}
	return count
}
