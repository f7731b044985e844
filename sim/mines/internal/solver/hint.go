package solver

import (
	"slices"

	"busbar/sim/mines/internal/steps"
)

// FindHint finds the cell that is simplest to prove, which must be a safe one if onlySafe,
// or else the safest guess. Finding the forced cells may take the whole budget, and
// shortening a proof as much again.
func FindHint(view View, budget int, onlySafe bool, meter *steps.Meter) Hint {
	r := study(view, budget, meter)
	if r == nil {
		return Hint{Cell: none, Reason: Nothing}
	}
	if r.unknown+len(r.proven) == len(view.Cells) {
		return Hint{Cell: 0, Reason: FirstMove}
	}
	// A proof starts from the numbers, and from those flags that are proven right.
	t := tutor{system: newSystem(read(view, meter)), truth: r.facts, onlySafe: onlySafe}
	var safeCells, unflagged []int
	for _, cell := range r.proven {
		switch meter.Spend(1); {
		case r.facts[cell] == safe:
			safeCells = append(safeCells, cell)
		case view.Cells[cell] == Flagged:
			t.suppose(cell, mine)
		case !onlySafe:
			unflagged = append(unflagged, cell)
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
	if is == mine && t.onlySafe {
		return
	}
	spare := len(t.best.Numbers) - len(numbers)
	if t.best.Reason == "" || spare > 0 || spare == 0 && t.best.Mine && is == safe {
		t.best = Hint{Cell: cell, Mine: is == mine, Reason: reason, Numbers: slices.Clone(numbers)}
	}
}

func (t *tutor) fromOne() {
	for _, number := range t.frontier() {
		if t.meter.Spend(1); !t.isRipe(number) || t.verdict(number) == mine && (t.onlySafe || t.best.Mine) {
			continue
		}
		cells := t.around(number)
		cell := cells[slices.IndexFunc(cells, func(cell int) bool { return t.facts[cell] == unknown })]
		if t.offer(cell, t.verdict(number), OneNumber, number); !t.best.Mine {
			return
		}
	}
}

func (t *tutor) fromTwo() {
	t.within(t.left()/2, func() {
		t.build(t.frontier())
		t.pairs(func(groups []int, is fact, a, b *rule) {
			if len(groups) > 0 {
				t.offer(t.groups[groups[0]].cells[0], is, TwoNumbers, a.number, b.number)
			}
		})
	})
}

// targetsTried is how many cells are searched for the shortest proof.
const targetsTried = 24

// fromSeveral widens a circle of numbers around each target until they prove one, and then drops what it can.
func (t *tutor) fromSeveral(targets []int) {
	targets = slices.Clone(targets)
	for size := 4; len(targets) > 0 && t.best.Reason == ""; size *= 2 {
		targets = slices.DeleteFunc(targets, func(cell int) bool {
			numbers := t.nearest(cell, size)
			if t.proves(numbers, cell, false) {
				t.offerShortened(cell, numbers, false)
			}
			return len(numbers) < size
		})
	}
}

// fromAll starts from every number, which is known to be a proof.
func (t *tutor) fromAll(cell int, withCount bool) {
	linked := t.nearest(cell, len(t.facts))
	others := slices.Sorted(slices.Values(t.frontier()))
	t.offerShortened(cell, append(linked, without(others, slices.Sorted(slices.Values(linked)))...), withCount)
}

// offerShortened drops runs of numbers from a proof, the farthest first and down to one at a time.
func (t *tutor) offerShortened(cell int, numbers []int, withCount bool) {
	for run := len(numbers); run > 0; run /= 2 {
		for end := len(numbers); end > 0 && t.afford(len(numbers)); end -= run {
			if fewer := slices.Concat(numbers[:max(end-run, 0)], numbers[end:]); t.proves(fewer, cell, withCount) {
				numbers = fewer
			}
		}
	}
	reason := MineCount
	if !withCount || t.proves(numbers, cell, false) {
		reason = [...]Reason{OneNumber, TwoNumbers, SeveralNumbers}[min(len(numbers), 3)-1]
	}
	t.offer(cell, t.truth[cell], reason, numbers...)
}

// proves reports whether some numbers are found to allow no layout in which a cell is other than it is.
func (t *tutor) proves(numbers []int, cell int, withCount bool) bool {
	t.suppose(cell, mine+safe-t.truth[cell])
	defer t.retract(cell)
	most := t.unknown
	if withCount {
		most = t.mines
	}
	t.within(t.left()/8, func() {
		if t.build(numbers) && !t.broken && t.divide() {
			if t.countParts(most); withCount && !t.broken && t.multiply() {
				t.weighLoose()
			}
		}
	})
	return t.broken
}
