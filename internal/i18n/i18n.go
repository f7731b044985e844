// Package i18n is the string catalogue, and the way that figures are written.
package i18n

import (
	"io/fs"
	"strconv"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"busbar/assets"
)

// With fills the placeholders of a string.
type With map[string]string

// Words looks strings up by key. A key that is missing panics, so that tests find it.
type Words struct {
	localizer *i18n.Localizer
	plain     map[string]string
}

// English returns the English catalogue.
func English() *Words {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	files, _ := fs.Glob(assets.Strings, "strings/en/*.toml") // the pattern is well formed
	for _, file := range files {
		text, _ := assets.Strings.ReadFile(file) // it was just listed
		bundle.MustParseMessageFileBytes(text, "en.toml")
	}
	return &Words{i18n.NewLocalizer(bundle, "en"), map[string]string{}}
}

// Say returns a string that has no placeholders.
func (w *Words) Say(key string) string {
	text, ok := w.plain[key]
	if !ok {
		text = w.Phrase(key, nil)
		w.plain[key] = text
	}
	return text
}

// Phrase returns a string with its placeholders filled.
func (w *Words) Phrase(key string, with With) string {
	return w.localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: key, TemplateData: with})
}

// Count returns the form of a string that suits a number, which fills its
// placeholder N. A string that lacks that form gives its "other" one.
func (w *Words) Count(key string, n int64) string {
	text, err := w.localizer.Localize(&i18n.LocalizeConfig{
		MessageID: key, PluralCount: strconv.FormatInt(n, 10), TemplateData: With{"N": Number(n)},
	})
	if text == "" {
		panic(err)
	}
	return text
}
