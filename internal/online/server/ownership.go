package server

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"busbar/internal/online/journal"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
)

const (
	// takeoverTime is how long a player's Hello waits for a room whose server has died to find another.
	takeoverTime = 20 * time.Second
	// askingGap is the time between two tries, and how long the name of a room's owner is believed.
	askingGap = 200 * time.Millisecond
)

// elsewhere is the error for a room that another server owns, and is that server's name.
type elsewhere string

func (e elsewhere) Error() string { return "the room is on " + string(e) }

// join lets a peer of this server into a room, wherever that runs.
func (r *rooms) join(peer room.Peer, hello wire.Hello, from netip.Prefix) (room.Place, error) {
	for began := time.Now(); ; time.Sleep(askingGap) {
		place, err := r.admit(peer, hello, from)
		if owner, ok := errors.AsType[elsewhere](err); ok {
			place, err = r.backplane.Join(string(owner), peer, hello)
		}
		refusal, refused := errors.AsType[*wire.Refusal](err)
		moving := refused && (refusal.Reason == wire.Unavailable || refusal.Reason == wire.Draining)
		if !moving || r.ctx.Err() != nil || r.Cluster.URLs == "" || time.Since(began) > takeoverTime {
			return place, err
		}
	}
}

// admit lets a peer into a room that this server owns, or can take.
func (r *rooms) admit(peer room.Peer, hello wire.Hello, from netip.Prefix) (room.Place, error) {
	if hello.Version != wire.Version { // it came by a server of another version, during an upgrade
		return nil, wire.Limit(wire.WrongVersion, wire.Version)
	}
	service, known := r.services[hello.Service]
	code, ok := wire.ParseCode(string(hello.Code))
	if !ok || !known {
		return nil, wire.Refuse(wire.NoRoom)
	}
	if err := hello.CheckRules(service.Rules); err != nil { // likewise
		return nil, err
	}
	hello.Code = code
	for {
		live, err := r.find(service, nameOf(service, code), from)
		if err != nil {
			return nil, err
		}
		if <-live.loaded; live.err != nil {
			return nil, live.err
		}
		greeting := wire.Of(wire.Welcome{Code: code, Rules: service.Rules, HeartbeatMS: service.Heartbeat.Milliseconds(), LostMS: live.lostMS})
		if err := live.runner.Join(peer, hello, greeting); !errors.Is(err, room.ErrClosed) {
			return live.runner, err
		}
		<-live.gone
	}
}

// own runs a room for as long as this server has its lease. Giving that up is what hands the room over.
func (r *rooms) own(service room.Service, name string, live *liveRoom, from netip.Prefix) {
	lease, holder, err := r.store.Lease(name, r.name)
	if lease == nil {
		if live.err = elsewhere(holder); err != nil {
			live.err = wire.Refuse(wire.Unavailable)
		}
		if err != nil && !errors.Is(err, journal.ErrDown) {
			r.Log.Warn("a room's owner could not be found", "room", name, "cause", err)
		}
		close(live.loaded)
		time.Sleep(askingGap) // a thousand players who come at once share one answer
		return
	}
	owning, giveUp := context.WithCancel(context.Background())
	running, stop := context.WithCancel(r.ctx)
	released := make(chan struct{})
	go func() {
		defer close(released)
		defer stop()
		if errors.Is(lease.Hold(owning), journal.ErrFenced) {
			r.Log.Warn("a lease was lost", "room", name)
		}
	}()
	// It is counted only now, so that a server that is full still passes players on to the rooms of others.
	if live.err = r.inMemory.take(from, 1); live.err == nil {
		r.run(running, service, name, live, from)
		r.inMemory.release(from, 1)
	} else {
		close(live.loaded)
	}
	giveUp()
	<-released
}
