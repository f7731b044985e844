package i18n

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// phrasebook translates text that has to be English where it comes from: a level's
// text is part of its hash, and an error may have come from the rules or from a server.
//
// Its keys are that English. A key with verbs is a format of package fmt, and matches
// whatever the format could have made. Its translation takes the pieces as %s or %[2]s,
// each translated in its turn.
type phrasebook struct {
	exact    map[string]string
	patterns []pattern
}

type pattern struct {
	*regexp.Regexp
	english, translation string
}

var verb = regexp.MustCompile(`%[.0-9]*[dsqvw]`)

func newPhrasebook(entries map[string]string) *phrasebook {
	b := &phrasebook{exact: entries}
	for english, translation := range entries {
		if verb.MatchString(english) {
			b.patterns = append(b.patterns, pattern{matcher(english), english, translation})
		}
	}
	// The pattern that says most is tried first.
	said := func(p pattern) int { return len(verb.ReplaceAllString(p.english, "")) }
	slices.SortFunc(b.patterns, func(p, q pattern) int { return cmp.Or(said(q)-said(p), cmp.Compare(p.english, q.english)) })
	return b
}

func matcher(format string) *regexp.Regexp {
	// Only a cause runs on past a colon, or the first piece would swallow the places in front of it.
	const figure, cause, piece = `(-?\d+)`, `(.+)`, `((?:"(?:[^"\\]|\\.)*"|[^:"]|:\S)+?)`
	literals := verb.Split(format, -1)
	terms := []string{"(?s)^", regexp.QuoteMeta(literals[0])}
	for i, found := range verb.FindAllString(format, -1) {
		capture := piece
		switch found[len(found)-1] {
		case 'd':
			capture = figure
		case 'w':
			capture = cause
		}
		terms = append(terms, capture, regexp.QuoteMeta(literals[i+1]))
	}
	return regexp.MustCompile(strings.Join(terms, "") + "$")
}

// translate returns text that it does not know as it is.
func (b *phrasebook) translate(text string) string {
	if translation, ok := b.exact[text]; ok {
		return translation
	}
	if strings.HasPrefix(text, `"`) && strings.Count(text, `"`) == 2 && strings.HasSuffix(text, `"`) {
		return text // a player's own
	}
	for _, p := range b.patterns {
		if match := p.FindStringSubmatch(text); match != nil {
			pieces := make([]any, len(match)-1)
			for i, piece := range match[1:] {
				pieces[i] = b.translate(piece)
			}
			return fmt.Sprintf(p.translation, pieces...)
		}
	}
	return text
}

// Trouble says what an error says, in the language in use as far as it can.
func (w *Words) Trouble(err error) string { return w.catalogue.errors().translate(err.Error()) }

// Help translates a piece of a command's help.
func (w *Words) Help(text string) string { return w.catalogue.help().translate(text) }
