package profile

import (
	"bytes"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/store"
	"busbar/internal/work"
	"busbar/sim/mines"
)

// crammed has a record of every family, a damaged one and a newer one.
func crammed(t *testing.T, s store.Memory) *Profile {
	p := furnished(t, s)
	p.Award("first-light", 3, 80)
	p.ChangeOnline(func(online *Online) { online.Remember(Room{Code: "ABC", Token: "secret"}) })
	setup := mines.Setup{Shape: mines.Shape{Sides: []int{4, 4}}, Mines: 2}
	p.KeepMines(&MinesGame{Board: MinesBoardOf(setup)}, must(mines.New(setup)), hour(1))
	p.AddMinesTime(MinesTime{Board: MinesBoardOf(setup), Time: time.Minute, Set: hour(1)})
	p.ChangeMinesOptions(func(options *MinesOptions) { options.Auto = true })
	p.KeepHoldem(&HoldemGame{ID: "a"}, soloHost(t))
	p.NoteHoldemResult(HoldemResult{ID: "b", Place: 2})
	add := handDealer(t, p)
	add("a", 1)
	add("a", 2)
	p.SetHoldemOptions(HoldemOptions{InBlinds: true})
	for family := range families {
		if len(p.names(family)) == 0 {
			t.Fatalf("the tests have no record of the family %q", family)
		}
	}
	s["damaged.settings.1"], s["damaged.game.a.2"], s["game.new"] = []byte{0xff}, []byte{}, []byte(`{"version": 2}`)
	return p
}

func TestEveryRecordCanBeSeenDeletedAndRestored(t *testing.T) {
	s := store.Memory{}
	p := crammed(t, s)
	before, items := maps.Clone(s), p.Items()
	for _, item := range items {
		p.Delete(item)
	}
	if len(s) != len(items) || len(p.Bin()) != len(items) || len(p.Items()) > 0 || p.Settings != usualSettings() {
		t.Fatalf("%d items were deleted, which left %q", len(items), slices.Sorted(maps.Keys(s)))
	}
	again := Open(s)
	for _, binned := range again.Bin() {
		if !again.Restore(binned) || again.Restore(binned) {
			t.Errorf("%s did not come back just once", binned.Key)
		}
	}
	if !reflect.DeepEqual(s, before) || again.Settings.InterfaceSize != 150 {
		t.Errorf("what came back is %q", slices.Sorted(maps.Keys(s)))
	}
}

func TestTheBinKeepsAThingForThirtyDays(t *testing.T) {
	s, now := store.Memory{}, hour(0)
	p := Open(s)
	p.Now = func() time.Time { return now }
	p.Delete(kept(t, p, "yard").Item())
	now = now.AddDate(0, 0, 30)
	p.Delete(kept(t, p, "dock").Item())
	wantBin(t, p, Kind(Sandbox), Kind(Sandbox))
	now = now.Add(time.Second)
	left := wantBin(t, p, Kind(Sandbox))
	if p.Purge(left...); left[0].Name != "dock" || len(s) > 0 {
		t.Errorf("%q was left, and then %d records", left[0].Name, len(s))
	}
}

func TestARestoreReplacesNothing(t *testing.T) {
	p := Open(store.Memory{})
	game := kept(t, p, "yard")
	p.BinCopy(*game, Shared, new(work.Meter))
	p.BinCopy(*game, Shared, new(work.Meter))
	retitle(p, game, "dock", hour(2))
	p.Restore(wantBin(t, p, Kind(Sandbox))[0])
	wantSandboxes(t, p, "dock", "yard")

	p.SetHoldemOptions(HoldemOptions{InBlinds: true})
	binned := p.Delete(Item{Key: holdemOptionsName})
	p.SetHoldemOptions(HoldemOptions{FourColours: true})
	if p.Restore(binned); !p.HoldemOptions().InBlinds {
		t.Error("the first options did not come back")
	}
	if p.Restore(wantBin(t, p, HoldemOptionsKind)[0]); !p.HoldemOptions().FourColours {
		t.Error("the second options did not come back")
	}
}

func TestOnAFullDiskNothingLeavesBeforeTheBinHasIt(t *testing.T) {
	d := newDisk()
	p := Open(d)
	kept(t, p, "yard")
	d.full = true
	binned := p.Delete(p.Items()[0])
	wantSandboxes(t, p)
	wantSandboxes(t, Open(d), "yard")
	p.Restore(binned)
	wantSandboxes(t, p, "yard")

	d.full = false
	binned = p.Delete(p.Items()[0])
	d.full = true
	p.Restore(binned)
	wantBin(t, Open(d), Kind(Sandbox))
	d.full = false
	p.Retry()
	wantSandboxes(t, Open(d), "yard")
	wantBin(t, Open(d))

	d.full = true
	if p.Purge(p.Delete(p.Items()[0])); len(d.Memory) > 0 || p.Unsaved() {
		t.Errorf("deleting for good made no room: %d records are left", len(d.Memory))
	}
}

func TestAnExportHasNeitherTheBinNorAToken(t *testing.T) {
	s := store.Memory{}
	p := crammed(t, s)
	p.Delete(Item{Key: onlineName})
	s["damaged.bin.1.2"], s["damaged.online.3"] = []byte("x"), []byte("x")
	if file := p.Export(); bytes.Contains(file, []byte(binPrefix)) || bytes.Contains(file, []byte(onlineName)) {
		t.Errorf("the export is %s", file)
	}
}

func TestWhatTwoCopiesWroteOverEachOtherIsInTheBin(t *testing.T) {
	d := newDisk()
	first, second, ours := Open(d), Open(d.Memory), &Game{}
	runInHand(t, first, ours, 1)
	theirs := second.Games(Endless)[0]
	d.full = true
	runInHand(t, first, ours, 2)
	runInHand(t, second, theirs, 3)
	d.full = false
	first.Retry()
	d.Memory[store.Displaced(settingsName, nil)] = seal(usualSettings()).text()
	if binned := wantBin(t, second, Kind(Endless))[0]; binned.Why != Overwritten || !second.BinnedGame(binned).Saved.Equal(hour(3)) {
		t.Errorf("the bin has %+v", binned)
	}
	for name := range d.Memory {
		if strings.HasPrefix(name, store.DisplacedPrefix) {
			t.Errorf("%s is still there", name)
		}
	}
}

func TestSharedLevelsPastTheCapGoToTheBin(t *testing.T) {
	p := Open(store.Memory{})
	for n := range mostGames[Custom] + 1 {
		p.Keep(&Game{Mode: Custom}, hour(n))
	}
	if binned := wantBin(t, p, Kind(Custom))[0]; !binned.Saved.Equal(hour(0)) || binned.Why != Crowded {
		t.Errorf("the bin has %+v", binned)
	}
}

// late is a store that takes every write, and finds out afterwards that it is full.
type late struct {
	store.Memory
	err error
}

func (l *late) Flush() error { return l.err }

func TestALateFailureIsToldAndWithdrawn(t *testing.T) {
	s := &late{Memory: store.Memory{}}
	p := furnished(t, s)
	s.err = errRefused
	p.Retry()
	if wantTroubles(t, p, NotSaving); p.Saving() || !p.Unsaved() {
		t.Error("the failure is not known")
	}
	s.err = nil
	if p.Retry(); !p.Saving() || p.Unsaved() {
		t.Error("the recovery is not known")
	}
}
