package history

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"

	"busbar/internal/site/bound"
	"busbar/internal/typed"
	"busbar/internal/work"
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

// ParseScript is LoadScript for a file that is already in memory.
func ParseScript(name string, data []byte) (*Script, error) {
	return ParseScriptMetered(name, data, new(work.Meter))
}

// ParseScriptMetered is ParseScript as part of a job.
func ParseScriptMetered(name string, data []byte, meter *work.Meter) (*Script, error) {
	return parseLines(name, data, false, meter)
}

// parseLines takes moves to be dated, if asked, up to the [RulesLine].
func parseLines(name string, data []byte, dated bool, meter *work.Meter) (*Script, error) {
	lines, count, err := typed.EachLine(data, meter.Spend)
	if err != nil {
		return nil, &typed.Error{File: name, Err: err}
	}
	script := &Script{name: name}
	if int64(count) > bound.Moves.Most && leastMoves(lines) > bound.Moves.Most { // so that the refusal costs no memory
		return nil, script.blame(errTooManyMoves)
	}
	var moves int64
	for number, line := range lines {
		meter.Reach(number, count)
		content := string(contentOf(line))
		if content == "" {
			continue
		}
		if dated && IsRulesLine(content) {
			dated = false
			continue
		}
		entry, err := parseEntry(content, meter)
		if last := script.lastTick(); err == nil && entry.Tick < last {
			err = usererr.Errorf("tick %d comes after tick %d, and ticks never go back", entry.Tick, last)
		}
		if moves += size(entry.Batch); moves > bound.Moves.Most {
			err = errTooManyMoves
		}
		if err != nil {
			return nil, &typed.Error{File: name, Line: number, Err: err}
		}
		entry.Dated = dated
		script.Entries, script.lines = append(script.Entries, entry), append(script.lines, number)
	}
	return script, nil
}

func contentOf(line []byte) []byte {
	uncommented, _, _ := cutUnquoted(line, '#')
	return bytes.TrimSpace(uncommented)
}

// leastMoves counts the lines that are not blank.
func leastMoves(lines iter.Seq2[int, []byte]) (moves int64) {
	for _, line := range lines {
		if len(contentOf(line)) > 0 {
			moves++
		}
	}
	return moves
}

func parseEntry(line string, meter *work.Meter) (Entry, error) {
	first, rest := cutWord(line)
	tick, err := strconv.ParseInt(first, 10, 64)
	if err != nil || tick < 0 {
		return Entry{}, usererr.Errorf(`a line starts with its tick, as in "0 place switch 8,9", not with %s`, typed.Quote(first))
	}
	entry := Entry{Tick: tick}
	for action, word := range actionWords {
		if action != int(Do) && strings.EqualFold(rest, word) {
			entry.Action = Action(action)
			return entry, nil
		}
	}
	for rest != "" {
		meter.Spend(1)
		clause, after, _ := cutUnquoted(rest, ';')
		rest = after
		if clause = strings.TrimSpace(clause); clause != "" {
			move, err := parseMove(clause, meter)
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

// cutWord parts a trimmed text after its first word. Spaces beside a comma end no word, and are left out of it.
func cutWord(text string) (word, rest string) {
	spaced := false
	for rest = text; ; spaced = true {
		end := strings.IndexFunc(rest, unicode.IsSpace)
		if end < 0 {
			end = len(rest)
		}
		word, rest = text[:len(text)-len(rest)+end], strings.TrimLeftFunc(rest[end:], unicode.IsSpace)
		if rest == "" || rest[0] != ',' && word[len(word)-1] != ',' {
			break
		}
	}
	if spaced {
		word = strings.Map(dropSpace, word)
	}
	return word, rest
}

func dropSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return -1
	}
	return r
}

var actionWords = [...]string{Undo: "undo", Redo: "redo"}

// FormatScript writes a player's log as a moves file.
func FormatScript(log []Entry) []byte { return FormatScriptMetered(log, new(work.Meter)) }

// FormatScriptMetered is FormatScript as part of a job.
func FormatScriptMetered(log []Entry, meter *work.Meter) []byte { return appendLines(nil, log, meter) }

func appendLines(out []byte, log []Entry, meter *work.Meter) []byte {
	for i, entry := range log {
		meter.Reach(i, len(log))
		out = append(entry.appendText(fmt.Appendf(out, "%d ", entry.Tick), meter), '\n')
	}
	return out
}

func (e Entry) appendText(out []byte, meter *work.Meter) []byte {
	if e.Action != Do {
		meter.Spend(1)
		return append(out, actionWords[e.Action]...)
	}
	for i, move := range e.Batch {
		if i > 0 {
			out = append(out, "; "...)
		}
		out = appendMove(out, move, meter)
	}
	return out
}
