package server

import (
	"context"
	"crypto/rand"
	"errors"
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

	mu sync.Mutex
	// live has the rooms that this server owns, and for a moment those that it has looked for.
	live          map[string]*liveRoom
	stored, owned int
}

type liveRoom struct {
	// loaded is closed once runner or err is set, and gone once the room may be loaded again.
	loaded, gone chan struct{}
	runner       *room.Runner
	err          error
}

func newRooms(s *Server, services []room.Service) *rooms {
	r := &rooms{Server: s, name: rand.Text()[:12], services: map[string]room.Service{}, live: map[string]*liveRoom{}}
	for _, service := range services {
		r.services[service.Name] = service
	}
	return r
}

func (r *rooms) start(ctx context.Context) (err error) {
	r.ctx = ctx
	if r.backplane, err = backplane.Open(r.store.Conn(), r.name, r.admit); err != nil {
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
			_, _ = r.find(service, name) // if there is no room for it now, there may be next time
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

func (r *rooms) create(service room.Service, snapshot []byte, route string) (wire.Code, error) {
	if err := r.reserve(); err != nil {
		return "", err
	}
	code := wire.NewCodeOn(route)
	if _, err := r.store.Create(nameOf(service, code), snapshot); err != nil {
		return "", r.failed(nameOf(service, code), err)
	}
	r.Log.Info("room opened", "room", nameOf(service, code))
	return code, nil
}

func (r *rooms) reserve() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stored >= r.Limits.Rooms {
		return wire.Limit(wire.TooManyRooms, r.Limits.Rooms)
	}
	if err := r.mayLoad(); err != nil {
		return err
	}
	r.stored++
	return nil
}

func (r *rooms) mayLoad() error {
	switch {
	case r.ctx.Err() != nil:
		return wire.Refuse(wire.Draining)
	case r.owned >= r.Limits.LiveRooms:
		return wire.Limit(wire.TooManyRooms, r.Limits.LiveRooms)
	}
	return nil
}

func (r *rooms) find(service room.Service, name string) (*liveRoom, error) {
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
		r.own(service, name, live)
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

// sweep deletes the rooms that nobody has visited for long, and counts the rest.
func (r *rooms) sweep() {
	names, err := r.store.Names()
	kept := len(names)
	for _, name := range names {
		r.mu.Lock()
		inUse := r.live[name] != nil
		r.mu.Unlock()
		if inUse || err != nil || r.ctx.Err() != nil {
			continue
		}
		var expired bool
		if expired, err = r.store.Expire(name, time.Now().Add(-r.Limits.Keep)); expired {
			kept--
			r.Log.Info("room expired", "room", name)
		}
	}
	if err != nil {
		r.Log.Error("old rooms could not be swept", "cause", err)
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stored = kept
}

// tidy leaves alone what is new enough to be still on its way into a log.
func (r *rooms) tidy() {
	if err := r.store.Tidy(time.Now().Add(-time.Hour)); err != nil {
		r.Log.Error("unused objects could not be deleted", "cause", err)
	}
}
