package sim

import (
	"errors"
	"fmt"
)

// GoalKind is what a goal measures.
type GoalKind uint8

// The kinds of goal. Their numbers are saved, so new ones go at the end.
const (
	// Uptime is the share of devices in service, over the whole shift.
	Uptime GoalKind = iota
	// Online is the number of devices in service on the last tick.
	Online
	// Shipped is the number of goods made.
	Shipped
	// FuelBurnt is the most that generators may make, in kJ.
	FuelBurnt
	// Drops is the most cables that may go down.
	Drops
	// Stress is the highest that any cable may reach.
	Stress
	// SurviveCut and SurvivePole are the devices that the board, as the shift
	// leaves it, would keep in service after any one loss. See [World.Weakness].
	SurviveCut
	SurvivePole
	// GoalKindCount is the number of kinds, for ranging over them.
	GoalKindCount
)

// GoalSpec describes a kind of goal.
type GoalSpec struct {
	Name string // as written in files
	// Unit is one of what a file counts the target in: a per cent, an MJ, or one.
	Unit int64
	// Ceiling means that the figure must stay at or under the target.
	Ceiling bool
	// Most is the highest target.
	Most int64
}

var goalSpecs = [GoalKindCount]GoalSpec{
	Uptime:      {Name: "uptime", Unit: Whole / 100, Most: Whole},
	Online:      {Name: "online", Unit: 1, Most: MaxParts},
	Shipped:     {Name: "shipped", Unit: 1, Most: 1e9},
	FuelBurnt:   {Name: "fuel", Unit: 1000, Ceiling: true, Most: 1e9},
	Drops:       {Name: "drops", Unit: 1, Ceiling: true, Most: 1e9},
	Stress:      {Name: "stress", Unit: Whole / 100, Ceiling: true, Most: MaxScale},
	SurviveCut:  {Name: "survive_cut", Unit: 1, Most: maxSurvivalParts},
	SurvivePole: {Name: "survive_pole", Unit: 1, Most: maxSurvivalParts},
}

// Spec returns the kind's row in the table of goals.
func (k GoalKind) Spec() GoalSpec { return goalSpecs[k] }

func (k GoalKind) String() string { return goalSpecs[k].Name }

// Goal is a figure to reach, or to stay under.
type Goal struct {
	Kind   GoalKind
	Target int64
}

func (t *Terms) checkGoal(g Goal) error {
	switch {
	case g.Kind >= GoalKindCount:
		return fmt.Errorf("there is no kind of goal numbered %d", g.Kind)
	case t.Ticks == 0:
		return errors.New(`a goal needs "hours", so that the shift ends`)
	}
	spec := goalSpecs[g.Kind]
	return bound{spec.Name, g.Target, 0, spec.Most, spec.Unit}.check()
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
	p := Progress{Goal: goal, Value: w.measure(goal.Kind)}
	if goalSpecs[goal.Kind].Ceiling {
		p.Met = p.Value <= goal.Target
		p.Hopeless = !p.Met
		return p
	}
	p.Met = p.Value >= goal.Target
	if goal.Kind == Uptime && w.tick > 0 {
		toCome := (w.terms.Ticks - w.tick) * (w.Devices() + w.devicesToCome())
		p.Hopeless = share(w.ledger.Served+toCome, w.ledger.Wanted+toCome) < goal.Target
	}
	return p
}

func (w *World) measure(kind GoalKind) int64 {
	switch kind {
	case Uptime:
		if w.tick == 0 {
			return share(w.InService(), w.Devices())
		}
		return share(w.ledger.Served, w.ledger.Wanted)
	case Online:
		if w.tick > 0 && w.tick == w.terms.Ticks || w.phase.Over() {
			return w.ledger.InService
		}
		return w.InService()
	case Shipped:
		return w.ledger.Shipped()
	case FuelBurnt:
		const kilojoule = Megajoule / 1000
		return (w.ledger.Fuel + kilojoule - 1) / kilojoule
	case Stress:
		return w.ledger.PeakStress
	case SurviveCut, SurvivePole:
		return w.Weakness(kind).Survivors
	default:
		return w.ledger.Drops
	}
}

func share(part, whole int64) int64 { return part * Whole / max(whole, 1) }

// verdict is the phase that the goals call for, once a tick has run.
func (w *World) verdict() Phase {
	if w.terms.Endless {
		return w.runVerdict()
	}
	if w.tick == w.terms.Ticks {
		if w.allMet(w.terms.Goals) {
			return Won
		}
		return Lost
	}
	// An uptime goal looks through every event, so only the highest is asked.
	uptime := Goal{Kind: Uptime}
	for _, goal := range w.terms.Goals {
		if goal.Kind == Uptime {
			uptime.Target = max(uptime.Target, goal.Target)
		} else if goalSpecs[goal.Kind].Ceiling && w.Progress(goal).Hopeless {
			return Lost
		}
	}
	if uptime.Target > 0 && w.Progress(uptime).Hopeless {
		return Lost
	}
	return Running
}

func (w *World) allMet(goals []Goal) bool {
	for _, goal := range goals {
		if !w.Progress(goal).Met {
			return false
		}
	}
	return true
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
