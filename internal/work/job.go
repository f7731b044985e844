// Package work runs slow work in slices, so that it can be shared out, watched and cancelled.
// The work is plain code that tells a Meter what it spends, as package sim does, and so its result
// is the same however it is sliced. A slice runs on its caller's thread, which is all that wasm has.
package work

import (
	"errors"
	"fmt"
	"iter"
	"runtime/debug"
	"time"
)

// ErrCancelled is the result of a job that was given up.
var ErrCancelled = errors.New("the work was cancelled")

// Job is one piece of work. It moves only during Run, and is for one goroutine at a time.
type Job[T any] struct {
	meter  Meter
	resume func() (struct{}, bool)
	stop   func()
	result T
	err    error
}

// New returns a job that has yet to begin. Either run it to its end, or cancel it.
// Between slices do is stopped in the middle, so give it a copy of whatever others use.
func New[T any](do func(*Meter) (T, error)) *Job[T] {
	j := &Job[T]{err: ErrCancelled}
	j.resume, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (cancelled{}) {
				j.err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		j.meter.yield = yield
		j.result, j.err = do(&j.meter)
	})
	return j
}

// Run goes on for about a slice of time, and reports whether the job has ended.
func (j *Job[T]) Run(slice time.Duration) (ended bool) {
	j.meter.deadline = time.Now().Add(slice)
	_, more := j.resume()
	return !more
}

// Cancel ends the job where it stands, and runs its deferred calls. It does nothing to one that has ended.
func (j *Job[T]) Cancel() { j.stop() }

// Result is what a job that has ended returned. A panic in it is an error.
func (j *Job[T]) Result() (T, error) { return j.result, j.err }

// Progress is the last that the work told its meter. The total is 0 if it has told none.
func (j *Job[T]) Progress() (done, total int) { return j.meter.done, j.meter.total }
