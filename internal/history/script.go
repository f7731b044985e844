package history

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"busbar/internal/typed"
	"busbar/sim"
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

var (
	lineBreak  = regexp.MustCompile(`\r\n?`)
	looseComma = regexp.MustCompile(`[\s\pZ]*,[\s\pZ]*`)
)

// ParseScript is LoadScript for a file that is already in memory.
func ParseScript(name string, data []byte) (*Script, error) {
	text, err := typed.UTF8(data)
	if err != nil {
		return nil, &typed.Error{File: name, Err: err}
	}
	script := &Script{name: name}
	var number int
	var last int64
	for line := range bytes.Lines(lineBreak.ReplaceAll(text, []byte{'\n'})) {
		number++
		content, _, _ := strings.Cut(string(line), "#")
		if strings.TrimSpace(content) == "" {
			continue
		}
		entry, err := parseEntry(looseComma.ReplaceAllString(content, ","))
		if err == nil && entry.Tick < last {
			err = fmt.Errorf("tick %d comes after tick %d, and ticks never go back", entry.Tick, last)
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
		return Entry{}, fmt.Errorf(`a line starts with its tick, as in "0 place switch 8,9", not with %s`, typed.Quote(words[0]))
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

// Play makes a script's moves on their ticks, and runs until the world is at
// the given tick or the shift is over. It starts the shift if the script does
// not. each, if not nil, sees the events of every tick. The error, for a move
// that is refused, is a *typed.Error.
func (h *History) Play(script *Script, until int64, each func([]sim.Event)) error {
	next := 0
	for h.world.Tick() < until && !h.world.Phase().Over() {
		var err error
		if next, err = h.playDue(script, next); err != nil {
			return err
		}
		if h.world.Phase() == sim.Planning {
			h.record(Entry{Batch: sim.Batch{sim.Start{}}})
		}
		if events := h.Step(); each != nil {
			each(events)
		}
	}
	return nil
}

// playDue makes the moves from next on that are due by now, and returns the first that is not.
func (h *History) playDue(script *Script, next int) (int, error) {
	for ; next < len(script.Entries) && script.Entries[next].Tick <= h.world.Tick(); next++ {
		entry := script.Entries[next]
		if outcome := h.record(entry); outcome.Err != nil {
			err := fmt.Errorf("tick %d: cannot %.80s: %w", entry.Tick, entry.text(), outcome.Err)
			return next, &typed.Error{File: script.name, Line: script.lines[next], Err: err}
		}
	}
	return next, nil
}
