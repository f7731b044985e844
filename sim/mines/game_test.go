package mines

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim/mines/internal/effort"
)

func board(mines int, sides ...int) Setup { return Setup{Shape: Shape{Sides: sides}, Mines: mines} }

func (s Setup) from(seed uint64, first int) Setup {
	s.Seed, s.Started, s.First = seed, true, first
	return s
}

func (s Setup) noGuess() Setup {
	s.NoGuess = true
	return s
}

func begun(t testing.TB, setup Setup) *Game {
	t.Helper()
	g, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// laidOut is a game whose mines are known to the test, with its first cell open.
func laidOut(t *testing.T, shape Shape, first int, mines ...int) *Game {
	g := begun(t, Setup{Shape: shape, Mines: len(mines)})
	layout := make([]bool, g.grid.Cells())
	for _, cell := range mines {
		layout[cell] = true
	}
	g.setup = g.setup.from(0, first)
	g.play(layout)
	g.settle()
	g.show()
	return g
}

func randomSetup(rng *rand.Rand) Setup {
	s, cells := Setup{Seed: rng.Uint64() >> rng.IntN(64), Auto: rng.IntN(3) == 0}, 1
	s.Wrap, s.Neighbours = rng.IntN(3) == 0, Neighbourhood(rng.IntN(2))
	for range rng.IntN(MaxAxes + 1) {
		side := 1 + rng.IntN(min(9, 150/cells))
		s.Sides, cells = append(s.Sides, side), cells*side
	}
	s.Mines = rng.IntN(cells) >> rng.IntN(5)
	return s
}

// randomMove is mostly a right one, so that games last.
func randomMove(rng *rand.Rand, g *Game) (cell int, flag bool) {
	cell, flag = rng.IntN(g.grid.Cells()), rng.IntN(2) == 0
	if g.state.laid() && g.marks[cell] != opened && rng.IntN(12) > 0 {
		flag = g.mines[cell] || g.marks[cell] == flagged
	}
	return cell, flag
}

func (g *Game) move(cell int, flag bool) {
	if flag {
		g.Flag(cell)
	} else {
		g.Open(cell)
	}
}

func faultOf(err error) Fault {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Fault
	}
	return ""
}

func TestImpossibleBoardsAreRefused(t *testing.T) {
	for want, setups := range map[Fault][]Setup{
		"":              {board(0), board(MaxCells-1, 4096, 4096), board(0, 1, 1, 1, 1, 1, 1, 1, 1), board(3, 2, 2)},
		TooManyAxes:     {board(0, 1, 1, 1, 1, 1, 1, 1, 1, 1)},
		SideTooShort:    {board(0, 0), board(0, -3, -3), board(0, math.MaxInt, 0)},
		TooManyCells:    {board(1, MaxCells+1), board(1, 4097, 4096), board(1, math.MaxInt, math.MaxInt), board(1, 256, 256, 256, 256, 256, 256, 256, 256)},
		TooFewMines:     {board(-1, 9)},
		TooManyMines:    {board(1), board(4, 2, 2), board(math.MaxInt, 9)},
		OffBoard:        {board(1, 9).from(0, 9), board(1, 9).from(0, -1)},
		NoNeighbourhood: {{Shape: Shape{Neighbours: 2}}},
	} {
		for _, setup := range setups {
			if err := setup.Check(); faultOf(err) != want {
				t.Errorf("%+v: %v, want %q", setup, err, want)
			}
		}
	}
}

func TestOneOpeningWinsTheFullestAndTheEmptiestBoards(t *testing.T) {
	for _, setup := range []Setup{board(0), board(0, 1), board(80, 9, 9), board(0, 200_000), board(6560, 3, 3, 3, 3, 3, 3, 3, 3)} {
		for _, setup := range []Setup{setup, setup.noGuess()} {
			g := begun(t, setup)
			g.Open(g.grid.Cells() / 2)
			if g.State() != Won || g.FlagsLeft() != 0 || len(g.Changed()) != g.grid.Cells() {
				t.Errorf("%+v: state %d with %d flags left", setup, g.State(), g.FlagsLeft())
			}
		}
	}
}

func TestEveryLayoutThatSparesTheFirstCellsIsAsLikely(t *testing.T) {
	const each = 1000
	for _, spared := range [][]int{{0, 1}, {2, 5}, {4, 6}, {5, 6}} {
		seen := map[[7]bool]int{}
		for seed := range 10 * each {
			d := dice(seed)
			seen[[7]bool(d.scatter(7, 2, spared, new(effort.Steps)))]++
		}
		for layout, count := range seen {
			if len(seen) != 10 || layout[spared[0]] || layout[spared[1]] || count < each*0.88 || count > each*1.12 {
				t.Errorf("sparing %v, %v came %d times, among %d layouts", spared, layout, count, len(seen))
			}
		}
	}
}

func TestAViewAndItsCellsHideTheMines(t *testing.T) {
	line := Shape{Sides: []int{8}}
	a, b := laidOut(t, line, 0, 2, 4), laidOut(t, line, 0, 2, 7)
	if !slices.Equal(a.View().Cells, b.View().Cells) || !slices.Equal(cellsOf(a), cellsOf(b)) {
		t.Errorf("%v and %v differ", cellsOf(a), cellsOf(b))
	}
}

func cellsOf(g *Game) (cells []Cell) {
	for cell := range g.grid.Cells() {
		cells = append(cells, g.Cell(cell))
	}
	return cells
}

func TestALossIsReviewedAsTheBoardWasBeforeIt(t *testing.T) {
	toss := laidOut(t, Shape{Sides: []int{3}}, 1, 0)
	toss.Open(0)
	if h := Review(toss.View(), Budget, nil); toss.Exploded() != 0 || h.Reason != Guess || h.OutOfSteps {
		t.Errorf("a toss is reviewed as %+v", h)
	}
	slip := laidOut(t, Shape{Sides: []int{4}}, 1, 0)
	slip.Open(0)
	if h := Review(slip.View(), Budget, nil); h.Cell != 3 || h.Mine || h.Reason != MineCount {
		t.Errorf("a slip is reviewed as %+v", h)
	}
	// The chord opens cell 1 before it sets off cell 3.
	chord := laidOut(t, Shape{Sides: []int{2, 2}}, 0, 3)
	chord.Flag(2)
	before := chord.View()
	if chord.Open(0); chord.State() != Lost || !chord.Cell(1).Open || !slices.Equal(chord.View().Cells, before.Cells) {
		t.Errorf("the view is %v, want %v", chord.View().Cells, before.Cells)
	}
}

func TestPresetsCanBePlayed(t *testing.T) {
	keys := map[string]bool{}
	for _, preset := range Presets() {
		if keys[preset.Key] {
			t.Errorf("two presets are %s", preset.Key)
		}
		keys[preset.Key] = true
		g := begun(t, preset.Setup.noGuess())
		if !g.Autoplay() {
			t.Errorf("%s ended in state %d", preset.Key, g.State())
		}
	}
}

func TestAFairCountOfMinesFits(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		setup := randomSetup(rng)
		g := begun(t, setup).Grid()
		if setup.Mines = FairMines(g); setup.Check() != nil || setup.Mines == 0 && g.Cells() > 1 {
			t.Errorf("%+v", setup)
		}
	}
}
