// Package backplane lets a player who is connected to one server be in a room that
// another owns. Between two servers there is one pipe each way, over plain NATS.
package backplane

import (
	"crypto/rand"
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/nats-io/nats.go"

	"busbar/internal/online/room"
	"busbar/internal/online/wire"
)

// A message's subject is "pipe1.TO.FROM.PIPE". The number is the version of what the pipes carry,
// and a pipe's name starts with that of the server that has its sockets.
const subjects = "pipe1."

// Admit lets a peer of another server into a room that this one owns.
type Admit func(room.Peer, wire.Hello) (room.Place, error)

// Backplane is one server's end.
type Backplane struct {
	conn  *nats.Conn
	self  string
	admit Admit

	mu       sync.Mutex
	pipes    map[string]*pipe
	gateways map[string]*gateway
	closed   bool
}

// Open joins the backplane under a name that no other server has.
func Open(conn *nats.Conn, self string, admit Admit) (*Backplane, error) {
	b := &Backplane{conn: conn, self: self, admit: admit, pipes: map[string]*pipe{}, gateways: map[string]*gateway{}}
	_, err := conn.Subscribe(subjects+self+".*.*", b.receive)
	return b, err
}

// Join is Admit on another server. If that cannot be reached, the refusal says to try again.
func (b *Backplane) Join(owner string, peer room.Peer, hello wire.Hello) (room.Place, error) {
	b.mu.Lock()
	g := b.gateways[owner]
	if g == nil {
		g = &gateway{passengers: map[uint64]*passenger{}}
		b.gateways[owner] = g
		g.pipe = b.lay(owner, b.self+"-"+rand.Text(), func(p *pipe) {
			g.run(p)
			b.mu.Lock()
			defer b.mu.Unlock()
			delete(b.gateways, owner)
		})
	}
	b.mu.Unlock()
	return g.join(peer, hello)
}

// Passengers counts the peers of this server that are in rooms of others.
func (b *Backplane) Passengers() (count int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, g := range b.gateways {
		g.mu.Lock()
		count += len(g.passengers)
		g.mu.Unlock()
	}
	return count
}

// lay starts a pipe, which lasts as long as use does. The caller holds mu.
func (b *Backplane) lay(other, id string, use func(*pipe)) *pipe {
	there, back := subjects+other+"."+b.self+"."+id, subjects+b.self+"."+other+"."+id
	p := newPipe(func(number uint64, chunk []byte) error {
		// If the other server has gone, NATS answers at once with an empty message.
		return b.conn.PublishRequest(there, back, append(binary.AppendUvarint(nil, number), chunk...))
	})
	if b.pipes[id] = p; b.closed {
		p.snap()
	}
	go func() {
		use(p)
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.pipes, id)
	}()
	return p
}

func (b *Backplane) receive(message *nats.Msg) {
	words, body := strings.Split(message.Subject, "."), wire.Reader{Data: message.Data}
	from, id, number := words[2], words[3], body.Number()
	b.mu.Lock()
	p := b.pipes[id]
	if p == nil && number == 0 && !body.Failed && strings.HasPrefix(id, from+"-") {
		p = b.lay(from, id, func(p *pipe) { (&terminus{pipe: p, admit: b.admit, visitors: map[uint64]*visitor{}}).run() })
	}
	b.mu.Unlock()
	if body.Failed {
		number = math.MaxUint64
	}
	if p != nil {
		p.receive(number, body.Data)
	}
}

// Close delivers what has been sent, and breaks every pipe.
func (b *Backplane) Close() {
	b.mu.Lock()
	b.closed = true
	pipes := slices.Collect(maps.Values(b.pipes))
	b.mu.Unlock()
	for _, p := range pipes {
		p.end()
	}
	_ = b.conn.FlushTimeout(heartbeat) // whoever misses it notices the silence
}
