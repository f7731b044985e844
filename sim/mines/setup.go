package mines

import (
	"busbar/sim/mines/internal/grid"
	"busbar/sim/usererr"
)

// Limits on a board.
const (
	MaxAxes  = grid.MaxAxes
	MaxCells = 1 << 24
)

// None stands where there is no cell.
const None = grid.None

// Shape describes a board by its Sides, one for each axis, its Neighbours, and whether its edges Wrap.
type Shape = grid.Shape

// Neighbourhood says which cells touch.
type Neighbourhood = grid.Neighbourhood

// The neighbourhoods.
const (
	// Moore's neighbours are at most one step away on every axis.
	Moore = grid.Moore
	// VonNeumann's are one step away on one axis.
	VonNeumann = grid.VonNeumann
)

// Grid is the geometry of a board: its Cells, the Index of coordinates and the Coords
// of an index, AppendNeighbours and MostNeighbours.
type Grid = grid.Grid

// NewGrid checks a shape. Its error is a *Refusal.
func NewGrid(shape Shape) (*Grid, error) {
	if len(shape.Sides) > MaxAxes {
		return nil, refuse(TooManyAxes, MaxAxes, "a board has at most %d dimensions, not %d", MaxAxes, len(shape.Sides))
	}
	if shape.Neighbours > VonNeumann {
		return nil, refuse(NoNeighbourhood, 0, "neighbours are Moore's or von Neumann's")
	}
	for _, side := range shape.Sides {
		if side < 1 {
			return nil, refuse(SideTooShort, 1, "a side is 1 cell or longer, not %d", side)
		}
	}
	cells := 1
	for _, side := range shape.Sides {
		if side > MaxCells/cells {
			return nil, refuse(TooManyCells, MaxCells, "the board is larger than the limit of %d cells", MaxCells)
		}
		cells *= side
	}
	return grid.New(shape), nil
}

// Setup is all that decides a board, and how it is played.
type Setup struct {
	Shape
	Mines int
	// Seed may be any number. See ShortSeed.
	Seed uint64
	// Auto makes every chord that can be made, after each move.
	Auto bool
	// NoGuess asks for a board that the solver has cleared without a guess.
	NoGuess bool
	// Started says that First is the first cell opened. A game from such a setup opens it at once.
	Started bool
	First   int
}

// Check returns a *Refusal if the setup is impossible. It is quick at any size.
func (s Setup) Check() error {
	g, err := NewGrid(s.Shape)
	switch {
	case err != nil:
		return err
	case s.Mines < 0:
		return refuse(TooFewMines, 0, "the count of mines is 0 or more, not %d", s.Mines)
	case s.Mines >= g.Cells():
		return refuse(TooManyMines, g.Cells()-1, "one cell must be safe, so the most mines that fit is %d, not %d", g.Cells()-1, s.Mines)
	case s.Started && (s.First < 0 || s.First >= g.Cells()):
		return refuse(OffBoard, g.Cells()-1, "the first cell is %d, but cells run from 0 to %d", s.First, g.Cells()-1)
	}
	return nil
}

// Fault is why input is refused. Its text is a stable key.
type Fault string

// The faults.
const (
	TooManyAxes     Fault = "too-many-axes"
	NoNeighbourhood Fault = "no-neighbourhood"
	SideTooShort    Fault = "side-too-short"
	TooManyCells    Fault = "too-many-cells"
	TooFewMines     Fault = "too-few-mines"
	TooManyMines    Fault = "too-many-mines"
	OffBoard        Fault = "off-board"
	// BadCode is a seed code that is mistyped or cut short, and Damaged is such a saved game.
	BadCode Fault = "bad-code"
	Damaged Fault = "damaged"
	// TooNew is a seed code or a saved game from a later version.
	TooNew Fault = "too-new"
)

// Refusal is every error of this package.
type Refusal struct {
	Fault Fault
	// Limit is the bound that was passed, if any.
	Limit  int
	detail error
}

func (r *Refusal) Error() string { return r.detail.Error() }

// Message implements [usererr.Keyed].
func (r *Refusal) Message() usererr.Message { return usererr.Of(r.detail) }

func refuse(fault Fault, limit int, format string, args ...any) *Refusal {
	return &Refusal{Fault: fault, Limit: limit, detail: usererr.Errorf(format, args...)}
}
