package server

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"busbar/internal/online/wire"
)

// admission counts who is in, and from where.
type admission struct {
	limits Limits
	// openings is of new rooms, and misses of codes that lead to none. A class of 200 can try a dead link five times each.
	openings, misses rateLimit
	uploads          *pool
	backlog          *backlog

	mu        sync.Mutex
	inside    int
	byAddress map[netip.Prefix]int
}

func newAdmission(limits Limits) *admission {
	return &admission{
		limits: limits, byAddress: map[netip.Prefix]int{},
		uploads:  &pool{size: limits.Uploads, exhausted: wire.Unavailable, overdrawn: wire.Unavailable},
		backlog:  &backlog{pool: newMemoryPool(limits.backlogMemory()), frames: map[*byte]*waitingFrame{}},
		openings: rateLimit{burst: 200, gap: 10 * time.Second, reason: wire.OpeningTooFast},
		misses:   rateLimit{burst: 1000, gap: time.Second, reason: wire.TooManyMisses},
	}
}

func (d *admission) enter(from netip.Prefix) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case d.inside >= d.limits.Connections:
		return wire.Limit(wire.TooManyConnections, d.limits.Connections)
	case d.byAddress[from] >= d.limits.PerAddress:
		return wire.Limit(wire.TooManyFromAddress, d.limits.PerAddress)
	}
	d.inside++
	d.byAddress[from]++
	return nil
}

func (d *admission) leave(from netip.Prefix) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.inside--
	if d.byAddress[from]--; d.byAddress[from] == 0 {
		delete(d.byAddress, from)
	}
}

func (d *admission) count() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.inside
}

func (d *admission) waitUntilEmpty(ctx context.Context) {
	for ctx.Err() == nil && d.count() > 0 {
		time.Sleep(10 * time.Millisecond)
	}
}
