package holdem

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"busbar/internal/cardroom/tourneyfile"
	"busbar/sim/tourney"
)

// The keys of a setup file that are no field of a tourney.ConfigError.
const (
	bigBlindAnte tourney.Field = "big_blind_ante"
	levelLength  tourney.Field = "level_length"
)

// kind is what a term's text has to be. It ends the key of the hint for one that is not.
type kind string

const (
	aName   kind = "name"
	aNumber kind = "number"
	aLength kind = "length"
	aTime   kind = "time"
	aChoice kind = "choice"
)

type term struct {
	field tourney.Field
	kind  kind
	// online terms mean nothing in a game against bots alone.
	online bool
}

// sections has every term but the levels, as the form and a saved file order them.
var sections = []struct {
	key   string
	terms []term
}{
	{"holdem.form.field", []term{
		{tourney.FieldName, aName, false}, {tourney.FieldFillTo, aNumber, false},
		{tourney.FieldLeastPlayers, aNumber, true}, {tourney.FieldMostPlayers, aNumber, true},
		{tourney.FieldStack, aNumber, false}, {tourney.FieldReentries, aNumber, false},
	}},
	{"holdem.form.times", []term{
		{tourney.FieldOpens, aTime, true}, {tourney.FieldStarts, aTime, true}, {tourney.FieldLateEntry, aLength, false},
		{tourney.FieldActionClock, aLength, false}, {tourney.FieldTimeBank, aLength, false}, {tourney.FieldTimeouts, aNumber, false},
		{tourney.FieldRemoveAfter, aLength, true}, {tourney.FieldKeepResults, aLength, true},
	}},
	{"holdem.form.tables", []term{
		{tourney.FieldMostAtTable, aNumber, false}, {tourney.FieldLeastAtTable, aNumber, false},
		{tourney.FieldStackRatio, aNumber, false}, {tourney.FieldPolicy, aChoice, false},
	}},
	{"holdem.form.blinds", []term{{bigBlindAnte, aChoice, false}, {levelLength, aLength, false}}},
}

var levelTerms = [...]term{
	{field: tourney.FieldSmallBlind, kind: aNumber}, {field: tourney.FieldBigBlind, kind: aNumber}, {field: tourney.FieldAnte, kind: aNumber},
	{field: tourney.FieldLength, kind: aLength}, {field: tourney.FieldBreak, kind: aLength},
}

// draft is a setup as it has been typed. It is read as a setup file is, so that the two cannot disagree.
// A text that is empty takes the file's default.
type draft struct {
	terms  map[tourney.Field]string
	levels [][len(levelTerms)]string
}

func draftOf(c tourney.Config, now time.Time) draft {
	d := draft{terms: map[tourney.Field]string{
		tourney.FieldName: c.Name, tourney.FieldFillTo: figure(c.FillTo), tourney.FieldStack: figure(c.Stack),
		tourney.FieldLeastPlayers: figure(c.LeastPlayers), tourney.FieldMostPlayers: figure(c.MostPlayers),
		tourney.FieldReentries: figure(c.Reentries), tourney.FieldTimeouts: figure(c.Timeouts),
		tourney.FieldOpens: timeText(c.Opens, now), tourney.FieldStarts: timeText(c.Starts, now),
		tourney.FieldLateEntry: lengthText(c.LateEntry), tourney.FieldActionClock: lengthText(c.ActionClock),
		tourney.FieldTimeBank: lengthText(c.TimeBank), tourney.FieldRemoveAfter: lengthText(c.RemoveAfter),
		tourney.FieldKeepResults: lengthText(c.KeepResults), levelLength: lengthText(c.Levels[0].Length),
		tourney.FieldMostAtTable: figure(c.MostAtTable), tourney.FieldLeastAtTable: figure(c.LeastAtTable),
		tourney.FieldStackRatio: figure(c.StackRatio), tourney.FieldPolicy: c.Policy.String(), bigBlindAnte: strconv.FormatBool(c.BigBlindAnte),
	}}
	for _, level := range c.Levels {
		d.addLevel(level, c.Levels[0].Length)
	}
	return d
}

func (d *draft) addLevel(level tourney.Level, usual tourney.Millis) {
	row := [...]string{figure(level.SmallBlind), figure(level.BigBlind), figure(level.Ante), "", ""}
	if level.Length != usual {
		row[3] = lengthText(level.Length)
	}
	if level.Break > 0 {
		row[4] = lengthText(level.Break)
	}
	d.levels = append(d.levels, row)
}

// lengthText writes a length of time as a setup file takes it.
func lengthText(length tourney.Millis) string {
	var parts []string
	for i, unit := range [...]tourney.Millis{tourney.Day, tourney.Hour, tourney.Minute} {
		if length >= unit {
			parts, length = append(parts, fmt.Sprintf("%d%c", length/unit, "dhm"[i])), length%unit
		}
	}
	if length > 0 || len(parts) == 0 {
		parts = append(parts, strconv.FormatFloat(float64(length/10)/100, 'f', -1, 64)+"s")
	}
	return strings.Join(parts, " ")
}

// timeText takes a time that is whole minutes away to have been given so, and any other to be a time of day.
func timeText(after tourney.Millis, now time.Time) string {
	switch {
	case after == 0:
		return "now"
	case after%tourney.Minute == 0:
		return "in " + lengthText(after)
	default:
		return strings.TrimSuffix(now.Add(time.Duration(after)*time.Millisecond).Round(time.Second).Format(time.DateTime), ":00")
	}
}

// line writes one key of a file. A plain number goes without quotes, as a person would write it.
func (t term) line(text string) []byte {
	var line []byte
	// A map of one plain value always encodes.
	if n, err := strconv.ParseInt(strings.ReplaceAll(text, ",", ""), 10, 64); err == nil && t.kind == aNumber && figure(n) == text {
		line, _ = toml.Marshal(map[tourney.Field]int64{t.field: n})
	} else if t.field == bigBlindAnte {
		line, _ = toml.Marshal(map[tourney.Field]bool{t.field: text == "true"})
	} else if strings.TrimSpace(text) != "" || t.kind == aName {
		line, _ = toml.Marshal(map[tourney.Field]string{t.field: text})
	}
	return line
}

func (d *draft) file(online bool) []byte {
	file := bytes.NewBufferString("version = 1\n")
	for _, section := range sections {
		for _, t := range section.terms {
			if online || !t.online {
				file.Write(t.line(d.terms[t.field]))
			}
		}
	}
	for _, level := range d.levels {
		file.WriteString("\n[[levels]]\n")
		for i, t := range levelTerms {
			file.Write(t.line(level[i]))
		}
	}
	return file.Bytes()
}

// fault is what is wrong with a draft, and where.
type fault struct {
	field tourney.Field
	// level counts from 1, and is 0 for a field that is not a level's.
	level int
	// Either the text is not of its kind, or the value is out of range.
	notA    kind
	outside *tourney.ConfigError
}

// read returns the setup, or its first fault. check adds the limits of where it is to be played.
func (d *draft) read(online bool, now time.Time, check func(tourney.Config) error) (tourney.Config, *fault) {
	config, err := tourneyfile.Parse("", d.file(online), now)
	if err == nil {
		err = check(config)
	}
	if err == nil {
		return config, nil
	}
	if outside, ok := errors.AsType[*tourney.ConfigError](err); ok {
		return config, &fault{field: outside.Field, level: outside.Level, outside: outside}
	}
	return config, d.unreadable(online, now)
}

// unreadable finds the text that stops a file from being read, by trying each in a file of its own.
func (d *draft) unreadable(online bool, now time.Time) *fault {
	fails := func(before string, line []byte) bool {
		_, err := tourneyfile.Parse("", append([]byte("version = 1\n"+before), line...), now)
		_, outside := errors.AsType[*tourney.ConfigError](err)
		return err != nil && !outside
	}
	for _, section := range sections {
		for _, t := range section.terms {
			if t.field != tourney.FieldOpens && (online || !t.online) && fails("", t.line(d.terms[t.field])) {
				return &fault{field: t.field, notA: t.kind}
			}
		}
	}
	for n, level := range d.levels {
		for i, t := range levelTerms {
			before := "[[levels]]\nbig_blind = 2\n"
			if t.field == tourney.FieldBigBlind {
				before = "[[levels]]\n"
			}
			if fails(before, t.line(level[i])) {
				return &fault{field: t.field, level: n + 1, notA: t.kind}
			}
		}
	}
	// The opening is the one term that cannot be read alone, and it needs a start.
	if strings.TrimSpace(d.terms[tourney.FieldStarts]) == "" {
		return &fault{field: tourney.FieldStarts, notA: aTime}
	}
	return &fault{field: tourney.FieldOpens, notA: aTime}
}
