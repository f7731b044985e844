package history

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"busbar/internal/typed"
	"busbar/sim/usererr"
)

// Script is a log as text: a moves file, a solution or a replay.
type Script struct {
	name    string
	Entries []Entry
	lines   []int
}

// LoadScript reads a moves file. The error is a *typed.Error.
func LoadScript(path string) (*Script, error) {
	data, err := typed.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return ParseScript(path, data)
}

var looseComma = regexp.MustCompile(`[\s\pZ]*,[\s\pZ]*`)

// ParseScript is LoadScript for a file that is already in memory.
func ParseScript(name string, data []byte) (*Script, error) {
	lines, err := typed.Lines(data)
	if err != nil {
		return nil, &typed.Error{File: name, Err: err}
	}
	return parseLines(name, lines)
}

func parseLines(name string, lines []string) (*Script, error) {
	script := &Script{name: name}
	var last int64
	for i, line := range lines {
		number := i + 1
		content, _, _ := strings.Cut(line, "#")
		if strings.TrimSpace(content) == "" {
			continue
		}
		entry, err := parseEntry(looseComma.ReplaceAllString(content, ","))
		if err == nil && entry.Tick < last {
			err = usererr.Errorf("tick %d comes after tick %d, and ticks never go back", entry.Tick, last)
		}
		if err != nil {
			return nil, &typed.Error{File: name, Line: number, Err: err}
		}
		script.Entries, script.lines, last = append(script.Entries, entry), append(script.lines, number), entry.Tick
	}
	return script, nil
}

func parseEntry(line string) (Entry, error) {
	words := strings.Fields(line)
	tick, err := strconv.ParseInt(words[0], 10, 64)
	if err != nil || tick < 0 {
		return Entry{}, usererr.Errorf(`a line starts with its tick, as in "0 place switch 8,9", not with %s`, typed.Quote(words[0]))
	}
	entry, rest := Entry{Tick: tick}, strings.Join(words[1:], " ")
	for action, word := range actionWords {
		if action != int(Do) && strings.EqualFold(rest, word) {
			entry.Action = Action(action)
			return entry, nil
		}
	}
	for clause := range strings.SplitSeq(rest, ";") {
		if words := strings.Fields(clause); len(words) > 0 {
			move, err := parseMove(words)
			if err != nil {
				return Entry{}, err
			}
			entry.Batch = append(entry.Batch, move)
		}
	}
	if len(entry.Batch) == 0 {
		return Entry{}, errors.New("the tick has no move after it")
	}
	return entry, nil
}

var actionWords = [...]string{Undo: "undo", Redo: "redo"}

// FormatScript writes a player's log as a moves file.
func FormatScript(log []Entry) []byte {
	var out []byte
	for _, entry := range log {
		out = fmt.Appendf(out, "%d %s\n", entry.Tick, entry.text())
	}
	return out
}

func (e Entry) text() string {
	if e.Action != Do {
		return actionWords[e.Action]
	}
	clauses := make([]string, len(e.Batch))
	for i, move := range e.Batch {
		clauses[i] = formatMove(move)
	}
	return strings.Join(clauses, "; ")
}
