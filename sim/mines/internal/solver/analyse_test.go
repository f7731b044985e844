package solver

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim/mines/internal/effort"
	"busbar/sim/mines/internal/grid"
)

const ample = 50_000_000

func TestChancesAgreeWithBruteForceOnAnyBudget(t *testing.T) {
	rng, cutShort := rand.New(rand.NewPCG(1, 1)), 0
	for range 2000 {
		view := smallView(rng, 14)
		all := everyLayout(view)
		for _, budget := range []int{ample, rng.IntN(300), rng.IntN(2000), rng.IntN(8000)} {
			a := Analyse(view, budget, &effort.Steps{})
			if a.Impossible || a.OutOfSteps && budget == ample {
				t.Fatalf("%+v: %+v", view, a)
			} else if a.OutOfSteps {
				cutShort++
			}
			for cell, got := range a.Chance {
				want := shareWith(all, cell)
				isSafe, isMine := slices.Contains(a.Safe, cell), slices.Contains(a.Mines, cell)
				sound := (!isSafe || want == 0) && (!isMine || want == 1) && got >= 0 && got <= 1
				complete := math.Abs(got-want) < 1e-14 && isSafe == (want == 0 && view.Cells[cell] < 0) && isMine == (want == 1)
				if !sound || !a.OutOfSteps && !complete {
					t.Fatalf("%+v %+v in %d steps: cell %d should have %v, in %+v", view.Grid, view, budget, cell, want, a)
				}
			}
		}
	}
	if cutShort < 1000 {
		t.Errorf("only %d analyses ran out of steps", cutShort)
	}
}

func TestAViewThatNoBoardGivesIsImpossible(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		view := smallView(rng, 11)
		numbers := shownIn(view)
		view.Cells[numbers[rng.IntN(len(numbers))]] = int16(rng.IntN(5))
		view.Mines += rng.IntN(5) - 2
		want := len(everyLayout(view)) == 0
		if got := Analyse(view, ample, &effort.Steps{}).Impossible; got != want {
			t.Fatalf("%+v %+v: impossible is %v", view.Grid, view, got)
		}
		if h := FindHint(view, ample, false, &effort.Steps{}); want && h.Reason != Nothing {
			t.Fatalf("%+v has the hint %+v", view, h)
		}
	}
	if !Analyse(View{}, ample, &effort.Steps{}).Impossible {
		t.Error("a view of no board is possible")
	}
}

// The layouts here number about 10^300000, far past a float64.
func TestAMillionCellsDoNotOverflow(t *testing.T) {
	const cells, mines = 1_000_000, 500_000
	view := View{grid.New(grid.Shape{Sides: []int{1000, 1000}}), mines, slices.Repeat([]int16{Closed}, cells)}
	view.Cells[0] = 1
	a := Analyse(view, ample, &effort.Steps{})
	if far := float64(mines-1) / (cells - 4); a.OutOfSteps || math.Abs(a.Chance[1]-1.0/3) > 1e-15 || math.Abs(a.Chance[cells-1]-far) > 1e-15 {
		t.Errorf("the chances are %v and %v, want a third and %v", a.Chance[1], a.Chance[cells-1], far)
	}
}

func TestWeightsKeepTheFirstDigitsOfAnyCount(t *testing.T) {
	for _, c := range [][2]int{{0, 0}, {8, 3}, {480, 99}, {20_000, 9_000}} {
		got := choose(c[0], c[1])
		got = got.plus(weight{}).plus(got.times(whole(2)))
		want := new(big.Float).SetInt(new(big.Int).Binomial(int64(c[0]), int64(c[1])))
		ratio, _ := want.Quo(new(big.Float).SetMantExp(new(big.Float).SetUint64(got.top), got.shift), want).Float64()
		if math.Abs(ratio-3) > 1e-13 {
			t.Errorf("three times choose(%d, %d) is %v times it", c[0], c[1], ratio)
		}
	}
}

// A frontier too tangled to count must not hide what a few of its numbers force.
func TestATangleStillGivesUpItsLocalProofs(t *testing.T) {
	rng, g := rand.New(rand.NewPCG(3, 3)), grid.New(grid.Shape{Sides: []int{60, 60}})
	view, mines := View{Grid: g}, make([]bool, g.Cells())
	for cell := range mines {
		if mines[cell] = rng.IntN(3) == 0; mines[cell] {
			view.Mines++
		}
	}
	view.Cells = grid.Around(g, func(cell int) bool { return mines[cell] }, new(effort.Steps))
	for cell, isMine := range mines {
		if isMine || rng.IntN(9) < 5 {
			view.Cells[cell] = Closed
		}
	}
	const budget = 30_000_000
	var steps effort.Steps
	a := Analyse(view, budget, &steps)
	if !a.OutOfSteps || steps.Spent() > budget+200*int64(g.Cells()) {
		t.Fatalf("it spent %d steps, and out of steps is %v", steps.Spent(), a.OutOfSteps)
	}
	if slices.ContainsFunc(a.Safe, func(cell int) bool { return mines[cell] }) || slices.ContainsFunc(a.Mines, func(cell int) bool { return !mines[cell] }) {
		t.Error("a proof is wrong")
	}
	plain := newSystem(read(view, &effort.Steps{}))
	plain.allow(budget)
	for known := -1; known < len(plain.proven); plain.provePairs() {
		known = len(plain.proven)
		plain.harvest()
		plain.build(plain.frontier())
	}
	if found := len(a.Safe) + len(a.Mines); found < len(plain.proven)+20 {
		t.Errorf("%d cells are proven, and pairs alone prove %d", found, len(plain.proven))
	}
}
