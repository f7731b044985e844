package cli

import (
	"encoding/json"
	"runtime"
	"strings"
	"testing"

	"busbar/sim/mines"
)

func minesSolved(t *testing.T, line string) (result solved) {
	t.Helper()
	stdout, stderr, status := busbar(strings.Fields("mines solve --json " + line)...)
	if err := json.Unmarshal([]byte(stdout), &result); err != nil || status != 0 || result.Seconds <= 0 {
		t.Fatalf("%s: status %d, %q and %q", line, status, stdout, stderr)
	}
	return result
}

func TestTheSolversWinsDependOnlyOnTheBoardAndSeed(t *testing.T) {
	const series = " -m 40 --games 200 --seed 7"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := minesSolved(t, "16 16"+series)
	if want.Games != 200 || want.Won < 140 || want.Won > 175 {
		t.Errorf("it won %d of %d, where about 78%% can be won", want.Won, want.Games)
	}
	runtime.GOMAXPROCS(5)
	for _, sides := range []string{"16 16", "16x16", "１６×１６", "16X16 1"} {
		if got := minesSolved(t, sides+series); got.Won != want.Won {
			t.Errorf("%s: it won %d on five cores, and %d on one", sides, got.Won, want.Won)
		}
	}
}

func TestTheSolverWinsOnlyWhatCanBeWon(t *testing.T) {
	for line, chance := range map[string]float64{
		"": 1, "3 3 -m 8": 1, "2 2 -m 1": 1.0 / 3, "3 -m 1": 1, "3 -m 1 --wrap": 0.5, "2 2 -m 1 --neighbours Von-Neumann": 2.0 / 3,
	} {
		got := minesSolved(t, line+" --games 2000 --seed 1")
		if off := float64(got.Won)/2000 - chance; off < -0.035 || off > 0.035 || chance == 1 && off != 0 {
			t.Errorf("%q: it won %d of 2000, where the chance is %.2f", line, got.Won, chance)
		}
	}
	if stdout, _, _ := busbar("mines", "solve", "4", "-m", "0", "--games", "3"); !strings.HasPrefix(stdout, "games    3\nwon      3 (100.0%)\nseconds  ") {
		t.Errorf("the table is %q", stdout)
	}
}

func TestTheSolverRefusesImpossibleBoards(t *testing.T) {
	for line, message := range map[string]string{
		"9 nine":                   `a side is a whole number of cells, not "nine"`,
		"9x":                       `a side is a whole number of cells, not "9x"`,
		"9 0":                      "a side is 1 cell or longer, not 0",
		"2 2 2 2 2 2 2 2 2":        "a board has at most 8 dimensions, not 9",
		"4294967296 4294967296":    "the board is larger than the limit of 16777216 cells",
		"999999999999999999999999": "the board is larger than the limit of 16777216 cells",
		"3 3 -m 9":                 "one cell must be safe, so the most mines that fit is 8, not 9",
		"3 3 -m -1":                "the count of mines is 0 or more, not -1",
		"4096 4096 --games 1025":   "the solver plays at most 1024 games on this board, not 1025",
		"3 3 --games 10000001":     "the solver plays at most 10000000 games on this board, not 10000001",
		"3 3 --games 0":            "--games is 0, but must be 1 or more",
		"3 3 --neighbours more":    `unknown neighbours "more": did you mean "moore"?`,
	} {
		fails(t, message, strings.Fields("mines solve "+line)...)
	}
}

// playSafest is the baseline: it opens every safe cell, and otherwise the first of the safest.
func playSafest(game *mines.Game) bool {
	for game.Open(0); !game.State().Over(); {
		view := game.View()
		analysis := mines.Analyse(view, mines.Budget, nil)
		cells := analysis.Safe
		for cell, chance := range analysis.Chance {
			if len(analysis.Safe) == 0 && view.Cells[cell] < 0 && (cells == nil || chance < analysis.Chance[cells[0]]) {
				cells = []int{cell}
			}
		}
		for _, cell := range cells {
			game.Open(cell)
		}
	}
	return game.State() == mines.Won
}

// BenchmarkMinesSolve plays what `busbar mines solve 30 16 -m 99 --games 4000` does with seeds 1 to 5.
func BenchmarkMinesSolve(b *testing.B) {
	for i, play := range []func(*mines.Game) bool{(*mines.Game).Autoplay, playSafest} {
		b.Run([]string{"solver", "baseline"}[i], func(b *testing.B) {
			var pooled solved
			for b.Loop() {
				for seed := range uint64(5) {
					expert := mines.Setup{Shape: mines.Shape{Sides: []int{30, 16}}, Mines: 99, Seed: seed + 1}
					result, err := solveMines(expert, 4000, play, func(float64) {})
					if err != nil {
						b.Fatal(err)
					}
					pooled.Games, pooled.Won = pooled.Games+result.Games, pooled.Won+result.Won
				}
			}
			b.ReportMetric(100*float64(pooled.Won)/float64(pooled.Games), "%won")
			b.ReportMetric(float64(pooled.Games)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
