package sim

import (
	"errors"
	"slices"

	"busbar/sim/usererr"
)

// Figure says how a level file writes a number that a goal or a prompt waits for.
type Figure struct {
	Name string // its key
	// Unit is one of what a file counts it in: a per cent, an MJ, or one. Most is the highest that it may be.
	Unit, Most int64
	// About is its description in the schema.
	About string
}

func (f Figure) check(value int64) error { return bound{f.Name, value, 0, f.Most, f.Unit}.check() }

// GoalSpec declares a kind of goal.
type GoalSpec struct {
	Figure
	// Counts says how the figure is written, and what it takes to reach it.
	Counts Quantity
	// Ceiling means that the figure must stay at or under the target.
	Ceiling bool
	// Needs is the systems without which the goal means nothing.
	Needs System
	// OfCables means that it is about cables, which may be those of the LAN or feeders.
	OfCables bool
	// Survives is the loss after which the figure is counted, if any.
	Survives Loss

	// measure is the figure now.
	measure func(*World) int64
	// best, if given, is the best that the figure could be when the shift ends. The shift is lost once that falls short.
	best func(*World) int64
	// usual is a fair first target for a board.
	usual func(*World) int64
}

// Quantity is what a goal counts.
type Quantity uint8

// The quantities. Shares are in thousandths.
const (
	// PlainNumber is a count of anything that is not below.
	PlainNumber Quantity = iota
	NumberOfDevices
	NumberOfGoods
	NumberOfOrders
	ShareOfDevices
	// ShareOfCapacity is the stress of a cable.
	ShareOfCapacity
	KilojoulesOfFuel
	Dollars
)

// Spec returns the kind's declaration.
func (k GoalKind) Spec() GoalSpec { return goalSpecs[k] }

// Figure says how a file writes the kind.
func (k GoalKind) Figure() Figure { return goalSpecs[k].Figure }

func (k GoalKind) String() string { return goalSpecs[k].Name }

// Goal is a figure to reach, or to stay under.
type Goal struct {
	Kind   GoalKind
	Target int64
}

func (g Goal) metBy(figure int64) bool {
	if goalSpecs[g.Kind].Ceiling {
		return figure <= g.Target
	}
	return figure >= g.Target
}

// hardestOf keeps the hardest goal of each kind.
func hardestOf(goals []Goal) (hardest []Goal) {
	for _, goal := range goals {
		switch i := slices.IndexFunc(hardest, func(kept Goal) bool { return kept.Kind == goal.Kind }); {
		case i < 0:
			hardest = append(hardest, goal)
		case !goal.metBy(hardest[i].Target):
			hardest[i] = goal
		}
	}
	return hardest
}

func (t *Terms) checkGoal(g Goal) error {
	switch {
	case g.Kind >= GoalKindCount:
		return usererr.Errorf("there is no kind of goal numbered %d", g.Kind)
	case t.Ticks == 0:
		return errors.New(`a goal needs "hours", so that the shift ends`)
	}
	return goalSpecs[g.Kind].check(g.Target)
}

// asksFor reports whether any goal or challenge passes a test. One of an unknown kind does not, and is left for check.
func (t *Terms) asksFor(pass func(*GoalSpec) bool) bool {
	asks := func(goal Goal) bool { return goal.Kind < GoalKindCount && pass(&goalSpecs[goal.Kind]) }
	return slices.ContainsFunc(t.Goals, asks) || slices.ContainsFunc(t.Challenges, asks)
}

func (s *GoalSpec) triesLosses() bool { return s.Survives != NoLoss }

func (s *GoalSpec) readsStress() bool { return s.Counts == ShareOfCapacity }

// UsualGoal is a goal of a kind with a fair first target for the board, for the editor to start from.
func (w *World) UsualGoal(kind GoalKind) Goal {
	return Goal{kind, min(goalSpecs[kind].usual(w), goalSpecs[kind].Most)}
}

// Progress is how a goal stands.
type Progress struct {
	Goal
	Value int64
	// Met is whether it would be, if the shift ended now.
	Met bool
	// Hopeless is whether nothing in the rest of the shift could meet it.
	Hopeless bool
}

// Progress measures a goal.
func (w *World) Progress(goal Goal) Progress {
	value := goalSpecs[goal.Kind].measure(w)
	return Progress{goal, value, goal.metBy(value), w.Hopeless(goal)}
}

// Hopeless is [Progress.Hopeless] alone, which is cheap for every kind of goal.
func (w *World) Hopeless(goal Goal) bool {
	best := goalSpecs[goal.Kind].best
	return best != nil && !goal.metBy(best(w))
}

func share(part, whole int64) int64 { return part * Whole / max(whole, 1) }

// verdict is the phase that the goals call for, once a tick has run.
func (w *World) verdict() Phase {
	switch {
	case w.terms.Endless:
		return w.run.verdict(&w.terms, w.tick)
	case w.tick == w.terms.Ticks && w.allMet(w.terms.Goals):
		return Won
	case w.tick == w.terms.Ticks, slices.ContainsFunc(w.agenda().hardest, w.Hopeless):
		return Lost
	default:
		return Running
	}
}

func (w *World) allMet(goals []Goal) bool {
	return !slices.ContainsFunc(goals, func(goal Goal) bool { return !w.Progress(goal).Met })
}

// Stars is what a shift has earned. Each needs a win.
type Stars struct{ Passed, WithinPar, Challenged bool }

// Count is the number of stars, from 0 to 3.
func (s Stars) Count() int {
	count := 0
	for _, earned := range []bool{s.Passed, s.WithinPar, s.Challenged} {
		if earned {
			count++
		}
	}
	return count
}

// Stars rates the shift.
func (w *World) Stars() Stars {
	if w.phase != Won {
		return Stars{}
	}
	spent := w.ledger.MostSpent()
	return Stars{true, spent <= w.terms.Par.Or(spent), w.allMet(w.terms.Challenges)}
}
