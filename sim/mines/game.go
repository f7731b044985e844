package mines

import (
	"slices"

	"busbar/sim/mines/internal/grid"
	"busbar/sim/mines/internal/steps"
)

// State is how far a game has come.
type State uint8

// The states of a game.
const (
	// Ready waits for the first cell.
	Ready State = iota
	// Laying is the search for a no-guess board, which Game.Lay carries on. It takes no moves.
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

// Game is one board in play.
type Game struct {
	setup    Setup
	grid     *Grid
	state    State
	mines    []bool
	marks    []mark
	exploded int
	// fatal lists the cells that the losing move opened on its way.
	fatal []int

	numbers     []int16
	flags, open int
	tally       tally
	// swept is the number of axes that a flood has spread along from each cell.
	swept      []uint8
	changed    []int
	neighbours []int
	search     *steps.Job[[]bool]
}

// New starts a game. Its error is a *Refusal.
func New(setup Setup) (*Game, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	g := blank(setup)
	if setup.Started {
		g.Open(setup.First)
	}
	return g, nil
}

func blank(setup Setup) *Game {
	setup.Sides = slices.Clone(setup.Sides)
	g := &Game{setup: setup, grid: grid.New(setup.Shape), exploded: None}
	g.marks = make([]mark, g.grid.Cells())
	return g
}

// Setup gives this very board again, once its first cell is known. Its Code is the one to share.
func (g *Game) Setup() Setup {
	setup := g.setup
	setup.Sides = slices.Clone(setup.Sides)
	return setup
}

// Grid is the board's geometry.
func (g *Game) Grid() *Grid { return g.grid }

// State is how far the game has come.
func (g *Game) State() State { return g.state }

// Exploded is the mine that lost the game, or None.
func (g *Game) Exploded() int { return g.exploded }

// FlagsLeft is the count of mines less the count of flags. It can be negative.
func (g *Game) FlagsLeft() int { return g.setup.Mines - g.flags }

// SafeLeft is the number of safe cells still to open.
func (g *Game) SafeLeft() int { return g.grid.Cells() - g.setup.Mines - g.open }

// Changed lists the cells that the last move opened, flagged, unflagged or set off,
// in the order in which it reached them, so a flood runs outwards. It is empty after
// a move that did nothing, and is good until the next move.
func (g *Game) Changed() []int { return g.changed }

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

// Cell describes a cell of the board, in constant time.
func (g *Game) Cell(cell int) Cell {
	if g.marks[cell] != opened {
		return Cell{Flagged: g.marks[cell] == flagged, Mine: g.state.Over() && g.mines[cell]}
	}
	number := int(g.numbers[cell])
	return Cell{Open: true, Number: number, Left: number - int(g.tally.flags[cell]), Unflagged: int(g.tally.untouched[cell])}
}

// around lists a cell's neighbours, until it is next called.
func (g *Game) around(cell int) []int {
	g.neighbours = g.grid.AppendNeighbours(g.neighbours[:0], cell)
	return g.neighbours
}
