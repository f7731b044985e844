// Package shift runs a history against the clock: it is paused or running at
// some speed, and slows by itself for what the player must see. A player alone
// and a server use the same one.
package shift

import (
	"slices"
	"time"

	"busbar/internal/site/history"
	"busbar/sim"
)

// Mode is what running does after a rewind.
type Mode uint8

// The modes.
const (
	// Afresh forgets what lay ahead.
	Afresh Mode = iota
	// Follow keeps to the record for as long as there is one. That suits a
	// sandbox, where what lies ahead is the player's work and not a failed try.
	Follow
	// Replay is Follow for a spectator, who can change nothing, and so need not be stopped to act.
	Replay
)

// Shift is a history and its pace. It begins paused.
type Shift struct {
	*history.History
	mode  Mode
	pace  Pace
	clock Clock
	// slowed is whether this run of the shift has had its first overload.
	slowed bool
}

// New returns a shift that runs a history.
func New(log *history.History, mode Mode) *Shift { return &Shift{History: log, mode: mode} }

// Pace returns how the shift is running.
func (s *Shift) Pace() Pace { return s.pace }

// SetPace runs, pauses or speeds up the shift.
func (s *Shift) SetPace(pace Pace) { s.pace = pace }

// Submit is the history's, but that a replay cannot be changed.
func (s *Shift) Submit(batch sim.Batch) {
	if s.mode != Replay {
		s.History.Submit(batch)
	}
}

// Undo is the history's, but for a replay.
func (s *Shift) Undo() {
	if s.mode != Replay {
		s.History.Undo()
	}
}

// Redo is the history's, but for a replay.
func (s *Shift) Redo() {
	if s.mode != Replay {
		s.History.Redo()
	}
}

// CanUndo is the history's, but for a replay.
func (s *Shift) CanUndo() bool { return s.mode != Replay && s.History.CanUndo() }

// CanRedo is the history's, but for a replay.
func (s *Shift) CanRedo() bool { return s.mode != Replay && s.History.CanRedo() }

// Begin ends planning, and runs.
func (s *Shift) Begin() {
	if s.follows() {
		s.step() // the start is in the record
	} else {
		s.Submit(sim.Batch{sim.Start{}})
	}
	s.pace.Running = true
}

// Run runs the ticks that are due, and shows each the events of every one. It
// ends early if each returns false, or the pace changes.
func (s *Shift) Run(elapsed time.Duration, each func([]sim.Event) bool) {
	if s.World().Phase() != sim.Running {
		s.pace.Running = false
	}
	pace := s.pace
	for range s.clock.TicksDue(pace, elapsed) {
		events := s.step()
		if s.heed(events); !each(events) || s.pace != pace {
			return
		}
	}
}

// MovesAhead counts the recorded moves that running on would make again, and that a new move would cut off.
func (s *Shift) MovesAhead() int {
	if !s.follows() || s.mode == Replay {
		return 0
	}
	return s.End().Sequence - s.Now().Sequence
}

// Eventful reports whether running for a time may make a recorded move, or come to an event. Either can change much of a site.
func (s *Shift) Eventful(elapsed time.Duration) bool {
	ticks := s.pace.TicksIn(elapsed) + 1
	return s.World().Eventful(ticks) || s.follows() && s.At(s.World().Tick()+ticks).Sequence > s.Now().Sequence
}

func (s *Shift) follows() bool { return s.mode != Afresh && s.Now() != s.End() }

func (s *Shift) step() []sim.Event {
	if !s.follows() {
		return s.Step()
	}
	seen := len(s.Past())
	s.Rewind(s.At(s.World().Tick() + 1))
	return s.Past()[seen:]
}

// RewindTo goes back, or forward again, to a tick, and pauses there. Tick 0 is planning.
func (s *Shift) RewindTo(tick int64) {
	s.Rewind(s.At(tick))
	s.pace.Running = false
	s.slowed = slices.ContainsFunc(s.Past(), func(event sim.Event) bool { return event.What == sim.Overload })
}

// CanRewind reports whether time can be turned back. A scored run's cannot.
func CanRewind(world *sim.World) bool { return !world.Terms().Endless }
