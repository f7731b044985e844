package backplane_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"busbar/internal/online/backplane"
	"busbar/internal/online/room"
	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func next[T any](t testing.TB, from chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(30 * time.Second):
		t.Fatalf("no %T came", value)
	}
	return value
}

// socket is a player's end.
type socket struct {
	frames  chan wire.Frame
	refusal chan *wire.Refusal
}

func (s *socket) Send(frame wire.Frame)   { s.frames <- frame }
func (s *socket) Close(why *wire.Refusal) { s.refusal <- why }
func (*socket) Ping() time.Duration       { return 42 * time.Millisecond }

// link is two servers. The one named "owner" has a room, which is this.
type link struct {
	nats           servertest.NATS
	owner, gateway *backplane.Backplane
	ownerConn      *nats.Conn
	joined, parted chan room.Peer
	heard          chan wire.Message
}

const most = 5000

func newLink(t testing.TB) *link {
	l := &link{nats: servertest.StartNATS(t), joined: make(chan room.Peer, 1), parted: make(chan room.Peer, most), heard: make(chan wire.Message, most)}
	l.ownerConn = l.connect(t)
	l.owner, l.gateway = must(backplane.Open(l.ownerConn, "owner", l.admit)), must(backplane.Open(l.connect(t), "gateway", nil))
	t.Cleanup(l.owner.Close)
	t.Cleanup(l.gateway.Close)
	must(l.ownerConn.RTT())
	return l
}

func (l *link) connect(t testing.TB) *nats.Conn {
	conn := must(nats.Connect(l.nats.Cluster().URLs, nats.RootCAs(l.nats.Cluster().CA), nats.Timeout(time.Minute)))
	t.Cleanup(conn.Close)
	return conn
}

// tap is sent a copy of all that goes to a server.
func (l *link) tap(t *testing.T, server string) (*nats.Conn, chan *nats.Msg) {
	conn, messages := l.connect(t), make(chan *nats.Msg, most)
	must(conn.ChanSubscribe("pipe1."+server+".>", messages))
	must(conn.RTT())
	return conn, messages
}

func (l *link) admit(peer room.Peer, hello wire.Hello) (room.Place, error) {
	if hello.Name == "Unwelcome" {
		return nil, wire.Limit(wire.RoomFull, 7)
	}
	l.joined <- peer
	return l, nil
}

func (l *link) Hear(_ room.Peer, message wire.Message) error {
	if message.Kind == wire.KindHello {
		return wire.Refuse(wire.Malformed)
	}
	l.heard <- message
	return nil
}

func (l *link) Part(peer room.Peer, _ time.Time) { l.parted <- peer }

// join returns a socket, its place, and what the room knows it as.
func (l *link) join(t testing.TB) (*socket, room.Place, room.Peer) {
	s := &socket{make(chan wire.Frame, most), make(chan *wire.Refusal, 2)}
	place := must(l.gateway.Join("owner", s, wire.Hello{}))
	return s, place, next(t, l.joined)
}

func TestAllArrivesWholeAndInOrderWhateverItsSize(t *testing.T) {
	t.Parallel()
	l := newLink(t)
	s, place, visitor := l.join(t)
	bodies := [][]byte{nil, make([]byte, 6<<20)}
	rand.Read(bodies[1])
	for i := range 2000 {
		bodies = append(bodies, fmt.Append(nil, i))
	}
	for _, body := range bodies {
		visitor.Send(body)
		must(0, place.Hear(s, wire.Message{Kind: wire.KindSetup, Body: body}))
	}
	visitor.Close(wire.Refuse(wire.Removed))
	if why := next(t, s.refusal); why.Reason != wire.Removed || len(s.frames) != len(bodies) {
		t.Fatalf("it was closed with %v after %d frames", why, len(s.frames))
	}
	for i, body := range bodies {
		if heard := next(t, l.heard); !bytes.Equal(next(t, s.frames), body) || !bytes.Equal(heard.Body, body) || heard.Kind != wire.KindSetup {
			t.Fatalf("message %d was changed", i)
		}
	}
	if place.Part(s, time.Now()); next(t, l.parted) != visitor || l.gateway.Passengers() != 0 {
		t.Error("the player did not part")
	}
}

func TestRefusalsAndPingsCross(t *testing.T) {
	t.Parallel()
	l := newLink(t)
	if _, err := l.gateway.Join("owner", new(socket), wire.Hello{Name: "Unwelcome"}); err == nil || err.Error() != wire.Limit(wire.RoomFull, 7).Error() {
		t.Errorf("joining a full room gave %v", err)
	}
	s, place, visitor := l.join(t)
	for began := time.Now(); visitor.Ping() != s.Ping(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > 30*time.Second {
			t.Fatalf("the room sees a ping of %v", visitor.Ping())
		}
	}
	if must(0, place.Hear(s, wire.Message{Kind: wire.KindHello})); next(t, s.refusal).Reason != wire.Malformed {
		t.Error("the room's refusal was changed")
	}
}

func TestABroadcastCrossesOnce(t *testing.T) {
	t.Parallel()
	l := newLink(t)
	visitors := map[*socket]room.Peer{}
	for range 50 {
		s, _, visitor := l.join(t)
		visitors[s] = visitor
	}
	frame, before := wire.Frame(bytes.Repeat([]byte("news"), 10_000)), l.ownerConn.Stats().OutBytes
	for _, visitor := range visitors {
		visitor.Send(frame)
	}
	for s := range visitors {
		if !bytes.Equal(next(t, s.frames), frame) {
			t.Fatal("the frame was changed")
		}
	}
	if crossed := int(l.ownerConn.Stats().OutBytes - before); crossed > len(frame)+1000 {
		t.Errorf("%d bytes crossed for a frame of %d", crossed, len(frame))
	}
}

func TestAPipeThatFailsPartsItsPlayersAtBothEnds(t *testing.T) {
	for name, fail := range map[string]func(*testing.T, *link){
		"a gap": func(t *testing.T, l *link) {
			conn, messages := l.tap(t, "owner")
			must(0, conn.Publish(next(t, messages).Subject, []byte{100}))
		},
		"silence": func(t *testing.T, l *link) {
			l.tap(t, "owner") // so that NATS cannot say that nobody is there
			l.ownerConn.Close()
		},
		"the owner dies":     func(_ *testing.T, l *link) { l.ownerConn.Close() },
		"the owner drains":   func(_ *testing.T, l *link) { l.owner.Close() },
		"the gateway drains": func(_ *testing.T, l *link) { l.gateway.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := newLink(t)
			s, _, visitor := l.join(t)
			fail(t, l)
			if why := next(t, s.refusal); !why.Reason.Passing() || next(t, l.parted) != visitor {
				t.Errorf("the player was told %v, or did not part", why)
			}
		})
	}
}

func TestAServerThatHasGoneIsNotWaitedFor(t *testing.T) {
	t.Parallel()
	l := newLink(t)
	conn := l.connect(t)
	_, err := must(backplane.Open(conn, "other", nil)).Join("gone", new(socket), wire.Hello{})
	// Silence would have taken six heartbeats.
	if sent := conn.Stats().OutMsgs; !servertest.Refused(err, wire.Unavailable) || sent > 4 {
		t.Errorf("it got %v after %d messages", err, sent)
	}
}

// BenchmarkRoundTrip is a small message to a room and a view back, over TLS, beside a bare NATS request of the same sizes.
func BenchmarkRoundTrip(b *testing.B) {
	l, ask, view := newLink(b), make([]byte, 80), make([]byte, 2500)
	b.Run("backplane", func(b *testing.B) {
		s, place, visitor := l.join(b)
		for b.Loop() {
			must(0, place.Hear(s, wire.Message{Kind: wire.KindSetup, Body: ask}))
			<-l.heard
			visitor.Send(bytes.Clone(view))
			<-s.frames
		}
	})
	b.Run("bare", func(b *testing.B) {
		must(l.ownerConn.Subscribe("bare", func(m *nats.Msg) { must(0, m.Respond(view)) }))
		must(l.ownerConn.RTT())
		for conn := l.connect(b); b.Loop(); {
			must(conn.Request("bare", ask, time.Minute))
		}
	})
}
