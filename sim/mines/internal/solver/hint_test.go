package solver

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"busbar/sim/mines/internal/effort"
)

func TestHintsSayWhy(t *testing.T) {
	for name, c := range map[string]struct {
		view View
		want Hint
	}{
		"before any move":  {drawn(2, "...", ".F."), Hint{Reason: FirstMove}},
		"all done":         {drawn(1, "1F"), Hint{Cell: none, Reason: Nothing}},
		"a mine to flag":   {drawn(2, "1.2.."), Hint{Cell: 1, Mine: true, Reason: OneNumber, Numbers: []int{0}, MinesLeft: 2}},
		"a full number":    {drawn(2, "1F1..."), Hint{Cell: 3, Reason: OneNumber, Numbers: []int{2}, Flags: []int{1}, MinesLeft: 1}},
		"a wrong flag":     {drawn(1, "0F.."), Hint{Cell: 1, Reason: OneNumber, Numbers: []int{0}, MinesLeft: 1}},
		"one and one":      {drawn(3, "11.", "...", "..."), Hint{Cell: 2, Reason: TwoNumbers, Numbers: []int{0, 1}, MinesLeft: 3}},
		"the last mine":    {drawn(1, ".1.."), Hint{Cell: 3, Reason: MineCount, Numbers: []int{1}, MinesLeft: 1}},
		"a flag on a toss": {drawn(1, "F1."), Hint{Cell: 0, Reason: Guess, Chance: 0.5}},
	} {
		if got := FindHint(c.view, ample, false, &effort.Steps{}); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
	}
}

// follows reports whether a hint's cell follows from some numbers and from the flags that are proven.
func follows(view View, all []layout, h Hint, numbers []int) bool {
	var given layout
	for cell, seen := range view.Cells {
		if seen == Flagged && shareWith(all, cell) == 1 && (h.Reason == MineCount || slices.Contains(h.Flags, cell)) {
			given |= 1 << cell
		}
	}
	return !slices.ContainsFunc(allowed(view, numbers, h.Reason == MineCount), func(l layout) bool {
		return l&given == given && l.has(h.Cell) != h.Mine
	})
}

func checkProof(t *testing.T, view View, all []layout, h Hint, shortest bool) {
	t.Helper()
	if !follows(view, all, h, h.Numbers) || view.Cells[h.Cell] >= 0 || h.Mine && view.Cells[h.Cell] == Flagged {
		t.Fatalf("%+v %+v: %+v is no proof", view.Grid, view, h)
	}
	if count := len(h.Numbers); h.Reason != MineCount && ((h.Reason == OneNumber) != (count == 1) || (h.Reason == TwoNumbers) != (count == 2)) {
		t.Fatalf("%+v has the wrong reason", h)
	}
	for i := range h.Numbers {
		if shortest && follows(view, all, h, slices.Concat(h.Numbers[:i], h.Numbers[i+1:])) {
			t.Fatalf("%+v %+v: %+v has no need of %d", view.Grid, view, h, h.Numbers[i])
		}
	}
}

func TestEveryHintIsAProofWithNothingToSpare(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(4, 4)), map[Reason]int{}
	for trial := range 3000 {
		view, onlySafe := smallView(rng, 14), trial%2 == 0
		all, least := everyLayout(view), 1.0
		for cell, number := range view.Cells {
			if number < 0 {
				least = min(least, shareWith(all, cell))
			}
		}
		h := FindHint(view, ample, onlySafe, &effort.Steps{})
		if seen[h.Reason]++; h.Reason != Guess {
			checkProof(t, view, all, h, true)
		} else if least == 0 || h.OutOfSteps || math.Abs(h.Chance-least) > 1e-14 || shareWith(all, h.Cell) != least {
			t.Fatalf("%+v %+v: %+v, but the least chance is %v", view.Grid, view, h, least)
		}
		if onlySafe && h.Mine {
			t.Fatalf("%+v is not of a safe cell", h)
		}
		if h = FindHint(view, rng.IntN(3000), onlySafe, &effort.Steps{}); h.Reason != Guess {
			checkProof(t, view, all, h, false)
		} else if least == 0 && !h.OutOfSteps {
			t.Fatalf("%+v %+v: a safe cell was missed, and it was not said", view.Grid, view)
		}
	}
	for _, reason := range []Reason{OneNumber, TwoNumbers, SeveralNumbers, MineCount, Guess} {
		if seen[reason] < 20 {
			t.Errorf("only %d hints were of %s", seen[reason], reason)
		}
	}
}
