package bound

import (
	"errors"

	"busbar/internal/work"
	"busbar/sim"
	"busbar/sim/usererr"
)

// Shift holds the ticks of one world to [OneTick] and [Playing], and says how far they have come.
type Shift struct {
	budget *Budget
	world  *sim.World
	// It runs from one tick to another, and has its last move on a third.
	from, to, lastMove int64
	asked              bool
	// first is the effort of the first tick, which settles all that was planned and so says nothing of the pace.
	first int64
}

// NewShift is for a world that tells the meter of its work, and is to run until a tick at the latest.
// Ticks that a person has asked for by number are held only to [OneTick].
func NewShift(world *sim.World, meter *work.Meter, lastMove, until int64, asked bool) *Shift {
	lastMove = min(lastMove, until)
	switch terms := world.Terms(); {
	case terms.Endless: // the end of a day needs a move
		until = lastMove + min(until-lastMove, sim.TicksPerDay)
	case terms.Ticks > 0:
		until = min(until, terms.Ticks)
	}
	return &Shift{budget: Playing.On(meter), world: world, from: world.Tick(), to: until, lastMove: min(lastMove, until), asked: asked}
}

// Foresee refuses a shift that would be past the limit even if nothing happened in it.
func (s *Shift) Foresee() error {
	if most := s.budget.Most / int64(s.world.TickEffort()); !s.asked && s.to-s.from > most {
		return s.budget.Refuse(usererr.Errorf("it has %d ticks, and a board of this size may have %d", s.to-s.from, most))
	}
	return nil
}

// Tick calls step, which runs one, unless the shift is past the limit or is plainly on its way there.
func (s *Shift) Tick(step func()) error {
	one := Budget{Limit: OneTick, meter: s.budget.meter}
	if !one.Covers(step) {
		return one.Refuse(s.cause())
	}
	if s.budget.Spent += one.Spent; !s.asked && (s.budget.Spent > s.budget.Most || s.racing()) {
		return s.budget.Refuse(s.cause())
	}
	if s.world.Tick() == s.from+1 {
		s.first = s.budget.Spent
	}
	const steps = 1000 // since a count of ticks need not fit an int
	s.budget.meter.Reach(int(float64(s.world.Tick()-s.from)/float64(s.to-s.from)*steps), steps)
	return nil
}

// racing reports whether the pace so far would spend the limit several times over. Moves may be
// what sets the pace, so while there are more it looks no further ahead than the last.
func (s *Shift) racing() bool {
	const times, leastSample, fullChanges = 4, 2 * million, 10
	run, spent, bulk := s.world.Tick()-s.from-1, s.budget.Spent-s.first, s.world.Bulk()
	if run < 1 || spent < leastSample+fullChanges*int64(bulk.Parts+bulk.Cables) {
		return false
	}
	end := s.to
	if s.world.Tick() <= s.lastMove {
		end = s.lastMove
	}
	return spent/run*(end-s.from) > times*s.budget.Most
}

func (s *Shift) cause() error {
	if tick := s.world.Tick(); tick > 0 && tick == s.world.Terms().Ticks { // all that was left was the verdict
		return errTrials
	}
	return usererr.Errorf("by tick %d, too much of the board has kept changing", s.world.Tick())
}

var errTrials = errors.New("its goal has too many losses to try")

// Judge calls look, which asks how a world stands against its goals, unless that is past [OneTick].
func Judge(world *sim.World, look func()) error {
	meter := new(work.Meter)
	defer world.SetMeter(world.Meter())
	if world.SetMeter(meter); !OneTick.On(meter).Covers(look) {
		return OneTick.Refuse(errTrials)
	}
	return nil
}
