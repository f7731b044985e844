package understudy

import (
	"time"

	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/internal/work"
	"busbar/sim"
)

// Shift is a player's own shift, whose moves, ticks and rewinds are made at the end of a frame.
// Nearly all are done by the next. One that is not goes on in slices, and meanwhile World is the copy.
type Shift struct {
	*shift.Shift
	Understudy *Understudy
	each       func([]sim.Event) bool
}

// For gives a shift an understudy. Only the Shift that it returns may change the world from now on.
func For(s *shift.Shift) *Shift {
	return &Shift{Shift: s, Understudy: &Understudy{changes: changes{real: s.World}}}
}

// World returns the one to look at in this frame.
func (s *Shift) World() *sim.World {
	if s.Understudy.StandsIn() {
		return s.Understudy.world
	}
	return s.Shift.World()
}

func (s *Shift) later(do func()) { s.Understudy.changes.add(change{do: func(*work.Meter) { do() }}) }

// Submit asks for a batch of moves. The caller may reuse it.
func (s *Shift) Submit(batch sim.Batch) {
	batch = history.CloneBatch(batch)
	s.Understudy.changes.add(change{batch: batch, do: func(*work.Meter) { s.Shift.Submit(batch) }})
}

// Undo asks to take back the last gesture.
func (s *Shift) Undo() { s.later(s.Shift.Undo) }

// Redo asks to take back the last undo.
func (s *Shift) Redo() { s.later(s.Shift.Redo) }

// Begin asks to end planning, and run.
func (s *Shift) Begin() { s.later(s.Shift.Begin) }

// RewindTo asks to go to a tick, and pause there.
func (s *Shift) RewindTo(tick int64) {
	s.Understudy.changes.add(change{rewinds: true, do: func(*work.Meter) { s.Shift.RewindTo(tick) }})
}

// Run asks for the ticks that are due. The clock stands still while a change is under way,
// and a site that is too large for its speed runs slower, so that the frames do not.
func (s *Shift) Run(elapsed time.Duration, each func([]sim.Event) bool) {
	if s.each = each; !s.Pace().Running || s.Understudy.Busy() {
		return
	}
	// The last tick holds the trials of the goals, so it is worth waiting for the copy, as an eventful one is.
	// So is the first, on which every part that has power wakes.
	world := s.Shift.World()
	isLast := func() bool { return world.Tick()+1 == world.Terms().Ticks }
	s.Understudy.changes.add(change{hasty: world.Tick() > 0 && !isLast() && !s.Eventful(elapsed), do: func(meter *work.Meter) {
		halfway := meter.Left() / 2
		s.Shift.Run(elapsed, func(events []sim.Event) bool { return s.each(events) && !isLast() && meter.Left() >= halfway })
	}})
}
