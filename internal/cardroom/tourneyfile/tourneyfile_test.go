package tourneyfile

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"busbar/internal/cardroom"
	"busbar/sim/tourney"
)

const minute, hour = tourney.Minute, tourney.Hour

var sixPM = time.Date(2030, 1, 31, 18, 0, 0, 0, time.FixedZone("", 3600))

func parse(t *testing.T, text string) tourney.Config {
	t.Helper()
	config, err := Parse("t.toml", []byte(text), sixPM)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return config
}

func TestASetupIsReadHoweverItWasSaved(t *testing.T) {
	want := cardroom.Default("Friday night at the café")
	want.Opens, want.Starts, want.LateEntry = hour, 2*hour, 30*minute
	want.Stack, want.Reentries, want.FillTo, want.MostAtTable, want.Policy = 5000, 1, 18, 6, tourney.Balanced
	want.Levels = []tourney.Level{
		{SmallBlind: 25, BigBlind: 50, Length: 8 * minute},
		{SmallBlind: 50, BigBlind: 100, Ante: 100, Length: 8 * minute, Break: 5 * minute},
		{SmallBlind: 100, BigBlind: 200, Ante: 200, Length: 10 * minute},
	}
	data, err := os.ReadFile("testdata/friday.toml")
	if err != nil {
		t.Fatal(err)
	}
	clean := string(data)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for how, text := range map[string]string{
		"clean": clean, "with a mark": "\ufeff" + clean, "in UTF-16": wide,
		"with CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "with CR": strings.ReplaceAll(clean, "\n", "\r"),
		"from a web page": strings.ReplaceAll(clean, " ", "\u00a0"),
		"as typed": strings.NewReplacer("5000", `"５,０００"`, "most_at_table", "Most-At-Table", "é", "e\u0301",
			"balanced", " Balanced", "true", `"Yes"`, `"20:00"`, "20:00:00").Replace(clean),
	} {
		if got := parse(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", how, got)
		}
	}
}

func TestEveryTermHasAKey(t *testing.T) {
	known := new(setup).keys()
	for field := range reflect.TypeFor[tourney.Config]().Fields() {
		if known[tourney.Field(field.Tag.Get("json"))] == nil {
			t.Errorf("no key sets %s", field.Name)
		}
	}
}

func TestLevelsThatAreLeftOutFitTheStack(t *testing.T) {
	if got, want := parse(t, `name = "A"`), cardroom.Default("A"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want the defaults", got)
	}
	got := parse(t, "stack = 2000\nlevel_length = '2m'").Levels[0]
	if want := (tourney.Level{SmallBlind: 10, BigBlind: 20, Length: 2 * minute}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestLengthsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]tourney.Millis{
		"90s": 90_000, "5m": 5 * minute, " 5 Min. ": 5 * minute, "５ minutes": 5 * minute, "1h30m": 90 * minute, "1.5h": 90 * minute,
		"1,5 h": 90 * minute, "1 hour and 30 minutes": 90 * minute, "2 days, 1 hr": 49 * hour, "1w": 7 * tourney.Day, "0": 0, "none": 0,
	} {
		if got, err := Length(text); got != want || err != nil {
			t.Errorf("%q is %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "5", "5:00", "1h30", "-5m", "5 months", "1,500s", "5m 5m", "500ms"} {
		if got, err := Length(text); err == nil {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]tourney.Millis{
		`"in 10m"`: 10 * minute, `"10 minutes"`: 10 * minute, `"20:00"`: 2 * hour, `"20.30"`: 150 * minute, `"8pm"`: 2 * hour,
		`"8:30 P.M."`: 150 * minute, `"17:00"`: 23 * hour, `"12am"`: 6 * hour, `"today at 20:00"`: 2 * hour, `"Tomorrow 8pm"`: 26 * hour,
		`"2030-02-01 20:00"`: 26 * hour, `"2030/2/1, 8 pm"`: 26 * hour, `"20:00 UTC"`: 3 * hour, `"20:00 -05:00"`: 8 * hour,
		"20:00:00": 2 * hour, "2030-01-31T20:00:00": 2 * hour, "2030-01-31 20:00:00Z": 3 * hour, "2030-01-31T20:00:00+02:00": hour,
	} {
		if got := parse(t, "starts = "+text).Starts; got != want {
			t.Errorf("%s is %d ms from six in the evening, want %d", text, got, want)
		}
	}
}

func TestOpeningAndLateEntryGoByTheStart(t *testing.T) {
	for text, want := range map[string][2]tourney.Millis{
		"starts = 'tomorrow 00:30'\nopens = '23:00'\nlate_entry = '1am'": {5 * hour, 30 * minute},
		"starts = '20:00'\nopens = '17:00'\nlate_entry = '20:00'":        {0, 0},
		"starts = '23:30'\nopens = '1h before'\nlate_entry = '00:15'":    {270 * minute, 45 * minute},
	} {
		if config := parse(t, text); [2]tourney.Millis{config.Opens, config.LateEntry} != want {
			t.Errorf("%s\nopens at %d with late entry of %d, want %v", text, config.Opens, config.LateEntry, want)
		}
	}
}

func TestASimulationMindsNoDate(t *testing.T) {
	config, err := Parse("t.toml", []byte("starts = '2001-01-01 20:00'\nlate_entry = '20:45'"), time.Time{})
	if err != nil || config.LateEntry != 45*minute {
		t.Errorf("got late entry of %d, %v", config.LateEntry, err)
	}
}

func TestAFaultIsNamed(t *testing.T) {
	const level = "[[levels]]\nbig_blind = 50\n"
	for text, want := range map[string]string{
		"# nothing":                         "t.toml: the file sets nothing",
		"name = 'A'\nlevel_length = 5m":     "t.toml:2: this is not valid TOML",
		"name = 'caf\xe9'":                  "not in UTF-8",
		"stak = 5":                          `unknown key "stak": did you mean "stack"?`,
		"stack = 500\nStack = 600":          "stack is given twice",
		"stack = 10.000":                    "stack: write a whole number with no point",
		"stack = '10.000'":                  `stack: "10.000" is not a whole number`,
		"stack = '99999999999999999999999'": "stack must be from 2 to 10000000",
		"version = 2":                       "this game reads version 1, not 2",
		"name = 7":                          "put the name in quotes",
		`name = "a\u001b[2J"`:               "name must be 1 to 40 printable characters",
		"action_clock = 30":                 `action_clock: "30" is not a length of time with its unit`,
		"action_clock = '1s'":               "action_clock must be from 5 seconds to 10 minutes",
		"level_length = '1s'":               "t.toml: level_length must be from 10 seconds to 1 day",
		"keep_results = '99999999999999w'":  "keep_results must be from 1 minute to 366 days",
		"reentries = 1\nlate_entry = 0":     "with reentries, late_entry must be from 1 second to 1 day",
		"starts = '01/02/2030 20:00'":       `starts: "01/02/2030 20:00" is not a time such as`,
		"starts = '2030-02-30 20:00'":       "is not a time",
		"starts = 2030-02-01":               "is not a time",
		"starts = '20:00 CET'":              "is not a time",
		"starts = '8'":                      "is not a time",
		"starts = 'today 17:00'":            "starts must be later than now",
		"opens = '19:00'":                   "opens: say when play starts",
		"policy = 'balance'":                `did you mean "balanced"?`,
		"most_at_table = 11":                "most_at_table must be from 3 to 10",
		"levels = []":                       "there must be 1 to 100 levels",
		"[levels]\nbig_blind = 50":          "start each level with a line [[levels]]",
		"[[levels]]\nante = 5":              "level 1: big_blind is missing",
		level + "stack = 500":               "(stack must come before the first [[levels]])",
		level + level + "ante = 51":         "level 2: ante must be from 0 to 50",
		strings.Repeat(level, 101):          "there must be 1 to 100 levels",
		strings.Repeat("#", MaxBytes+1):     "larger than the limit of 256 KB",
	} {
		if _, err := Parse("t.toml", []byte(text), sixPM); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s\ngot %v, want %s", text, err, want)
		}
	}
	_, err := Parse("t.toml", []byte("timeouts = 0"), sixPM)
	if fault, ok := errors.AsType[*tourney.ConfigError](err); !ok || fault.Field != tourney.FieldTimeouts {
		t.Errorf("%v does not carry its field", err)
	}
}
