// Package work runs slow work in slices, so that it can be shared out, watched and cancelled.
// The work is plain code that tells a Meter what it spends, as package sim does, and so its result
// is the same however it is sliced. A slice runs on its caller's thread, which is all that wasm has.
//
// In the game an Agenda gives jobs the time that each frame has to spare. On a server a Crew shares out the cores.
package work

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"runtime/debug"
	"time"
)

// Forever is a slice in which a job runs to its end, unless it has to wait for another.
const Forever time.Duration = math.MaxInt64

var (
	// ErrCancelled is the result of a job that was given up.
	ErrCancelled = errors.New("the work was cancelled")
	// ErrPanicked is wrapped by the result of a job that panicked.
	ErrPanicked = errors.New("panic")
)

// Job is one piece of work. It moves only during Run, and is for one goroutine at a time.
type Job[T any] struct {
	meter  Meter
	resume func() (struct{}, bool)
	stop   func()
	ended  bool
	result T
	err    error
}

// New returns a job that has yet to begin. Either run it to its end, or cancel it.
// Between slices do is stopped in the middle, so give it a copy of whatever others use.
// Once it has ended, its meter is the zero Meter to whatever has kept it.
func New[T any](do func(*Meter) (T, error)) *Job[T] {
	j := &Job[T]{err: ErrCancelled}
	j.resume, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			j.meter = Meter{done: j.meter.done, total: j.meter.total}
			if cause := recover(); cause != nil && cause != (cancelled{}) {
				j.err = fmt.Errorf("%w: %v\n%s", ErrPanicked, cause, debug.Stack())
			}
		}()
		j.meter.yield = yield
		j.meter.leaveIfAbandoned()
		j.result, j.err = do(&j.meter)
	})
	return j
}

// Run goes on for about a slice of time, and reports whether the job has ended.
func (j *Job[T]) Run(slice time.Duration) (ended bool) {
	if j.ended {
		return true
	}
	if j.meter.deadline = (time.Time{}); slice != Forever {
		j.meter.deadline = time.Now().Add(slice)
	}
	_, more := j.resume()
	j.ended = !more
	return j.ended
}

// Waiting reports whether a slice would be of no use to the job now. See [Meter.Await].
func (j *Job[T]) Waiting() bool {
	return j.meter.awaited != nil && !j.meter.abandoned && !j.meter.awaited()
}

// Cancel ends the job where it stands, and runs its deferred calls. It does nothing to one that has ended.
func (j *Job[T]) Cancel() {
	j.stop()
	j.ended = true
}

// Abandon is [Meter.Abandon], and may come before the job has begun.
func (j *Job[T]) Abandon() { j.meter.abandoned = !j.ended }

// Ended reports whether the job has a result.
func (j *Job[T]) Ended() bool { return j.ended }

// Result is what a job that has ended returned. A panic in it is an error.
func (j *Job[T]) Result() (T, error) { return j.result, j.err }

// Share is how far the work last said that it had come, from 0 to 1, if it has said.
func (j *Job[T]) Share() (share float64, known bool) {
	return float64(j.meter.done) / float64(max(j.meter.total, 1)), j.meter.total > 0
}
