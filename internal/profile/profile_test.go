//go:build !js

package profile

import (
	"reflect"
	"slices"
	"testing"

	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/internal/store"
	"busbar/sim"
)

func TestEverythingIsThereOnTheNextVisit(t *testing.T) {
	s := store.Memory{}
	want := furnished(t, s).Settings
	p := Open(s)
	if p.Settings != want || p.Stars("first-light") != 2 || p.Stars("other") != 0 {
		t.Errorf("settings %+v, %d stars", p.Settings, p.Stars("first-light"))
	}
	if runs := p.Runs(); !slices.Equal(runs, []Run{{1<<62 + 1, true, 3, 70, hour(2), "0 start\n"}}) {
		t.Errorf("the runs are %v", runs)
	}
	if draft := p.Games(Draft)[0]; draft.Name != "Café <1>" || draft.File != `{"format": 1}` || !draft.Saved.Equal(hour(3)) {
		t.Errorf("the draft is %+v", draft)
	}
	if got := p.Games(Sandbox)[0].Save; !reflect.DeepEqual(got, sandbox(t, "").Save) {
		t.Error("the board changed")
	}
	wantTroubles(t, p)
}

func TestGamesAreNewestFirstAndRunsBestFirst(t *testing.T) {
	p := Open(store.Memory{})
	for _, n := range []int{2, 3, 1} {
		addRun(p, Run{Score: int64(n)})
	}
	if runs := p.Runs(); len(runs) != 3 || runs[0].Score != 3 || runs[2].Score != 1 {
		t.Errorf("the runs are %v", runs)
	}
	for i, name := range []string{"a", "b", "c", "d"} {
		p.Keep(sandbox(t, name), hour(i))
	}
	wantSandboxes(t, p, "d", "c", "b", "a")
}

func TestAnUnchangedGameIsNotWritten(t *testing.T) {
	d := newDisk()
	p := Open(d)
	game := kept(t, p, "yard")
	p.Keep(game, hour(2))
	p.Keep(p.Games(Sandbox)[0], hour(3))
	if d.writes != 1 || !game.Saved.Equal(hour(1)) {
		t.Errorf("%d writes, saved at %v", d.writes, game.Saved)
	}
	id := game.ID
	if retitle(p, game, "dock", hour(4)); game.ID != id {
		t.Error("the game changed its ID")
	}
	wantSandboxes(t, Open(d), "dock")
}

func TestKeepBringsBackWhatWasForgotten(t *testing.T) {
	p := Open(store.Memory{})
	game := kept(t, p, "yard")
	p.Forget(game, Deleted)
	wantSandboxes(t, p)
	p.Keep(game, hour(2))
	wantSandboxes(t, p, "yard")
}

func TestTwoCopiesKeepEachOthersProgress(t *testing.T) {
	s := store.Memory{}
	first, second := Open(s), Open(s)
	ours := kept(t, first, "yard")
	theirs, stale := second.Games(Sandbox)[0], second.Games(Sandbox)[0]
	retitle(first, ours, "ours", hour(2))
	second.Keep(stale, hour(3))
	second.Forget(stale, Deleted)
	wantSandboxes(t, second, "ours")
	retitle(second, theirs, "theirs", hour(4))
	retitle(first, ours, "ours again", hour(5))
	retitle(second, theirs, "theirs again", hour(6))

	first.Award("ridge", 3, 0)
	second.Award("ridge", 1, 0)
	addRun(first, Run{Score: 1})
	addRun(second, Run{Score: 2})
	first.Settings.AllFigures, second.Settings.InterfaceSize = true, 125
	first.SaveSettings()
	second.SaveSettings()

	p := Open(s)
	wantSandboxes(t, p, "theirs again", "ours again")
	if p.Stars("ridge") != 3 || len(p.Runs()) != 2 || p.Settings != (Settings{InterfaceSize: 125, AllFigures: true, Volume: 70}) {
		t.Errorf("%d stars, %d runs, settings %+v", p.Stars("ridge"), len(p.Runs()), p.Settings)
	}
}

func TestALateRetryKeepsAnotherCopysGame(t *testing.T) {
	d := newDisk()
	first, second := Open(d), Open(d.Memory)
	ours := kept(t, first, "yard")
	d.full = true
	retitle(first, ours, "waiting", hour(2))
	retitle(second, second.Games(Sandbox)[0], "theirs", hour(3))
	d.full = false
	first.Award("ridge", 1, 0)
	wantSandboxes(t, second, "theirs", "waiting")
	retitle(first, ours, "ours", hour(4))
	wantSandboxes(t, second, "ours", "theirs")
}

// A save that fits in local storage is safe the moment that it is made, however the tab then ends.
func TestALargeSiteFitsInABrowsersJournal(t *testing.T) {
	level, err := sitegen.Generate(100_000, 1)
	if err != nil {
		t.Fatal(err)
	}
	s := store.Memory{}
	game := &Game{Mode: Sandbox, Save: history.New(simtest.World(t, level), sim.Player).Save()}
	Open(s).Keep(game, hour(1))
	size := len(s[game.recordName()])
	t.Logf("%d bytes are stored as %d", len(game.Save.Board)+len(game.Save.Origin), size)
	if size == 0 || size > 2_500_000 {
		t.Errorf("the record has %d bytes, and should leave half of 5 MB free", size)
	}
}
