// Package audit lists what is wrong with a level, without playing it.
//
// It gives the player the benefit of every doubt: whatever is unlocked may be
// moved, and whatever is on offer built. So what it calls impossible is, but a
// level that it passes may still be beyond winning.
package audit

import (
	"maps"

	"busbar/internal/i18n"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// Section is the editor's tab that mends a problem.
type Section string

// The sections.
const (
	Site     Section = "site"
	Rules    Section = "rules"
	Recipes  Section = "recipes"
	Orders   Section = "orders"
	Goals    Section = "goals"
	Events   Section = "events"
	Teaching Section = "teaching"
)

// Problem is one thing that is wrong with a level.
type Problem struct {
	// Key names its text in the catalogue's [audit] table, such as "no-goal", and With fills that in.
	Key  string
	With i18n.With
	// Place is where it is on the board, if HasPlace.
	Place    sim.Box
	HasPlace bool
	Section  Section
	// Index is the goal, recipe, order, event or prompt, or -1. If Challenge, it counts among the challenges.
	Index     int
	Challenge bool

	good sim.Good // which the text names, if any
}

// Text says what is wrong.
func (p Problem) Text(words *i18n.Words) string {
	with := p.With
	if p.good != sim.NoGood {
		with = i18n.With{"Goods": explain.Goods(words, p.good)}
		maps.Copy(with, p.With)
	}
	return words.Phrase("audit."+p.Key, with)
}

// Problems audits a world at tick 0, and leaves it as it was.
func Problems(world *sim.World) []Problem {
	m := inventoryOf(world)
	var problems []Problem
	for _, find := range []func(*inventory) []Problem{ruleProblems, feederProblems, goalProblems, reachProblems, serviceProblems, demandProblems, eventProblems, promptProblems} {
		world.Spend(len(m.parts))
		problems = append(problems, find(m)...)
	}
	problems = append(problems, factoryProblems(m)...)
	return problems
}

// fault is what a check found. The zero fault is nothing.
type fault struct {
	key  string
	with i18n.With
	good sim.Good
}

func (f fault) about(good sim.Good) fault {
	f.good = good
	return f
}

func (f fault) found() bool { return f.key != "" }

func (f fault) in(section Section, index int) Problem {
	return Problem{Key: f.key, With: f.with, Section: section, Index: index, good: f.good}
}

func (p Problem) at(tile sim.Tile) Problem { return p.over(sim.BoxOf(tile, tile)) }

func (p Problem) over(box sim.Box) Problem {
	p.Place, p.HasPlace = box, true
	return p
}

// shortfall is the fault of needing more than there can be.
func shortfall(key string, need, most int64, write func(int64) string) fault {
	if need <= most {
		return fault{}
	}
	return fault{key: key, with: i18n.With{"Need": write(need), "Most": write(most)}}
}

func firstFault(faults ...fault) fault {
	for _, f := range faults {
		if f.found() {
			return f
		}
	}
	return fault{}
}

func divideUp(a, b int64) int64 { return (a + b - 1) / b }
