package server_test

import (
	"errors"
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"busbar/internal/cardroom"
	"busbar/internal/online/backplane"
	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/journal"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim"
)

func serverOn(t *testing.T, nats servertest.NATS, limits server.Limits) *servertest.Server {
	return servertest.Start(t, server.Options{Cluster: nats.Cluster(), Limits: limits})
}

func storeOn(t *testing.T, nats servertest.NATS) *journal.Store {
	store, err := journal.Connect(t.Context(), nats.Cluster(), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	return store
}

func joinAt(party *servertest.Party, url string) *guest.Guest {
	party.URL = url
	return party.Join("Friend")
}

func switchAt(x int32) sim.Move { return sim.Place{Kind: sim.Switch, At: sim.Tile{X: x}} }

func wantMetrics(t *testing.T, s *servertest.Server, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !hasMetric(t, s, line) {
			t.Errorf("the metrics lack %q", line)
		}
	}
}

func TestAnyServerLeadsToAnyRoomEvenIfItIsFull(t *testing.T) {
	t.Parallel()
	nats := servertest.StartNATS(t)
	owner, full := serverOn(t, nats, server.Limits{}), serverOn(t, nats, server.Limits{LiveRooms: 1})
	servertest.NewParty(t, full.URL(), servertest.EmptySite(), false)
	party, host := servertest.NewParty(t, owner.URL(), servertest.EmptySite(), false)
	party.Do(host, switchAt(1))
	friend := joinAt(party, full.URL())
	party.Do(friend, switchAt(2))
	if party.Agree(); host.World().PartCount() != 2 {
		t.Errorf("the site has %v", host.World().Parts())
	}
	wantMetrics(t, full, "busbar_rooms 1", "busbar_relayed_connections 1")
	wantMetrics(t, owner, "busbar_rooms 1", "busbar_relayed_connections 0")
	call(t, owner.URL(), helloTo(wire.NewCode())).wantRefusal(wire.Refuse(wire.NoRoom))
}

func TestDrainingHandsARoomOverWithoutWaitingForItsLease(t *testing.T) {
	t.Parallel()
	nats := servertest.StartNATS(t)
	owner, heir := serverOn(t, nats, server.Limits{}), serverOn(t, nats, server.Limits{})
	party, _ := servertest.NewParty(t, owner.URL(), servertest.EmptySite(), false)
	friend := joinAt(party, heir.URL())
	friend.Submit(sim.Batch{switchAt(1)})
	owner.Stop()
	if party.Do(friend, switchAt(2)); friend.World().PartCount() != 2 {
		t.Errorf("the site has %v", friend.World().Parts())
	}
	wantMetrics(t, heir, "busbar_rooms 1", "busbar_room_failures_total 0")

	heir.Stop()
	if lease, holder, err := storeOn(t, nats).Lease("site."+friend.Status().Code.Digest(), "next"); lease == nil {
		t.Errorf("the lease outlived %s: %v", holder, err)
	}
}

func TestAnOwnerThatIsCutOffAcknowledgesNothingAndItsPlayersLoseNothing(t *testing.T) {
	t.Parallel()
	nats := servertest.StartNATS(t)
	line, byLine := servertest.NewProxy(t, nats.Address, 0, 0), nats
	byLine.Address = strings.TrimSuffix(strings.TrimPrefix(line.URL(), "ws://"), wire.Path)
	owner, heir := serverOn(t, byLine, server.Limits{}), serverOn(t, nats, server.Limits{})
	party, host := servertest.NewParty(t, owner.URL(), servertest.EmptySite(), false)
	friend := joinAt(party, heir.URL())

	line.Swallow(^servertest.Way(0))
	host.Submit(sim.Batch{switchAt(1)})
	if party.Do(friend, switchAt(1)); len(host.Pending()) != 1 {
		t.Fatal("two servers each gave one tile away")
	}
	line.Cut()
	if outcome := party.Outcome(host); outcome.Err == nil {
		t.Error("the old owner's move was stored after all")
	}
	party.Do(host, switchAt(2))
	if party.Agree(); friend.World().PartCount() != 2 {
		t.Errorf("the site has %v", friend.World().Parts())
	}
	wantMetrics(t, owner, "busbar_rooms 0", "busbar_relayed_connections 1")
}

func TestATournamentIsListedOnEveryServerAndOutlivesItsOwnWithNobodyThere(t *testing.T) {
	t.Parallel()
	nats := servertest.StartNATS(t)
	owner, other := serverOn(t, nats, server.Limits{}), serverOn(t, nats, server.Limits{})
	organiser := tournament.Open(client.Request{URL: owner.URL(), Name: "Organiser"}, tournament.Setup{Config: cardroom.Default("Friday"), Public: true})
	lobby := tournament.Browse(client.Request{URL: other.URL(), Name: "Visitor"})
	defer lobby.Close()
	party, _ := servertest.NewParty(t, owner.URL(), servertest.EmptySite(), false)
	party.Until("it is listed", func() bool {
		lobby.Run(time.Millisecond)
		return len(lobby.Listings) == 1 && lobby.Listings[0].Code == organiser.Status().Code
	})
	organiser.Close()
	owner.Stop()
	party.Until("the other server has taken it", func() bool {
		_, metrics := get(t, other, "/metrics")
		return strings.Contains(metrics, "\nbusbar_rooms 1\n")
	})
}

func TestAServerOfAnotherVersionCannotBringItsPlayersIn(t *testing.T) {
	t.Parallel()
	nats := servertest.StartNATS(t)
	_, host := servertest.NewParty(t, serverOn(t, nats, server.Limits{}).URL(), servertest.EmptySite(), false)
	store, code := storeOn(t, nats), host.Status().Code
	_, owner, errLease := store.Lease("site."+code.Digest(), "later")
	later, err := backplane.Open(store.Conn(), "later", nil)
	if err = errors.Join(errLease, err); err != nil {
		t.Fatal(err)
	}
	defer later.Close()
	if _, err := later.Join(owner, nil, wire.Hello{Version: wire.Version, Rules: "later", Service: coop.Service, Code: code}); !servertest.Refused(err, wire.OtherRules) {
		t.Errorf("a player with other rules got %v", err)
	}
	if _, err := later.Join(owner, nil, wire.Hello{Version: wire.Version + 1, Service: coop.Service, Code: code}); !servertest.Refused(err, wire.WrongVersion) {
		t.Errorf("it got %v", err)
	}
}

func TestAHelloThatWasHeldUpDoesNotDisplaceItsClientsNext(t *testing.T) {
	s, party, host := startRoom(t, server.Options{})
	token := wire.NewToken()
	try := func(series string, number int) caller {
		return call(t, s.URL(), helloTo(host.Status().Code, func(h *wire.Hello) {
			h.Token, h.Resume, h.Rules, h.Try = token, true, wire.NoRules, wire.Try{Series: series, Number: number}
		}))
	}
	latest := try("a", 2)
	latest.await(wire.KindWelcome)
	try("a", 1).wantRefusal(wire.Refuse(wire.Replaced))
	if party.Do(host, switchAt(1)); latest.await(coop.KindMoved).Body == nil {
		t.Error("the latest connection heard nothing")
	}
	try("a", 3).await(wire.KindWelcome)
	latest.wantRefusal(wire.Refuse(wire.Replaced))
}

// Both tabs would number their next gesture alike, and the first would be told that its own was made.
func TestATabCannotResumeOnceAnotherHasBeenItsPlayer(t *testing.T) {
	s, party, host := startRoom(t, server.Options{})
	line := servertest.NewProxy(t, s.Address, 0, 0)
	first := joinAt(party, line.URL())
	party.Until("the host has seen it come", func() bool { return len(host.Roster.Players) == 2 })
	line.Aim("")
	line.Cut()
	party.Until("the first tab is away", func() bool {
		return !slices.ContainsFunc(host.Roster.Players, func(p coop.Player) bool { return p.ID == first.Me && !p.Away })
	})
	first.Submit(sim.Batch{switchAt(1)})

	party.URL = s.URL()
	second := party.Welcome(party.Knock(client.Request{Name: "Friend", Token: first.Status().Token}))
	party.Do(second, switchAt(2))
	second.Close()
	line.Aim(s.Address)
	if party.WantEnded(first, wire.Replaced); len(first.Outcomes()) > 0 {
		t.Error("the first tab was given the second's verdict")
	}
}

func TestOnlyATrustedProxyMaySayWhereAPlayerIsFrom(t *testing.T) {
	for _, c := range []struct {
		name, proxy, first, second string
		alike                      bool
	}{
		{"no proxy is trusted", "10.0.0.0/8", "192.0.2.1", "192.0.2.2", true},
		{"two players", "127.0.0.1/32", "192.0.2.1", "192.0.2.2", false},
		{"a player's own claims", "127.0.0.1/32", "192.0.2.8, 192.0.2.1", "192.0.2.9,192.0.2.1", true},
		{"two proxies in a row", "127.0.0.0/8", "192.0.2.1, 127.0.0.9", "192.0.2.2, 127.0.0.9", false},
		{"one IPv6 network", "127.0.0.1/32", "2001:db8::1", "2001:db8::2", true},
		{"two players with ports", "127.0.0.1/32", "192.0.2.1:5000", "192.0.2.2:5000", false},
		{"one player on two ports", "127.0.0.1/32", "192.0.2.1:5000", "192.0.2.1", true},
		{"IPv6 with ports", "127.0.0.1/32", "[2001:db8:1::1]:5000", "[2001:db8:2::1]", false},
		{"a second proxy with a port", "127.0.0.0/8", "192.0.2.1, 127.0.0.9:80", "192.0.2.2, 127.0.0.9:80", false},
		{"nonsense", "127.0.0.1/32", "unknown", "", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			s := servertest.Start(t, server.Options{Proxies: []netip.Prefix{netip.MustParsePrefix(c.proxy)}, Limits: server.Limits{PerAddress: 1}})
			admitted := func(from string) bool {
				conn, _, err := websocket.Dial(t.Context(), s.URL(), &websocket.DialOptions{HTTPHeader: http.Header{"X-Forwarded-For": {from}}}) //nolint:bodyclose // Dial closes it
				if err != nil {
					t.Fatal(err)
				}
				t.Cleanup(func() { _ = conn.CloseNow() })
				_ = conn.Write(t.Context(), websocket.MessageBinary, helloTo(wire.Lobby)) // a failure shows in the answer
				_, answer, err := conn.Read(t.Context())
				return err == nil && wire.Kind(answer[0]) == wire.KindWelcome
			}
			if !admitted(c.first) || admitted(c.second) == c.alike {
				t.Errorf("they should count as one address: %v", c.alike)
			}
		})
	}
}
