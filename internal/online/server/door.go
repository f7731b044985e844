package server

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"busbar/internal/online/wire"
)

// door counts who is in, and from where.
type door struct {
	limits Limits
	// openings is of new rooms, and misses of codes that lead to none. A class of 200 can try a dead link five times each.
	openings, misses ration
	uploads          *pool

	mu        sync.Mutex
	inside    int
	byAddress map[netip.Prefix]int
}

func newDoor(limits Limits) *door {
	return &door{
		limits: limits, byAddress: map[netip.Prefix]int{},
		uploads:  &pool{size: limits.Uploads, exhausted: wire.Unavailable, overdrawn: wire.Unavailable},
		openings: ration{burst: 200, gap: 10 * time.Second, reason: wire.OpeningTooFast},
		misses:   ration{burst: 1000, gap: time.Second, reason: wire.TooManyMisses},
	}
}

// addressOf takes a whole IPv6 network as one address, since a single host may have all of it.
// Behind proxies it is the last hop that is not one of them, as a client may write anything before that.
func addressOf(r *http.Request, proxies []netip.Prefix) netip.Prefix {
	from, _ := netip.ParseAddrPort(r.RemoteAddr) // all that is not TCP counts as one address
	address := from.Addr().Unmap()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !slices.ContainsFunc(proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) }) {
			break
		}
		address = earlier.Unmap()
	}
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}

func (d *door) enter(from netip.Prefix) error {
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

func (d *door) leave(from netip.Prefix) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.inside--
	if d.byAddress[from]--; d.byAddress[from] == 0 {
		delete(d.byAddress, from)
	}
}

func (d *door) waitUntilEmpty(ctx context.Context) {
	for ctx.Err() == nil {
		d.mu.Lock()
		inside := d.inside
		d.mu.Unlock()
		if inside == 0 {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}
