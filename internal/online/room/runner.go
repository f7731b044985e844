package room

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"busbar/internal/online/wire"
)

// ErrClosed means that the room has left memory, and can be loaded again.
var ErrClosed = errors.New("the room is closed")

// Runner keeps one room in memory. While one write is in flight, the room goes
// on, and all that it records meanwhile is stored by the next.
type Runner struct {
	journal Journal
	wake    chan struct{}

	mu         sync.Mutex
	rules      Rules
	out        Outbox
	peers      map[Peer]struct{}
	tries      tries
	emptySince time.Time
	// ended is why nothing more is heard.
	ended error
}

// Found is a service's Found, but a panic over a stranger's setup is only an error.
func Found(service Service, setup []byte) (snapshot []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = panicked(cause)
		}
	}()
	return service.Found(setup)
}

func panicked(cause any) error { return fmt.Errorf("panic: %v\n%s", cause, debug.Stack()) }

// Load brings a room into memory, ready to Run.
func Load(service Service, journal Journal, snapshot []byte, records [][]byte) (*Runner, error) {
	r := &Runner{journal: journal, wake: make(chan struct{}, 1), peers: map[Peer]struct{}{}, tries: tries{}, emptySince: time.Now()}
	return r, r.do(func(now time.Time) (err error) {
		r.rules, err = service.Load(now, &r.out, snapshot, records)
		return err
	})
}

// do calls the rules. A panic in them ends this room, which its journal can bring back, and no other.
func (r *Runner) do(call func(now time.Time) error) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ended != nil {
		return ErrClosed
	}
	defer func() {
		if cause := recover(); cause != nil {
			r.ended, r.out = panicked(cause), Outbox{}
			err = r.ended
		}
		if !r.out.isEmpty() {
			select {
			case r.wake <- struct{}{}:
			default:
			}
		}
	}()
	return call(time.Now())
}

// Join lets a peer in, and greets it before anything else is said.
func (r *Runner) Join(peer Peer, hello wire.Hello, greeting wire.Frame) error {
	return r.do(func(now time.Time) error {
		if r.tries.outdated(hello) {
			return wire.Refuse(wire.Replaced)
		}
		said := len(r.out.letters)
		r.out.Tell(peer, greeting)
		if err := r.rules.Join(now, peer, hello); err != nil {
			r.out.letters = r.out.letters[:said]
			return err
		}
		r.peers[peer] = struct{}{}
		r.tries.note(hello)
		return nil
	})
}

// Hear passes on a message from a peer that has joined.
func (r *Runner) Hear(peer Peer, message wire.Message) error {
	return r.do(func(now time.Time) error { return r.rules.Hear(now, peer, message) })
}

// Part notes the end of a peer's connection.
func (r *Runner) Part(peer Peer, heard time.Time) {
	_ = r.do(func(now time.Time) error { // a room that is closed has no peers to forget
		delete(r.peers, peer)
		r.emptySince = now
		r.rules.Part(heard, peer)
		return nil
	})
}

// Run beats and stores until ctx ends, the room has been empty for linger, or
// something fails. Then it sends the remaining peers away, to connect again.
func (r *Runner) Run(ctx context.Context, linger time.Duration) error {
	beats := time.NewTicker(Interval)
	defer beats.Stop()
	var ended error
	for ended == nil {
		select {
		case <-r.wake:
		case <-beats.C:
			r.beat(linger)
		case <-ctx.Done():
			r.beat(linger)
			_ = r.do(r.close) // any failure is in r.ended
		}
		ended = r.deliver()
	}
	return r.sendAway(ended)
}

func (r *Runner) beat(linger time.Duration) {
	_ = r.do(func(now time.Time) error { // any failure is in r.ended
		if r.rules.Beat(now); len(r.peers) == 0 && r.out.notice == nil && now.Sub(r.emptySince) > linger {
			return r.close(now)
		}
		return nil
	})
}

func (r *Runner) close(now time.Time) error {
	r.rules.Close(now)
	r.ended = ErrClosed
	return nil
}

// deliver returns why the room has ended, if it has.
func (r *Runner) deliver() error {
	r.mu.Lock()
	due, ended := r.out.take(), r.ended
	r.mu.Unlock()
	return cmp.Or(due.Deliver(r.journal), ended)
}

func (r *Runner) sendAway(ended error) error {
	reason := wire.Unavailable
	if errors.Is(ended, ErrClosed) {
		reason, ended = wire.Draining, nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ended = ErrClosed
	for peer := range r.peers {
		peer.Close(wire.Refuse(reason))
	}
	return ended
}
