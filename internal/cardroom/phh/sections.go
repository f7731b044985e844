package phh

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// section is the text of one hand. Each is decoded alone, so that hands keep
// their order, a fault spoils only one, and files can be joined end to end.
type section struct {
	// name is that of the table with which the text starts, if it does.
	name string
	line int
	text []byte
}

// maxHandBytes is room for ten thousand actions. Decoding slows with the square of a table's keys.
const maxHandBytes = 256 << 10

// decode returns the hand's fields, and the line to blame for any fault.
func (s section) decode() (table map[string]any, line int, err error) {
	if len(s.text) > maxHandBytes {
		return nil, s.line, fmt.Errorf("it is past the limit of %d KB for one hand", maxHandBytes>>10)
	}
	if err := toml.Unmarshal(s.text, &table); err != nil {
		row, cause := s.explain(err)
		return nil, s.line + row, fmt.Errorf("this is not valid TOML: %s", cause)
	}
	// The section of a .phhs file starts with its own header, so its fields lie one table down.
	if inner, ok := table[s.name].(map[string]any); ok {
		table = inner
	}
	return table, s.line, nil
}

// explain returns a fault's row, from 0, and its cause. The decoder would name a curly quote by its first byte.
func (s section) explain(err error) (row int, cause string) {
	cause = strings.TrimPrefix(err.Error(), "toml: ")
	syntax, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return 0, cause
	}
	row, column := syntax.Position()
	text := bytes.Split(s.text, []byte("\n"))[row-1]
	if r, size := utf8.DecodeRune(text[min(column-1, len(text)):]); size > 1 {
		cause = fmt.Sprintf("%#U cannot stand here: use plain quotes, spaces and digits", r)
	}
	return row - 1, cause
}

var header = regexp.MustCompile(`(?m)^[ \t]*\[[ \t]*\w+[ \t]*\][ \t]*(#.*)?$`)

func sections(text []byte) iter.Seq[section] {
	return func(yield func(section) bool) {
		for line := 1; len(text) > 0; {
			name, size, blank := firstSection(text)
			// A name that starts with an underscore is the format's room for a writer's own notes.
			if !blank && !strings.HasPrefix(name, "_") && !yield(section{name, line, text[:size]}) {
				return
			}
			line += bytes.Count(text[:size], []byte("\n"))
			text = text[size:]
		}
	}
}

// firstSection measures the text up to the line of its next top-level table.
func firstSection(text []byte) (name string, size int, blank bool) {
	var parser unstable.Parser
	parser.Reset(text)
	blank, sound := true, 0
	for parser.NextExpression() {
		keys := parser.Expression().Key()
		keys.Next()
		sound = int(keys.Node().Raw.Offset)
		if parser.Expression().Kind == unstable.Table && keys.IsLast() {
			if start := bytes.LastIndexByte(text[:sound], '\n') + 1; start > 0 {
				return name, start, blank
			}
			name = string(keys.Node().Data)
		}
		blank = false
	}
	if parser.Error() == nil {
		return name, len(text), blank
	}
	// The parser cannot pass a fault, so the next hand is found by the look of its header.
	if _, rest, ok := bytes.Cut(text[sound:], []byte("\n")); ok {
		if next := header.FindIndex(rest); next != nil {
			return name, len(text) - len(rest) + next[0], false
		}
	}
	return name, len(text), false
}
