package mines

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// plain is the rules as they are written, with no care for speed.
type plain struct {
	grid  *Grid
	mines []bool
	marks []mark
	lost  bool
}

func (p *plain) describe(cell int) Cell {
	c := Cell{Open: true}
	for _, near := range p.grid.AppendNeighbours(nil, cell) {
		if p.mines[near] {
			c.Number++
			c.Left++
		}
		switch p.marks[near] {
		case flagged:
			c.Left--
		case untouched:
			c.Unflagged++
		case opened:
		}
	}
	return c
}

func (p *plain) dig(cell int) {
	if p.mines[cell] {
		p.lost = true
	} else if p.marks[cell] != opened {
		if p.marks[cell] = opened; p.describe(cell).Number == 0 {
			for _, near := range p.grid.AppendNeighbours(nil, cell) {
				p.dig(near)
			}
		}
	}
}

func (p *plain) move(cell int, flag bool) {
	switch c := p.describe(cell); {
	case p.marks[cell] != opened && flag:
		p.marks[cell] = flagged - p.marks[cell]
	case p.marks[cell] == untouched:
		p.dig(cell)
	case p.marks[cell] == opened && (flag && c.Left == c.Unflagged || !flag && c.Left == 0):
		for _, near := range p.grid.AppendNeighbours(nil, cell) {
			if p.marks[near] == untouched && !p.lost {
				p.move(near, flag)
			}
		}
	}
}

func (p *plain) chordAll() {
	for before := []mark(nil); !slices.Equal(before, p.marks); {
		before = slices.Clone(p.marks)
		for cell, mark := range before {
			if mark == opened {
				p.move(cell, false)
				p.move(cell, true)
			}
		}
	}
}

func (p *plain) hasWrongFlag() bool {
	for cell, mark := range p.marks {
		if mark == flagged && !p.mines[cell] {
			return true
		}
	}
	return false
}

// check compares a game with the plain rules, after a move from some marks.
func (p *plain) check(t *testing.T, g *Game, before []mark) {
	t.Helper()
	safeLeft, flagsLeft := 0, g.setup.Mines
	for cell, mark := range p.marks {
		if mark != opened && !p.mines[cell] {
			safeLeft++
		}
	}
	for cell, mark := range p.marks {
		want := Cell{Flagged: mark == flagged, Mine: g.State().Over() && p.mines[cell]}
		if mark == opened {
			want = p.describe(cell)
		}
		if safeLeft == 0 && !p.lost { // a win flags the rest
			want.Flagged, want.Left, want.Unflagged = !want.Open, 0, 0
		}
		if want.Flagged {
			flagsLeft--
		}
		if got := g.Cell(cell); got != want || g.marks[cell] != before[cell] && !slices.Contains(g.Changed(), int32(cell)) {
			t.Fatalf("%+v: cell %d is %+v, want %+v, and %v changed", g.setup, cell, got, want, g.Changed())
		}
	}
	if g.SafeLeft() != safeLeft || g.FlagsLeft() != flagsLeft || (g.State() == Lost) != p.lost || (g.State() == Won) != (safeLeft == 0 && !p.lost) {
		t.Fatalf("%+v: state %d, with %d safe cells and %d flags left", g.setup, g.State(), g.SafeLeft(), g.FlagsLeft())
	}
}

func TestMovesAgreeWithThePlainRules(t *testing.T) {
	rng, ends := rand.New(rand.NewPCG(2, 2)), map[State]int{}
	for range 400 {
		g := begun(t, randomSetup(rng))
		p := plain{grid: g.grid, marks: make([]mark, g.grid.Cells())}
		for turn := 0; !g.State().Over(); turn++ {
			before := slices.Clone(g.marks)
			if turn > 0 && rng.IntN(30) == 0 {
				g.SetAuto(!g.Setup().Auto)
			} else {
				cell, flag := randomMove(rng, g)
				g.move(cell, flag && turn > 0)
				p.mines = g.mines
				p.move(cell, flag && turn > 0)
			}
			if g.setup.Auto && !p.lost {
				if p.hasWrongFlag() { // then the order of chords matters, so see only that none is left
					p.marks, p.lost = slices.Clone(g.marks), g.State() == Lost
				}
				if !p.lost {
					p.chordAll()
				}
			}
			p.check(t, g, before)
		}
		ends[g.State()]++
	}
	if ends[Won] < 60 || ends[Lost] < 60 {
		t.Errorf("the games ended as %v", ends)
	}
}

func TestMovesThatDoNothing(t *testing.T) {
	g := begun(t, board(10, 9, 9))
	idle := func(what string, cell int, flag bool) {
		before := g.Save()
		if g.move(cell, flag); len(g.Changed()) > 0 || !slices.Equal(g.Save(), before) {
			t.Errorf("%s changed %v", what, g.Changed())
		}
	}
	g.Flag(3)
	idle("opening a flag", 3, false)
	idle("opening no cell", None, false)
	idle("flagging past the end", 81, true)
	g.Flag(3)
	g.Open(3)
	g.Open(slices.Index(g.mines, true))
	idle("a move after the end", slices.Index(g.marks, untouched), true)
}

func TestAFloodRunsOutwardsAndLiftsWrongFlags(t *testing.T) {
	g := begun(t, board(0, 7))
	g.Flag(5)
	if g.Open(3); !slices.Equal(g.Changed(), []int32{3, 2, 4, 1, 5, 0, 6}) || g.FlagsLeft() != 0 {
		t.Errorf("it changed %v, and left %d flags", g.Changed(), g.FlagsLeft())
	}
}
