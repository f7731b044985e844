package minefield

import "busbar/sim/mines"

// Cursor is the cell that the next move is made on.
func (s *Session) Cursor() int { return s.kept.Cursor }

// Point puts the cursor on a cell.
func (s *Session) Point(cell int) {
	if cell != s.Cursor() {
		s.light(cell)
	}
}

func (s *Session) light(cursor int) {
	neighbours := s.Grid().AppendNeighbours(nil, cursor)
	s.kept.Cursor, s.near = cursor, setOf(neighbours)
}

func setOf(cells []int) map[int]bool {
	set := make(map[int]bool, len(cells))
	for _, cell := range cells {
		set[cell] = true
	}
	return set
}

// Step moves the cursor along one axis and no other. It stops at an edge, unless the board wraps.
func (s *Session) Step(axis, by int) {
	sides := s.kept.Board.Sides
	if axis >= len(sides) {
		return
	}
	at, side := s.Grid().Coords(s.Cursor()), sides[axis]
	if at[axis] += by; s.kept.Board.Wrap {
		at[axis] = (at[axis]%side + side) % side
	}
	at[axis] = min(max(at[axis], 0), side-1)
	s.Point(s.Grid().Index(at))
}

// Face is what is drawn in a cell.
type Face uint8

// The faces. The last three show only once the game is lost.
const (
	Closed Face = iota
	Flagged
	Blank
	Numbered
	Mine
	Exploded
	WrongFlag
)

// Look is all that a face needs to draw a cell.
type Look struct {
	Face Face
	// Count is a Numbered cell's figure, which is less its flags if the player has asked for that.
	Count int
	// Spent means that a number has nothing left to tell, and Overflagged that it has too many flags.
	Spent, Overflagged bool
	// Near cells are the cursor's neighbours. Proof cells are those that a hint rests on.
	Near, Proof bool
}

// Look describes a cell, in constant time.
func (s *Session) Look(cell int) Look {
	c, lost := s.game.Cell(cell), s.State() == mines.Lost
	look := Look{Near: s.near[cell], Proof: s.proof[cell]}
	switch {
	case cell == s.game.Exploded():
		look.Face = Exploded
	case c.Flagged && lost && !c.Mine:
		look.Face = WrongFlag
	case c.Flagged:
		look.Face = Flagged
	case c.Mine:
		look.Face = Mine
	case c.Open:
		look.Face, look.Count, look.Spent, look.Overflagged = Numbered, c.Number, c.Unflagged == 0 && c.Left == 0, c.Left < 0
		if s.lessFlags {
			look.Count = c.Left
		}
		if look.Count == 0 && look.Spent && !look.Proof {
			look.Face = Blank
		}
	}
	return look
}
