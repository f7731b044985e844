package history

import (
	"slices"
	"strings"

	"busbar/internal/work"
)

// A log that is stored, in a save or a run's replay, must lead to just the board that it led
// to before. So it is a moves file with one more line, which says where today's rules begin.

// RulesLine stands before the first move of a stored log that is not [Entry.Dated].
const RulesLine = "rules 2"

// FormatLog writes a player's log to be stored.
func FormatLog(log []Entry) []byte { return FormatLogMetered(log, new(work.Meter)) }

// FormatLogMetered is FormatLog as part of a job.
func FormatLogMetered(log []Entry, meter *work.Meter) []byte {
	dated := slices.IndexFunc(log, func(entry Entry) bool { return !entry.Dated })
	if dated < 0 {
		return appendLines(nil, log, meter)
	}
	return appendLines(append(appendLines(nil, log[:dated], meter), RulesLine+"\n"...), log[dated:], meter)
}

// ParseLog reads what FormatLog wrote. The error is a *typed.Error.
func ParseLog(name string, data []byte) (*Script, error) {
	return ParseLogMetered(name, data, new(work.Meter))
}

// ParseLogMetered is ParseLog as part of a job.
func ParseLogMetered(name string, data []byte, meter *work.Meter) (*Script, error) {
	return parseLines(name, data, true, meter)
}

// IsRulesLine allows for any case, spacing and comment.
func IsRulesLine(line string) bool {
	content, _, _ := strings.Cut(line, "#")
	word, rest := cutWord(strings.TrimSpace(content))
	return len(rest) < len(RulesLine) && strings.EqualFold(word+" "+rest, RulesLine)
}
