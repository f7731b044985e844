// Package tourneyfile reads the setup of a Hold'em tournament from TOML, with
// lengths of time and times of day as people type them. See docs/players/tournaments.md.
package tourneyfile

import (
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"busbar/internal/typed"
	"busbar/sim/tourney"
	"busbar/sim/usererr"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 256 << 10

// Load is Parse for a file on disk.
func Load(path string, now time.Time) (tourney.Config, error) {
	data, err := typed.ReadFile(path)
	if err != nil {
		return tourney.Config{}, err
	}
	return Parse(path, data, now)
}

// Parse reads a setup for a tournament that is made now. Times of day are in
// now's zone. With the zero Time, as for a simulation, no start is too early or too late.
//
// The error is a *[typed.Error]. For a value out of range it wraps a *[tourney.ConfigError].
func Parse(file string, data []byte, now time.Time) (tourney.Config, error) {
	var config tourney.Config
	document, err := decode(data)
	if err == nil {
		config, err = read(document, now)
	}
	if err == nil {
		return config, nil
	}
	fault := &typed.Error{File: file, Err: err}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		fault.Line, _ = syntax.Position()
		fault.Err = usererr.Errorf("this is not valid TOML: %s. Text goes in straight quotes, as in length = \"5m\", and numbers have no commas",
			strings.TrimPrefix(syntax.Error(), "toml: "))
	}
	return tourney.Config{}, fault
}

func decode(data []byte) (document table, err error) {
	if len(data) > MaxBytes {
		return nil, usererr.Errorf("the file is larger than the limit of %d KB", MaxBytes>>10)
	}
	lines, err := typed.Lines(data)
	if err != nil {
		return nil, err
	}
	text := strings.Join(lines, "\n")
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return nil, errors.New("the file is not in UTF-8: save it again with that encoding")
	}
	text = strings.ReplaceAll(text, "\u00a0", " ") // as copied from a web page
	if err := toml.Unmarshal([]byte(text), &document); err != nil {
		return nil, err
	}
	if len(document) == 0 {
		return nil, errors.New("the file sets nothing")
	}
	return document, nil
}

// rangeError words a ConfigError in the units of the file.
type rangeError struct{ *tourney.ConfigError }

func (e rangeError) Unwrap() error { return e.ConfigError }

func (e rangeError) Error() string { return e.Message().Text }

func (e rangeError) Message() usererr.Message {
	err := usererr.Errorf("%s must be from %d to %d", e.Field, e.Least, e.Most)
	switch {
	case e.Field == tourney.FieldName:
		err = usererr.Errorf("name must be %d to %d printable characters", e.Least, e.Most)
	case e.Field == tourney.FieldLevels:
		err = usererr.Errorf("there must be %d to %d levels", e.Least, e.Most)
	case e.Field == tourney.FieldStarts || e.Field == tourney.FieldOpens:
		err = usererr.Errorf("starts must be later than now and than opens, and within %s", inWords(tourney.MaxTime))
	case e.Field == tourney.FieldLateEntry && e.Least > 0:
		err = usererr.Errorf("with reentries, late_entry must be from %s to %s", inWords(tourney.Millis(e.Least)), inWords(tourney.Millis(e.Most)))
	case e.Time:
		err = usererr.Errorf("%s must be from %s to %s", e.Field, inWords(tourney.Millis(e.Least)), inWords(tourney.Millis(e.Most)))
	}
	if e.Level > 0 {
		err = usererr.Errorf("level %d: %w", e.Level, err)
	}
	return usererr.Of(err)
}
