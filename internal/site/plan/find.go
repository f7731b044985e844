package plan

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"busbar/sim"
)

// Found is the best of the parts whose names hold a text, and how many there are in all.
type Found struct {
	Parts []sim.Part
	Total int64
}

// Find looks through every name. Those that start with the text come first, and then the shorter, so "PC 2" is before "PC 10".
func Find(world *sim.World, text string, most int) (found Found) {
	type match struct {
		sim.Part
		at int
	}
	order := func(a, b match) int {
		return cmp.Or(cmp.Compare(min(a.at, 1), min(b.at, 1)), cmp.Compare(len(a.Name), len(b.Name)), cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	}
	var best []match
	text = strings.Map(fold, strings.TrimSpace(text))
	for part := range world.NamedParts() {
		m := match{part, strings.Index(strings.Map(fold, part.Name), text)}
		if m.at < 0 {
			continue
		}
		found.Total++
		if place, _ := slices.BinarySearchFunc(best, m, order); place < most {
			best = slices.Insert(best[:min(len(best), most-1)], place, m)
		}
	}
	for _, m := range best {
		found.Parts = append(found.Parts, m.Part)
	}
	return found
}

// fold takes away the differences of case, of width, and between the two kana.
func fold(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		r += '!' - '！'
	case 'ぁ' <= r && r <= 'ゖ':
		r += 'ァ' - 'ぁ'
	case unicode.IsSpace(r):
		r = ' '
	}
	return unicode.ToLower(r)
}
