package solver

import (
	"slices"

	"busbar/sim/mines/internal/effort"
)

// glance is the steps that a hint first tries with.
const glance = 2_000_000

// FindHint finds the cell that is simplest to prove, which must be a safe one if onlySafe,
// or else the safest guess. Finding the forced cells may take the whole budget, and
// shortening a proof as much again.
func FindHint(view View, budget int, onlySafe bool, steps *effort.Steps) Hint {
	// A glance proves all that there is on most boards, and so every flag that can shorten a
	// proof. On the rest, the player should not wait for more than one safe cell.
	r := study(view, min(budget/2, glance), steps, func(*reasoner) bool { return false })
	if r != nil && !r.exact && !r.hasSafe() {
		r = study(view, budget-min(budget/2, glance), steps, (*reasoner).hasSafe)
	}
	if r == nil {
		return Hint{Cell: none, Reason: Nothing}
	}
	if r.unknown+len(r.proven) == len(view.Cells) {
		return Hint{Cell: 0, Reason: FirstMove}
	}
	// A proof starts from the numbers, and from those flags that are proven right.
	t := tutor{system: newSystem(read(view, steps)), seen: view.Cells, truth: r.facts, onlySafe: onlySafe}
	var safeCells, unflagged []int
	for _, cell := range r.proven {
		switch steps.Spend(1); {
		case r.facts[cell] == safe:
			safeCells = effort.Append(steps, safeCells, cell)
		case view.Cells[cell] == Flagged:
			t.suppose(cell, mine)
		case !onlySafe:
			unflagged = effort.Append(steps, unflagged, cell)
		}
	}
	targets := safeCells
	if len(targets) == 0 {
		targets = unflagged
	}
	if len(targets) > 0 {
		t.allow(budget)
		return t.explain(targets, r.usedCount)
	}
	cell, chance := r.safest()
	if cell == none {
		return Hint{Cell: none, Reason: Nothing}
	}
	return Hint{Cell: cell, Reason: Guess, Chance: chance, OutOfSteps: !r.exact}
}

// tutor finds short proofs of cells whose truth is known.
type tutor struct {
	*system
	seen     []int16
	truth    []fact
	onlySafe bool
	best     Hint
}

func (t *tutor) explain(targets []int, usedCount bool) Hint {
	if t.fromOne(); t.best.Reason == "" {
		t.fromTwo()
	}
	if t.best.Reason == "" {
		t.within(t.left()/2, func() { t.fromSeveral(targets[:min(len(targets), targetsTried)]) })
	}
	if t.best.Reason == "" {
		t.fromAll(targets[0], usedCount)
	}
	h := t.best
	for _, number := range h.Numbers {
		for _, near := range t.around(number) {
			if t.facts[near] == mine {
				h.Flags = append(h.Flags, near)
			}
		}
	}
	slices.Sort(h.Numbers)
	slices.Sort(h.Flags)
	h.Flags, h.MinesLeft = slices.Compact(h.Flags), t.mines
	return h
}

// offer keeps a proof if it is the first, or shorter, or as short and of a safe cell in place of a mine.
func (t *tutor) offer(cell int, is fact, reason Reason, numbers ...int) {
	if is == mine && (t.onlySafe || t.seen[cell] == Flagged) {
		return
	}
	spare := len(t.best.Numbers) - len(numbers)
	if t.best.Reason == "" || spare > 0 || spare == 0 && t.best.Mine && is == safe {
		t.best = Hint{Cell: cell, Mine: is == mine, Reason: reason, Numbers: slices.Clone(numbers)}
	}
}

func (t *tutor) fromOne() {
	for _, number := range t.frontier() {
		if t.steps.Spend(1); !t.isRipe(number) || t.verdict(number) == mine && (t.onlySafe || t.best.Mine) {
			continue
		}
		for _, cell := range t.around(number) {
			if t.facts[cell] == unknown {
				t.offer(cell, t.verdict(number), OneNumber, number)
			}
		}
		if t.best.Reason != "" && !t.best.Mine {
			return
		}
	}
}

func (t *tutor) fromTwo() {
	t.within(t.left()/2, func() {
		t.build(t.frontier())
		t.pairs(func(groups []int, is fact, a, b *rule) {
			for _, g := range groups {
				for _, cell := range t.groups[g].cells {
					t.offer(cell, is, TwoNumbers, a.number, b.number)
				}
			}
		})
	})
}
