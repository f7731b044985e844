package i18n

import (
	"fmt"

	"busbar/sim/usererr"
)

// phrasebook translates text that has to be English where it comes from: a level's text is part of its hash, and the
// rules and the commands have no catalogue. Its keys are that English, or the format that makes it.
type phrasebook map[string]string

// say fills a translation's %s or %[2]s with the arguments. What it does not know stays in English.
func (b phrasebook) say(m usererr.Message) string {
	translation, known := b[m.Key]
	if !known || m.Key == "" {
		return m.Text
	}
	if len(m.Args) == 0 {
		return translation
	}
	args := make([]any, len(m.Args))
	for i, arg := range m.Args {
		args[i] = b.say(arg)
	}
	return fmt.Sprintf(translation, args...)
}

// Trouble says what an error says, in the language in use as far as it can.
func (w *Words) Trouble(err error) string { return w.catalogue.errors().say(usererr.Of(err)) }

// Help translates a piece of a command's help.
func (w *Words) Help(text string) string {
	return w.catalogue.help().say(usererr.Message{Text: text, Key: text})
}
