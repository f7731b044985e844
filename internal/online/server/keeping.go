package server

import (
	"maps"
	"net/netip"
	"time"

	"busbar/internal/online/room"
	"busbar/internal/online/wire"
)

// open checks a setup, and stores a new room. The memory that it will need is held meanwhile.
func (r *rooms) open(service room.Service, setup []byte, route string, from netip.Prefix) (wire.Code, error) {
	account, memory := r.crew.Open(from.String()), &holding{pool: r.memory, from: from}
	defer account.Close()
	defer memory.close()
	snapshot, err := room.Found(r.ctx, service, account, memory, setup)
	if err != nil {
		return "", r.failed(service.Name, err)
	}
	return r.create(service, snapshot, route, from)
}

// create stores a new room, unless it could not then be loaded.
func (r *rooms) create(service room.Service, snapshot []byte, route string, from netip.Prefix) (wire.Code, error) {
	if r.ctx.Err() != nil {
		return "", wire.Refuse(wire.Draining)
	}
	if err := r.inMemory.check(from, 1); err != nil {
		return "", err
	}
	if err := r.inStorage.take(from, 1); err != nil {
		return "", err
	}
	code := wire.NewCodeOn(route)
	name := nameOf(service, code)
	if _, err := r.store.Create(name, snapshot); err != nil {
		r.inStorage.release(from, 1)
		return "", r.failed(name, err)
	}
	r.Log.Info("room opened", "room", name)
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, swept := r.openers[name]; swept { // and so counted already
		r.inStorage.release(nobody, 1)
	}
	r.openers[name] = from
	return code, nil
}

// sweep deletes the rooms that nobody has visited for long, and counts the rest.
func (r *rooms) sweep() {
	r.mu.Lock()
	gone := maps.Clone(r.openers)
	r.mu.Unlock()
	names, err := r.store.Names()
	if err != nil {
		r.Log.Error("the rooms could not be counted", "cause", err)
		return
	}
	for _, name := range names {
		var expired bool
		if err == nil && r.ctx.Err() == nil { // after one failure the rest are only counted, as each might take long to fail too
			expired, err = r.expire(name)
		}
		if !expired {
			r.count(name)
			delete(gone, name)
		}
	}
	if err != nil {
		r.Log.Error("old rooms could not be swept", "cause", err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for name, opener := range gone {
		delete(r.openers, name)
		r.inStorage.release(opener, 1)
	}
}

func (r *rooms) expire(name string) (expired bool, err error) {
	r.mu.Lock()
	inUse := r.live[name] != nil
	r.mu.Unlock()
	if inUse {
		return false, nil
	}
	if expired, err = r.store.Expire(name, time.Now().Add(-r.Limits.Keep)); expired {
		r.Log.Info("room expired", "room", name)
	}
	return expired, err
}

// count takes note of a stored room, if it is from before this server started or from another.
func (r *rooms) count(name string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, counted := r.openers[name]; !counted {
		r.openers[name] = nobody
		r.inStorage.force(nobody, 1)
	}
}

// tidy leaves alone what is new enough to be still on its way into a log.
func (r *rooms) tidy() {
	if err := r.store.Tidy(time.Now().Add(-time.Hour)); err != nil {
		r.Log.Error("unused objects could not be deleted", "cause", err)
	}
}
