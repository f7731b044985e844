// Package room runs one room of any service, and tells its players nothing
// until it is stored. It knows nothing of NATS or HTTP.
package room

import (
	"time"

	"busbar/internal/online/wire"
)

// Interval is the time between two beats.
const Interval = time.Second / 30

// Service is a sort of room, such as a shared site.
type Service struct {
	Name string
	// Rules is the digest of the rules that its players run too. It is empty if they are only sent views.
	Rules string
	// Heartbeat is the time between two pings.
	Heartbeat time.Duration
	// Found checks what a player has asked for, and returns a new room's first snapshot.
	Found func(resources Resources, setup []byte) (snapshot []byte, err error)
	// Load brings a room back from its last snapshot and the records since.
	Load func(now time.Time, out *Outbox, resources Resources, snapshot []byte, records [][]byte) (Rules, error)
}

// Rules is the state of one room. Its methods are called one at a time, and never
// wait: what they have to store or say goes to the Outbox.
type Rules interface {
	// Join and Hear return a *wire.Refusal to end the peer's connection.
	Join(now time.Time, peer Peer, hello wire.Hello) error
	Hear(now time.Time, peer Peer, message wire.Message) error
	// Part is called once for each peer that joined, with when it was last heard.
	Part(heard time.Time, peer Peer)
	// Beat is called once in each Interval.
	Beat(now time.Time)
	// Size is about the most bytes that the room takes. It is asked at every beat.
	Size() int
	// Close is the last call, when the room leaves memory in good order.
	Close(now time.Time)
}

// Peer is one connection. None of its methods waits.
type Peer interface {
	// Send keeps the frame, which may be shared among peers.
	Send(wire.Frame)
	// Close ends the connection after what has been sent, and says why.
	Close(*wire.Refusal)
	// Ping is the last round trip.
	Ping() time.Duration
}

// Journal is a room's storage. Each call returns once its data would survive a crash.
type Journal interface {
	Append(records [][]byte) error
	// Replace stores a snapshot and the records that follow it, in place of all that came before.
	Replace(snapshot []byte, records [][]byte) error
	// Post stores a notice, or with nil takes it down.
	Post(notice []byte) error
}

// Place is a room as a connection sees it, on this server or another. A Runner is one.
type Place interface {
	Hear(Peer, wire.Message) error
	Part(peer Peer, heard time.Time)
}
