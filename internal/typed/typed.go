// Package typed reads text as people save and type it, and says where it is wrong.
package typed

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"busbar/sim/usererr"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 128 << 20

// ErrTooLarge is the cause for a file that is past MaxBytes.
var ErrTooLarge = usererr.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)

// Error is a fault in a file, with its place.
type Error struct {
	// File is a path, or words such as "the shared level".
	File string
	// Line counts from 1. It is 0 for a fault of the whole file.
	Line int
	Err  error
}

func (e *Error) Error() string { return e.Message().Text }

// Message implements [usererr.Keyed].
func (e *Error) Message() usererr.Message {
	if e.Line == 0 {
		return usererr.Of(usererr.Errorf("%s: %w", usererr.Phrase(e.File), e.Err))
	}
	return usererr.Of(usererr.Errorf("%s:%d: %w", usererr.Phrase(e.File), e.Line, e.Err))
}

func (e *Error) Unwrap() error { return e.Err }

// ReadFile returns a file's bytes, unless it is past MaxBytes. The error is an *Error.
func ReadFile(path string) ([]byte, error) {
	return read(path, func(path string) (fs.File, error) { return os.Open(path) })
}

// ReadFrom is ReadFile for a file that was dropped on the window.
func ReadFrom(files fs.FS, name string) ([]byte, error) { return read(name, files.Open) }

func read(name string, open func(string) (fs.File, error)) (data []byte, err error) {
	file, err := open(name)
	if err == nil {
		data, err = readWithinLimit(file)
		_ = file.Close()
	}
	if err == nil {
		return data, nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // the path is named once, in front
	}
	return nil, &Error{File: name, Err: err}
}

func readWithinLimit(file fs.File) ([]byte, error) {
	var size int64
	if info, err := file.Stat(); err == nil {
		size = max(info.Size(), 0)
	}
	if size <= MaxBytes {
		data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		read, err := data.ReadFrom(io.LimitReader(file, MaxBytes+1)) // a pipe has no size
		if read <= MaxBytes {
			return data.Bytes(), err
		}
	}
	return nil, ErrTooLarge
}

// UTF8 returns text without its byte-order mark, decoded as the mark says.
// Text that is UTF-8 already is not copied.
func UTF8(data []byte) ([]byte, error) {
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(data)
	}
	return bytes.TrimPrefix(data, []byte("\ufeff")), nil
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
		return 0, usererr.Errorf("%s %s: did you mean %q?", usererr.Phrase("unknown "+what), Quote(word), nearest)
	}
	return 0, usererr.Errorf("%s %s: use one of %s", usererr.Phrase("unknown "+what), Quote(word), strings.Join(known, ", "))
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
