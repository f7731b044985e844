// Package typed reads text as people save and type it, and says where it is wrong.
package typed

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that the game reads.
const MaxBytes = 128 << 20

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)

// Error is a fault in a file, with its place.
type Error struct {
	File string
	// Line counts from 1. It is 0 for a fault of the whole file.
	Line int
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// ReadFile returns a file's bytes, unless it is past MaxBytes.
func ReadFile(path string) ([]byte, error) {
	data, err := readFile(path)
	if err == nil {
		return data, nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // the path is named once, in front
	}
	return nil, &Error{File: path, Err: err}
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.Size() > MaxBytes {
		return nil, errTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1)) // a pipe has no size
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	return data, err
}

// UTF8 returns text without its byte-order mark, decoded as the mark says.
func UTF8(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Lines decodes text as UTF8 does, and cuts it at line ends of any style.
func Lines(data []byte) ([]string, error) {
	text, err := UTF8(data)
	return strings.Split(lineBreaks.Replace(string(text)), "\n"), err
}

// Quote makes a piece of input safe and short enough to show in a message.
func Quote(text string) string {
	const longest = 40
	if short := fmt.Sprintf("%.*s", longest, text); len(short) < len(text) {
		text = short + "…"
	}
	return strconv.Quote(text)
}

// Choose finds a word among the known ones, whatever its case. Its error names
// the nearest, or all of them. what is the sort of word, such as "kind".
func Choose(what, word string, known []string) (int, error) {
	trimmed := strings.TrimSpace(word)
	for i, name := range known {
		if strings.EqualFold(name, trimmed) {
			return i, nil
		}
	}
	nearest, least := "", min(len(trimmed)/2, 2)+1
	for _, name := range known {
		if len(trimmed)-len(name) >= least {
			continue // too long to be near, and perhaps too long to measure
		}
		if edits := distance(name, strings.ToLower(trimmed)); edits < least {
			nearest, least = name, edits
		}
	}
	if nearest != "" {
		return 0, fmt.Errorf("unknown %s %s: did you mean %q?", what, Quote(word), nearest)
	}
	return 0, fmt.Errorf("unknown %s %s: use one of %s", what, Quote(word), strings.Join(known, ", "))
}

// Names lists the names of the first count values of a numbered type.
func Names[T interface {
	~uint8
	fmt.Stringer
}](count T) []string {
	var names []string
	for value := T(0); value < count; value++ {
		names = append(names, value.String())
	}
	return names
}

// distance is Levenshtein's.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
