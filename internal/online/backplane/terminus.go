package backplane

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"busbar/internal/online/room"
	"busbar/internal/online/wire"
)

// terminus is the end of a pipe that has the rooms.
type terminus struct {
	pipe  *pipe
	admit Admit

	mu       sync.Mutex
	visitors map[uint64]*visitor // nil once the pipe has broken

	sending sync.Mutex
	last    wire.Frame
}

// visitor is a socket on the other server, as a room.Peer.
type visitor struct {
	*terminus
	number uint64
	place  room.Place
	ping   atomic.Int64
}

// Send implements room.Peer.
func (v *visitor) Send(frame wire.Frame) {
	v.sending.Lock()
	defer v.sending.Unlock()
	if len(frame) > 0 && len(frame) == len(v.last) && &frame[0] == &v.last[0] {
		v.pipe.say(opAgain, v.number, nil)
		return
	}
	v.last = frame
	v.pipe.say(opSend, v.number, frame)
}

// Close implements room.Peer.
func (v *visitor) Close(why *wire.Refusal) { v.pipe.say(opClose, v.number, encodeRefusal(why)) }

// Ping implements room.Peer.
func (v *visitor) Ping() time.Duration { return time.Duration(v.ping.Load()) }

func (t *terminus) run() {
	t.pipe.listen(t.hear)
	t.mu.Lock()
	stranded := t.visitors
	t.visitors = nil
	t.mu.Unlock()
	for _, v := range stranded {
		v.place.Part(v, time.Now())
	}
}

func (t *terminus) hear(op operation, conn uint64, body []byte) {
	t.mu.Lock()
	v := t.visitors[conn]
	if op == opPart {
		delete(t.visitors, conn)
	}
	t.mu.Unlock()
	figure, _ := binary.Uvarint(body)
	switch span := time.Duration(figure) * time.Millisecond; {
	case op == opJoin:
		go t.join(&visitor{terminus: t, number: conn}, body) // the room may have to be loaded first
	case v == nil:
	case op == opPing:
		v.ping.Store(int64(span))
	case op == opPart:
		v.place.Part(v, time.Now().Add(-span))
	case op == opHear && len(body) > 0:
		if refusal, ok := errors.AsType[*wire.Refusal](v.place.Hear(v, wire.Message{Kind: wire.Kind(body[0]), Body: body[1:]})); ok {
			v.Close(refusal)
		}
	}
}

func (t *terminus) join(v *visitor, body []byte) {
	var came arrival
	err := json.Unmarshal(body, &came)
	if err == nil {
		came.From = came.Address
		v.place, err = t.admit(v, came.Hello)
	}
	if err == nil && !t.keep(v) {
		v.place.Part(v, time.Now())
	}
	t.pipe.say(opJoined, v.number, encodeRefusal(err))
}

func (t *terminus) keep(v *visitor) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.visitors != nil {
		t.visitors[v.number] = v
	}
	return t.visitors != nil
}
