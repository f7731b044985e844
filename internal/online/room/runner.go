package room

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"busbar/internal/online/wire"
	"busbar/internal/work"
)

const (
	// joinTime is how long a Hello waits for a room that is busy.
	joinTime = 30 * time.Second
	// forsakenTime is how long a room may stay busy with nobody in it, and stopTime how long once its server is stopping.
	// Then its work is cancelled. All that its players have heard is in its journal.
	forsakenTime, stopTime = 5 * time.Second, 2 * time.Second
	// newcomerBytes is the most that one more player adds to a room.
	newcomerBytes = 64 << 10
)

// ErrClosed means that the room has left memory, and can be loaded again.
var ErrClosed = errors.New("the room is closed")

// Runner keeps one room in memory. While one write is in flight, the room goes
// on, and all that it records meanwhile is stored by the next.
type Runner struct {
	journal Journal
	wake    chan struct{}
	// life ends when ended is set.
	life    context.Context
	endLife context.CancelFunc

	// Only calls use these. heard has the peers that the rules know, and is false for one that has been refused since.
	rules     Rules
	resources Resources
	out       Outbox
	tries     tries
	heard     map[Peer]bool

	mu sync.Mutex
	calls
	// due is what the calls that have been made whole have left to deliver.
	due Outbox
	// peers is true for those that have been let in, and false for those that are waiting to be.
	peers      map[Peer]bool
	emptySince time.Time
	beatDue    bool
	// ended is why nothing more is heard.
	ended error
}

// Stored is a room at rest: its journal, and the last snapshot and later records that were read from it.
type Stored struct {
	Journal  Journal
	Snapshot []byte
	Records  [][]byte
}

// Found is a service's Found, in an account's turns. A panic over a stranger's setup is only an error.
func Found(ctx context.Context, service Service, account *work.Account, memory Memory, setup []byte) (snapshot []byte, err error) {
	return work.Do(ctx, account, func(meter *work.Meter) ([]byte, error) { return service.Found(Resources{meter, memory}, setup) })
}

// Load brings a room into memory, ready to Run, unless ctx ends first. Then the error is work.ErrCancelled.
func Load(ctx context.Context, service Service, account *work.Account, memory Memory, stored Stored) (*Runner, error) {
	r := &Runner{
		journal: stored.Journal, wake: make(chan struct{}, 1), resources: Resources{Memory: memory},
		tries: tries{}, heard: map[Peer]bool{}, peers: map[Peer]bool{},
	}
	r.life, r.endLife = context.WithCancel(context.Background())
	r.account, r.job = account, work.New(r.makeCalls)
	loaded := make(chan struct{})
	r.do(func(now time.Time) {
		var err error
		if r.rules, err = service.Load(now, &r.out, r.resources, stored.Snapshot, stored.Records); err == nil {
			err = memory.Reserve(r.size())
		}
		if err != nil {
			r.end(err)
			return
		}
		close(loaded)
	})
	select {
	case <-loaded:
		r.emptySince = time.Now()
		return r, nil
	case <-ctx.Done():
		r.end(work.ErrCancelled)
	case <-r.life.Done():
	}
	return nil, r.ended
}

func (r *Runner) size() int { return r.rules.Size() + r.tries.size() }

// Join lets a peer in, and greets it before anything else is said.
func (r *Runner) Join(peer Peer, hello wire.Hello, greeting wire.Frame) error {
	answer := make(chan error, 1)
	if err := r.lockFor(wire.MaxHello); err != nil {
		return err
	}
	r.peers[peer] = false
	r.push(call{func(now time.Time) { answer <- r.admit(now, peer, hello, greeting) }, wire.MaxHello})
	var err error
	select {
	case err = <-answer:
	case <-r.life.Done():
		err = ErrClosed
	case <-time.After(joinTime):
		err = wire.Refuse(wire.RoomBusy)
	}
	r.mu.Lock()
	admitted := r.peers[peer]
	if !admitted {
		delete(r.peers, peer)
	}
	r.mu.Unlock()
	if admitted {
		return nil
	}
	return cmp.Or(err, ErrClosed)
}

// lockFor takes mu for a push, unless the room has ended or too much is waiting.
func (r *Runner) lockFor(size int) (err error) {
	r.mu.Lock()
	switch {
	case r.ended != nil:
		err = ErrClosed
	case r.waiting+size > mostWaiting:
		err = wire.Refuse(wire.RoomBusy)
	default:
		return nil
	}
	r.mu.Unlock()
	return err
}

func (r *Runner) admit(now time.Time, peer Peer, hello wire.Hello, greeting wire.Frame) error {
	if r.tries.outdated(hello) {
		return wire.Refuse(wire.Replaced)
	}
	if _, known := r.tries[hello.Token]; !known {
		if err := r.resources.Reserve(r.size() + newcomerBytes); err != nil {
			return err
		}
	}
	if !r.awaits(peer, false) {
		return nil
	}
	said := len(r.out.letters)
	r.out.Tell(peer, greeting)
	if err := r.rules.Join(now, peer, hello); err != nil {
		r.out.letters = r.out.letters[:said]
		return err
	}
	if r.tries.note(hello); r.awaits(peer, true) {
		r.heard[peer] = true
	} else {
		r.rules.Part(now, peer)
	}
	return nil
}

// awaits reports whether a peer is still waiting to join, and if so notes whether it has been let in.
func (r *Runner) awaits(peer Peer, admitted bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, waiting := r.peers[peer]
	if waiting = waiting && r.ended == nil; waiting {
		r.peers[peer] = admitted
	}
	return waiting
}

// Hear passes on a message from a peer that has joined. If the rules refuse it, the peer is closed.
func (r *Runner) Hear(peer Peer, message wire.Message) error {
	if err := r.lockFor(len(message.Body)); err != nil {
		return err
	}
	if len(r.queue) > 0 {
		message.Body = bytes.Clone(message.Body) // or its whole frame would wait too
	}
	r.push(call{func(now time.Time) {
		if !r.heard[peer] {
			return
		}
		if refusal, ok := errors.AsType[*wire.Refusal](r.rules.Hear(now, peer, message)); ok {
			r.heard[peer] = false
			r.out.Dismiss(peer, refusal)
		}
	}, len(message.Body)})
	return nil
}

// Part notes the end of a peer's connection.
func (r *Runner) Part(peer Peer, heard time.Time) {
	r.mu.Lock()
	delete(r.peers, peer)
	r.emptySince = time.Now()
	r.mu.Unlock()
	r.do(func(time.Time) {
		delete(r.heard, peer)
		r.rules.Part(heard, peer)
	})
}

// Run beats and stores until ctx ends, the room has been empty for linger, or
// something fails. Then it sends the remaining peers away, to connect again.
func (r *Runner) Run(ctx context.Context, linger time.Duration) error {
	beats := time.NewTicker(Interval)
	defer beats.Stop()
	var ended error
	var overdue <-chan time.Time
	for stopping := ctx.Done(); ended == nil; ended = r.deliver() {
		select {
		case <-r.wake:
		case <-r.life.Done():
		case <-beats.C:
			r.beat(linger)
		case <-stopping:
			stopping, overdue = nil, time.After(stopTime)
			r.do(func(now time.Time) { r.rules.Beat(now) })
			r.do(r.close)
		case <-overdue:
			r.end(ErrClosed)
		}
	}
	return r.sendAway(ended)
}

// beat leaves out those that fall due while the last is still waiting.
func (r *Runner) beat(linger time.Duration) {
	r.mu.Lock()
	forsaken := r.emptyFor() > forsakenTime && !r.busySince.IsZero() && time.Since(r.busySince) > forsakenTime
	waiting := r.beatDue
	r.beatDue = true
	r.mu.Unlock()
	if forsaken {
		r.end(ErrClosed)
	} else if !waiting {
		r.do(func(now time.Time) {
			r.rules.Beat(now)
			r.mu.Lock()
			empty, waiting := r.emptyFor() > linger && r.out.notice == nil, r.waiting
			r.beatDue = false
			r.mu.Unlock()
			if r.resources.Settle(r.size() + waiting); empty {
				r.close(now)
			}
		})
	}
}

// emptyFor is zero for a room that goes on with nobody in it. The caller holds mu.
func (r *Runner) emptyFor() time.Duration {
	if len(r.peers) > 0 || r.due.notice != nil {
		return 0
	}
	return time.Since(r.emptySince)
}

func (r *Runner) close(now time.Time) {
	r.rules.Close(now)
	r.finish()
	r.end(ErrClosed)
}

// deliver returns why the room has ended, if it has.
func (r *Runner) deliver() error {
	r.mu.Lock()
	due, ended := r.due.take(), r.ended
	r.mu.Unlock()
	return cmp.Or(due.Deliver(r.journal), ended)
}

func (r *Runner) sendAway(ended error) error {
	r.end(ErrClosed)
	refusal := wire.RefusalOr(ended, wire.Unavailable)
	if errors.Is(ended, ErrClosed) {
		refusal, ended = wire.Refuse(wire.Draining), nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for peer, admitted := range r.peers {
		if admitted {
			peer.Close(refusal)
		}
	}
	return ended
}
