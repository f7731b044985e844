package solver

import "slices"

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
