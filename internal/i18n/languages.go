package i18n

import "strings"

// Language is one that the game is written in.
type Language struct {
	// Tag is its BCP 47 tag, which settings store and its folder of strings is named by.
	Tag string
	// Name is what its own speakers call it.
	Name string
}

const english = "en"

// Languages lists them all. The first is the one that the others are translated from.
var Languages = []Language{{english, "English"}, {"ja", "日本語"}}

// Choose returns the tag of the first of some preferences that the game is written
// in, or else of English. A preference is a tag such as "ja-JP" or a locale such as "ja_JP.UTF-8".
func Choose(preferred ...string) string {
	for _, name := range preferred {
		if end := strings.IndexAny(name, "-_.@"); end >= 0 {
			name = name[:end]
		}
		for _, l := range Languages {
			if strings.EqualFold(name, l.Tag) {
				return l.Tag
			}
		}
	}
	return english
}
