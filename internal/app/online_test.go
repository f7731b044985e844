package app

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
	"busbar/internal/store"
	"busbar/sim"
)

func TestEveryReasonHasItsOwnWords(t *testing.T) {
	p, reasons := newPlayer(t, store.Memory{}), 0
	for _, file := range []string{"../online/wire/refusal.go", "../online/coop/reasons.go", "../online/live/store.go"} {
		for _, match := range regexp.MustCompile(`Reason = "(.+)"`).FindAllStringSubmatch(string(must(os.ReadFile(file))), -1) {
			reasons++
			if p.rooms.trouble((&coop.Verdict{Refused: match[1], Detail: "in English"}).Err(), "") == p.words.Say("refused.unknown") {
				t.Errorf("%s has no words", match[1])
			}
		}
	}
	if reasons < 30 {
		t.Errorf("only %d reasons were found", reasons)
	}
}

func TestTroubleNamesItsCause(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	for err, want := range map[error]string{
		wire.Limit(wire.WrongVersion, wire.Version+1):                      "This game is older",
		wire.Limit(wire.WrongVersion, wire.Version-1):                      "The server is older",
		wire.Refuse("from-the-future"):                                     "does not know",
		client.ErrInsecure:                                                 "wss://",
		errors.New("closed"):                                               "--allow-origin https://example.org",
		&guest.Beaten{By: "{{.Why}}", Why: wire.Refuse(coop.TermsChanged)}: "{{.Why}} got there first. The same setting",
	} {
		if got := p.rooms.trouble(err, "https://rooms.example.org"); !strings.Contains(got, want) {
			t.Errorf("%v is worded %q, without %q", err, got, want)
		}
	}
}

func TestStaticHostAsksForTheServerAndRemembersIt(t *testing.T) {
	y := newParty(t)
	ada := y.page(store.Memory{}, "")
	ada.Address, ada.Served = "https://example.org/busbar/", false
	ada.press("coop.title", "coop.host", "coop.sandbox", "sandbox.empty")
	ada.answer("name", "Ada")
	ada.answer("server", "not an address!")
	if _, asking := ada.sees("server/accept"); !asking {
		t.Fatal("a bad address was taken")
	}
	ada.answer("server", " "+y.server.Address)
	y.awaitWidget(ada, "invitation/copy")
	ada.press("invitation/copy")
	server := "http://" + y.server.Address
	if want := fmt.Sprint(ada.Address, "#room=", ada.coop.visit.venue.Code, "&server=", server); ada.copied != want || ada.profile.Online().Server != server {
		t.Errorf("the link is %q, not %q, or %q is remembered", ada.copied, want, ada.profile.Online().Server)
	}
}

// lentServer stands for the one inside the game, and notes how it was started.
type lentServer struct {
	address client.Address
	starts  []bool
	trouble error
}

func (s *lentServer) Start(network bool) (own, shared client.Address, err error) {
	s.starts = append(s.starts, network)
	return s.address, "http://desk.example:8731", nil
}

func (*lentServer) ServesPages() bool { return true }

func (s *lentServer) Check() error { return s.trouble }

func TestDesktopAsksBeforeItListens(t *testing.T) {
	y := newParty(t)
	ada, inside := y.page(store.Memory{}, ""), &lentServer{address: client.Address("http://" + y.server.Address)}
	ada.Address, ada.Served, ada.Server = "", false, inside
	ada.press("coop.title", "coop.host", "coop.sandbox", "sandbox.empty")
	ada.answer("name", "Ada")
	if ada.hover(ada.widget("online.on-network")); len(inside.starts) > 0 {
		t.Fatal("the server started unasked")
	}
	ada.press("online.on-network")
	y.awaitWidget(ada, "invitation/copy")
	ada.press("invitation/copy", "done")
	code := ada.coop.visit.venue.Code
	if ada.copied != "http://desk.example:8731/#room="+string(code) || fmt.Sprint(inside.starts) != "[true]" {
		t.Errorf("the link is %q, after the starts %v", ada.copied, inside.starts)
	}
	ada.buildAt(sim.Hub, 0)

	bo := y.page(store.Memory{}, "")
	bo.Address, bo.Served = "", false
	bo.press("coop.title", "coop.join")
	bo.answer("join", y.server.Address+" "+strings.ToLower(string(code)))
	bo.answer("name", "Bo")
	y.until("the hub", func() bool { return bo.coop.visit != nil && bo.world().PartCount() == 1 })

	ada.CanQuit = true
	y.until("the friend", func() bool { return len(ada.coop.visit.Roster.Players) == 2 })
	ada.press("menu", "menu.quit-game", "coop.stay", "menu.quit-game")
	ada.hover(ada.widget("notice.quit-anyway")) // quitting asks first, since it cuts the friend off
}

func TestOnlyWhatMightWorkIsOfferedAfterAFailure(t *testing.T) {
	room := venue{Invite: client.Invite{Service: coop.Service, Server: "http://desk.example:8731", Code: "K7QM-2XRD-9FHT"}}
	for err, want := range map[error][]string{
		wire.Refuse(wire.Locked): {"retry"}, wire.Refuse(wire.Removed): nil, wire.Refuse(wire.NoRoom): nil, errors.New("closed"): {"own-page", "retry"},
	} {
		p := newPlayer(t, store.Memory{})
		var went string
		p.Navigate = func(url string) { went = url }
		p.rooms.sayFailed(room, err, func() {})
		offered := slices.DeleteFunc([]string{"own-page", "retry"}, func(id string) bool { _, ok := p.sees(id); return !ok })
		if !slices.Equal(offered, want) {
			t.Errorf("after %v the offers are %q, want %q", err, offered, want)
		} else if slices.Contains(want, "own-page") {
			if p.press("own-page"); went != "http://desk.example:8731/#room=K7QM-2XRD-9FHT" {
				t.Errorf("the room's own page is %q", went)
			}
		}
	}
}

func TestConnectingCanBeCancelled(t *testing.T) {
	y := newParty(t)
	_, link := y.hostSandbox(store.Memory{})
	bo := y.page(store.Memory{}, "")
	bo.Address = string(must(client.ParseAddress(servertest.NewProxy(t, y.server.Address, 10*time.Second, 0).URL()))) + "/"
	_, fragment, _ := strings.Cut(link, "#")
	bo.FollowLink("#" + fragment)
	bo.answer("name", "Bo")
	bo.press("cancel")
	if _, onTitle := bo.sees("coop.title"); !onTitle || bo.coop.visit != nil {
		t.Errorf("cancelling left %q", bo.frame.Areas())
	}
}
