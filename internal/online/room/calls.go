package room

import (
	"time"

	"busbar/internal/online/wire"
	"busbar/internal/work"
)

// mostWaiting is the bytes of the calls that may wait for a room that is busy, at callBytes each and their messages.
// It holds a Hello from every player of the largest tournament, as after a restart.
const mostWaiting, callBytes = 16 << 20, 128

// call is one use of the rules.
type call struct {
	make  func(now time.Time)
	bytes int
}

// calls is a room's work: one job, which makes calls in the order in which they came. Whoever
// finds it idle runs its first slice, and for most calls that is all. The rest is done in the crew's turns.
type calls struct {
	account *work.Account
	job     *work.Job[struct{}]
	// All below is under the Runner's mu. The first in the queue stays there until it has been made.
	queue   []call
	waiting int
	// busySince is zero unless some goroutine has the job, which only that one may touch.
	busySince time.Time
}

// push queues a call, and lets go of mu, which the caller holds. It never waits for more than a slice.
func (r *Runner) push(c call) {
	c.bytes += callBytes
	r.queue, r.waiting = append(r.queue, c), r.waiting+c.bytes
	idle := r.busySince.IsZero()
	if idle {
		r.busySince = time.Now()
	}
	r.mu.Unlock()
	if idle && (!r.account.Try(r.slice) || !r.rest()) {
		go r.workOff()
	}
}

// do is push for a call that is not needed once the room has ended.
func (r *Runner) do(use func(now time.Time)) {
	r.mu.Lock()
	if r.ended != nil {
		r.mu.Unlock()
		return
	}
	r.push(call{make: use})
}

func (r *Runner) workOff() {
	for ended := false; !ended; ended = r.rest() {
		_ = r.account.Turn(r.life, r.slice) // it fails once the room has ended, which rest sees
	}
}

// slice ends the room if its job has ended. Its journal can bring it back, and no other room is harmed.
func (r *Runner) slice() {
	if r.job.Run(work.Slice) {
		_, err := r.job.Result()
		r.end(err)
	}
}

// rest lets go of the job, unless there is more to do.
func (r *Runner) rest() (done bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.ended != nil:
		r.job.Cancel()
	case len(r.queue) > 0:
		return false
	}
	r.busySince = time.Time{}
	return true
}

// end keeps the first reason, and drops the calls that have not been made whole.
func (r *Runner) end(why error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ended != nil {
		return
	}
	r.ended, r.queue = why, nil
	if r.endLife(); r.busySince.IsZero() {
		r.job.Cancel()
	}
}

// makeCalls is the job. It ends only by being cancelled, in a panic, or when a call is too costly.
func (r *Runner) makeCalls(meter *work.Meter) (struct{}, error) {
	r.resources.Meter = meter
	for {
		for next := r.first(); next != nil; next = r.finish() {
			meter.PauseIfDue()
			if r.rules == nil { // a load bounds itself, as what has been stored must open
				next(time.Now())
			} else if !meter.Within(MostEffort, func() { next(time.Now()) }) {
				return struct{}{}, wire.Refuse(wire.TooCostly)
			}
		}
		meter.Pause()
	}
}

func (r *Runner) first() func(time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.head()
}

func (r *Runner) head() func(time.Time) {
	if len(r.queue) == 0 {
		return nil
	}
	return r.queue[0].make
}

// finish hands on all that a call has recorded and said, together, and returns the next call.
func (r *Runner) finish() func(time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ended != nil {
		return nil
	}
	r.waiting -= r.queue[0].bytes
	if r.queue[0] = (call{}); len(r.queue) == 1 {
		r.queue = r.queue[:0] // to use its room again
	} else {
		r.queue = r.queue[1:]
	}
	if !r.out.isEmpty() {
		r.due.absorb(r.out.take())
		select {
		case r.wake <- struct{}{}:
		default:
		}
	}
	return r.head()
}
