package profile

import (
	"bytes"
	"maps"
	"reflect"
	"slices"
	"testing"

	"busbar/internal/store"
)

// visit reads every sort of record, and then writes every sort.
func visit(t *testing.T, s store.Store) *Profile {
	t.Helper()
	p := Open(s)
	p.Stars("first-light")
	p.Runs()
	p.Games(Draft)
	p.Games(Sandbox)
	p.SaveSettings()
	p.Award("first-light", 2, 1)
	addRun(p, Run{})
	kept(t, p, "new")
	return p
}

// spoilEach runs a check for each record in turn, with that one changed.
func spoilEach(t *testing.T, spoil func([]byte) []byte, check func(s store.Memory, name string, text []byte)) {
	t.Helper()
	sound := store.Memory{}
	furnished(t, sound)
	for name, text := range sound {
		s := maps.Clone(sound)
		s[name] = spoil(slices.Clone(text))
		check(s, name, s[name])
	}
}

func replacing(old, by string) func([]byte) []byte {
	return func(text []byte) []byte { return bytes.Replace(text, []byte(old), []byte(by), 1) }
}

func TestADamagedRecordIsSetAsideAndNamed(t *testing.T) {
	for what, spoil := range map[string]func([]byte) []byte{
		"cut":         func(text []byte) []byte { return text[:len(text)/2] },
		"empty":       func([]byte) []byte { return []byte{} },
		"zeroed":      func(text []byte) []byte { return make([]byte, len(text)) },
		"altered":     replacing(`"data":{"`, `"data":{"x`),
		"no version":  replacing(`"version":1,`, ""),
		"wrong shape": func([]byte) []byte { return seal([]int{1}).text() },
	} {
		t.Run(what, func(t *testing.T) {
			spoilEach(t, spoil, func(s store.Memory, name string, text []byte) {
				p := visit(t, s)
				if aside, ok := s[wantTroubles(t, p, SetAside)[0].Name]; !ok || !bytes.Equal(aside, text) || p.Unsaved() {
					t.Errorf("%s was set aside as %q", name, aside)
				}
				wantTroubles(t, visit(t, s))
			})
		})
	}
}

func TestDamageStaysPutWhenThereIsNoRoomToMoveIt(t *testing.T) {
	d := &disk{Memory: store.Memory{settingsName: []byte("{")}, full: true}
	wantTroubles(t, visit(t, d), NotSaving)
	if string(d.Memory[settingsName]) != "{" {
		t.Errorf("the record is now %q", d.Memory[settingsName])
	}
}

func TestANewerRecordIsLeftAlone(t *testing.T) {
	spoilEach(t, replacing(`"version":1,"sum":`, `"version":2,"sum":"else","was":`), func(s store.Memory, name string, text []byte) {
		if notice := wantTroubles(t, visit(t, s), Newer)[0]; notice.Name != name || !bytes.Equal(s[name], text) {
			t.Errorf("%s became %q, with the notice %v", name, s[name], notice)
		}
	})
}

func TestAGameWithANewerBoardOrLevelIsLeftAlone(t *testing.T) {
	newerBoard := sandbox(t, "board")
	newerBoard.Save.Board[len("busbar world\n")] = 100
	for _, game := range []*Game{newerBoard, {Mode: Sandbox, File: `{"format": 50}`}} {
		s := store.Memory{}
		Open(s).Keep(game, hour(1))
		before, p := maps.Clone(s), Open(s)
		wantSandboxes(t, p)
		if wantTroubles(t, p, Newer); !reflect.DeepEqual(s, before) {
			t.Error("the store changed")
		}
	}
}

func TestAGameStepsAsideForANewerCopy(t *testing.T) {
	s := store.Memory{}
	p := Open(s)
	game := kept(t, p, "yard")
	name := game.recordName()
	s[name] = []byte(`{"version": 2}`)
	retitle(p, game, "dock", hour(2))
	wantSandboxes(t, Open(s), "dock")
	if string(s[name]) != `{"version": 2}` {
		t.Errorf("the newer record is now %q", s[name])
	}
}

func TestAGameThatWillNotOpenIsSetAside(t *testing.T) {
	for _, full := range []bool{false, true} {
		d := newDisk()
		d.full = full
		p := Open(d)
		kept(t, p, "yard")
		p.Notices()
		p.SetAside(p.Games(Sandbox)[0])
		aside := wantTroubles(t, p, SetAside)[0].Name
		d.full = false
		p.SaveSettings()
		wantSandboxes(t, p)
		if _, err := unseal(d.Memory[aside]); err != nil {
			t.Errorf("%s %v", aside, err)
		}
	}
}

func TestPlayGoesOnWithoutStorageAndALaterWriteRetries(t *testing.T) {
	for _, d := range []*disk{{Memory: store.Memory{}, full: true}, {Memory: store.Memory{}, blocked: true}} {
		p := furnished(t, d)
		wantTroubles(t, p, NotSaving)
		wantSandboxes(t, p, "yard")
		if !p.Unsaved() || p.Stars("first-light") != 2 || len(p.Runs()) != 1 {
			t.Error("progress was not held in memory")
		}
		d.full, d.blocked = false, false
		p.Keep(p.Games(Sandbox)[0], hour(2))
		if p.Unsaved() || len(d.Memory) != 5 {
			t.Errorf("the retry stored %d records", len(d.Memory))
		}
		d.full = true
		p.Award("ridge", 1, 0)
		wantTroubles(t, p, NotSaving)
	}
}

func TestUnpackingIsBounded(t *testing.T) {
	if _, err := pack(make([]byte, mostUnpacked+1)).unpack(); err == nil {
		t.Error("more than the limit was unpacked")
	}
}
