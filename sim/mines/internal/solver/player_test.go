package solver

import (
	"math/rand/v2"
	"testing"

	"busbar/sim/mines/internal/effort"
)

// stuck is a player who has seen a view and has no safe cell, or nil.
func stuck(view View) *Player {
	p := NewPlayer(view, ample, &effort.Steps{})
	if p.Safe() != none {
		return nil
	}
	return p
}

// perfect tries every order of moves, with no short cuts.
type perfect struct {
	view  View
	known map[[2]layout]int
}

// winsAfter is how many of some layouts can be won after opening a cell.
func (p perfect) winsAfter(all []layout, open layout, cell int) (wins int) {
	byNumber := map[int16][]layout{}
	for _, l := range all {
		if number := l.number(p.view.Grid, cell); !l.has(cell) {
			byNumber[number] = append(byNumber[number], l)
		}
	}
	for _, same := range byNumber {
		wins += p.wins(same, open|1<<cell)
	}
	return wins
}

func (p perfect) wins(all []layout, open layout) int {
	key := [2]layout{open, all[0]}
	most, ok := p.known[key]
	if ok || len(all) == 1 {
		return max(most, 1)
	}
	for cell, number := range p.view.Cells {
		if number < 0 && !open.has(cell) {
			most = max(most, p.winsAfter(all, open, cell))
		}
	}
	p.known[key] = most
	return most
}

func TestEndgamesAndCoinTossesArePlayedPerfectly(t *testing.T) {
	rng, endgames, tosses := rand.New(rand.NewPCG(5, 5)), 0, 0
	for endgames < 200 || tosses < 50 {
		view := smallView(rng, 10)
		p := stuck(view)
		if p == nil {
			continue
		}
		if endgames++; p.coinToss() != none {
			tosses++
		}
		all, best, cell := everyLayout(view), perfect{view, map[[2]layout]int{}}, p.Move()
		if got, want := best.winsAfter(all, 0, cell), best.wins(all, 0); got != want {
			t.Fatalf("%+v %+v: cell %d wins %d of %d layouts, and the best wins %d", view.Grid, view, cell, got, len(all), want)
		}
	}
}
