package window

import (
	"slices"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"busbar/internal/kit/input"
)

// legends follows the keyboard's layout. No system says when that changes, so each key is checked as it is pressed.
type legends struct {
	known   map[input.Key]rune
	current *input.Layout
}

var printedKeys = func() []ebiten.Key {
	keys := []ebiten.Key{
		ebiten.KeyMinus, ebiten.KeyEqual, ebiten.KeyBracketLeft, ebiten.KeyBracketRight, ebiten.KeySemicolon, ebiten.KeyQuote,
		ebiten.KeyBackquote, ebiten.KeyBackslash, ebiten.KeyComma, ebiten.KeyPeriod, ebiten.KeySlash,
	}
	for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
		keys = append(keys, key)
	}
	return keys
}()

func (l *legends) layout(name func(ebiten.Key) string) *input.Layout {
	read := func(keys []ebiten.Key) map[input.Key]rune {
		found := map[input.Key]rune{}
		for _, key := range keys {
			if !slices.Contains(printedKeys, key) {
				continue
			}
			if r, size := utf8.DecodeRuneInString(name(key)); size > 0 {
				found[input.Key(key.String())] = r
			}
		}
		return found
	}
	changed := l.known == nil
	for key, r := range read(inpututil.AppendJustPressedKeys(nil)) {
		changed = changed || l.known[key] != r
	}
	if changed {
		l.known = read(printedKeys)
		l.current = input.NewLayout(l.known)
	}
	return l.current
}
