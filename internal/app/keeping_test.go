package app

import (
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/site/plan"
	"busbar/internal/site/sitegen"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

// tap presses and lets go within one frame, as a touchpad does.
func (p *player) tap(target aim) {
	p.t.Helper()
	p.hover(target)
	p.show(input.Snapshot{Primary: input.Button{Pressed: true, Released: true}})
	p.wait(time.Second / 10)
}

func TestLookingBackThroughASandboxLosesNothing(t *testing.T) {
	saves := store.Memory{}
	p := newPlayer(t, saves)
	p.press("menu.sandbox", "sandbox.empty", "run")
	p.wait(time.Second)
	p.build(sim.Hub, 48, 27)
	if p.lookBack(); p.world().PartCount() != 0 {
		t.Fatal("the timeline did not go back")
	}
	p.wait(6 * time.Second)

	again := newPlayer(t, saves)
	again.press("menu.sandbox")
	card, _ := again.sees("saved/")
	if again.press(card); again.world().PartCount() != 1 {
		t.Error("the save has lost the hub")
	}
	p.press("run")
	if p.wait(3 * time.Second); p.world().PartCount() != 1 {
		t.Error("running on has lost the hub")
	}
}

func TestRestartedSandboxStaysOnItsShelf(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.press("menu.sandbox", "sandbox.empty")
	p.build(sim.Hub, 48, 27)
	p.press("menu", "menu.restart", "menu.restart", "menu", "menu.leave")
	card, _ := p.sees("saved/")
	if p.press(card); p.world().PartCount() != 0 || len(p.profile.Games(profile.Sandbox)) != 1 {
		t.Errorf("the sandbox has %d parts, and the shelf %d", p.world().PartCount(), len(p.profile.Games(profile.Sandbox)))
	}
}

func TestRestartIsFreshWhateverElseIsSaved(t *testing.T) {
	level := assets.Campaign()[0]
	p := newPlayer(t, store.Memory{})
	p.press("menu.play", "level/"+level.Key)
	p.solve(p.world().Terms().Solution[:1])
	_, log := p.onBoard()
	p.profile.Keep(&profile.Game{Mode: profile.Campaign, Level: level.Key, Save: log.Save()}, today)
	if p.press("menu", "menu.restart", "menu.restart"); p.world().Hash() != open(level).Hash() {
		t.Error("the level is not as new")
	}
}

func TestTwoDismissalsInOneFrameLeaveTheGameOpen(t *testing.T) {
	p := playing(t, yard)
	p.press("menu")
	p.show(input.Snapshot{Pressed: []input.Key{"Enter", "Escape"}})
	if _, ok := p.sees("run"); !ok {
		t.Error("the level is gone")
	}
}

func TestTypedTextIsKeptHoweverItsFieldIsLeft(t *testing.T) {
	for name, leave := range map[string]func(*player){
		"a tap on a tab":  func(p *player) { p.tap(p.widget("tab/goals")) },
		"a tap on a part": func(p *player) { p.tap(p.tile(labPC.X, labPC.Y)) },
		"a pause":         func(p *player) { p.wait(2 * time.Second) },
	} {
		p := newPlayer(t, store.Memory{})
		p.buildLab()
		p.press("tab/site", "field/brief")
		p.write("Wire it.")
		if leave(p); p.world().Terms().Brief != "Wire it." {
			t.Errorf("after %s the brief is %q", name, p.world().Terms().Brief)
		}
	}
}

func TestANameGoesToTheRoomThatItWasTypedFor(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.press("menu.editor", "editor.new", "editor.from-nothing", "shelf/site")
	for i, name := range []string{"One", "Two"} {
		p.hold(board.Tool{Use: board.Mark, Area: board.Room})
		p.drag(p.tile(10*int32(i), 1), p.tile(10*int32(i)+6, 6))
		p.write(name)
		p.tap(p.tile(2, 2))
	}
	if rooms := p.world().Terms().Rooms; rooms[0].Name != "One" || rooms[1].Name != "Two" {
		t.Errorf("the rooms are %v", rooms)
	}
}

func TestVastGesturesWaitForTheRelease(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.frameTime = time.Second / 10
	p.sandboxes.newSandbox(must(sitegen.Generate(5000, 1)))
	far := p.world().Terms().Bounds().Max
	p.press("tool/box")
	p.drag(p.tile(0, 0), p.tile(far.X, far.Y))
	p.key("Ctrl+C")
	p.press("tool/remove")
	if p.drag(p.tile(0, 0), p.tile(far.X, far.Y)); p.world().PartCount() != 0 {
		t.Fatalf("%d parts are left", p.world().PartCount())
	}
	p.key("Ctrl+Z")
	used := plan.Bounds(func() (tiles []sim.Tile) {
		for _, part := range p.world().Parts() {
			tiles = append(tiles, part.At)
		}
		return tiles
	}())
	p.key("Ctrl+Y", "Ctrl+V")
	if p.click(p.tile((used.Min.X+used.Max.X)/2, (used.Min.Y+used.Max.Y)/2)); p.world().PartCount() != 5000 {
		t.Errorf("the paste made %d parts", p.world().PartCount())
	}
}

// buildLate puts a hub in an empty sandbox some way into its shift, and pauses.
func (p *player) buildLate(await func(what string, so func() bool)) {
	p.press("run")
	await("some ticks", func() bool { return p.world().Tick() > 20 })
	p.build(sim.Hub, 48, 27)
	p.press("run")
	await("the hub", func() bool { return p.world().PartCount() == 1 })
	p.wait(time.Second)
}

func (p *player) lookBack() {
	track, _ := p.frame.Find("timeline")
	p.click(aim{"the start", func() (geom.Vec, bool) { return track.At(0.001, 0.5), true }})
}

func (p *player) wantSandboxOf(parts int) {
	p.t.Helper()
	if games := p.profile.Games(profile.Sandbox); len(games) != 1 {
		p.t.Errorf("the shelf has %d sandboxes", len(games))
	} else if got := must(sim.Restore(games[0].Save.Board)).PartCount(); got != parts {
		p.t.Errorf("the saved sandbox has %d parts, want %d", got, parts)
	}
}

func TestInvitingWhileLookingBackLosesNothing(t *testing.T) {
	y := newParty(t)
	p := y.page(store.Memory{}, "")
	p.press("menu.sandbox", "sandbox.empty")
	p.buildLate(y.until)
	p.lookBack()
	y.until("the past", func() bool { return p.world().PartCount() == 0 })
	p.press("menu", "online.invite")
	y.invite(p)
	p.wantSandboxOf(1)
}

func TestLeavingARoomWhileLookingBackLosesNothing(t *testing.T) {
	y := newParty(t)
	p, _ := y.host(store.Memory{}, "coop.sandbox", "sandbox.empty")
	p.buildLate(y.until)
	p.lookBack()
	y.until("the past", func() bool { return p.world().PartCount() == 0 })
	p.press("menu", "coop.leave")
	p.wantSandboxOf(1)
}
