package backplane

import (
	"encoding/binary"
	"encoding/json"
	"sync"
	"time"

	"busbar/internal/online/room"
	"busbar/internal/online/wire"
)

// gateway is the end of a pipe that has the players' sockets.
type gateway struct {
	pipe *pipe

	mu         sync.Mutex
	passengers map[uint64]*passenger // nil once the pipe has broken
	numbered   uint64
}

// passenger is a peer's place in a room on the other server.
type passenger struct {
	*gateway
	number uint64
	peer   room.Peer
	joined chan error
	// greeted is whether the room has said anything, so that the peer cannot just be tried elsewhere.
	greeted bool
	ping    time.Duration
}

func (g *gateway) join(peer room.Peer, hello wire.Hello) (room.Place, error) {
	g.mu.Lock()
	if g.passengers == nil {
		g.mu.Unlock()
		return nil, wire.Refuse(wire.Unavailable)
	}
	g.numbered++
	p := &passenger{gateway: g, number: g.numbered, peer: peer, joined: make(chan error, 2)}
	g.passengers[p.number] = p
	g.mu.Unlock()

	body, _ := json.Marshal(arrival{hello, hello.From}) // it was decoded from JSON
	g.pipe.say(opJoin, p.number, body)
	if err := <-p.joined; err != nil {
		g.forget(p)
		return nil, err
	}
	return p, nil
}

func (g *gateway) forget(p *passenger) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.passengers, p.number)
}

// Hear implements room.Place. A refusal comes back later, and closes the peer.
func (p *passenger) Hear(_ room.Peer, message wire.Message) error {
	p.pipe.say(opHear, p.number, append([]byte{byte(message.Kind)}, message.Body...))
	return nil
}

// Part implements room.Place.
func (p *passenger) Part(_ room.Peer, heard time.Time) {
	p.forget(p)
	p.pipe.say(opPart, p.number, milliseconds(time.Since(heard)))
}

func milliseconds(span time.Duration) []byte {
	return binary.AppendUvarint(nil, uint64(span.Milliseconds()))
}

func (g *gateway) run(pipe *pipe) {
	go g.reportPings(pipe)
	var last wire.Frame
	pipe.listen(func(op operation, conn uint64, body []byte) {
		if op == opSend {
			last = body
		}
		g.mu.Lock()
		defer g.mu.Unlock()
		switch p := g.passengers[conn]; {
		case p == nil:
		case op == opSend || op == opAgain:
			p.greeted = true
			p.peer.Send(last)
		case op == opClose:
			p.peer.Close(decodeRefusal(body))
		case op == opJoined && len(body) > 0:
			p.joined <- decodeRefusal(body)
		case op == opJoined:
			p.greeted = true
			p.joined <- nil
		}
	})

	g.mu.Lock()
	defer g.mu.Unlock()
	for _, p := range g.passengers {
		if p.greeted {
			p.peer.Close(wire.Refuse(wire.Unavailable))
			p.joined <- nil
		} else {
			p.joined <- wire.Refuse(wire.Unavailable)
		}
	}
	g.passengers = nil
}

func (g *gateway) reportPings(pipe *pipe) {
	for {
		select {
		case <-pipe.broken:
			return
		case <-time.After(2 * time.Second):
		}
		g.mu.Lock()
		for _, p := range g.passengers {
			if ping := p.peer.Ping(); ping != p.ping {
				p.ping = ping
				pipe.say(opPing, p.number, milliseconds(ping))
			}
		}
		g.mu.Unlock()
	}
}
