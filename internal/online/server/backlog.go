package server

import (
	"net/netip"
	"sync"

	"busbar/internal/online/wire"
)

// connectionBytes is for a socket with its goroutines, a small frame each way, and a queue of up to shortQueue frames.
const connectionBytes, shortQueue = 50_000, 64

// parcel is a frame in a socket's queue. held is whether it counts in the backlog.
type parcel struct {
	frame wire.Frame
	held  bool
}

// backlog is the memory of what waits for connections that are behind, or are being sent a site.
// A frame that many wait for counts once, against the first, so a class can be sent a large site together.
type backlog struct {
	pool *pool

	mu     sync.Mutex
	frames map[*byte]*waitingFrame
}

type waitingFrame struct {
	from           netip.Prefix
	bytes, readers int
}

func (b *backlog) hold(from netip.Prefix, frame wire.Frame) error {
	const overhead = 128
	b.mu.Lock()
	defer b.mu.Unlock()
	waiting := b.frames[&frame[0]]
	if waiting == nil {
		waiting = &waitingFrame{from: from, bytes: cap(frame) + overhead}
		if err := b.pool.take(from, waiting.bytes); err != nil {
			return err
		}
		b.frames[&frame[0]] = waiting
	}
	waiting.readers++
	return nil
}

func (b *backlog) release(p parcel) {
	if !p.held {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	waiting := b.frames[&p.frame[0]]
	if waiting.readers--; waiting.readers == 0 {
		b.pool.release(waiting.from, waiting.bytes)
		delete(b.frames, &p.frame[0])
	}
}
