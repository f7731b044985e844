package i18n

import (
	"cmp"
	"regexp"
	"sync"

	"busbar/assets"
	"busbar/sim"
	"busbar/sim/usererr"
)

var digits = regexp.MustCompile(`\d+`)

// rewordings mend sentences of the game's own levels, by the level's name, and leave their hashes alone.
var rewordings = sync.OnceValue(func() map[string]map[string]string {
	return readTable[map[string]string](assets.Strings, "strings/en/phrasebook/reworded.toml")
})

// LevelText returns a level's name, brief, prompt, hint, or name of a room or part as it is to be shown.
//
// The game's own levels are known by their name and brief together, so they are known
// in a save, a link or a friend's room as well. All other text stays as it was written.
func (w *Words) LevelText(terms *sim.Terms, text string) string {
	if better, ok := rewordings()[terms.Name][text]; ok {
		text = better
	}
	book := w.bookOf(terms)
	if translation, ok := book[text]; ok || book == nil {
		return cmp.Or(translation, text)
	}
	// The rooms of a generated site or an endless run are numbered, as in "Office 2".
	numbered := usererr.Message{Text: text, Key: digits.ReplaceAllString(text, "%d")}
	for _, number := range digits.FindAllString(text, -1) {
		numbered.Args = append(numbered.Args, usererr.Message{Text: number})
	}
	return book.say(numbered)
}

// LevelName is the LevelText of a level's name.
func (w *Words) LevelName(terms *sim.Terms) string { return w.LevelText(terms, terms.Name) }

// Translated returns a copy of a level's terms with its text as it is shown, for a player to edit.
func (w *Words) Translated(terms *sim.Terms) sim.Terms {
	own := terms.Clone()
	for _, text := range textsOf(&own) {
		*text = w.LevelText(terms, *text)
	}
	return own
}

func textsOf(terms *sim.Terms) []*string {
	texts := []*string{&terms.Name, &terms.Brief}
	for i := range terms.Rooms {
		texts = append(texts, &terms.Rooms[i].Name)
	}
	for i := range terms.Prompts {
		texts = append(texts, &terms.Prompts[i].Text)
	}
	for i := range terms.Hints {
		texts = append(texts, &terms.Hints[i])
	}
	return texts
}

func (w *Words) bookOf(terms *sim.Terms) phrasebook {
	books := w.catalogue.levels()
	book := books[terms.Name]
	if book == nil && len(books) > 0 {
		book = books[digits.ReplaceAllString(terms.Name, "%d")] // a generated site is named after its size
	}
	if _, ours := book[terms.Brief]; !ours {
		return nil
	}
	return book
}
