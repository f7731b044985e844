package input

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Layout is what is printed on a keyboard. A nil Layout is a US one.
type Layout struct {
	legends map[Key]rune
	// places has the key that stands for each letter and sign of the table of bindings.
	places map[Key]Key
	// chords is that table, with its keys in their places.
	chords map[Action][]chord
}

// signs lists, for each sign that is bound, what its key may give without Shift, the best first.
// Plus shares a key with the semicolon on JIS, as the full stop does on AZERTY.
var signs = []struct {
	name  Key
	gives string
}{{"Comma", ","}, {"Period", ".;"}, {"Minus", "-"}, {"Equal", "+=;"}, {"Slash", "/ß"}}

// NewLayout takes the character that each key gives without Shift. Keys that are left out are taken to be as in the US.
func NewLayout(legends map[Key]rune) *Layout {
	l, giving := &Layout{maps.Clone(legends), map[Key]Key{}, map[Action][]chord{}}, map[rune]Key{}
	for _, key := range slices.Sorted(maps.Keys(legends)) {
		if !isDigit(key) { // the top row is digits, even where they need Shift
			giving[unicode.ToLower(legends[key])] = key
		}
	}
	taken, homeless := map[Key]bool{}, []Key{}
	place := func(name Key, gives string) {
		for _, r := range gives {
			if key, ok := giving[r]; ok && !taken[key] {
				l.places[name], taken[key] = key, true
				return
			}
		}
		homeless = append(homeless, name)
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		place(Key(letter), string(unicode.ToLower(letter)))
	}
	for _, sign := range signs {
		place(sign.name, sign.gives)
	}
	// What the layout lacks, as a Cyrillic one does all the letters, keeps its US place if that is free.
	for _, name := range homeless {
		if taken[name] {
			l.places[name] = ""
		}
	}
	for action, chords := range bindings {
		for _, c := range chords {
			switch {
			case c.placed:
			case c.command || !besideWASD[action]:
				c.key = l.Place(c.key)
			default:
				c.key = l.placeClearOfWASD(c.key)
			}
			l.chords[action] = append(l.chords[action], c)
		}
	}
	return l
}

func isDigit(key Key) bool { return strings.HasPrefix(string(key), "Digit") }

// Place returns the physical key that stands for a letter or a sign.
func (l *Layout) Place(name Key) Key {
	if l != nil {
		if key, moved := l.places[name]; moved {
			return key
		}
	}
	return name
}

// placeClearOfWASD is Place for a screen on which those four go by position. A letter that
// lies under one of them swaps with it, so that Q on AZERTY is on the key marked A.
func (l *Layout) placeClearOfWASD(name Key) Key {
	wasd, key := []Key{"W", "A", "S", "D"}, l.Place(name)
	for range wasd {
		if slices.Contains(wasd, key) {
			key = l.Place(key)
		}
	}
	return key
}

var keyCaps = map[Key]string{
	"Escape": "Esc", "Comma": ",", "Period": ".", "Equal": "+", "Minus": "−", "Delete": "Del", "Slash": "?",
	"Semicolon": ";", "Quote": "'", "Backquote": "`", "Backslash": `\`, "BracketLeft": "[", "BracketRight": "]",
	"ArrowLeft": "←", "ArrowUp": "↑", "ArrowRight": "→", "ArrowDown": "↓",
	PadLeft: "←", PadUp: "↑", PadRight: "→", PadDown: "↓",
}

var shortNames = strings.NewReplacer("Pad", "", "Numpad", "Num ")

// legend is what is printed on a physical key.
func (l *Layout) legend(key Key) string {
	if digit, ok := strings.CutPrefix(string(key), "Digit"); ok {
		return digit
	}
	if l != nil {
		for _, sign := range signs {
			if l.places[sign.name] == key {
				return keyCaps[sign.name]
			}
		}
		// Keyboards for other scripts carry the US letters too.
		if r, ok := l.legends[key]; ok && r < unicode.MaxLatin1 {
			return string(unicode.ToUpper(r))
		}
	}
	if label, ok := keyCaps[key]; ok {
		return label
	}
	return shortNames.Replace(string(key))
}
