package mines

import (
	"hash/crc32"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestHintsAloneWinANoGuessBoard(t *testing.T) {
	wrapped, diamond := board(40, 14, 14), board(25, 6, 6, 6)
	wrapped.Wrap, diamond.Neighbours = true, VonNeumann
	rng := rand.New(rand.NewPCG(5, 5))
	for _, setup := range []Setup{board(3, 24), board(99, 30, 16), board(70, 16, 16), wrapped, diamond, board(12, 4, 4, 4, 4), board(6, 4, 3, 3, 3, 3)} {
		for seed := range uint64(4) {
			g := begun(t, setup.noGuess().from(seed, rng.IntN(begun(t, setup).grid.Cells())))
			for g.State() == Playing {
				h := FindHint(g.View(), Budget, nil)
				if h.Reason == Guess || h.Mine != g.mines[h.Cell] {
					t.Fatalf("%+v: %+v", g.Setup(), h)
				}
				g.move(h.Cell, h.Mine)
				g.SetAuto(seed > 0)
			}
			if _, err := Restore(g.Save()); g.State() != Won || err != nil { // which counts the mines
				t.Errorf("%+v ended in state %d: %v", g.Setup(), g.State(), err)
			}
		}
	}
}

func TestNoBoardIsPassedOffAsNeedingNoGuess(t *testing.T) {
	// Cells across a side of two have the same neighbours, so a lone mine there is always a toss.
	for _, setup := range []Setup{board(1, 2, 2), board(1, 9, 2)} {
		g := begun(t, setup.noGuess().from(1, 0))
		if g.State() != NoBoard || slices.Contains(g.marks, opened) {
			t.Fatalf("%+v is in state %d", setup, g.State())
		}
		if again, err := Restore(g.Save()); err != nil || again.State() != NoBoard || again.Autoplay() {
			t.Errorf("%+v was not restored: %v", setup, err)
		}
	}
}

// Codes that players have shared depend on these. A no-guess board also depends on
// what the solver proves within its budget, so a change there may need a new version.
func TestACodeAlwaysGivesItsBoard(t *testing.T) {
	for _, c := range []struct {
		setup Setup
		code  string
		sum   uint32
	}{
		{board(99, 30, 16).from(1, 0), "040G-47GG-CC00-3PTE", 0x89f8c332},
		{board(130, 30, 16).noGuess().from(2, 250), "041G4-7GGG8-0ZM08-20KZG", 0x297c0b05},
		{board(30, 5, 5, 5, 5).noGuess().from(3, 312), "041G-8185-0M2H-XE02-0CFGE", 0x97410ace},
	} {
		save := begun(t, c.setup).Save()
		if code, sum := c.setup.Code(), crc32.ChecksumIEEE(save[:len(save)-saveCheck]); code != c.code || sum != c.sum {
			t.Errorf("%s gives %#x, want %s and %#x", code, sum, c.code, c.sum)
		}
	}
}

// scattered is a game with many safe cells opened at random, which is as hard as a view gets.
func scattered(t testing.TB, setup Setup, opens int) *Game {
	g, rng := begun(t, setup.from(1, 0)), rand.New(rand.NewPCG(6, 6))
	for range opens {
		if cell := rng.IntN(g.grid.Cells()); !g.mines[cell] {
			g.Open(cell)
		}
	}
	return g
}

func TestHardViewsKeepToTheirSlicesAndBudget(t *testing.T) {
	const budget = 3_000_000
	for _, g := range []*Game{
		scattered(t, board(25_000, 300, 300), 20_000),
		scattered(t, board(600, 10, 10, 10, 10), 500),
		scattered(t, board(40, 3, 3, 3, 3, 3, 3, 3, 3), 300),
	} {
		view, linear := g.View(), 100*int64(g.grid.Cells())
		a := Analyse(view, budget, steady(t, budget+linear))
		if !a.OutOfSteps || !reflect.DeepEqual(a, Analyse(view, budget, nil)) {
			t.Errorf("%v: out of steps is %v, or a meter changes the result", g.setup.Sides, a.OutOfSteps)
		}
		for cell, chance := range a.Chance {
			if !(chance >= 0 && chance <= 1) || chance == 0 && g.mines[cell] || chance == 1 && !g.mines[cell] {
				t.Fatalf("%v: cell %d has a chance of %v", g.setup.Sides, cell, chance)
			}
		}
		if h := Review(view, budget, steady(t, 2*budget+2*linear)); h.Reason != Guess && g.mines[h.Cell] {
			t.Errorf("%v: %+v is wrong", g.setup.Sides, h)
		}
	}
}

func TestTheSolverLosesOnlyOnAGuess(t *testing.T) {
	rng, ends := rand.New(rand.NewPCG(7, 7)), map[bool]int{}
	for range 300 {
		g := begun(t, randomSetup(rng))
		for range 3 { // it must cope with a game that is under way
			g.move(randomMove(rng, g))
		}
		if g.State().Over() {
			continue
		}
		won := g.Autoplay()
		if ends[won]++; !g.State().Over() || !won && slices.Contains(Analyse(g.View(), Budget/10, nil).Mines, g.Exploded()) {
			t.Fatalf("%+v ended in state %d", g.Setup(), g.State())
		}
	}
	if ends[true] < 30 || ends[false] < 30 {
		t.Errorf("wins and losses: %v", ends)
	}
}
