package server

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"busbar/internal/online/wire"
)

// rateLimit lets each address do something burst times at once, and then once in each gap.
type rateLimit struct {
	burst  int
	gap    time.Duration
	reason wire.Reason

	mu sync.Mutex
	// left has no entry for an address that has all of its allowance.
	left   map[netip.Prefix]*rate.Limiter
	tidied time.Time
}

// check refuses an address that has none left.
func (r *rateLimit) check(from netip.Prefix) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if left := r.left[from]; left != nil && left.Tokens() < 1 {
		return wire.Limit(r.reason, r.burst)
	}
	return nil
}

// spend may run into debt, so that nothing is gained by passing check many times at once.
func (r *rateLimit) spend(from netip.Prefix) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.left == nil {
		r.left = map[netip.Prefix]*rate.Limiter{}
	}
	if time.Since(r.tidied) > r.gap {
		r.tidied = time.Now()
		maps.DeleteFunc(r.left, func(_ netip.Prefix, left *rate.Limiter) bool { return left.Tokens() >= float64(r.burst) })
	}
	if r.left[from] == nil {
		r.left[from] = rate.NewLimiter(rate.Every(r.gap), r.burst)
	}
	r.left[from].Reserve()
}
