package tourneyfile

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/typed"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
	"busbar/sim/usererr"
)

const formatVersion = 1

// table is a TOML table as it was decoded.
type table = map[string]any

// keys says how to read each key of a table.
type keys map[tourney.Field]func(value any) error

var separators = strings.NewReplacer("-", "_", " ", "_")

// read returns the keys that were given.
func (k keys) read(from table) (given map[tourney.Field]bool, err error) {
	var known []string
	for _, field := range slices.Sorted(maps.Keys(k)) {
		known = append(known, string(field))
	}
	given = map[tourney.Field]bool{}
	for _, key := range slices.Sorted(maps.Keys(from)) {
		i, err := typed.Choose("key", separators.Replace(key), known)
		if err != nil {
			return nil, err
		}
		field := tourney.Field(known[i])
		if given[field] {
			return nil, usererr.Errorf("%s is given twice", field)
		}
		given[field] = true
		if err := k[field](from[key]); err != nil {
			return nil, usererr.Errorf("%s: %w", field, err)
		}
	}
	return given, nil
}

// into reads a value with a parser, and stores it.
func into[T any](variable *T, parse func(any) (T, error)) func(any) error {
	return func(value any) (err error) {
		*variable, err = parse(value)
		return err
	}
}

// setup is a Config, and the keys that must wait for others.
type setup struct {
	tourney.Config
	schedule
	levelLength tourney.Millis
	levels      []table
}

func (s *setup) keys() keys {
	return keys{
		"version":                 checkVersion,
		tourney.FieldName:         into(&s.Name, name),
		tourney.FieldOpens:        into(&s.opens, timeText),
		tourney.FieldStarts:       into(&s.starts, timeText),
		tourney.FieldLateEntry:    into(&s.lateEntry, timeText),
		tourney.FieldLeastPlayers: into(&s.LeastPlayers, whole[int]),
		tourney.FieldMostPlayers:  into(&s.MostPlayers, whole[int]),
		tourney.FieldFillTo:       into(&s.FillTo, whole[int]),
		tourney.FieldStack:        into(&s.Stack, whole[holdem.Chips]),
		tourney.FieldReentries:    into(&s.Reentries, whole[int]),
		tourney.FieldLevels:       into(&s.levels, tables),
		"level_length":            into(&s.levelLength, length),
		"big_blind_ante":          into(&s.BigBlindAnte, yesOrNo),
		tourney.FieldLeastAtTable: into(&s.LeastAtTable, whole[int]),
		tourney.FieldMostAtTable:  into(&s.MostAtTable, whole[int]),
		tourney.FieldPolicy:       into(&s.Policy, policy),
		tourney.FieldStackRatio:   into(&s.StackRatio, whole[int]),
		tourney.FieldActionClock:  into(&s.ActionClock, length),
		tourney.FieldTimeBank:     into(&s.TimeBank, length),
		tourney.FieldTimeouts:     into(&s.Timeouts, whole[int]),
		tourney.FieldRemoveAfter:  into(&s.RemoveAfter, lengthOrNever),
		tourney.FieldKeepResults:  into(&s.KeepResults, length),
	}
}

func read(document table, now time.Time) (tourney.Config, error) {
	s := setup{Config: cardroom.Default("Hold'em")}
	s.levelLength = s.Levels[0].Length
	given, err := s.keys().read(document)
	if err != nil {
		return s.Config, err
	}
	if given[tourney.FieldLevels] {
		err = s.readLevels()
	} else {
		s.scaleLevels()
	}
	if err = cmp.Or(err, s.resolve(&s.Config, now)); err != nil {
		return s.Config, err
	}
	if fault, ok := errors.AsType[*tourney.ConfigError](s.Validate()); ok {
		if fault.Field == tourney.FieldLength && s.Levels[fault.Level-1].Length == s.levelLength {
			fault.Field, fault.Level = "level_length", 0
		}
		return s.Config, rangeError{fault}
	}
	return s.Config, nil
}

// scaleLevels fits the usual structure to the stack, which is to be 100 big blinds.
func (s *setup) scaleLevels() {
	levels := cardroom.Levels(max(min(s.Stack, tourney.MaxStack)/100, 2), s.levelLength, len(s.Levels))
	for i := range levels {
		levels[i].Break = s.Levels[i].Break
	}
	s.Levels = levels
}

func (s *setup) readLevels() error {
	s.Levels = make([]tourney.Level, len(s.levels))
	for i, from := range s.levels {
		level := &s.Levels[i]
		level.Length = s.levelLength
		given, err := keys{
			tourney.FieldSmallBlind: into(&level.SmallBlind, whole[holdem.Chips]),
			tourney.FieldBigBlind:   into(&level.BigBlind, whole[holdem.Chips]),
			tourney.FieldAnte:       into(&level.Ante, whole[holdem.Chips]),
			tourney.FieldLength:     into(&level.Length, length),
			tourney.FieldBreak:      into(&level.Break, length),
		}.read(from)
		switch {
		case err != nil:
			return usererr.Errorf("level %d: %w", i+1, s.misplaced(err, from))
		case !given[tourney.FieldBigBlind]:
			return usererr.Errorf("level %d: %w", i+1, errors.New("big_blind is missing"))
		case !given[tourney.FieldSmallBlind]:
			level.SmallBlind = level.BigBlind / 2
		}
	}
	return nil
}

// misplaced explains a key that was added at the end of the file, where TOML gives it to the last level.
func (s *setup) misplaced(err error, level table) error {
	for _, field := range slices.Sorted(maps.Keys(s.keys())) {
		if _, ok := level[string(field)]; ok {
			return usererr.Errorf("%w (%s must come before the first [[levels]])", err, field)
		}
	}
	return err
}

func checkVersion(value any) error {
	version, err := whole[int](value)
	if err == nil && version != formatVersion {
		return usererr.Errorf("this game reads version %d, not %d", formatVersion, version)
	}
	return err
}
