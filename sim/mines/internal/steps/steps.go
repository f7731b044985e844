// Package steps counts work, so that it can be limited and cut into slices with no clock.
// A step is a few nanoseconds' work, such as a look at one neighbour.
package steps

import (
	"iter"
	"math"
)

// Meter counts the steps of one piece of work. The zero Meter never pauses.
type Meter struct {
	spent, pauseAt int64
	pause          func() bool
}

// Spend counts steps, and is where a Job pauses.
func (m *Meter) Spend(steps int) {
	if m.spent += int64(steps); m.spent >= m.pauseAt && m.pause != nil && !m.pause() {
		panic(abandoned{})
	}
}

// Spent is the number of steps so far.
func (m *Meter) Spent() int64 { return m.spent }

// abandoned unwinds the work of a job that was stopped. It never leaves this package.
type abandoned struct{}

// Job is work that is done in slices. It is a coroutine: it runs only inside Run,
// so its result does not depend on the slices.
type Job[T any] struct {
	meter  Meter
	resume func() (struct{}, bool)
	stop   func()
	result T
	done   bool
}

// Start makes a job of some work, and does none of it yet.
func Start[T any](work func(*Meter) T) *Job[T] {
	j := &Job[T]{}
	j.resume, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (abandoned{}) {
				panic(cause)
			}
		}()
		j.meter.pause = func() bool { return yield(struct{}{}) }
		j.result, j.done = work(&j.meter), true
	})
	return j
}

// Run works for about so many steps, and reports whether the job is done.
func (j *Job[T]) Run(steps int) bool {
	j.meter.pauseAt = j.meter.spent + min(int64(steps), math.MaxInt64-j.meter.spent)
	j.resume()
	return j.done
}

// Spent is the number of steps so far.
func (j *Job[T]) Spent() int64 { return j.meter.spent }

// Result does whatever work is left, and returns its result. That of a stopped job is zero.
func (j *Job[T]) Result() T {
	j.Run(math.MaxInt)
	return j.result
}

// Stop frees a job that will not be run to its end. It does nothing to one that is done.
func (j *Job[T]) Stop() { j.stop() }
