package typed

import (
	"bytes"
	"iter"
	"slices"

	"busbar/sim/usererr"
)

// A line takes memory even when it is blank, and so does each word of one.
const maxLines, maxLineBytes = 5_000_000, 4 << 20

// Lines decodes text as UTF8 does, and cuts it at line ends of any style.
func Lines(data []byte) ([]string, error) {
	lines, count, err := EachLine(data, func(int) {})
	if err != nil {
		return nil, err
	}
	list := make([]string, 0, count)
	for _, line := range lines {
		list = append(list, string(line))
	}
	return list, nil
}

// EachLine is Lines for a text that may be long. It copies nothing, numbers the lines from 1, and tells spend of its effort.
func EachLine(data []byte, spend func(effort int)) (lines iter.Seq2[int, []byte], count int, err error) {
	text, err := UTF8(data)
	if err != nil {
		return nil, 0, err
	}
	lines = func(yield func(int, []byte) bool) {
		for number, rest := 1, text; ; number++ {
			end := endOfLine(rest, spend)
			if !yield(number, rest[:end]) || end == len(rest) {
				return
			}
			if bytes.HasPrefix(rest[end:], []byte("\r\n")) {
				end++
			}
			rest = rest[end+1:]
		}
	}
	for number, line := range lines { // first, so that a refusal costs no memory
		switch count = number; {
		case len(line) > maxLineBytes:
			return nil, 0, usererr.Errorf("line %d is longer than the limit of %d MB", number, maxLineBytes>>20)
		case number > maxLines+1, number > maxLines && len(line) > 0: // what follows the last line end is no line
			return nil, 0, usererr.Errorf("the file is past the limit of %d lines", maxLines)
		}
	}
	return lines, count, nil
}

// endOfLine looks no further than it takes to find that the line is too long.
func endOfLine(text []byte, spend func(effort int)) (end int) {
	const bytesPerEffort = 1024
	for piece := range slices.Chunk(text[:min(len(text), maxLineBytes+1)], bytesPerEffort) {
		spend(1)
		if at := slices.IndexFunc(piece, func(c byte) bool { return c == '\n' || c == '\r' }); at >= 0 {
			return end + at
		}
		end += len(piece)
	}
	return end
}
