package cli

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"busbar/internal/typed"
	"busbar/sim/mines"
	"busbar/sim/usererr"
)

// boardFlags is how the mines commands are told a board.
type boardFlags struct {
	mines      int
	wrap       bool
	neighbours string
	seed       uint64
}

func (b *boardFlags) register(cmd *cobra.Command) {
	cmd.Flags().IntVarP(&b.mines, "mines", "m", 0, "lay `N` mines (default: a fair number for the board)")
	cmd.Flags().BoolVar(&b.wrap, "wrap", false, "join the two ends of every axis")
	cmd.Flags().StringVar(&b.neighbours, "neighbours", "moore", "which cells touch: `KIND` is moore or von-neumann")
	cmd.Flags().Uint64Var(&b.seed, "seed", 0, "the same `SEED` gives the same mines (default: a new one)")
}

// setup is the board with some sides, given apart or as in 30x16. With none, it is one cell.
func (b *boardFlags) setup(cmd *cobra.Command, sides []string) (mines.Setup, error) {
	setup := mines.Setup{Shape: mines.Shape{Wrap: b.wrap}, Mines: b.mines, Seed: b.seed}
	for _, arg := range sides {
		for word := range strings.SplitSeq(strings.NewReplacer("X", "x", "×", "x").Replace(width.Narrow.String(arg)), "x") {
			// A side too long to count is read as the longest, which the rules refuse.
			side, err := strconv.Atoi(strings.TrimSpace(word))
			if errors.Is(err, strconv.ErrSyntax) {
				return setup, usererr.Errorf("a side is a whole number of cells, not %s", typed.Quote(arg))
			}
			setup.Sides = append(setup.Sides, side)
		}
	}
	kind, err := typed.Choose("neighbours", b.neighbours, []string{mines.Moore: "moore", mines.VonNeumann: "von-neumann"})
	if err != nil {
		return setup, err
	}
	setup.Neighbours = mines.Neighbourhood(kind)
	grid, err := mines.NewGrid(setup.Shape)
	if err != nil {
		return setup, err
	}
	if !cmd.Flags().Changed("mines") {
		setup.Mines = mines.FairMines(grid)
	}
	if !cmd.Flags().Changed("seed") {
		setup.Seed = mines.ShortSeed(rand.Uint64())
	}
	return setup, setup.Check()
}

// These bound the work of one command. The usual count of games fits on the largest board.
const (
	mostGames       int64 = 10_000_000
	mostCellsSolved int64 = 1 << 34
)

// solved is how the solver fared.
type solved struct {
	Games   int64   `json:"games"`
	Won     int64   `json:"won"`
	Seconds float64 `json:"seconds"`
	Seed    uint64  `json:"seed"`
}

func minesSolveCommand() *cobra.Command {
	var board boardFlags
	var games int64
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "solve [SIDE...]",
		Short:   "Have the solver play ordinary boards, and count its wins",
		Long:    "The solver plays boards whose first cell is safe, but need not be a zero.\nIt sees only what a player sees.",
		Example: "  busbar mines solve 30 16 -m 99 --games 4000 --seed 1 --json\n  busbar mines solve 4 4 4 4 -m 12 --wrap",
		RunE: func(cmd *cobra.Command, args []string) error {
			setup, err := board.setup(cmd, args)
			if err != nil {
				return err
			}
			if games < 1 {
				return usererr.Errorf("%s is %d, but %w", "--games", games, errors.New("must be 1 or more"))
			}
			if most := min(mostGames, mostCellsSolved/int64(cellsOf(setup))); games > most {
				return usererr.Errorf("the solver plays at most %d games on this board, not %d", most, games)
			}
			bar := newProgress(cmd.ErrOrStderr())
			result, err := solveMines(setup, games, (*mines.Game).Autoplay, func(done float64) { bar.show("Playing", done) })
			if bar.stop(); err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), result)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "games    %d\nwon      %d (%.1f%%)\nseconds  %.3f\nseed     %d\n",
				result.Games, result.Won, 100*float64(result.Won)/float64(result.Games), result.Seconds, result.Seed)
			return err
		},
	}
	board.register(cmd)
	cmd.Flags().Int64Var(&games, "games", 1000, "play `N` games")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, not a table")
	return cmd
}

// solveMines plays on every core. A game's board depends only on the seed and its place
// in the series, so the count of wins does not depend on which core played it.
func solveMines(series mines.Setup, games int64, play func(*mines.Game) (won bool), report func(done float64)) (solved, error) {
	grid, err := mines.NewGrid(series.Shape)
	if err != nil {
		return solved{}, err
	}
	// No more is in memory at once than the largest board would be.
	errs := make([]error, min(runtime.GOMAXPROCS(0), mines.MaxCells/grid.Cells()))
	var dealt, won atomic.Int64
	var players sync.WaitGroup
	start := time.Now()
	for player := range errs {
		players.Go(func() {
			for n := dealt.Add(1); n <= games; n = dealt.Add(1) {
				report(float64(n-1) / float64(games))
				setup := series
				setup.Seed = rand.NewPCG(series.Seed, uint64(n)).Uint64()
				game, err := mines.New(setup)
				if errs[player] = err; err != nil {
					return
				}
				if play(game) {
					won.Add(1)
				}
			}
		})
	}
	players.Wait()
	seconds := math.Ceil(time.Since(start).Seconds()*1e6) / 1e6
	return solved{Games: games, Won: won.Load(), Seconds: seconds, Seed: series.Seed}, errors.Join(errs...)
}
