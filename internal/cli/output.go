package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"busbar/internal/store"
)

// printable escapes what would let a file, or its name, start a line or send codes to the terminal.
func printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// printableJSON does the same for JSON, whose encoder escapes only the controls that come before the space.
func printableJSON(text []byte) []byte {
	unprintable := func(r rune) bool { return r > '~' && !unicode.IsGraphic(r) }
	if !bytes.ContainsFunc(text, unprintable) {
		return text
	}
	var out []byte
	for _, r := range string(text) {
		if !unprintable(r) {
			out = append(out, string(r)...)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			out = fmt.Appendf(out, `\u%04x`, unit)
		}
	}
	return out
}

// printJSON prints a value on one line.
func printJSON[T any](out io.Writer, value T) error {
	line, err := json.Marshal(value)
	if err == nil {
		_, err = fmt.Fprintf(out, "%s\n", printableJSON(line))
	}
	return err
}

// writeOutput replaces a file whole, or leaves it as it was. A link, a pipe or a device stays what it is.
func writeOutput(path string, data []byte) error {
	_, err := os.Lstat(path)
	existed := err == nil
	// Opening it finds what a plain write would: whether that is allowed, and the mode that the umask gives a new file.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		_, err = file.Write(data)
		return errors.Join(err, file.Close())
	}
	target, linkErr := filepath.EvalSymlinks(path)
	if err = errors.Join(err, linkErr, file.Close()); err == nil {
		err = store.WriteFile(target, data, info.Mode().Perm())
	}
	if err != nil && !existed {
		_ = os.Remove(path) // the first error is the one to report
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "write", Path: path, Err: failed.Err} // and not the draft's name
	}
	return err
}
