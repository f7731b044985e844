package server

import (
	"net/netip"
	"sync"

	"busbar/internal/online/wire"
)

func newMemoryPool(size int) *pool {
	return &pool{size: size, exhausted: wire.MemoryFull, overdrawn: wire.MemoryShareUsed}
}

const (
	// holdingStep is the least by which a holding changes. What a room has to spare of its last lets it play on in a full server.
	holdingStep = 256 << 10
	// A share shrinks as others take theirs. So a room that is running may grow by this, and by an eighth, whatever its address holds.
	leastLeeway = 2 << 20
)

// holding is one room's part of a pool of memory, as a room.Memory.
type holding struct {
	pool *pool
	from netip.Prefix

	mu   sync.Mutex
	held int
	// assured is the size with its leeway, once the room is running.
	assured int
	// closed is for a room whose work has been cancelled, and has yet to notice.
	closed bool
}

func inSteps(size int) int { return (size + holdingStep - 1) / holdingStep * holdingStep }

// Reserve implements room.Memory.
func (h *holding) Reserve(size int) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch size = inSteps(size); {
	case size <= h.held || h.closed:
		return nil
	case size <= h.assured && 2*(size-h.held) <= h.pool.size-h.pool.inUse():
		h.pool.force(h.from, size-h.held)
	case h.from != nobody && size > h.pool.size/2:
		return wire.Limit(wire.TooLargeForServer, h.pool.size/2)
	default:
		if err := h.pool.take(h.from, size-h.held); err != nil {
			return err
		}
	}
	h.held = size
	return nil
}

// Settle implements room.Memory. A room keeps up to a step more than it needs, once it has had that.
func (h *holding) Settle(size int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.assured == 0 {
		h.assured = size + size/8 + leastLeeway
	}
	if size = min(max(h.held, inSteps(size)), inSteps(size)+holdingStep); size != h.held && !h.closed {
		h.pool.force(h.from, size-h.held)
		h.held = size
	}
}

func (h *holding) close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.pool.release(h.from, h.held)
	h.held, h.closed = 0, true
}
