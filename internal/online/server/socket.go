package server

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"busbar/internal/online/wire"
)

const (
	// mostQueued is the bytes that may wait for a slow client. It holds the largest site and some seconds of play.
	mostQueued = 12 << 20
	// farewellTime is how long a refusal may take to get through.
	farewellTime = 2 * time.Second
)

// socket is one WebSocket, as a room.Peer. It has a writing goroutine only while there is something to write.
type socket struct {
	conn    *websocket.Conn
	metrics *metrics
	opened  time.Time
	from    netip.Prefix
	// route is what a balancer chose this server by.
	route string
	// heard and ping are durations, the first since opened.
	heard, ping atomic.Int64
	// uploaded is what the last frame holds of the server's uploads. Only the reading goroutine uses it.
	uploads  *pool
	uploaded int
	backlog  *backlog

	mu      sync.Mutex
	queue   []parcel
	queued  int
	writing bool
	refusal *wire.Refusal
	timer   *time.Timer
}

// Send implements room.Peer. A client that has fallen too far behind is dropped, and never holds its room up.
func (s *socket) Send(frame wire.Frame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.send(frame)
}

func (s *socket) send(frame wire.Frame) {
	switch {
	case s.refusal != nil:
	case s.queued > mostQueued:
		s.drop(wire.Limit(wire.TooSlow, mostQueued))
	case s.queued+len(frame) <= smallFrame && len(s.queue) < shortQueue || len(frame) == 0:
		s.enqueue(parcel{frame: frame})
	default:
		if refusal, ok := errors.AsType[*wire.Refusal](s.backlog.hold(s.from, frame)); ok {
			s.drop(refusal)
		} else {
			s.enqueue(parcel{frame, true})
		}
	}
}

// drop refuses a client without what is waiting for it.
func (s *socket) drop(why *wire.Refusal) {
	s.clearQueue()
	s.refuse(why)
}

func (s *socket) clearQueue() {
	for _, p := range s.queue {
		s.backlog.release(p)
	}
	s.queue = nil
}

// Close implements room.Peer.
func (s *socket) Close(why *wire.Refusal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.refusal == nil {
		s.refuse(why)
	}
}

// Ping implements room.Peer.
func (s *socket) Ping() time.Duration { return time.Duration(s.ping.Load()) }

func (s *socket) refuse(why *wire.Refusal) {
	s.refusal = why
	s.metrics.refusals.WithLabelValues(string(why.Reason)).Inc()
	s.enqueue(parcel{frame: wire.Of(why)})
	s.after(farewellTime, s.cut)
}

func (s *socket) refused() *wire.Refusal {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.refusal
}

func (s *socket) enqueue(p parcel) {
	s.queue, s.queued = append(s.queue, p), s.queued+len(p.frame)
	if !s.writing {
		s.writing = true
		go s.write()
	}
}

func (s *socket) write() {
	for p, ok := s.next(); ok; p, ok = s.next() {
		err := s.conn.Write(context.Background(), websocket.MessageBinary, p.frame)
		if s.backlog.release(p); err != nil {
			s.cut()
			return
		}
		s.metrics.sent.Add(float64(len(p.frame)))
	}
}

func (s *socket) next() (parcel, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) == 0 {
		s.queue, s.writing = nil, false
		return parcel{}, false
	}
	p := s.queue[0]
	s.queue[0], s.queue, s.queued = parcel{}, s.queue[1:], s.queued-len(p.frame)
	return p, true
}

func (s *socket) cut() { _ = s.conn.CloseNow() } // it fails only if it is closed already

// after sets the socket's one timer. The caller holds mu.
func (s *socket) after(wait time.Duration, do func()) {
	if s.timer != nil {
		s.timer.Stop()
	}
	s.timer = time.AfterFunc(wait, do)
}

// keepAlive pings once in each heartbeat, and gives up on a client that has gone quiet.
func (s *socket) keepAlive(heartbeat time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.refusal != nil:
	case time.Since(s.lastHeard()) > wire.MissedBeats*heartbeat:
		s.refuse(wire.Refuse(wire.Silent))
	default:
		s.after(heartbeat, func() { s.keepAlive(heartbeat) })
		s.send(wire.Frame{}.Add(wire.KindPing, binary.AppendUvarint(nil, uint64(time.Since(s.opened)))))
	}
}

func (s *socket) hearPong(body []byte) {
	sent, _ := binary.Uvarint(body)
	if now := time.Since(s.opened); sent <= uint64(now) {
		s.ping.Store(int64(now) - int64(sent))
	}
}

func (s *socket) hear() { s.heard.Store(int64(time.Since(s.opened))) }

func (s *socket) lastHeard() time.Time { return s.opened.Add(time.Duration(s.heard.Load())) }

// finish waits for the client to take its refusal, if it has one, and hang up. Closing
// with its data unread would reset the connection, and might lose the refusal.
func (s *socket) finish() {
	for s.refused() != nil {
		_, reader, err := s.conn.Reader(context.Background())
		if err != nil {
			break
		}
		_, _ = io.Copy(io.Discard, reader) // the next Reader fails if this did
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusal = wire.Refuse(wire.Silent)
	if s.clearQueue(); s.timer != nil {
		s.timer.Stop()
	}
	go s.cut()
}
