package tourney

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"busbar/sim/holdem"
	"busbar/sim/usererr"
)

// Limits on a Config.
const (
	// MaxName is the most characters in the name of a tournament or a player.
	MaxName      = 40
	MaxPlayers   = 50_000
	MaxLevels    = 100
	MaxReentries = 10
	MinSeats     = 3
	MaxSeats     = 10
	MaxStack     = holdem.Chips(10_000_000)
	// MaxBlind covers every chip that a tournament can hold.
	MaxBlind = MaxStack * MaxPlayers * (MaxReentries + 1)
	// MaxTime is the furthest start, and the longest that results are kept.
	MaxTime = 366 * Day
)

// Field names a term of a Config. Its text is a stable key.
type Field string

// The fields that can be wrong.
const (
	FieldName         Field = "name"
	FieldOpens        Field = "opens"
	FieldStarts       Field = "starts"
	FieldLateEntry    Field = "late_entry"
	FieldLeastPlayers Field = "least_players"
	FieldMostPlayers  Field = "most_players"
	FieldFillTo       Field = "fill_to"
	FieldStack        Field = "stack"
	FieldReentries    Field = "reentries"
	FieldLevels       Field = "levels"
	FieldSmallBlind   Field = "small_blind"
	FieldBigBlind     Field = "big_blind"
	FieldAnte         Field = "ante"
	FieldLength       Field = "length"
	FieldBreak        Field = "break"
	FieldLeastAtTable Field = "least_at_table"
	FieldMostAtTable  Field = "most_at_table"
	FieldPolicy       Field = "policy"
	FieldStackRatio   Field = "stack_ratio"
	FieldActionClock  Field = "action_clock"
	FieldTimeBank     Field = "time_bank"
	FieldTimeouts     Field = "timeouts"
	FieldRemoveAfter  Field = "remove_after"
	FieldKeepResults  Field = "keep_results"
)

// ConfigError says which field of a Config is wrong, and the range that it must lie in, given the other fields.
type ConfigError struct {
	Field Field
	// Level counts from 1. It is 0 for a field that is not a level's.
	Level int
	// Least and Most are in Millis if Time is set. For the name they count characters, which must be printable.
	Least, Most int64
	Time        bool
}

func (e *ConfigError) Error() string { return e.Message().Text }

// Message implements [usererr.Keyed].
func (e *ConfigError) Message() usererr.Message {
	err := usererr.Errorf("%s must be from %d to %d", e.Field, e.Least, e.Most)
	if e.Time {
		err = usererr.Errorf("%s must be from %d to %d ms", e.Field, e.Least, e.Most)
	}
	if e.Level > 0 {
		err = usererr.Errorf("level %d: %w", e.Level, err)
	}
	return usererr.Of(err)
}

// checker keeps the first fault that it is shown.
type checker struct {
	level int
	fault *ConfigError
}

func within[T ~int | ~int64 | ~uint8](k *checker, field Field, value, least, most T) {
	if k.fault == nil && (value < least || value > most) {
		_, isTime := any(value).(Millis)
		k.fault = &ConfigError{Field: field, Level: k.level, Least: int64(least), Most: int64(most), Time: isTime}
	}
}

// Validate returns a *ConfigError for the first field that is wrong, or nil.
func (c *Config) Validate() error {
	k := new(checker)
	within(k, FieldName, nameLength(c.Name), 1, MaxName)
	within(k, FieldOpens, c.Opens, 0, MaxTime-Second)
	within(k, FieldStarts, c.Starts, c.Opens+Second, MaxTime)
	within(k, FieldLateEntry, c.LateEntry, 0, Day)
	within(k, FieldMostPlayers, c.MostPlayers, 2, MaxPlayers)
	within(k, FieldLeastPlayers, c.LeastPlayers, 2, c.MostPlayers)
	within(k, FieldFillTo, c.FillTo, 0, c.MostPlayers)
	within(k, FieldStack, c.Stack, 2, MaxStack)
	within(k, FieldReentries, c.Reentries, 0, MaxReentries)
	if c.Reentries > 0 {
		within(k, FieldLateEntry, c.LateEntry, Second, Day)
	}
	within(k, FieldMostAtTable, c.MostAtTable, MinSeats, MaxSeats)
	within(k, FieldLeastAtTable, c.LeastAtTable, 2, c.MostAtTable)
	within(k, FieldPolicy, c.Policy, 0, PolicyCount-1)
	within(k, FieldStackRatio, c.StackRatio, 1, 1000)
	within(k, FieldActionClock, c.ActionClock, 5*Second, 10*Minute)
	within(k, FieldTimeBank, c.TimeBank, 0, Hour)
	within(k, FieldTimeouts, c.Timeouts, 1, 100)
	within(k, FieldRemoveAfter, c.RemoveAfter, 0, Day)
	within(k, FieldKeepResults, c.KeepResults, Minute, MaxTime)
	within(k, FieldLevels, len(c.Levels), 1, MaxLevels)
	leastBig, mostBig := holdem.Chips(2), c.Stack
	for i, level := range c.Levels {
		k.level = i + 1
		within(k, FieldBigBlind, level.BigBlind, leastBig, mostBig)
		within(k, FieldSmallBlind, level.SmallBlind, 1, level.BigBlind)
		within(k, FieldAnte, level.Ante, 0, level.BigBlind)
		within(k, FieldLength, level.Length, 10*Second, Day)
		within(k, FieldBreak, level.Break, 0, Day)
		leastBig, mostBig = level.BigBlind, MaxBlind
	}
	if k.fault != nil {
		return k.fault
	}
	return nil
}

// nameLength counts a name's characters. One that is blank, or that holds
// something other than text, has none.
func nameLength(name string) int {
	const joiner, nonJoiner = '\u200d', '\u200c' // parts of many emoji, and of some scripts
	unprintable := func(r rune) bool { return !unicode.IsGraphic(r) && r != joiner && r != nonJoiner }
	visible := func(r rune) bool { return unicode.IsPrint(r) && r != ' ' }
	if !utf8.ValidString(name) || !strings.ContainsFunc(name, visible) || strings.ContainsFunc(name, unprintable) {
		return 0
	}
	return utf8.RuneCountInString(name)
}
