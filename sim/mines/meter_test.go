package mines

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// watcher is a meter that calls a function wherever the work could be paused.
type watcher func(effort int)

func (w watcher) Spend(effort int) { w(effort) }
func (watcher) Reach(int, int)     {}
func (watcher) Beside(do func())   { do() }

// steady is a meter that fails a test if the work goes far between two reports, or past so many steps in all.
func steady(t *testing.T, limit int64) watcher {
	const stepsPerEffort, longestGap = 64, 50_000
	var spent int64
	return func(effort int) {
		if spent += int64(effort * stepsPerEffort); effort*stepsPerEffort > longestGap || spent > limit {
			t.Fatalf("it reported %d steps at once, of %d so far", effort*stepsPerEffort, spent)
		}
	}
}

// abandon gives some work up at a report, unless it has ended by then.
func abandon(at int, work func(Meter)) (abandoned bool) {
	type givenUp struct{}
	defer func() {
		cause := recover()
		if abandoned = cause == (givenUp{}); cause != nil && !abandoned {
			panic(cause)
		}
	}()
	work(watcher(func(int) {
		if at--; at < 0 {
			panic(givenUp{})
		}
	}))
	return false
}

// roomySetup has enough cells for a move to report its work, and often few enough mines for a wide flood.
func roomySetup(rng *rand.Rand) Setup {
	shapes := [][]int{{70, 60}, {17, 16, 15}, {8, 9, 7, 8}, {5, 4, 5, 2, 4, 5}, {3, 3, 3, 3, 1, 3, 4, 3}}
	s := Setup{Shape: Shape{Sides: shapes[rng.IntN(len(shapes))], Neighbours: Neighbourhood(rng.IntN(2)), Wrap: rng.IntN(2) == 0}}
	g, _ := NewGrid(s.Shape)
	s.Mines, s.Seed, s.Auto = 1+FairMines(g)*(1+rng.IntN(4))/3, rng.Uint64(), rng.IntN(2) == 0
	return s
}

func TestAMoveShowsWholeOrNotAtAll(t *testing.T) {
	rng, abandoned := rand.New(rand.NewPCG(8, 8)), 0
	for trial := range 60 {
		setup := roomySetup(rng)
		if trial%10 == 0 {
			setup = board(130, 30, 16).noGuess()
		}
		g, want := begun(t, setup), begun(t, setup)
		for turn := 0; turn < 12 && !g.State().Over(); turn++ {
			cell, flag := randomMove(rng, want)
			move := Move{Open, cell}
			if flag {
				move.Kind = Flag
			} else if rng.IntN(6) == 0 {
				move = SwitchAuto(!g.Setup().Auto)
			}
			before, cells := g.Save(), cellsOf(g)
			if abandon(rng.IntN(1<<rng.IntN(6)), func(m Meter) { g.Make(move, m) }) {
				if abandoned++; !slices.Equal(g.Save(), before) {
					t.Fatalf("%+v: part of %v shows", setup, move)
				}
				abandon(rng.IntN(3), g.TakeBack)
				if g.TakeBack(nil); !slices.Equal(cellsOf(g), cells) || g.State() != want.State() {
					t.Fatalf("%+v: %v was not taken back", setup, move)
				}
				g.Make(move, steady(t, 1<<40))
			}
			if want.Make(move, nil); !slices.Equal(g.Save(), want.Save()) || !slices.Equal(cellsOf(g), cellsOf(want)) {
				t.Fatalf("%+v: %v differs under a meter", setup, move)
			}
		}
		again, err := RestoreMetered(g.SaveMetered(steady(t, 1<<40)), steady(t, 1<<40))
		if err != nil || !reflect.DeepEqual(again.ViewMetered(steady(t, 1<<40)), want.View()) {
			t.Fatalf("%+v was not restored: %v", setup, err)
		}
	}
	if abandoned < 40 {
		t.Errorf("only %d moves were abandoned", abandoned)
	}
}

func TestAWideFloodOpensWhatThePlainRulesDo(t *testing.T) {
	rng, wide := rand.New(rand.NewPCG(9, 9)), 0
	for range 30 {
		setup := roomySetup(rng)
		setup.Auto = false
		g := begun(t, setup.from(setup.Seed, 0))
		p := plain{grid: g.grid, mines: g.mines, marks: make([]mark, len(g.marks))}
		p.dig(0)
		for range 10 {
			if cell := rng.IntN(len(g.marks)); !g.mines[cell] && g.marks[cell] != opened {
				g.Open(cell)
				p.dig(cell)
			}
		}
		if p.check(t, g, g.marks); g.spreader != nil {
			wide++
		}
	}
	if wide < 10 {
		t.Errorf("only %d floods were wide", wide)
	}
}
