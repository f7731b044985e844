package server

import (
	"context"
	"crypto/rand"
	"errors"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"busbar/internal/online/backplane"
	"busbar/internal/online/journal"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
)

// rooms brings rooms into memory when someone knocks, and lets them go when they are empty.
type rooms struct {
	*Server
	services map[string]room.Service
	// name is this server's among the others, and is new at each start.
	name      string
	backplane *backplane.Backplane
	// ctx ends when the server drains.
	ctx     context.Context
	running sync.WaitGroup
	// A room counts in memory against the address that brought it there, and in storage against the one that opened it.
	inMemory, inStorage *pool

	mu sync.Mutex
	// live has the rooms that this server owns, and for a moment those that it has looked for.
	live map[string]*liveRoom
	// openers has every stored room, as of the last sweep, and those that were opened here since.
	openers map[string]netip.Prefix
}

type liveRoom struct {
	// loaded is closed once runner or err is set, and gone once the room may be loaded again.
	loaded, gone chan struct{}
	runner       *room.Runner
	err          error
}

func newRooms(s *Server, services []room.Service) *rooms {
	r := &rooms{
		Server: s, name: rand.Text()[:12], services: map[string]room.Service{},
		inMemory: newRoomPool(s.Limits.LiveRooms), inStorage: newRoomPool(s.Limits.Rooms),
		live: map[string]*liveRoom{}, openers: map[string]netip.Prefix{},
	}
	for _, service := range services {
		r.services[service.Name] = service
	}
	return r
}

func (r *rooms) start(ctx context.Context) (err error) {
	r.ctx = ctx
	admit := func(peer room.Peer, hello wire.Hello) (room.Place, error) { return r.admit(peer, hello, nobody) }
	if r.backplane, err = backplane.Open(r.store.Conn(), r.name, admit); err != nil {
		return err
	}
	r.metrics.watchCluster(r.store.Conn(), r.backplane)
	r.sweep()
	r.revive()
	r.running.Go(func() {
		r.tidy()
		for sweeps, revivals := time.Tick(time.Hour), time.Tick(2*time.Second); ctx.Err() == nil; {
			select {
			case <-sweeps:
				r.sweep()
				r.tidy()
			case <-revivals:
				r.revive()
			case <-ctx.Done():
			}
		}
	})
	return nil
}

// revive takes any room that goes on with nobody there, such as a tournament, and has no owner.
func (r *rooms) revive() {
	for name := range r.store.Notices() {
		serviceName, _, _ := strings.Cut(name, ".")
		if service, ok := r.services[serviceName]; ok {
			_, _ = r.find(service, name, nobody) // if there is no room for it now, there may be next time
		}
	}
}

// wait returns once ctx has ended and every room is stored.
func (r *rooms) wait() {
	r.mu.Lock()   // whoever saw ctx alive has joined running by now
	r.mu.Unlock() //nolint:staticcheck // the lock is the point
	r.running.Wait()
	r.backplane.Close()
}

func nameOf(service room.Service, code wire.Code) string { return service.Name + "." + code.Digest() }

// find returns a room that is in memory, or starts to bring it there for an address.
func (r *rooms) find(service room.Service, name string, from netip.Prefix) (*liveRoom, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if live := r.live[name]; live != nil {
		return live, nil
	}
	if r.ctx.Err() != nil {
		return nil, wire.Refuse(wire.Draining)
	}
	live := &liveRoom{loaded: make(chan struct{}), gone: make(chan struct{})}
	r.live[name] = live
	r.running.Go(func() {
		r.own(service, name, live, from)
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.live, name)
		close(live.gone)
	})
	return live, nil
}

func (r *rooms) run(ctx context.Context, service room.Service, name string, live *liveRoom) {
	loading := prometheus.NewTimer(r.metrics.loads)
	log, contents, err := r.store.Claim(name)
	if err == nil {
		live.runner, err = room.Load(service, timedJournal{log, r.metrics.commits}, contents.Snapshot, contents.Records)
	}
	if err != nil {
		live.err = r.failed(name, err)
	}
	if close(live.loaded); err != nil {
		return
	}
	r.Log.Info("room taken", "room", name, "records", len(contents.Records), "took", loading.ObserveDuration().Round(time.Millisecond))
	r.metrics.rooms.Inc()
	defer r.metrics.rooms.Dec()
	if err := live.runner.Run(ctx, r.Limits.Linger); err != nil {
		_ = r.failed(name, err) // the runner has told its peers
	}
}

// failed logs the cause, and returns what a client may know of it.
func (r *rooms) failed(name string, err error) error {
	if errors.Is(err, journal.ErrNotFound) {
		return wire.Refuse(wire.NoRoom)
	}
	r.metrics.failures.Inc()
	r.Log.Error("a room failed", "room", name, "cause", err)
	return wire.Refuse(wire.Unavailable)
}
