package app

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/online/servertest"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/scenes/board/company"
	"busbar/sim"
)

func (y *party) hostSandbox(saves store.Store) (*player, string) {
	return y.host(saves, "coop.sandbox", "sandbox.empty")
}

// spot is a tile near the middle of the board.
func (p *player) spot(across int32) (x, y int32) {
	size := p.world().Terms().Size
	return size.X/2 + across, size.Y / 2
}

func (p *player) buildAt(kind sim.Kind, across int32) {
	x, y := p.spot(across)
	p.build(kind, x, y)
}

// submitSolution makes the moves of the level's own solution. Its start is refused, unless the player is the host.
func (p *player) submitSolution() {
	solution := open(assets.Campaign()[p.coop.visit.round.level]).Terms().Solution // which no guest is sent
	solved := history.New(must(sim.Restore(p.world().Snapshot())), sim.Player)
	if err := solved.Play(must(history.ParseScript("the solution", []byte(strings.Join(solution, "\n")))), 1, nil); err != nil {
		p.t.Fatal(err)
	}
	for _, entry := range solved.Log() {
		p.coop.visit.Submit(entry.Batch)
	}
}

func TestLevelIsWonTogetherAndOnlyTheHostRunsIt(t *testing.T) {
	y, level := newParty(t), assets.Campaign()[0].Key
	ada, link := y.hostFirstLevel()
	bo := y.join(link, "Bo")
	bo.submitSolution()
	y.agree()
	bo.press("run", "speed/16")
	if y.agree(); len(bo.coop.visit.Denials()) > 0 || bo.world().Phase() != sim.Planning {
		t.Fatal("a guest's run button did something")
	}
	ada.press("speed/16")
	y.until("the speed", func() bool { return ada.coop.visit.Pace().Speed > 0 })
	ada.press("run")
	y.awaitWidget(bo, "result.look")
	y.awaitWidget(ada, "result/replan")
	late := y.join(link, "Cy")
	y.awaitWidget(late, "result.look")
	if got := []int{ada.profile.Stars(level), bo.profile.Stars(level), late.profile.Stars(level)}; !slices.Equal(got, []int{3, 3, 0}) {
		t.Errorf("the host, the guest and a latecomer have %v stars", got)
	}
	ada.press("result/replan")
	y.until("the rewind", func() bool { return bo.world().Phase() == sim.Planning })
}

func TestHostTakesTheRoomThroughTheCampaign(t *testing.T) {
	y, levels := newParty(t), assets.Campaign()
	ada, link := y.hostFirstLevel()
	bo := y.join(link, "Bo")
	bo.submitSolution()
	y.agree()
	y.players = y.players[:1] // Bo's tab is hidden, and misses the win
	ada.press("speed/16")
	y.until("the speed", func() bool { return ada.coop.visit.Pace().Speed > 0 })
	ada.press("run")
	y.awaitWidget(ada, "result/next")
	ada.press("result/next")
	y.until("the second level", func() bool { return ada.coop.visit.round.level == 1 })
	y.players = append(y.players, bo)
	y.until("the friend to follow", func() bool { return bo.coop.visit.round.level == 1 })
	if got := []int{ada.profile.Stars(levels[0].Key), bo.profile.Stars(levels[0].Key), bo.profile.Stars(levels[1].Key)}; !slices.Equal(got, []int{3, 3, 0}) {
		t.Errorf("the host's, the friend's and the next level's stars are %v", got)
	}

	bo.press("menu")
	if _, offered := bo.sees("coop.other-level"); offered {
		t.Error("a guest is offered another level")
	}
	ada.press("menu", "coop.other-level", "level/"+levels[2].Key)
	y.until("the third level", func() bool { return ada.coop.visit.round.level == 2 && bo.coop.visit.round.level == 2 })
	for _, p := range y.players {
		if p.Top() != p.coop.visit.screen {
			t.Errorf("a %T is left over the new level", p.Top())
		}
	}
}

func TestHostsPowersOverTheRoster(t *testing.T) {
	y := newParty(t)
	ada, link := y.hostSandbox(store.Memory{})
	bo := y.join(link, "Bo")
	bo.hold(board.Tool{Use: board.Build, Part: sim.Hub})
	row := fmt.Sprint("player/", bo.coop.visit.Me)
	ada.key("U")
	y.awaitWidget(ada, row)
	ada.press(row, "company.spectate")
	y.awaitWidget(bo, "spectating")
	bo.key("Digit3")
	if view, _ := bo.onBoard(); view.Tool() != (board.Tool{}) {
		t.Errorf("a spectator holds %v", view.Tool())
	}

	ada.press("roster/lock")
	y.until("the lock", func() bool { return ada.coop.visit.Roster.Locked })
	cy := y.page(store.Memory{}, link)
	cy.answer("name", "Cy")
	if text := y.awaitDialog(cy, "retry"); !strings.Contains(text, "locked") {
		t.Errorf("a locked room says %q", text)
	}

	ada.press("company.promote")
	y.until("a new host who builds", func() bool { return bo.coop.visit.Hosts() && bo.coop.visit.Builds() })
	bo.press("roster", fmt.Sprint("player/", ada.coop.visit.Me), "company.remove", "company.really-remove")
	if text := y.awaitDialog(ada, "coop.keep"); !strings.Contains(text, "removed") {
		t.Errorf("a removed player is told %q", text)
	}
	if ada.press("coop.keep"); ada.coop.visit != nil || len(ada.profile.Games(profile.Sandbox)) != 2 {
		t.Error("keeping a copy did not add a sandbox and leave")
	}
}

func TestMovesWaitThroughACutAndTheHostKeepsThem(t *testing.T) {
	y, saves := newParty(t), store.Memory{}
	ada, link := y.hostSandbox(saves)
	bo := y.join(link, "Bo")
	y.proxy.Aim("")
	y.proxy.Cut()
	y.awaitWidget(bo, "reconnecting")
	if bo.buildAt(sim.Hub, 0); len(bo.coop.visit.Pending()) != 1 {
		t.Fatalf("%d moves are waiting", len(bo.coop.visit.Pending()))
	}
	y.proxy.Aim(y.server.Address)
	y.agree()
	ada.press("menu", "coop.leave")
	games := profile.Open(saves).Games(profile.Sandbox)
	if len(games) != 1 || must(sim.Restore(games[0].Save.Board)).Hash() != bo.world().Hash() || bo.world().PartCount() != 1 {
		t.Fatalf("the host's %d sandboxes lack the guest's hub", len(games))
	}

	bo.buildAt(sim.Hub, 1)
	y.agree()
	id, _ := ada.sees("recent/")
	ada.press(id)
	y.until("the way back", func() bool { return ada.coop.visit != nil })
	if games = profile.Open(saves).Games(profile.Sandbox); len(games) != 1 || must(sim.Restore(games[0].Save.Board)).PartCount() != 2 {
		t.Errorf("going back left %d sandboxes, or an old one", len(games))
	}
}

func TestReloadIsTheSamePlayerWithOneDrone(t *testing.T) {
	y, saves := newParty(t), store.Memory{}
	ada, link := y.hostSandbox(saves)
	bo, me, token := y.join(link, "Bo"), ada.coop.visit.Me, ada.coop.visit.Status().Token
	y.until("a drone", func() bool { return len(seen(bo, company.Drones, ada)) == 1 })
	if bytes.Contains(ada.profile.Export(), []byte(token)) {
		t.Error("an export has the token")
	}
	saves["online"] = append(saves["online"], '!')
	damaged := profile.Open(store.Memory{"online": saves["online"]})
	if damaged.Online(); bytes.Contains(damaged.Export(), []byte("online")) {
		t.Error("an export has the damaged record of tokens")
	}
	saves["online"] = bytes.TrimSuffix(saves["online"], []byte("!"))

	ada.press("menu", "coop.leave")
	y.until("the leaving", func() bool { return len(bo.coop.visit.Roster.Players) == 1 })
	again := y.page(saves, link)
	y.until("the same player", func() bool { return again.coop.visit != nil && len(seen(bo, company.Drones, again)) == 1 })
	if again.coop.visit.Me != me {
		t.Errorf("player %d came back as %d", me, again.coop.visit.Me)
	}
}

func TestLiveObjectsReachTheOthers(t *testing.T) {
	y := newParty(t)
	ada, link := y.hostFirstLevel()
	bo := y.join(link, "Bo")
	view, _ := ada.onBoard()
	ada.hover(ada.tile(5, 5))
	target := view.Camera.ToBoard(ada.pointer)
	ada.key("G", "C")
	ada.answer("speech/text", "Over here")
	ada.press("company.note")
	ada.click(ada.tile(3, 3))
	ada.answer("note/text", "Keep this clear")
	tool := board.Tool{Use: board.Lay, Cable: sim.Thin}
	ada.hold(tool)
	ada.hover(ada.tile(5, 5))
	flares := seen(ada, company.Flares, ada)
	if len(flares) != 1 || !near(flares[0].To, target) {
		t.Errorf("the flares are %v, not one at %v", flares, target)
	}
	y.until("a message, a note and a tool", func() bool {
		drones, notes, cursors := seen(bo, company.Drones, ada), seen(bo, company.Notes, ada), seen(bo, company.Cursors, ada)
		return len(notes) == 1 && notes[0].Text == "Keep this clear" && cursors[0].Tool == tool && near(cursors[0].At, target) && len(drones) == 1
	})
	if id, ok := bo.sees("bin/"); ok {
		t.Errorf("a guest is offered %s, for another's note", id)
	}

	before := seen(ada, company.Drones, ada)[0].At
	for range 10 {
		ada.show(input.Snapshot{Held: []input.Key{"L"}})
	}
	if flown := seen(ada, company.Drones, ada)[0].At.Sub(before); flown.X < 1 {
		t.Errorf("the key flew the drone by %v", flown)
	}
	ada.key("C")
	ada.answer("speech/text", "Done")
	y.until("the message", func() bool { return seen(bo, company.Drones, ada)[0].Message == "Done" })

	note, _ := ada.sees("note/")
	pinned := seen(ada, company.Notes, ada)[0].At
	ada.drag(ada.widget(note), ada.tile(9, 6))
	if moved := seen(ada, company.Notes, ada)[0].At; near(moved, pinned) {
		t.Error("the note was not dragged")
	}
	ada.press("menu", "coop.leave")
	y.until("the note to pass on", func() bool { return len(seen(bo, company.Notes, bo)) == 1 })
	bin, _ := bo.sees("bin/")
	if bo.press(bin); len(seen(bo, company.Notes, bo)) != 0 {
		t.Error("its heir cannot throw it away")
	}
}

func TestNonsenseFromAnotherPlayerIsDrawnSafely(t *testing.T) {
	y := newParty(t)
	ada, link := y.hostFirstLevel()
	bo := y.join(link, "Bo")
	far := geom.V(3e7, -3e7)
	company.Cursors.Create(&bo.coop.visit.Objects, company.Cursor{At: geom.V(4, 4), OnBoard: true, Wiring: true, From: sim.Tile{X: 2e9}, Tool: board.Tool{Use: board.Build, Part: 200}})
	company.Drones.Create(&bo.coop.visit.Objects, company.Drone{At: far, Lift: 1e6, Message: strings.Repeat("\n\x00{{.N}}", 90)})
	company.Flares.Create(&bo.coop.visit.Objects, company.Flare{To: far})
	y.until("markers for what is out of view", func() bool {
		return len(slices.DeleteFunc(ada.frame.Areas(), func(id string) bool { return !strings.HasPrefix(id, "marker/") })) == 2
	})
}

func TestEditorIsSharedFromItsMenu(t *testing.T) {
	y, saves := newParty(t), store.Memory{}
	ada := y.page(saves, "")
	ada.EditNothing()
	ada.press("menu", "online.invite")
	bo := y.join(y.invite(ada), "Bo")

	y.proxy.Swallow(servertest.ToServer)
	bo.fill("field/name", "Two changes")
	bo.fill("field/brief", "Before any answer")
	y.proxy.Cut()
	y.agree()
	if terms := ada.world().Terms(); terms.Name != "Two changes" || terms.Brief != "Before any answer" {
		t.Fatalf("the level is %q: %q", terms.Name, terms.Brief)
	}

	ada.press("field/name")
	bo.fill("field/name", "Renamed")
	y.agree()
	ada.key("Enter")
	if y.agree(); bo.world().Terms().Name != "Renamed" {
		t.Fatalf("a field that was only visited put back %q", bo.world().Terms().Name)
	}

	ada.press("playtest")
	bo.buildAt(sim.PC, 0)
	y.until("the room to go on behind a playtest", func() bool { return ada.coop.visit.World().PartCount() == 1 })
	if ada.world().PartCount() != 0 {
		t.Error("the playtest is not a copy")
	}
	ada.key("P")
	ada.wait(time.Second)
	drafts := profile.Open(saves).Games(profile.Draft)
	if len(drafts) != 1 || drafts[0].Name != "Renamed" || must(openDraft(drafts[0])).PartCount() != 1 || ada.coop.visit == nil {
		t.Errorf("the host's %d drafts lack the shared work", len(drafts))
	}
}

// e2e repeats these steps in two browsers.
func TestTwoPagesBuildTogether(t *testing.T) {
	y := newParty(t)
	ada := y.page(store.Memory{}, "")
	ada.frameTime = time.Second / 60
	ada.press("coop.title", "coop.host", "coop.sandbox", "sandbox.empty")
	ada.answer("name", "Ada")
	y.awaitWidget(ada, "invitation/copy")
	ada.note(step{Mark: "host builds"})
	ada.press("done")
	ada.buildAt(sim.Hub, 0)
	ada.note(step{Mark: "guest joins"})

	bo := y.page(store.Memory{}, ada.coop.visit.venue.Fragment(""))
	bo.answer("name", "Bo")
	y.until("the room", func() bool { return bo.coop.visit != nil })
	bo.note(step{Mark: "guest builds"})
	bo.buildAt(sim.Switch, 1)
	y.agree()
	bo.note(step{Mark: "open the roster"})
	bo.press("roster")
	bo.note(step{Mark: "copy the hash"})
	bo.press("roster/mark")
	record(t, append(ada.steps, bo.steps...))
	if bo.copied != ada.world().Hash() || ada.world().PartCount() != 2 {
		t.Errorf("the roster gave %q for a site of %d parts", bo.copied, ada.world().PartCount())
	}
}

func TestLoserOfAConflictIsToldWhoWon(t *testing.T) {
	y := newParty(t)
	ada, link := y.hostSandbox(store.Memory{})
	bo := y.join(link, "Bo")
	hub := sim.Batch{sim.Place{Kind: sim.Hub, At: sim.Tile{X: 3, Y: 3}}}
	y.players = y.players[:1] // Bo's frames stop, so that Bo does not see Ada's hub
	ada.coop.visit.Submit(hub)
	y.agree()
	bo.coop.visit.Submit(hub)
	var outcomes []history.Outcome
	y.until("the verdict", func() bool {
		bo.coop.visit.Run(0, nil)
		outcomes = bo.coop.visit.Outcomes()
		return len(outcomes) > 0
	})
	if text := board.Refusal(bo.words, outcomes[0].Err); text != "Ada got there first. "+bo.words.Say("refusal.tile-taken") {
		t.Errorf("the loser reads %q", text)
	}
}
