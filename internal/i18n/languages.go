package i18n

// Language is one that the game is written in.
type Language struct {
	// Tag is its BCP 47 tag, which settings store and its folder of strings is named by.
	Tag string
	// Name is what its own speakers call it.
	Name string
}

// Languages lists them all. The first is the one that the others are translated from.
var Languages = []Language{{"en", "English"}, {"ja", "日本語"}}
