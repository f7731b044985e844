package server_test

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/coder/websocket"

	"busbar/internal/online/coop"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
	"busbar/internal/site/shift"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// poles is a setup that counts for about two kilobytes a part.
func poles(t *testing.T, count int32) wire.Frame {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 2000, Y: 2000}, Power: true}}
	for i := range count {
		level.Parts = append(level.Parts, sim.Part{ID: sim.ID(i), Kind: sim.Pole, At: sim.Tile{X: i % 200 * 10, Y: i / 200 * 10}})
	}
	return setupOf(simtest.World(t, level).Snapshot())
}

func TestAddressesShareTheMemoryAndThoseWhoAreInPlayOn(t *testing.T) {
	s := behindProxy(t, server.Limits{Memory: server.LeastMemory, Linger: time.Hour})
	party, host := servertest.NewParty(t, s.URL(), servertest.EmptySite(), false)
	if why := callFrom(t, s, greedy, helloTo(""), poles(t, 20_000)).answer(); why.Reason != wire.TooLargeForServer {
		t.Errorf("a site of over half the memory got %v", why)
	}
	site, last := poles(t, 3000), 0
	for i, address := range []string{greedy, neighbour, latecomer} {
		opened, why := openAll(t, s, address, coop.Service, site)
		if opened == 0 || i > 0 && opened > last || why != wire.MemoryShareUsed && why != wire.MemoryFull {
			t.Errorf("%s opened %d after another's %d, and got %s", address, opened, last, why)
		}
		last = opened
	}
	party.Do(host, sim.Place{Kind: sim.Switch})
	party.Do(party.Join("Friend"), sim.Remove{})
}

func TestMemoryIsFreeAgainOnceRoomsAndPlayersHaveLeft(t *testing.T) {
	s := behindProxy(t, server.Limits{Linger: 100 * time.Millisecond})
	for _, setup := range []wire.Frame{poles(t, 3000), setupOf([]byte("no board"))} {
		_ = callFrom(t, s, greedy, helloTo(""), setup).answer() // welcomed or refused, it must leave nothing behind
	}
	servertest.Until(t, "nothing is held", func() bool { return hasMetric(t, s, "busbar_memory_held_bytes 0") })
}

// toil opens a room, starts a shift whose end would take many minutes to judge, and gives the room's clock time to reach it.
func toil(t *testing.T, s *servertest.Server) caller {
	c := callFrom(t, s, greedy, helloTo(""), setupOf(simtest.World(t, simtest.Tangle(150)).Snapshot()))
	go func() { // an empty frame is a sign of life, without which a long wait would count as a drop
		for c.conn.Write(t.Context(), websocket.MessageBinary, nil) == nil {
			time.Sleep(time.Second)
		}
	}()
	c.await(coop.KindAllObjects)
	start := wire.Of(coop.Submit{Number: 1, Moves: sim.Batch{sim.Start{}}.Encode()}, coop.SetPace{Pace: shift.Pace{Running: true}})
	if err := c.conn.Write(t.Context(), websocket.MessageBinary, start); err != nil {
		t.Fatal(err)
	}
	for _, kind := range []wire.Kind{coop.KindVerdict, wire.KindPing, wire.KindPing} {
		c.await(kind)
	}
	return c
}

func TestCostlyRoomsHoldUpNoOtherAndEndWhenTheyAreLeftOrStopped(t *testing.T) {
	s := behindProxy(t, server.Limits{Linger: time.Hour})
	for _, c := range []caller{toil(t, s), toil(t, s), toil(t, s), toil(t, s)} {
		_ = c.conn.CloseNow()
	}
	party, host := servertest.NewParty(t, s.URL(), servertest.EmptySite(), false)
	party.Do(host, sim.Place{Kind: sim.Switch})
	party.Until("the costly rooms have been given up", func() bool { return hasMetric(t, s, "busbar_rooms 1") })

	waiting := toil(t, s)
	party.Do(host, sim.Remove{})
	go s.Stop()
	waiting.wantRefusal(wire.Refuse(wire.Draining))
	s.Restart(t) // which needs the folder's lock
}

func TestUnfinishedRequestsShutNobodyOutAndAreCutOff(t *testing.T) {
	s, party, _ := startRoom(t, server.Options{Limits: server.Limits{Memory: server.LeastMemory}}) // which has room for under 300
	var stalled []net.Conn
	for i := range 600 {
		conn, err := net.Dial("tcp", s.Address)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.Close() })
		stalled = append(stalled, conn)
		_, _ = fmt.Fprint(conn, []string{ // it may have been cut off already
			"", "GET /healthz HTTP/1.1\r\nHost",
			"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\nx",
			"GET /healthz HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n9\r\nx",
		}[i%4])
	}
	if status, _ := get(t, s, "/healthz"); status != http.StatusOK {
		t.Errorf("health is %d", status)
	}
	party.Do(party.Join("Newcomer"), sim.Place{Kind: sim.Switch})
	servertest.Until(t, "every one has been cut off", func() bool {
		for _, g := range party.Guests {
			g.Run(0, nil)
		}
		for len(stalled) > 0 {
			_ = stalled[0].SetReadDeadline(time.Now().Add(10 * time.Millisecond)) // a failure shows in the read
			if _, err := stalled[0].Read(make([]byte, 1<<10)); err == nil || os.IsTimeout(err) {
				return false
			}
			stalled = stalled[1:]
		}
		return true
	})
}
