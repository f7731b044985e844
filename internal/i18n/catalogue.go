package i18n

import (
	"io/fs"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"busbar/assets"
)

// catalogue is all that has been written in one language.
type catalogue struct {
	tag          string
	messages     map[string]message
	levels       func() map[string]phrasebook
	errors, help func() phrasebook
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
	book := func(name string) func() phrasebook {
		return sync.OnceValue(func() phrasebook { return readPhrases[string](files, tag, name) })
	}
	c := &catalogue{tag: tag, messages: map[string]message{}, errors: book("errors"), help: book("help")}
	c.levels = sync.OnceValue(func() map[string]phrasebook { return readPhrases[phrasebook](files, tag, "levels") })
	eachMessage(files, tag, func(key string, m message) { c.messages[key] = m })
	return c
}

func eachMessage(files fs.FS, tag string, visit func(key string, m message)) {
	for _, name := range must(fs.Glob(files, "strings/"+tag+"/*.toml")) {
		walk("", readTable[any](files, name), visit)
	}
}

// walk takes a table with the key "other" for the forms of one message.
func walk(prefix string, table map[string]any, visit func(key string, m message)) {
	for name, value := range table {
		switch value := value.(type) {
		case string:
			visit(prefix+name, message{other: value})
		case map[string]any:
			if other, isPlural := value["other"].(string); isPlural {
				one, _ := value["one"].(string)
				visit(prefix+name, message{one, other})
			} else {
				walk(prefix+name+".", value, visit)
			}
		}
	}
}

// readPhrases reads a file of a language's phrasebook. English needs none.
func readPhrases[T any](files fs.FS, tag, name string) map[string]T {
	if tag == english {
		return nil
	}
	return readTable[T](files, "strings/"+tag+"/phrasebook/"+name+".toml")
}

func readTable[T any](files fs.FS, name string) (table map[string]T) {
	must(0, toml.Unmarshal(must(fs.ReadFile(files, name)), &table))
	return table
}

// must is for files that are built in, and that the tests have read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
