package server

import (
	"context"
	"crypto/rand"
	"errors"
	"net/netip"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"busbar/internal/online/backplane"
	"busbar/internal/online/journal"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
	"busbar/internal/work"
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
	// Its bytes and its time count against the former too.
	memory *pool
	crew   *work.Crew
	// reading has a value for each room that is being read from storage, and so has a size that is not yet known.
	reading chan struct{}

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
	// lostMS is for its Welcome.
	lostMS int64
}

func newRooms(s *Server, services []room.Service) *rooms {
	r := &rooms{
		Server: s, name: rand.Text()[:12], services: map[string]room.Service{},
		inMemory: newRoomPool(s.Limits.LiveRooms), inStorage: newRoomPool(s.Limits.Rooms),
		// One core is left to the sockets, the storage, and rooms that need little.
		memory: newMemoryPool(s.Limits.roomMemory()), crew: work.NewCrew(max(runtime.GOMAXPROCS(0)-1, 1)), reading: make(chan struct{}, 4),
		live: map[string]*liveRoom{}, openers: map[string]netip.Prefix{},
	}
	for _, service := range services {
		r.services[service.Name] = service
	}
	return r
}

func (r *rooms) start(ctx context.Context) (err error) {
	r.ctx = ctx
	admit := func(peer room.Peer, hello wire.Hello) (room.Place, error) { return r.admit(peer, hello, hello.From) }
	if r.backplane, err = backplane.Open(r.store.Conn(), r.name, admit); err != nil {
		return err
	}
	r.metrics.watchCluster(r.store.Conn(), r.backplane)
	r.metrics.watchMemory(r.admission, r.memory)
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

func (r *rooms) run(ctx context.Context, service room.Service, name string, live *liveRoom, from netip.Prefix) {
	loading := prometheus.NewTimer(r.metrics.loads)
	account, memory := r.crew.Open(from.String()), &holding{pool: r.memory, from: from}
	defer account.Close()
	defer memory.close()
	stored, err := r.read(ctx, name, live, memory)
	records := len(stored.Records)
	if err == nil {
		live.runner, err = room.Load(ctx, service, account, memory, stored)
	}
	if err != nil {
		live.err = r.failed(name, err)
	}
	if close(live.loaded); err != nil {
		return
	}
	r.Log.Info("room taken", "room", name, "records", records, "took", loading.ObserveDuration().Round(time.Millisecond))
	r.metrics.rooms.Inc()
	defer r.metrics.rooms.Dec()
	if err := live.runner.Run(ctx, r.Limits.Linger); err != nil {
		_ = r.failed(name, err) // the runner has told its peers
	}
}

// read claims a room's log, and counts what is in it.
func (r *rooms) read(ctx context.Context, name string, live *liveRoom, memory room.Memory) (room.Stored, error) {
	select {
	case r.reading <- struct{}{}:
		defer func() { <-r.reading }()
	case <-ctx.Done():
		return room.Stored{}, work.ErrCancelled
	}
	log, contents, err := r.store.Claim(name)
	if err != nil {
		return room.Stored{}, err
	}
	if !contents.Lost.IsZero() {
		live.lostMS = contents.Lost.UnixMilli()
	}
	size := len(contents.Snapshot)
	for _, record := range contents.Records {
		size += len(record)
	}
	return room.Stored{Journal: timedJournal{log, r.metrics.commits}, Snapshot: contents.Snapshot, Records: contents.Records}, memory.Reserve(2 * size)
}

// failed logs the cause, and returns what a client may know of it.
func (r *rooms) failed(name string, err error) error {
	switch _, refused := errors.AsType[*wire.Refusal](err); {
	case refused:
		r.Log.Info("a room was refused", "room", name, "cause", err)
		return err
	case errors.Is(err, journal.ErrNotFound):
		return wire.Refuse(wire.NoRoom)
	case errors.Is(err, journal.ErrLost):
		return wire.Refuse(wire.RoomLost)
	case errors.Is(err, work.ErrCancelled):
		return wire.Refuse(wire.Draining)
	}
	if r.metrics.failures.Inc(); !errors.Is(err, journal.ErrDown) { // which is logged once, and not for every knock
		r.Log.Error("a room failed", "room", name, "cause", err)
	}
	return wire.Refuse(wire.Unavailable)
}
