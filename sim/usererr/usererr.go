// Package usererr makes errors that can be shown in a player's language. Such an error
// reads in English as any other does, and also carries a key and its arguments.
//
// The key is the English format, as in gettext. An error with no arguments needs
// nothing from this package, since its text is its key.
package usererr

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
)

// Message is what an error says, or one argument of that. It is plain data, so a server can send it.
type Message struct {
	// Text is the whole of it in English.
	Text string `json:"text"`
	// Key is empty for an argument that no language changes, such as a number or a player's own words.
	Key  string    `json:"key,omitempty"`
	Args []Message `json:"args,omitempty"`
}

func (m Message) Error() string { return m.Text }

// Message implements Keyed.
func (m Message) Message() Message { return m }

// Keyed is an error that knows its key and arguments.
type Keyed interface {
	error
	Message() Message
}

// Phrase is an argument that is to be translated too, such as "a part".
type Phrase string

type formatted struct {
	error
	key  string
	args []any
}

// Errorf is [fmt.Errorf] for an error that a player may read. An argument that is an error or a Phrase is translated in its turn.
func Errorf(key string, args ...any) error { return &formatted{fmt.Errorf(key, args...), key, args} }

func (f *formatted) Unwrap() error { return f.error }

var verb = regexp.MustCompile(`%[.0-9]*[a-z]`)

func (f *formatted) Message() Message {
	m := Message{Text: f.Error(), Key: f.key}
	for i, verb := range verb.FindAllString(f.key, len(f.args)) {
		switch arg := f.args[i].(type) {
		case error:
			m.Args = append(m.Args, Of(arg))
		case Phrase:
			m.Args = append(m.Args, Message{Text: string(arg), Key: string(arg)})
		default:
			m.Args = append(m.Args, Message{Text: fmt.Sprintf(strings.Replace(verb, "w", "v", 1), arg)})
		}
	}
	return m
}

// Of returns what any error says.
func Of(err error) Message {
	switch e := err.(type) { //nolint:errorlint // a wrapper says more than what it wraps
	case Keyed:
		return e.Message()
	case *fs.PathError:
		return Message{Text: e.Error(), Key: e.Op + " %s: %w", Args: []Message{{Text: e.Path}, Of(e.Err)}}
	default:
		return Message{Text: err.Error(), Key: err.Error()}
	}
}
