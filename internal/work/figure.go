package work

import "time"

// Figure is a result that a screen shows, and that may take frames to work out.
// Its job lasts for as long as it is asked for on every frame, so there is nothing to close.
type Figure[K comparable, T any] struct {
	key   K
	value T
	known bool
	// again is whether to work it out once more under the same key.
	again bool
	task  *wanted[T]
}

// wanted is a job that is abandoned after a frame that has not asked for it.
type wanted[T any] struct {
	*Job[T]
	agenda *Agenda
	// askedOn is the last frame that did.
	askedOn int64
}

func (w *wanted[T]) lapse() {
	if w.askedOn != w.agenda.frame {
		w.Abandon()
	}
}

func (w *wanted[T]) Waiting() bool {
	w.lapse()
	return w.Job.Waiting()
}

func (w *wanted[T]) Run(slice time.Duration) bool {
	w.lapse()
	return w.Job.Run(slice)
}

// Get returns the figure for a key, if it is known yet. The key holds all that the figure depends on, so
// a value is never stale. If there is work to begin, plan is called at once, to copy what that work will need.
func (f *Figure[K, T]) Get(agenda *Agenda, key K, plan func() func(*Meter) T) (value T, known bool) {
	if key != f.key {
		f.Forget()
		f.key = key
	}
	if f.collect(); f.task == nil && (!f.known || f.again) {
		do := plan()
		f.task = &wanted[T]{New(func(meter *Meter) (T, error) { return do(meter), nil }), agenda, agenda.frame}
		if f.again = false; !agenda.Try(f.task) {
			agenda.Add(f.task)
		}
		f.collect()
	}
	if f.task != nil {
		f.task.askedOn = agenda.frame
	}
	return f.value, f.known
}

func (f *Figure[K, T]) collect() {
	if f.task == nil || !f.task.Ended() {
		return
	}
	if value, err := Must(f.task.Job); err == nil {
		f.value, f.known = value, true
	} else {
		f.again = true
	}
	f.task = nil
}

// Renew has the figure worked out again, as time has moved it on a little. The old value stands until then.
func (f *Figure[K, T]) Renew() { f.again = true }

// Forget drops the value, and any work on it.
func (f *Figure[K, T]) Forget() {
	if f.task != nil {
		f.task.Abandon()
	}
	*f = Figure[K, T]{}
}

// Share is [Job.Share] for a figure that is being worked out.
func (f *Figure[K, T]) Share() (share float64, known bool) {
	if f.task == nil {
		return 0, false
	}
	return f.task.Share()
}
