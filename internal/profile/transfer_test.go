package profile

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"busbar/internal/store"
)

func wantImport(t *testing.T, p *Profile, file []byte, want int) {
	t.Helper()
	if got, err := p.Import(file); got != want || err != nil {
		t.Fatalf("imported %d records, %v; want %d", got, err, want)
	}
}

func TestExportAndImportRoundTrip(t *testing.T) {
	for _, s := range []store.Store{store.Memory{}, store.Broken{Reason: errRefused}} {
		from, to := furnished(t, s), store.Memory{}
		p := Open(to)
		wantImport(t, p, from.Export(), 5)
		wantImport(t, p, from.Export(), 0)
		if p.Settings != from.Settings || !bytes.Equal(Open(to).Export(), from.Export()) {
			t.Errorf("the export\n%s\ncame back as\n%s", from.Export(), p.Export())
		}
		wantSandboxes(t, Open(to), "yard")
	}
}

func TestAnExportSurvivesAnEditor(t *testing.T) {
	file := furnished(t, store.Memory{}).Export()
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, edited := range [][]byte{
		wide,
		append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...),
		[]byte(strings.NewReplacer("é", `\u00e9`, `\u003c`, "<", "/", `\/`).Replace(string(file))),
	} {
		p := Open(store.Memory{})
		wantImport(t, p, edited, 5)
		if name := p.Games(Draft)[0].Name; name != "Café <1>" {
			t.Errorf("the draft is called %q", name)
		}
	}
}

func TestImportLosesNothingThatIsHere(t *testing.T) {
	s := store.Memory{}
	p := furnished(t, s)
	old := p.Export()
	p.Settings.InterfaceSize = 75
	p.SaveSettings()
	p.Award("first-light", 3, 1)
	retitle(p, p.Games(Sandbox)[0], "later", hour(9))
	wantImport(t, p, old, 1)
	wantImport(t, p, old, 0)
	wantSandboxes(t, Open(s), "later", "yard")
	if p.Stars("first-light") != 3 || Open(s).Settings.InterfaceSize != 75 {
		t.Error("stars or settings went back")
	}
}

func TestAnExportCarriesWhatCannotBeReadButNoStrangersFile(t *testing.T) {
	s := store.Memory{"game.a": []byte(`{"version": 2}`), "damaged.settings.1": {0xff}, "taxes": []byte("{}")}
	file := Open(s).Export()
	var all export
	if err := json.Unmarshal(file, &all); err != nil {
		t.Fatal(err)
	}
	if delete(s, "taxes"); !reflect.DeepEqual(store.Memory(all.Unread), s) {
		t.Errorf("the export is %s", file)
	}
	wantImport(t, Open(store.Memory{}), file, 0)
}

func TestAFailedImportNamesTheCauseAndChangesNothing(t *testing.T) {
	file := furnished(t, store.Memory{}).Export()
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "not an export"},
		{[]byte(`{"format": 1, "name": "A level"}`), "not an export"},
		{file[:len(file)/2], "cut short"},
		{replacing(`"version": 1`, `"version": 2`)(file), "the file was saved by a newer Busbar"},
		{replacing(`      "version": 1`, `"version": 2`)(file), `" was saved by a newer Busbar`},
		{replacing(`"spent": 90`, `"spent": 9`)(file), `"stars.first-light.2" is damaged`},
		{replacing(`"stars.`, `"stars./../`)(file), "is nothing that Busbar saves"},
		{replacing(`"stars.first-light.2"`, `"game.a"`)(file), `"game.a" is damaged`},
	} {
		s := store.Memory{}
		p := Open(s)
		if _, err := p.Import(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("the error is %v, want %q", err, c.want)
		}
		if len(s) > 0 || p.Unsaved() || p.Settings != Open(s).Settings {
			t.Errorf("%q changed the profile", c.want)
		}
	}
}

// FuzzImport also seals its input as each sort of record, which gets it past the checksum.
func FuzzImport(f *testing.F) {
	here := store.Memory{}
	f.Add(furnished(f, store.Memory{}).Export())
	f.Add(furnished(f, here).Export())
	for _, text := range here {
		r, _ := unseal(text)
		f.Add([]byte(r.Data))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		importSafely(t, here, input)
		if sum, err := checksum(input); err == nil {
			for _, name := range []string{settingsName, "game.a", "run.a", "stars.a.1"} {
				records := map[string]json.RawMessage{name: record{version, sum, input}.text()}
				if json.Valid(records[name]) {
					importSafely(t, here, encode(export{Kind: exportKind, Version: version, Records: records}))
				}
			}
		}
	})
}

func importSafely(t *testing.T, before store.Memory, file []byte) {
	t.Helper()
	s := maps.Clone(before)
	p := Open(s)
	added, _ := p.Import(file)
	p.Games(Sandbox)
	p.Runs()
	p.Stars("a")
	wantTroubles(t, p)
	if len(s) != len(before)+added {
		t.Errorf("%d records and %d more made %d", len(before), added, len(s))
	}
	for name, text := range before {
		if !bytes.Equal(s[name], text) {
			t.Errorf("%s changed", name)
		}
	}
}
