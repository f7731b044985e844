package server_test

import (
	"encoding/json"
	"net/http"
	"net/netip"
	"testing"
	"time"

	"github.com/coder/websocket"

	"busbar/internal/cardroom"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/internal/site/simtest"
)

const greedy, neighbour, latecomer = "192.0.2.1", "192.0.2.2", "192.0.2.3"

// behindProxy starts a server that believes each caller about its address.
func behindProxy(t *testing.T, limits server.Limits) *servertest.Server {
	t.Parallel()
	return servertest.Start(t, server.Options{Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}, Limits: limits})
}

func callFrom(t *testing.T, s *servertest.Server, address string, frames ...wire.Frame) caller {
	t.Helper()
	return callWith(t, s.URL(), http.Header{"X-Forwarded-For": {address}}, frames...)
}

// openAll opens rooms and leaves them, until it is refused.
func openAll(t *testing.T, s *servertest.Server, address, service string, setup wire.Frame) (opened int, why wire.Reason) {
	t.Helper()
	for ; ; opened++ {
		c := callFrom(t, s, address, helloTo("", func(h *wire.Hello) { h.Service = service }), setup)
		if refusal := c.answer(); refusal.Reason != "" {
			return opened, refusal.Reason
		}
	}
}

func TestOneAddressCannotFillTheServerWithTournamentsEvenOverARestart(t *testing.T) {
	s := behindProxy(t, server.Limits{LiveRooms: 8})
	config := cardroom.Default("Next week")
	config.Starts = tournament.LatestStart
	body, _ := json.Marshal(tournament.Setup{Config: config})
	want := func(address string, rooms int) {
		t.Helper()
		if opened, why := openAll(t, s, address, tournament.Service, wire.Frame{}.Add(wire.KindSetup, body)); opened != rooms || why != wire.TooManyRoomsFromAddress {
			t.Errorf("%s opened %d and got %s, want %d", address, opened, why, rooms)
		}
	}
	want(greedy, 4)
	s.Restart(t)
	servertest.Until(t, "the tournaments are running again", func() bool { return hasMetric(t, s, "busbar_rooms 4") })
	want(greedy, 2)
	want(neighbour, 1)
}

func TestOneAddressCannotFillTheStorageAndWhatExpiresIsFreeAgain(t *testing.T) {
	s := behindProxy(t, server.Limits{Rooms: 4, Keep: time.Nanosecond})
	setup := setupOf(simtest.World(t, servertest.EmptySite()).Snapshot())
	want := func(address string, rooms int, reason wire.Reason) {
		t.Helper()
		if opened, why := openAll(t, s, address, "site", setup); opened != rooms || why != reason {
			t.Errorf("%s opened %d and got %s, want %d and %s", address, opened, why, rooms, reason)
		}
	}
	want(greedy, 2, wire.TooManyRoomsFromAddress)
	want(neighbour, 1, wire.TooManyRoomsFromAddress)
	want(latecomer, 1, wire.TooManyRooms)
	s.Restart(t)
	want(greedy, 2, wire.TooManyRoomsFromAddress)
}

func TestRoomsFromBeforeARestartStillCount(t *testing.T) {
	s, _, host := startRoom(t, server.Options{Limits: server.Limits{Rooms: 1}})
	host.Close()
	s.Restart(t)
	call(t, s.URL(), helloTo(""), setupOf(simtest.World(t, servertest.EmptySite()).Snapshot())).wantRefusal(wire.Limit(wire.TooManyRooms, 1))
}

func TestOneAddressCannotHoldUpEveryonesUploads(t *testing.T) {
	const budget = 1 << 20
	s := behindProxy(t, server.Limits{Uploads: budget})
	large := setupOf(make([]byte, budget/8))
	upload := func(address string) wire.Reason { return callFrom(t, s, address, helloTo(""), large).answer().Reason }
	servertest.Until(t, "stalled uploads have used their address's share up", func() bool {
		if frame, err := callFrom(t, s, greedy, helloTo("")).conn.Writer(t.Context(), websocket.MessageBinary); err == nil {
			_, _ = frame.Write(large) // it may be this one that is refused
		}
		return upload(greedy) == wire.Unavailable
	})
	if reason := upload(neighbour); reason != wire.BadSetup { // which is to have been read to its end
		t.Errorf("another address got %s", reason)
	}
}
