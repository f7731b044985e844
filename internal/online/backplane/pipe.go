package backplane

import (
	"encoding/binary"
	"io"
	"sync"
	"time"
)

const (
	// A pipe says something in each heartbeat, and breaks after silence.
	heartbeat, silence = 500 * time.Millisecond, 3 * time.Second
	largestChunk       = 256 << 10
	mostBuffered       = 64 << 20
	mostChunksWaiting  = 4096
)

// pipe is an ordered stream of bytes between two servers. NATS may lose a
// message, so each is numbered. A pipe never mends a gap: it breaks, and the
// players behind it connect again, which they must be able to do anyway.
type pipe struct {
	publish func(number uint64, chunk []byte) error

	mu     sync.Mutex
	buffer []byte
	ending bool
	wake   chan struct{}

	chunks chan []byte
	// expected is the number of the next chunk, and only receive uses it. unread is for Read alone.
	expected uint64
	unread   []byte

	broken    chan struct{}
	breakOnce sync.Once
	flushed   chan struct{}
}

func newPipe(publish func(number uint64, chunk []byte) error) *pipe {
	p := &pipe{
		publish: publish, wake: make(chan struct{}, 1), chunks: make(chan []byte, mostChunksWaiting),
		broken: make(chan struct{}), flushed: make(chan struct{}),
	}
	go p.flush()
	return p
}

func (p *pipe) snap() { p.breakOnce.Do(func() { close(p.broken) }) }

// end breaks the pipe after what has been written.
func (p *pipe) end() {
	p.mu.Lock()
	p.ending = true
	p.mu.Unlock()
	p.nudge()
	<-p.flushed
}

func (p *pipe) nudge() {
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// write adds a packet, which is some parts after their length. It never waits.
func (p *pipe) write(head, body []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.buffer) > mostBuffered {
		p.snap()
		return
	}
	p.buffer = append(append(binary.AppendUvarint(p.buffer, uint64(len(head)+len(body))), head...), body...)
	p.nudge()
}

// flush sends all that has gathered since its last turn as one message, or a few.
func (p *pipe) flush() {
	defer close(p.flushed)
	defer p.snap()
	var number uint64
	// A number that is skipped tells the other end at once that the pipe has broken.
	defer func() { _ = p.publish(number+1, nil) }()
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	for ending := false; !ending; {
		select {
		case <-p.wake:
		case <-beats.C:
		case <-p.broken:
			return
		}
		p.mu.Lock()
		due := p.buffer
		p.buffer, ending = nil, p.ending
		p.mu.Unlock()
		for first := true; first || len(due) > 0; first, number = false, number+1 {
			size := min(len(due), largestChunk)
			if p.publish(number, due[:size]) != nil {
				return
			}
			due = due[size:]
		}
	}
}

// receive takes a chunk from NATS. A nil one in the queue is a gap, so that what came before it is still read.
func (p *pipe) receive(number uint64, chunk []byte) {
	if chunk = append([]byte{}, chunk...); number != p.expected {
		chunk = nil
	}
	p.expected++
	select {
	case p.chunks <- chunk:
	default:
		p.snap()
	}
}

// Read implements io.Reader, for one goroutine.
func (p *pipe) Read(into []byte) (int, error) {
	for len(p.unread) == 0 {
		select {
		case p.unread = <-p.chunks:
		case <-time.After(silence):
			p.unread = nil
		case <-p.broken:
			p.unread = nil
		}
		if p.unread == nil {
			p.snap()
			return 0, io.EOF
		}
	}
	n := copy(into, p.unread)
	p.unread = p.unread[n:]
	return n, nil
}
