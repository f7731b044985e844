package app

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/servertest"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/scenes/board/company"
	"busbar/sim"
)

// caller is a guest with a line of their own to the server, and a browser that can be reloaded.
type caller struct {
	*player
	party    *party
	host     *player
	line     *servertest.Proxy
	saves    store.Store
	fragment string
}

func (y *party) call(host *player, name string) *caller {
	c := &caller{
		party: y, host: host, line: servertest.NewProxy(y.t, y.server.Address, 0, 0), saves: store.Memory{},
		fragment: host.coop.visit.venue.Fragment(host.Address),
	}
	c.load()
	c.answer("name", name)
	y.until("the room", func() bool { return c.coop.visit != nil })
	return c
}

func (c *caller) load() {
	c.player = c.party.page(c.saves, "")
	c.Address = string(must(client.ParseAddress(c.line.URL()))) + "/"
	c.FollowLink(c.fragment)
}

func (c *caller) drop() {
	c.line.Aim("")
	c.line.Cut()
}

// dropForLong lasts until the room has given up on the guest.
func (c *caller) dropForLong() {
	c.drop()
	c.party.until("the room to give up", func() bool { _, listed := c.host.coop.visit.Player(c.coop.visit.Me); return !listed })
}

func (c *caller) mend() {
	c.line.Aim(c.party.server.Address)
	c.party.until("the way back", c.coop.visit.InStep)
}

// reload ends the page as a browser does: with a last chance to save, and no goodbye.
func (c *caller) reload() {
	y, me := c.party, c.coop.visit.Me
	c.hide()
	c.drop()
	c.coop.visit.Suspend()
	y.players = slices.DeleteFunc(y.players, func(p *player) bool { return p == c.player })
	y.until("the page to close", func() bool { was, listed := c.host.coop.visit.Player(me); return !listed || was.Away })
	c.line.Aim(y.server.Address)
	c.load()
	y.until("the room again", func() bool { return c.coop.visit != nil })
}

func (p *player) beginNote(across int32, text string) {
	p.t.Helper()
	p.hover(p.tile(p.spot(across)))
	p.key("N")
	p.hover(p.widget("note/text"))
	p.write(text)
}

// signatures is the name that a player sees on each note, by its text.
func (p *player) signatures() map[string]string {
	names := map[string]string{}
	for object, note := range company.Notes.All(&p.coop.visit.Objects) {
		names[note.Text] += p.coop.visit.NameOf(object.Maker)
	}
	return names
}

func (y *party) awaitNotes(want map[string]string) {
	y.t.Helper()
	for _, p := range y.players {
		defer func() {
			if got := p.signatures(); !maps.Equal(got, want) {
				y.t.Errorf("player %d sees the notes %v", p.coop.visit.Me, got)
			}
		}()
		y.until(fmt.Sprint("the notes ", want), func() bool { return maps.Equal(p.signatures(), want) })
	}
}

func (y *party) hostEditor(saves store.Store) (*player, string) {
	return y.host(saves, "coop.editor", "editor.new")
}

func TestNoteBeingTypedOutlastsALongDropAndKeepsItsName(t *testing.T) {
	y := newParty(t)
	ada, _ := y.hostSandbox(store.Memory{})
	bo := y.call(ada, "Bo")
	bo.beginNote(-8, "Old")
	bo.key("Enter")
	bo.beginNote(0, "Before")
	y.awaitNotes(map[string]string{"Old": "Bo", "Before": "Bo"})
	bo.dropForLong()
	bo.write(", during")
	if got := ada.signatures(); got["Old"] != "Bo" {
		t.Errorf("while Bo is away, the notes are %v", got)
	}
	bo.mend()
	bo.write(" and after")
	bo.key("Enter")
	y.awaitNotes(map[string]string{"Old": "Bo", "Before, during and after": "Bo"})
	if mine := seen(bo.player, company.Notes, bo.player); len(mine) != 2 {
		t.Errorf("Bo has got back %v", mine)
	}
}

func TestReloadSendsWhatWasWaitingOnce(t *testing.T) {
	y := newParty(t)
	ada, _ := y.hostSandbox(store.Memory{})
	bo := y.call(ada, "Bo")
	bo.line.Swallow(servertest.ToClient)
	bo.buildAt(sim.Hub, 0)
	bo.buildAt(sim.Hub, 2)
	bo.key("Ctrl+Z")
	y.until("moves whose answers are lost", func() bool { return ada.coop.visit.Gestures() == 3 })
	bo.drop()
	bo.buildAt(sim.Hub, 4)
	bo.beginNote(-8, "Half a no")
	bo.reload()
	y.agree()
	if y.awaitNotes(map[string]string{"Half a no": "Bo"}); ada.world().PartCount() != 2 || ada.coop.visit.Gestures() != 4 {
		t.Errorf("%d gestures have left %d hubs", ada.coop.visit.Gestures(), ada.world().PartCount())
	}
}

func TestTypedTextOutlastsAFriendsChangeToAnotherSetting(t *testing.T) {
	y := newParty(t)
	ada, _ := y.hostEditor(store.Memory{})
	bo := y.call(ada, "Bo")
	bo.press("field/name")
	bo.write("Bo's ")
	ada.fill("field/size/x", "30")
	y.agree()
	bo.drop()
	bo.write("level")
	bo.key("Enter")
	ada.fill("field/brief", "Ada's brief")
	y.until("the brief", func() bool { return len(ada.coop.visit.Pending()) == 0 })
	bo.mend()
	y.agree()
	if terms := ada.world().Terms(); terms.Name != "Bo's level" || terms.Brief != "Ada's brief" || terms.Size.X != 30 {
		t.Errorf("the level is %q: %q, %d wide", terms.Name, terms.Brief, terms.Size.X)
	}
}

func TestHostUndoesAGuestWhoEmptiedTheEditorAndLeft(t *testing.T) {
	y := newParty(t)
	ada, link := y.hostEditor(store.Memory{})
	ada.buildAt(sim.PC, 0)
	ada.buildAt(sim.PC, 2)
	y.agree()
	bo, whole := y.join(link, "Bo"), ada.world().Hash()
	row := fmt.Sprint("player/", bo.coop.visit.Me)
	bo.emptySite()
	if y.agree(); ada.world().PartCount() != 0 {
		t.Fatalf("the guest has left %d parts", ada.world().PartCount())
	}
	ada.wait(time.Second / 2)
	ada.shoot("coop-emptied")
	bo.press("menu", "coop.leave")
	y.until("the leaving", func() bool { return len(ada.coop.visit.Roster.Gone) == 1 })
	ada.press("roster", row, "company.undo")
	y.until("the level as it was", func() bool { return ada.world().Hash() == whole })
	ada.wait(time.Second / 2)
	ada.shoot("coop-undone")
}

func TestReopeningARoomThatAGuestEmptiedKeepsTheHostsDraft(t *testing.T) {
	y, saves := newParty(t), store.Memory{}
	ada, link := y.hostEditor(saves)
	ada.buildAt(sim.PC, 0)
	ada.buildAt(sim.PC, 2)
	y.agree()
	bo := y.join(link, "Bo")
	ada.press("menu", "coop.leave")
	bo.emptySite()
	y.agree()
	recent, _ := ada.sees("recent/")
	ada.press(recent)
	y.until("the empty room", func() bool { return ada.coop.visit != nil && ada.world().PartCount() == 0 })
	ada.wait(time.Second / 2)
	ada.shoot("coop-reopened")
	ada.press("menu", "coop.leave")
	for _, binned := range ada.profile.Bin() {
		ada.profile.Restore(binned)
	}
	if !ada.hasSaved(profile.Draft, 2) {
		t.Error("the host cannot get the draft back")
	}
}

// e2e repeats these steps in a browser, and reloads it.
func TestHostWorksOnThroughADrop(t *testing.T) {
	y := newParty(t)
	ada := y.page(store.Memory{}, "")
	ada.frameTime = time.Second / 60
	ada.press("coop.title", "coop.host", "coop.editor", "editor.new")
	ada.answer("name", "Ada")
	y.awaitWidget(ada, "invitation/copy")
	ada.note(step{Mark: "the line drops"})
	y.proxy.Aim("")
	y.proxy.Cut()
	ada.press("done", "company.note")
	ada.click(ada.tile(3, 3))
	ada.answer("note/text", "Offline")
	ada.press("field/name")
	ada.write("Half a na")
	record(t, ada.steps)
	ada.hide()
	y.proxy.Aim(y.server.Address)
	y.until("the name", func() bool { return ada.world().Terms().Name == "Half a na" })
	y.awaitNotes(map[string]string{"Offline": "Ada"})
}
