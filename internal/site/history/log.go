package history

import (
	"slices"
	"strings"

	"busbar/internal/typed"
)

// A log that is stored, in a save or a run's replay, must lead to just the board that it led
// to before. So it is a moves file with one more line, which says where today's rules begin.

// RulesLine stands before the first move of a stored log that is not [Entry.Dated].
const RulesLine = "rules 2"

// FormatLog writes a player's log to be stored.
func FormatLog(log []Entry) []byte {
	dated := slices.IndexFunc(log, func(entry Entry) bool { return !entry.Dated })
	if dated < 0 {
		return FormatScript(log)
	}
	return slices.Concat(FormatScript(log[:dated]), []byte(RulesLine+"\n"), FormatScript(log[dated:]))
}

// ParseLog reads what FormatLog wrote. The error is a *typed.Error.
func ParseLog(name string, data []byte) (*Script, error) {
	lines, err := typed.Lines(data)
	if err != nil {
		return nil, &typed.Error{File: name, Err: err}
	}
	dated := slices.IndexFunc(lines, IsRulesLine)
	if dated < 0 {
		dated = len(lines)
	} else {
		lines[dated] = "" // the moves keep their line numbers
	}
	script, err := parseLines(name, lines)
	if err != nil {
		return nil, err
	}
	for i, line := range script.lines {
		script.Entries[i].Dated = line <= dated
	}
	return script, nil
}

// IsRulesLine allows for any case, spacing and comment.
func IsRulesLine(line string) bool {
	content, _, _ := strings.Cut(line, "#")
	return strings.EqualFold(strings.Join(strings.Fields(content), " "), RulesLine)
}
