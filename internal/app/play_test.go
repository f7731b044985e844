package app

import (
	"errors"
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/site/levelfile"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

func playing(t *testing.T, file string) *player {
	t.Helper()
	world, err := levelfile.Parse("level", []byte(file), nil)
	if err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, store.Memory{})
	p.PlayCustom(world)
	return p
}

const yard = `{"format": 1, "size": [40, 20], "systems": ["lan", "power"], "parts": [
	{"id": 0, "kind": "wan", "at": [2, 2]}, {"id": 1, "kind": "hub", "at": [8, 2]}, {"id": 2, "kind": "pc", "at": [12, 2]},
	{"id": 3, "kind": "generator", "at": [2, 10]}, {"id": 4, "kind": "pole", "at": [10, 3]}],
	"cables": [{"ends": [0, 1]}, {"ends": [1, 2]}]}`

// rush overloads its one cable from tick 600, and drops it on tick 839.
const rush = `{"format": 1, "size": [20, 10], "systems": ["lan"], "hours": 4, "budget": 500, "goals": [{"uptime": 95}],
	"events": [{"what": "rush-hour", "after": 1, "scale": 3}],
	"parts": [{"id": 0, "kind": "wan", "at": [2, 5]}, {"id": 1, "kind": "pc", "at": [12, 5], "demand": 100}], "cables": [{"ends": [0, 1]}]}`

func TestShiftKeepsItsPaceAtAnyFrameRate(t *testing.T) {
	for _, fps := range []time.Duration{5, 25, 100, 250} {
		for button, want := range map[string]int64{"speed/1": 120, "speed/4": 480, "speed/16": 1920} {
			p := playing(t, yard)
			p.press(button, "run")
			p.frameTime = time.Second / fps
			before := p.world().Tick()
			if p.wait(2 * time.Second); p.world().Tick()-before != want {
				t.Errorf("%s at %d fps runs %d ticks in two seconds, want %d", button, fps, p.world().Tick()-before, want)
			}
		}
	}
}

func TestShiftDoesNotRaceAfterAStall(t *testing.T) {
	p := playing(t, yard)
	p.press("run")
	before := p.world().Tick()
	p.frameTime = time.Minute
	if p.show(input.Snapshot{}); p.world().Tick()-before > 1 {
		t.Errorf("a stalled frame ran %d ticks", p.world().Tick()-before)
	}
}

func TestDraggedPolesFallAtFullReachAsOneStep(t *testing.T) {
	p := playing(t, yard)
	p.press("shelf/power")
	p.hold(board.Tool{Use: board.Build, Part: sim.Pole})
	p.drag(p.tile(2, 10), p.tile(14, 10))
	for _, x := range []int32{6, 10, 14} {
		if part, _ := p.world().PartAt(sim.Tile{X: x, Y: 10}); part.Kind != sim.Pole {
			t.Errorf("there is no pole at %d,10", x)
		}
	}
	if got := p.world().Count(sim.Pole); got != 4 {
		t.Errorf("there are %d poles, want 4", got)
	}
	if p.key("Ctrl+Z"); p.world().Count(sim.Pole) != 1 {
		t.Error("one undo did not take the line back")
	}
}

func TestCopyPasteMoveAndDeleteAreOneStepEach(t *testing.T) {
	p := playing(t, yard)
	want := func(step string, parts, cables int) {
		t.Helper()
		if got := [2]int{p.world().PartCount(), len(p.world().Cables())}; got != [2]int{parts, cables} {
			t.Fatalf("after %s there are %v parts and cables, want %d and %d", step, got, parts, cables)
		}
	}
	p.press("layer/LAN", "tool/box")
	p.drag(p.tile(7, 1), p.tile(13, 4)) // the pole in it is of the other layer
	p.key("Ctrl+C")
	p.drag(p.tile(8, 2), p.tile(8, 6))
	if part, _ := p.world().Part(2); part.At != (sim.Tile{X: 12, Y: 6}) {
		t.Fatalf("the PC is at %v, want 12,6", part.At)
	}
	p.key("Delete")
	want("delete", 3, 0)
	p.key("Ctrl+V")
	p.click(p.tile(24, 12))
	want("paste", 5, 1)
	p.key("Ctrl+Z")
	want("undoing the paste", 3, 0)
	p.key("Ctrl+Z")
	want("undoing the delete", 5, 2)
	if p.key("Ctrl+Z"); p.world().IsFree(sim.Tile{X: 12, Y: 2}) {
		t.Error("the move was not undone")
	}
}

func TestACopyKeepsNamesAndUses(t *testing.T) {
	p := playing(t, strings.Replace(yard, `"kind": "pc"`, `"kind": "pc", "name": "Reception", "uses": ["server"]`, 1))
	p.press("layer/LAN", "tool/box")
	p.drag(p.tile(11, 1), p.tile(13, 4))
	p.key("Ctrl+C")
	p.key("Ctrl+V")
	p.click(p.tile(24, 12))
	if part, _ := p.world().PartAt(sim.Tile{X: 24, Y: 12}); part.Name != "Reception" || part.Uses != sim.ServicesOf(sim.Files) {
		t.Errorf("the copy is %+v", part)
	}
}

func TestWheelZoomsTowardsThePointer(t *testing.T) {
	p := playing(t, yard)
	view, _ := p.onBoard()
	held, other := sim.Tile{X: 12, Y: 2}, sim.Tile{X: 2, Y: 2}
	p.hover(p.tile(held.X, held.Y))
	before := view.Camera.At(held).Sub(view.Camera.At(other)).Len()
	p.show(input.Snapshot{Wheel: 3})
	p.wait(time.Second)
	if drift := view.Camera.At(held).Sub(p.pointer).Len(); drift > 2 {
		t.Errorf("the tile under the pointer has drifted by %.1f points", drift)
	}
	if after := view.Camera.At(held).Sub(view.Camera.At(other)).Len(); after < 1.5*before {
		t.Errorf("ten tiles went from %.0f points to %.0f", before, after)
	}
}

func TestFirstOverloadSlowsPlay(t *testing.T) {
	p := playing(t, rush)
	p.press("speed/16", "run")
	p.wait(2 * time.Second)
	if tick := p.world().Tick(); tick < 600 || tick > 720 {
		t.Errorf("after two seconds it is tick %d, want a little past the overload on 600", tick)
	}
}

func TestLostShiftIsRewoundFixedAndWon(t *testing.T) {
	p := playing(t, rush)
	if p.finishShift(); p.world().Phase() != sim.Lost {
		t.Fatal("the shift was not lost")
	}
	p.press("result/first")
	if tick := p.world().Tick(); tick != 600-sim.TicksPerSecond {
		t.Fatalf("the button leads to tick %d, want a second before the overload", tick)
	}
	track, _ := p.frame.Find("timeline")
	later := aim{"the timeline", func() (geom.Vec, bool) { return track.At(0.27, 0.5), true }}
	if p.click(later); p.world().Tick() <= 600 || p.world().Phase() != sim.Running {
		t.Fatalf("the timeline leads to tick %d, want one in the overload", p.world().Tick())
	}
	p.press("fix/Upgrade to thick")
	if p.finishShift(); p.world().Phase() != sim.Won {
		t.Errorf("after the fix the shift is %v", p.world().Phase())
	}
}

func TestSolutionIsSharedAndOpensAsAReplay(t *testing.T) {
	p := playing(t, rush)
	p.press("run")
	p.wait(time.Second)
	p.press("run")
	p.connect(sim.Thick, sim.Tile{X: 2, Y: 5}, sim.Tile{X: 12, Y: 5})
	p.finishShift()
	p.press("result.share", "share/copy")

	viewer := newPlayer(t, store.Memory{})
	viewer.FollowLink(p.copied)
	if viewer.world().Tick() != 0 {
		t.Fatalf("the replay opens on tick %d", viewer.world().Tick())
	}
	if viewer.finishShift(); viewer.world().Phase() != sim.Won || viewer.world().Hash() != p.world().Hash() {
		t.Errorf("the replay ends %v, on another hash than the shift did", viewer.world().Phase())
	}
}

func TestEndlessRunCannotRewindAndEntersTheTable(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.frameTime = time.Second / 10
	p.press("menu.endless", "endless/daily", "run")
	p.wait(time.Second)
	p.press("run")
	for _, id := range []string{"replan", "timeline"} {
		if _, there := p.frame.Find(id); there {
			t.Errorf("a scored run has %q", id)
		}
	}
	for p.finishShift(); p.world().Phase() == sim.Choosing; p.finishShift() {
		p.press("offer/" + p.world().Offers()[0].String())
	}
	p.press("result/next", "endless/export/0")
	runs := p.profile.Runs()
	if len(runs) != 1 || !runs[0].Daily || runs[0].Seed != 20261225 || len(p.downloads) != 1 || len(p.profile.Games(profile.Endless)) != 0 {
		t.Errorf("the table is %+v, with %d replays saved", runs, len(p.downloads))
	}
}

func TestBlockedStorageWarnsAndItsExportImports(t *testing.T) {
	p := newPlayer(t, store.Broken{Reason: errors.New("blocked")})
	p.press("menu.sandbox", "sandbox.empty")
	p.build(sim.Hub, 48, 27)
	p.wait(time.Second)
	p.press("notice/export")

	elsewhere := newPlayer(t, store.Memory{})
	for name, data := range p.downloads {
		elsewhere.show(input.Snapshot{Files: []input.File{{Name: name, Data: data}}})
	}
	elsewhere.press("menu.sandbox")
	card, _ := elsewhere.sees("saved/")
	if elsewhere.press(card); elsewhere.world().Count(sim.Hub) != 1 {
		t.Error("the sandbox did not come across")
	}
}

func TestShiftPausesForNewDevices(t *testing.T) {
	p := playing(t, `{"format": 1, "size": [20, 10], "systems": ["lan"], "parts": [{"id": 0, "kind": "wan", "at": [2, 5]}], "events": [
		{"what": "arrival", "after": 1, "kind": "pc", "at": [9, 2]}, {"what": "arrival", "after": 1.1, "kind": "pc", "at": [9, 6]}]}`)
	p.press("speed/16", "run")
	if p.wait(2 * time.Second); p.world().Tick() != 661 {
		t.Errorf("it is tick %d, want the one after the party's last arrival", p.world().Tick())
	}
}
