package minefield

import (
	"time"

	"busbar/internal/work"
)

// chore is a sort of slow work.
type chore uint8

const (
	idle chore = iota
	moving
	thinking
	saving
	// tidying follows a move that was given up.
	tidying
)

// task is a session's slow work. There is one at a time, so none sees the game change under it.
type task struct {
	*work.Job[struct{}]
	chore chore
	then  func()
}

// Run calls then as the work ends, unless it was cancelled.
func (t *task) Run(slice time.Duration) (ended bool) {
	if t.Ended() {
		return true
	}
	if !t.Job.Run(slice) {
		return false
	}
	if _, err := work.Must(t.Job); err == nil && t.then != nil {
		t.then()
	}
	return true
}

// begin puts some work in place of any that is under way. Quick work has ended when it returns.
func (s *Session) begin(chore chore, do func(*work.Meter), then func()) {
	s.stop()
	t := &task{chore: chore, then: then, Job: work.New(func(meter *work.Meter) (struct{}, error) {
		do(meter)
		return struct{}{}, nil
	})}
	if s.task = t; !s.library.Work.Try(t) {
		s.library.Work.Add(t)
	}
}

func (s *Session) stop() {
	if s.task != nil {
		s.task.Cancel()
	}
}

func (s *Session) chore() chore {
	if s.task == nil || s.task.Ended() {
		return idle
	}
	return s.task.chore
}

// Busy reports whether the session has work on the agenda.
func (s *Session) Busy() bool { return s.chore() != idle }

// Waiting reports whether the player is waiting for a move, or for the solver.
func (s *Session) Waiting() bool { return s.chore() == moving || s.chore() == thinking }

// Cancellable is Waiting, but for the review of a loss, which holds nothing up.
func (s *Session) Cancellable() bool { return s.Waiting() && !s.State().Over() }

// Share is how far the work has come, if it can tell.
func (s *Session) Share() (share float64, known bool) {
	if !s.Busy() {
		return 0, false
	}
	return s.task.Share()
}

// Cancel gives up the work that is under way. A move is then as if it had never been made.
func (s *Session) Cancel() {
	s.begin(tidying, func(meter *work.Meter) { s.game.TakeBack(meter) }, nil)
}
