package profile

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"busbar/internal/site/endless"
	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/sim"
)

func wantImport(t *testing.T, p *Profile, file []byte, want int) {
	t.Helper()
	if got, err := p.Import(file); got.Taken != want || err != nil {
		t.Fatalf("imported %+v, %v; want %d", got, err, want)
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
	p.Award("first-light", 3, 1)
	retitle(p, p.Games(Sandbox)[0], "later", hour(9))
	wantImport(t, p, old, 1)
	wantImport(t, p, old, 0)
	wantSandboxes(t, Open(s), "later", "yard")
	if p.Stars("first-light") != 3 {
		t.Error("the stars went back")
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
	tally, _ := p.Import(file)
	p.Games(Sandbox)
	p.Runs()
	p.Stars("a")
	p.Items()
	wantTroubles(t, p)
	if tally == (Tally{}) && !reflect.DeepEqual(s, before) {
		t.Error("an import that did nothing changed the store")
	}
	for name, text := range before {
		if !bytes.Equal(s[name], text) && !isBinned(p, name, text) {
			t.Errorf("%s is lost", name)
		}
	}
}

func TestAnImportTakesTheFilesSettingsAndBinsTheOld(t *testing.T) {
	p := Open(store.Memory{})
	p.Settings.Volume = 5
	p.SaveSettings()
	tally, err := p.Import(furnished(t, store.Memory{}).Export())
	if err != nil || !tally.Settings || tally.Binned != 1 || p.Settings.InterfaceSize != 150 {
		t.Fatalf("the import gave %+v and %v, with the settings %+v", tally, err, p.Settings)
	}
	if p.Restore(wantBin(t, p, SettingsKind)[0]); p.Settings.Volume != 5 {
		t.Errorf("the settings came back as %+v", p.Settings)
	}
}

// runInHand keeps a run that has been played for some ticks.
func runInHand(t *testing.T, p *Profile, game *Game, ticks int) *history.History {
	log := history.New(simtest.World(t, sim.Endless(7)), sim.Player)
	log.Submit(sim.Batch{sim.Start{}})
	for range ticks {
		log.Step()
	}
	game.Mode, game.Save = Endless, log.Save()
	p.Keep(game, hour(ticks))
	return log
}

func wantRuns(t *testing.T, p *Profile, inHand, ended int) {
	t.Helper()
	if len(p.Games(Endless)) != inHand || len(p.Runs()) != ended {
		t.Errorf("%d runs are in hand and %d have ended, want %d and %d", len(p.Games(Endless)), len(p.Runs()), inHand, ended)
	}
}

func TestNoImportListsARunTwiceOrRevivesIt(t *testing.T) {
	here, there, game := Open(store.Memory{}), Open(store.Memory{}), &Game{}
	runInHand(t, here, game, 1)
	early := here.Export()
	runInHand(t, here, game, 2)
	late := here.Export()

	wantImport(t, here, early, 0)
	wantImport(t, there, early, 1)
	wantImport(t, there, late, 1)
	for _, p := range []*Profile{here, there} {
		if wantRuns(t, p, 1, 0); !p.Games(Endless)[0].Saved.Equal(hour(2)) {
			t.Error("the earlier state is in hand")
		}
		p.Restore(wantBin(t, p, Kind(Endless))[0])
		if wantRuns(t, p, 1, 0); len(p.Games(Unscored)) != 1 {
			t.Error("the earlier state did not come back unscored")
		}
	}

	here.EndRun(game, Run{Seed: 7, Score: 1, Ended: hour(3)})
	if tally, _ := here.Import(late); tally.Over != 1 {
		t.Errorf("the import gave %+v", tally)
	}
	wantRuns(t, here, 0, 1)
	there.EndRun(there.Games(Endless)[0], Run{Seed: 7, Score: 2, Ended: hour(4)})
	must(here.Import(there.Export()))
	if wantRuns(t, here, 0, 1); here.Runs()[0].Score != 1 {
		t.Error("a second ending took the first one's place")
	}

	third := Open(store.Memory{})
	must(third.Import(late))
	must(third.Import(here.Export()))
	wantRuns(t, third, 0, 1)
}

func TestARunThatEndedUnderTheFirstReleaseIsNotRevivedOrRepeated(t *testing.T) {
	then := Open(store.Memory{})
	runInHand(t, then, &Game{}, 1)
	run := Run{Seed: 7, Ended: hour(3), Replay: string(endless.Replay(runInHand(t, Open(store.Memory{}), &Game{}, 2)))}
	addRun(then, run)

	p := Open(store.Memory{})
	run.Ended = hour(4)
	addRun(p, run)
	wantImport(t, p, then.Export(), 0)
	wantRuns(t, p, 0, 1)
}
