// Package i18n is the string catalogue in each language, and the way that figures are written.
package i18n

import "maps"

// With fills the placeholders of a string.
type With map[string]string

// Words looks strings up by key. A string that its language lacks is given in
// English. A key that English lacks panics, so that tests find it.
type Words struct{ catalogue *catalogue }

// English returns the English catalogue.
func English() *Words { return In(english) }

// In returns the catalogue of the language that Choose picks.
func In(preferred ...string) *Words {
	w := &Words{}
	w.Use(preferred...)
	return w
}

// Use changes to the language that Choose picks, for all who hold these Words.
// It is cheap enough to call on every frame.
func (w *Words) Use(preferred ...string) { w.catalogue = catalogues[Choose(preferred...)]() }

// Tag is that of the language in use. Whatever keeps text between frames must drop it when this changes.
func (w *Words) Tag() string { return w.catalogue.tag }

// Say returns a string that has no placeholders.
func (w *Words) Say(key string) string { return w.find(key).other }

// Has reports whether there is a string, for a key that has come from outside the game.
func (w *Words) Has(key string) bool {
	_, ok := catalogues[english]().messages[key]
	return ok
}

// HasOwn is Has for the language in use, where English does not stand in.
func (w *Words) HasOwn(key string) bool {
	_, ok := w.catalogue.messages[key]
	return ok
}

// Phrase returns a string with its placeholders filled.
func (w *Words) Phrase(key string, with With) string { return fill(w.Say(key), with) }

// Count returns the form of a string that suits a number, which fills its
// placeholder N. A string that lacks that form gives its "other" one.
func (w *Words) Count(key string, n int64) string { return w.CountWith(key, n, nil) }

// CountWith is Count for a string that has more placeholders than N.
func (w *Words) CountWith(key string, n int64, with With) string {
	all := With{"N": Number(n)}
	maps.Copy(all, with)
	if one := w.find(key).one; one != "" && (n == 1 || n == -1) {
		return fill(one, all)
	}
	return w.Phrase(key, all)
}

func (w *Words) find(key string) message {
	m, ok := w.catalogue.messages[key]
	if !ok {
		m, ok = catalogues[english]().messages[key]
	}
	if !ok {
		panic("i18n: there is no string " + key)
	}
	return m
}

// Sentences runs whole sentences on, one after another.
func (w *Words) Sentences(sentences ...string) (text string) {
	for _, sentence := range sentences {
		if text == "" || sentence == "" {
			text += sentence
		} else {
			text = w.Phrase("figure.then", With{"First": text, "Next": sentence})
		}
	}
	return text
}

// Text is text that is worded each time it is shown, so that it follows a change of language.
type Text func(*Words) string

// Key is the Text of a string that has no placeholders.
func Key(key string) Text { return func(w *Words) string { return w.Say(key) } }

// Verbatim is the Text of what a player wrote.
func Verbatim(text string) Text { return func(*Words) string { return text } }

// Word words a Text. One that is nil is empty.
func (w *Words) Word(text Text) string {
	if text == nil {
		return ""
	}
	return text(w)
}
