package levelfile

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"busbar/internal/site/bound"
	"busbar/internal/site/history"
	"busbar/internal/site/share"
	"busbar/internal/site/simtest"
	"busbar/internal/typed"
	"busbar/internal/work"
	"busbar/sim"
)

func parse(t *testing.T, text string) *sim.World {
	t.Helper()
	w, err := Parse("level.json", []byte(text), nil)
	if err != nil {
		t.Fatalf("%v\nin %s", err, text)
	}
	return w
}

func survivesWriting(t *testing.T, level *sim.Level) {
	t.Helper()
	if read := parse(t, string(Format(level))).Level(); !reflect.DeepEqual(read, level) {
		t.Fatalf("read\n%+v\nwant\n%+v", read, level)
	}
}

func TestALevelSurvivesWriteThenRead(t *testing.T) {
	simtest.Seeds(t, 200, func(t *testing.T, g simtest.Gen) { survivesWriting(t, g.Level()) })
}

// noteFields records whether each field under a value has been anything but zero.
func noteFields(path string, v reflect.Value, used map[string]bool) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			noteFields(path+"."+v.Type().Field(i).Name, v.Field(i), used)
		}
	case reflect.Slice, reflect.Array:
		noteFields(path, reflect.Zero(v.Type().Elem()), used)
		for i := range v.Len() {
			noteFields(path, v.Index(i), used)
		}
	default:
		used[path] = used[path] || !v.IsZero()
	}
}

// A new field fails this test until simtest gives it a value and the file keeps it.
func TestTheFileCoversEveryFieldOfALevel(t *testing.T) {
	used := map[string]bool{}
	for seed := range uint64(200) {
		read := parse(t, string(Format(simtest.New(seed).Level()))).Level()
		noteFields("Level", reflect.ValueOf(*read), used)
	}
	for path, ok := range used {
		if !ok {
			t.Errorf("%s never came back from a file", path)
		}
	}
}

const clean = `{
  "format": 1,
  "name": "Шесть 席 é",
  "size": [32, 18],
  "systems": ["lan"],
  "parts": [
    {"id": 0, "kind": "wan", "at": [2, 9]},
    {"id": 1, "kind": "switch", "at": [8, 9], "split": true},
    {"id": 2, "kind": "pc", "at": [14, 4], "demand": 25}
  ],
  "cables": [
    {"ends": [0, 1], "kind": "thick"},
    {"ends": [1, 2]}
  ]
}
`

func TestLevelsAsPeopleWriteThemAreWrittenBackClean(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{
		clean, "\ufeff" + clean, utf16,
		swap("\n", "\r\n"), swap("\n", "", ": ", ":"), swap("  ", "\t"),
		swap("25", "25.0", "[32,", "[32.00,"), swap("25", "2.5e1", "14", "1.4E+1"), swap("25", "24.9995"),
		swap(`"switch"`, `"Switch"`, `"lan"`, `"LAN"`, `"thick"`, `" thick "`, `"parts"`, `"Parts"`),
		swap(`"format": 1,`, `"$schema": "level.schema.json", "format": 1,`),
		"{" + clean[strings.Index(clean, `"cables"`):len(clean)-3] + "," + clean[1:strings.Index(clean, ",\n  \"cables\"")] + "}",
		swap("席", `\u5e2d`), swap("é", "e\u0301"),
		swap(`"format": 1,`, `"budget": null, "walls": [],`, "  ]\n}", `], "format": 1}`),
		swap(`"ends": [0, 1], "kind": "thick"`, `"down": false, "ends": [2, 1]`, `"ends": [1, 2]`, `"kind": "thick", "ends": [1, 0]`),
	} {
		if got := string(Format(parse(t, text).Level())); got != clean {
			t.Errorf("%q\nis written back as\n%s", text, got)
		}
	}
}

func TestAPromptsToolIsReadInAnyCase(t *testing.T) {
	prompts := parse(t, `{"format": 1, "size": [4, 4], "systems": ["lan"],
		"prompts": [{"text": "a", "tool": "Switch"}, {"text": "b", "tool": ""}]}`).Terms().Prompts
	if prompts[0].Tool != "switch" || prompts[1].Tool != "" {
		t.Errorf("read %+v", prompts)
	}
}

func TestEveryPortMayHoldACable(t *testing.T) {
	const pair = `{"format": 1, "size": [4, 4], "systems": ["lan"], "cables": [{"ends": [0, 1]}%s],
		"parts": [{"id": 0, "kind": "pc", "at": [0, 0]}, {"id": 1, "kind": "pc", "at": [1, 0]}]}`
	if cables := parse(t, fmt.Sprintf(pair, "")).Cables(); len(cables) != 1 {
		t.Errorf("read %v", cables)
	}
	if _, err := Parse("level.json", fmt.Appendf(nil, pair, `, {"ends": [1, 2]}`), nil); !strings.Contains(fmt.Sprint(err), "no part 2") {
		t.Errorf("one cable too many gave the error %v", err)
	}
}

func TestCountingAheadPassesAListAtItsLimit(t *testing.T) {
	for row, want := range map[int]bool{2: true, 3: false} {
		if _, found := endOfRow([]byte(`[{"at": [1, 2]}, {}], "cables": [{}]}`), row, new(work.Meter)); found != want {
			t.Errorf("row %d was found: %v", row, found)
		}
	}
}

func TestARefusalTakesFarLessMemoryThanTheFile(t *testing.T) {
	const size = 8 << 20
	endless := func(head, unit, tail string) string { return head + strings.Repeat(unit, size/len(unit)) + tail }
	const rest = `"format": 1, "size": [4, 4], "systems": ["lan"], "parts": [{"id": 0, "kind": "hub", "at": [0, 0]}]}`
	for _, c := range []struct{ text, message string }{
		{endless(`{"cables": [`, `{"ends":[0,1]},`, `{}], `+rest), "there is no part 1"},
		{endless(`{"name": "`, "x", `", `+rest), "past the limit of 1 MB"},
		{endless(`{"`, "x", `": 1, `+rest), "past the limit of 1 MB"},
		{endless(`{"a": 1, "`, "x", `": 1, `+rest), `unknown key "a"`},
		{endless(`{"parts": [`, "{},", `{}]}`), "past the limit of 1000000"},
		{endless(`{"seed": `, "1", `, `+rest), "past the limit of 1 MB"},
		{endless(`{"size": [`, "1,", `1], `+rest), "must be two numbers"},
		{endless(`{"hints": [`, `"",`, `""], `+rest), "past the limit of 2000"},
		{endless(`{"parts": `, "[", ""), "must be an object"},
	} {
		data := []byte(c.text)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Parse("level.json", data, nil)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !strings.Contains(fmt.Sprint(err), c.message) || used > size/4 {
			t.Errorf("%.20s… took %d bytes and gave the error %v", c.text, used, err)
		}
	}
}

func TestFiguresAreReadInTheGamesUnits(t *testing.T) {
	got := parse(t, `{"format": 1, "size": [4096, 4096], "systems": ["lan", "power"], "seed": -9223372036854775808,
		"start": "5:30", "hours": 1.5, "demand_scale": 100, "broadcast_scale": 0.0015,
		"goals": [{"uptime": 99.5}, {"fuel": 2.5}], "walls": [{"from": [5, 1], "to": [3, 2]}],
		"parts": [{"id": 1, "kind": "pc", "at": [0, 0], "demand": 1.0005, "ports": 64, "draw": 1e6},
			{"id": 2147483647, "kind": "battery", "at": [4095, 4095], "charge": 0.25}]}`).Level()
	want := &sim.Level{
		Terms: sim.Terms{
			Size: sim.Tile{X: 4096, Y: 4096}, LAN: true, Power: true, Seed: math.MinInt64, Start: 14_100, Ticks: 900,
			DemandScale: sim.Some(100_000), BroadcastScale: sim.Some(2),
			Goals: []sim.Goal{{Kind: sim.Uptime, Target: 995}, {Kind: sim.FuelBurnt, Target: 2500}},
			Walls: []sim.Box{{Min: sim.Tile{X: 3, Y: 1}, Max: sim.Tile{X: 5, Y: 2}}},
		},
		Parts: []sim.Part{
			{ID: 1, Demand: sim.Some(1001), Ports: sim.Some(64), Draw: sim.Some(1_000_000)},
			{ID: sim.MaxID, Kind: sim.Battery, At: sim.Tile{X: 4095, Y: 4095}, Charge: sim.Megajoule / 4},
		},
		Cables: []sim.Cable{},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("read\n%+v\nwant\n%+v", got, want)
	}
}

func TestEveryCutOfAFileSaysThatItIsCut(t *testing.T) {
	for length := 1; length < len(clean)-1; length++ {
		if _, err := Parse("level.json", []byte(clean[:length]), nil); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("the first %d bytes gave the error %v", length, err)
		}
	}
}

func TestAShareCodeIsToldFromABrokenFile(t *testing.T) {
	link := share.Link("https://example.com/", share.Encode(share.Content{Level: []byte(clean)}))
	if _, err := Parse("link.txt", []byte(link), nil); err == nil || !strings.Contains(err.Error(), "this is a share code") {
		t.Errorf("got the error %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(clean))
	f.Add(Format(simtest.Mesh(4)))
	f.Add([]byte(`{"format": 1, "size": [4096, 4096], "systems": ["power"], "budget": 0, "endless": true, "floor": 0}`))
	f.Add([]byte(`{"cables": [[[[{"a": 1e999}]]]], "hours": 1.00000000001e-300, "format": 2}`))
	for seed := range uint64(4) {
		f.Add(Format(simtest.New(seed).Level()))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var w *sim.World
		var err error
		simtest.Reads(t, len(data), 2, func(meter *work.Meter) { w, err = Parse("level.json", data, meter) })
		if err != nil {
			if _, ok := errors.AsType[*typed.Error](err); !ok || strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Fatalf("the error is not one plain line that names the file: %q", err)
			}
			return
		}
		survivesWriting(t, w.Level())
		simtest.Capped(t, 5000, func(meter *work.Meter) {
			w.SetMeter(meter)
			err = history.New(w, sim.Player).Play(&history.Script{}, max(w.Terms().Ticks, sim.TicksPerDay), nil)
		})
		if err != nil && !errors.Is(err, bound.ErrPast) {
			t.Fatalf("the level does not run: %v", err)
		}
	})
}
