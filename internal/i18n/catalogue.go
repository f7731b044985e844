package i18n

import (
	"io/fs"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"busbar/assets"
)

// catalogue is all that has been written in one language.
type catalogue struct {
	tag string
	*i18n.Localizer
	levels       func() map[string]*phrasebook
	errors, help func() *phrasebook
}

// catalogues are read when they are first asked for, so that a player pays only for the language in use.
var catalogues = func() map[string]func() *catalogue {
	all := map[string]func() *catalogue{}
	for _, l := range Languages {
		all[l.Tag] = sync.OnceValue(func() *catalogue { return readCatalogue(assets.Strings, l.Tag) })
	}
	return all
}()

func readCatalogue(files fs.FS, tag string) *catalogue {
	own := language.MustParse(tag)
	bundle := i18n.NewBundle(own)
	must(0, bundle.AddMessages(own, readStrings(files, tag)...))
	book := func(name string) func() *phrasebook {
		return sync.OnceValue(func() *phrasebook { return newPhrasebook(readPhrases[string](files, tag, name)) })
	}
	return &catalogue{
		tag: tag, Localizer: i18n.NewLocalizer(bundle, tag),
		levels: sync.OnceValue(func() map[string]*phrasebook {
			books := map[string]*phrasebook{}
			for name, entries := range readPhrases[map[string]string](files, tag, "levels") {
				books[name] = newPhrasebook(entries)
			}
			return books
		}),
		errors: book("errors"), help: book("help"),
	}
}

func readStrings(files fs.FS, tag string) (messages []*i18n.Message) {
	formats := map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal}
	for _, name := range must(fs.Glob(files, "strings/"+tag+"/*.toml")) {
		messages = append(messages, must(i18n.ParseMessageFileBytes(must(fs.ReadFile(files, name)), tag+".toml", formats)).Messages...)
	}
	return messages
}

// readPhrases reads a file of a language's phrasebook. English needs none.
func readPhrases[T any](files fs.FS, tag, name string) (entries map[string]T) {
	if tag != english {
		must(0, toml.Unmarshal(must(fs.ReadFile(files, "strings/"+tag+"/phrasebook/"+name+".toml")), &entries))
	}
	return entries
}

// must is for files that are built in, and that the tests have read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
