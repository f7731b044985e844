package server

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"
)

const (
	// stallTime is how long an answer may wait for a client that takes none of it.
	stallTime       = time.Minute
	mostHeaderBytes = 32 << 10
	// mostCallers leaves room for a school whose browsers each open several connections.
	mostCallers = 4096
)

// pending holds every connection that admission has not counted: requests, downloads, and WebSockets that are
// being refused. It turns nobody away. When it is full, the address that has the most in it loses one.
type pending struct {
	admission   *admission
	files, most int

	mu        sync.Mutex
	callers   map[net.Conn]*caller
	byAddress map[netip.Prefix]int
}

type caller struct {
	from netip.Prefix
	// idle is whether it is between two requests, and since is when that last changed.
	idle  bool
	since time.Time
}

func newPending(d *admission, files int) *pending {
	const callerBytes = 128 << 10 // at most, with its headers or its download's buffers
	return &pending{
		admission: d, files: files, most: min(mostCallers, d.limits.Memory/4/callerBytes),
		callers: map[net.Conn]*caller{}, byAddress: map[netip.Prefix]int{},
	}
}

// watch is an http.Server's ConnState.
func (p *pending) watch(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		for _, evicted := range p.enter(conn) {
			_ = evicted.Close() // it fails only if it is closed already
		}
	case http.StateClosed:
		p.leave(conn)
	default:
		p.mu.Lock()
		defer p.mu.Unlock()
		if c := p.callers[conn]; c != nil && c.idle != (state == http.StateIdle) {
			c.idle, c.since = !c.idle, time.Now()
		}
	}
}

func (p *pending) enter(conn net.Conn) (evicted []net.Conn) {
	places := max(min(p.most, (p.files-p.admission.count())/2), 1) // a download may have a file open too
	address, _ := parseHop(conn.RemoteAddr().String())
	p.mu.Lock()
	defer p.mu.Unlock()
	for len(p.callers) >= places {
		evicted = append(evicted, p.leastWanted())
		p.remove(evicted[len(evicted)-1])
	}
	p.callers[conn] = &caller{from: networkOf(address), since: time.Now()}
	p.byAddress[networkOf(address)]++
	return evicted
}

// leastWanted is of the address that has the most. It is idle if one is, and otherwise has been busy for the longest.
func (p *pending) leastWanted() (least net.Conn) {
	var worst *caller
	for conn, c := range p.callers {
		if worst == nil || p.goesBefore(c, worst) {
			least, worst = conn, c
		}
	}
	return least
}

func (p *pending) goesBefore(a, b *caller) bool {
	switch {
	case a.from != b.from && p.byAddress[a.from] != p.byAddress[b.from]:
		return p.byAddress[a.from] > p.byAddress[b.from]
	case a.idle != b.idle:
		return a.idle
	}
	return a.since.Before(b.since)
}

func (p *pending) leave(conn net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.remove(conn)
}

func (p *pending) remove(conn net.Conn) {
	if c := p.callers[conn]; c != nil {
		delete(p.callers, conn)
		if p.byAddress[c.from]--; p.byAddress[c.from] == 0 {
			delete(p.byAddress, c.from)
		}
	}
}

type connKey struct{}

// withConn is an http.Server's ConnContext, for connOf.
func withConn(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

func connOf(r *http.Request) net.Conn {
	conn, _ := r.Context().Value(connKey{}).(net.Conn)
	return conn
}
