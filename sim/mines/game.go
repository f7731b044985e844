package mines

import (
	"slices"

	"busbar/sim/mines/internal/effort"
	"busbar/sim/mines/internal/grid"
)

// State is how far a game has come.
type State uint8

// The states of a game.
const (
	// Ready waits for the first cell.
	Ready State = iota
	// Laying is a first move that its meter has paused.
	Laying
	// NoBoard is Ready after a search that found nothing within its budget. For an
	// ordinary board from the same cell, start a game from the Setup without NoGuess.
	NoBoard
	Playing
	Won
	Lost
)

// Over reports whether the game is won or lost.
func (s State) Over() bool { return s >= Won }

func (s State) laid() bool { return s >= Playing }

// mark is what the player has done to a cell.
type mark uint8

const (
	untouched mark = iota
	flagged
	opened
)

// standing is all that a move changes.
type standing struct {
	setup    Setup
	state    State
	marks    []mark
	exploded int
	// fatal lists the cells that the losing move opened on its way.
	fatal       []int32
	flags, open int
}

// Game is one board in play.
type Game struct {
	// A move works on the game's own standing. Callers see the one that the last whole move left.
	standing
	shown standing
	// moving is true from the start of a move until it has ended, or has been taken back.
	moving bool
	steps  effort.Steps

	grid    *Grid
	mines   []bool
	numbers []int16
	tally   tally
	// swept is the number of axes that a flood has spread along from each cell.
	swept      []uint8
	spreader   *grid.Spreader
	changed    []int32
	neighbours []int
}

// New starts a game, and makes at once the first move that its setup may have. Its error is a *Refusal.
func New(setup Setup) (*Game, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	g := blank(setup, nil)
	if setup.Started {
		g.Open(setup.First)
	}
	return g, nil
}

func blank(setup Setup, meter Meter) *Game {
	setup.Sides = slices.Clone(setup.Sides)
	g := &Game{standing: standing{setup: setup, exploded: None}, grid: grid.New(setup.Shape), steps: effort.Steps{Meter: meter}}
	g.shown = g.standing
	g.marks, g.shown.marks = effort.Make[mark](&g.steps, g.grid.Cells()), effort.Make[mark](&g.steps, g.grid.Cells())
	return g
}

// Setup gives this very board again, once its first cell is known. Its Code is the one to share.
func (g *Game) Setup() Setup {
	setup := g.shown.setup
	setup.Sides = slices.Clone(setup.Sides)
	return setup
}

// Grid is the board's geometry.
func (g *Game) Grid() *Grid { return g.grid }

// State is how far the game has come.
func (g *Game) State() State {
	if g.moving && g.state != g.shown.state && !g.shown.state.laid() {
		return Laying
	}
	return g.shown.state
}

// Exploded is the mine that lost the game, or None.
func (g *Game) Exploded() int { return g.shown.exploded }

// FlagsLeft is the count of mines less the count of flags. It can be negative.
func (g *Game) FlagsLeft() int { return g.setup.Mines - g.shown.flags }

// SafeLeft is the number of safe cells still to open.
func (g *Game) SafeLeft() int { return g.safe() - g.shown.open }

func (g *Game) safe() int { return g.grid.Cells() - g.setup.Mines }

// Changed lists the cells that the last move opened, flagged, unflagged or set off,
// in the order in which it reached them, so a flood runs outwards. It is empty after
// a move that did nothing, and is good until the next move begins.
func (g *Game) Changed() []int32 { return g.changed }

// Cell is what a player is shown of one cell.
type Cell struct {
	// Open is never true of a mine, even the one that exploded.
	Open, Flagged bool
	// Mine is told only once the game is over.
	Mine bool
	// Number counts the mines around an open cell. Left is that less the flags
	// around it, and is negative if there are too many.
	Number, Left int
	// Unflagged counts the closed cells with no flag around an open cell.
	Unflagged int
}

// Cell describes a cell of the board, in constant time. Only Left and Unflagged may run ahead of a move that has not ended.
func (g *Game) Cell(cell int) Cell {
	if mark := g.shown.marks[cell]; mark != opened {
		return Cell{Flagged: mark == flagged, Mine: g.shown.state.Over() && g.mines[cell]}
	}
	number := int(g.numbers[cell])
	return Cell{Open: true, Number: number, Left: number - int(g.tally.flags[cell]), Unflagged: int(g.tally.untouched[cell])}
}

// around lists a cell's neighbours, until it is next called.
func (g *Game) around(cell int) []int {
	g.neighbours = g.grid.AppendNeighbours(g.neighbours[:0], cell)
	g.steps.Spend(2*len(g.neighbours) + 4)
	return g.neighbours
}
