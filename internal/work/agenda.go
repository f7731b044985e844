package work

import (
	"errors"
	"slices"
	"time"
)

// Busiest is how much of a frame may be filled with work. The rest is for the graphics driver and the collector.
const Busiest = 10 * time.Millisecond

// mostGlanced is the time in one frame for the first tries of jobs, which are made while it is still being drawn.
const mostGlanced = 3 * time.Millisecond

// Agenda is the jobs that share the time that frames have to spare. The zero Agenda does all work at once.
type Agenda struct {
	// Spare returns how long work may go on for in this frame.
	Spare func() time.Duration

	urgent, tasks []Task
	// frame counts the calls of Run, and glanced is the time that first tries have taken since the last.
	frame   int64
	glanced time.Duration
}

// Task is what an agenda runs. A Job is one.
type Task interface {
	Run(slice time.Duration) (ended bool)
	Waiting() bool
}

// Add has a task run, from the end of this frame on, until it ends.
func (a *Agenda) Add(task Task) { a.tasks = append(a.tasks, task) }

// AddUrgent is Add for a task that comes before the others, and has all the spare time if it needs it.
func (a *Agenda) AddUrgent(task Task) { a.urgent = append(a.urgent, task) }

// Try gives a task a moment at once, and reports whether that was enough. So quick work is never seen to be under way.
func (a *Agenda) Try(task Task) (ended bool) {
	if a.Spare == nil {
		return task.Run(Forever)
	}
	began := time.Now()
	defer func() { a.glanced += time.Since(began) }()
	return task.Run(min(a.Spare(), mostGlanced-a.glanced))
}

// Start tries a new job at once, and adds it to an agenda unless that was enough.
func Start[T any](a *Agenda, do func(*Meter) (T, error)) *Job[T] {
	job := New(do)
	if !a.Try(job) {
		a.Add(job)
	}
	return job
}

// Idle reports whether there is nothing to do.
func (a *Agenda) Idle() bool { return len(a.urgent)+len(a.tasks) == 0 }

// Settled reports whether no figure is being worked out, and nothing is urgent. Other work, such as a save, may go on.
func (a *Agenda) Settled() bool {
	return len(a.urgent) == 0 && !slices.ContainsFunc(a.tasks, func(task Task) bool { _, isFigure := task.(interface{ lapse() }); return isFigure })
}

// Run ends a frame, and spends what it has to spare.
func (a *Agenda) Run() {
	var deadline time.Time
	if a.Spare != nil && !a.Idle() {
		deadline = time.Now().Add(a.Spare())
	}
	for again := true; again; {
		a.share(&a.urgent, Forever, deadline)
		again = a.share(&a.tasks, Slice, deadline) && a.Spare == nil
	}
	a.frame, a.glanced = a.frame+1, 0
}

// share gives tasks turns until the deadline, or until none can use one. One gets a turn however late it is.
// It reports whether any ran.
func (a *Agenda) share(tasks *[]Task, turn time.Duration, deadline time.Time) (ran bool) {
	for {
		next := slices.IndexFunc(*tasks, func(task Task) bool { return !task.Waiting() })
		if next < 0 || ran && a.Spare != nil && time.Until(deadline) <= 0 {
			return ran
		}
		task, slice := (*tasks)[next], Forever
		if *tasks, ran = slices.Delete(*tasks, next, next+1), true; a.Spare != nil {
			slice = min(turn, time.Until(deadline))
		}
		if !task.Run(slice) {
			*tasks = append(*tasks, task)
		}
	}
}

// Must is the result of a job that has ended, but that a panic in it goes on in the caller.
func Must[T any](job *Job[T]) (T, error) {
	result, err := job.Result()
	if errors.Is(err, ErrPanicked) {
		panic(err)
	}
	return result, err
}

// Watched is a job whose result nobody waits for, as a task. A panic in it goes on in whoever runs it.
func Watched[T any](job *Job[T]) Task { return watched[T]{job} }

type watched[T any] struct{ *Job[T] }

func (w watched[T]) Run(slice time.Duration) (ended bool) {
	if ended = w.Job.Run(slice); ended {
		_, _ = Must(w.Job)
	}
	return ended
}
