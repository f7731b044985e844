package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/online/client"
	"busbar/internal/online/live"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/store"
	"busbar/scenes/lobby"
)

// party is players whose pages came from one server, by way of a proxy that can fail.
type party struct {
	t       *testing.T
	server  *servertest.Server
	proxy   *servertest.Proxy
	players []*player
}

func newParty(t *testing.T) *party {
	t.Parallel()
	s := servertest.Start(t, server.Options{})
	return &party{t: t, server: s, proxy: servertest.NewProxy(t, s.Address, 0, 0)}
}

// page opens the game. With a fragment, it is opened at a link.
func (y *party) page(saves store.Store, fragment string) *player {
	p := newPlayer(y.t, saves)
	p.Address, p.Served, p.frameTime = string(must(client.ParseAddress(y.proxy.URL())))+"/", true, time.Second/20
	y.players = append(y.players, p)
	y.t.Cleanup(p.coop.endVisit)
	if fragment != "" {
		p.FollowLink(fragment)
	}
	return p
}

// until runs everyone's frames until something is so.
func (y *party) until(what string, so func() bool) {
	y.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !so(); time.Sleep(4 * time.Millisecond) {
		if time.Now().After(deadline) {
			y.t.Fatalf("gave up waiting for %s. The last player sees %q", what, y.players[len(y.players)-1].frame.Areas())
		}
		for _, p := range y.players {
			p.show(input.Snapshot{})
		}
	}
}

func (y *party) awaitWidget(p *player, id string) {
	y.t.Helper()
	y.until(id, func() bool { return slices.Contains(p.frame.Areas(), id) })
}

func (p *player) answer(field, text string) {
	p.t.Helper()
	p.hover(p.widget(field))
	p.write(text)
	p.key("Enter")
}

// host presses its way from the title screen to a new room.
func (y *party) host(saves store.Store, way ...string) (p *player, link string) {
	p = y.page(saves, "")
	p.press(append([]string{"coop.title", "coop.host"}, way...)...)
	return p, y.invite(p)
}

func (y *party) invite(p *player) (link string) {
	p.answer("name", "Ada")
	y.awaitWidget(p, "invitation/copy")
	p.press("invitation/copy", "done")
	return p.copied
}

func (y *party) hostFirstLevel() (*player, string) {
	return y.host(store.Memory{}, "coop.campaign", "level/"+assets.Campaign()[0].Key)
}

func (y *party) join(link, name string) *player {
	_, fragment, _ := strings.Cut(link, "#")
	p := y.page(store.Memory{}, "#"+fragment)
	p.answer("name", name)
	y.until("the room", func() bool { return p.coop.visit != nil })
	return p
}

// agree waits until nothing is on its way, and everyone in the room has the same world.
func (y *party) agree() {
	y.t.Helper()
	y.until("one hash", func() bool {
		hashes := map[string]bool{}
		for _, p := range y.players {
			if v := p.coop.visit; v != nil && !v.ended {
				if hashes[v.World().Hash()] = true; len(v.Pending()) > 0 || !v.InStep() {
					return false
				}
			}
		}
		return len(hashes) == 1
	})
}

// awaitDialog returns the words of a choice once it shows.
func (y *party) awaitDialog(p *player, option string) string {
	y.t.Helper()
	y.awaitWidget(p, option)
	dialog, ok := p.Top().(*lobby.Choice)
	if !ok {
		y.t.Fatalf("the dialog is a %T", p.Top())
	}
	return dialog.Text
}

// seen lists the objects of a kind that a player has of another.
func seen[T any](p *player, kind live.Kind[T], of *player) (values []T) {
	for object, value := range kind.All(&p.coop.visit.Objects) {
		if object.Owner == of.coop.visit.Me {
			values = append(values, value)
		}
	}
	return values
}

func near(a, b geom.Vec) bool { return a.Sub(b).Len() < 0.1 }
