package mines

import (
	"encoding/binary"

	"busbar/sim/internal/codec"
)

const saveCheck = 4

// saved is all that is kept of a cell. It takes three bits.
type saved uint8

const (
	savedMine    saved = 1
	savedFlag    saved = 2
	savedOpen    saved = 4
	savedFatally       = savedOpen | savedFlag // opened by the losing move
	savedBits          = 3
)

// Save encodes the game for Restore, in three bits a cell. It holds the mines, and not
// only their seed. A game that is Laying starts its search again, to the same end.
func (g *Game) Save() []byte {
	data := g.setup.appendTo([]byte{version})
	data = binary.AppendUvarint(append(data, byte(g.state)), uint64(g.exploded+1))
	bits := make([]byte, packedSize(len(g.marks)))
	put := func(cell int, s saved) {
		at := cell * savedBits
		pair := uint16(s) << (at % 8)
		bits[at/8] |= byte(pair)
		bits[at/8+1] |= byte(pair >> 8)
	}
	for cell, mark := range g.marks {
		s := [...]saved{flagged: savedFlag, opened: savedOpen}[mark]
		if g.state.laid() && g.mines[cell] {
			s |= savedMine
		}
		put(cell, s)
	}
	for _, cell := range g.fatal {
		put(cell, savedFatally)
	}
	return seal(append(data, bits...), saveCheck)
}

// packedSize leaves a byte to spare, so that any cell can be read from two.
func packedSize(cells int) int { return cells*savedBits/8 + 2 }

// Restore reads what Save wrote. Its error is a *Refusal.
func Restore(data []byte) (*Game, error) {
	damaged := refuse(Damaged, 0, "the saved game is cut short or damaged")
	c, err := unseal(data, saveCheck, damaged)
	if err != nil {
		return nil, err
	}
	var setup Setup
	var state State
	var explodedPlusOne int
	setup.code(c)
	codec.Number(c, &state)
	if codeCells(c, &explodedPlusOne); c.Err != nil || state > Lost || setup.Check() != nil {
		return nil, damaged
	}
	if grid, _ := NewGrid(setup.Shape); len(c.Data) != packedSize(grid.Cells()) {
		return nil, damaged
	}
	g := blank(setup)
	mines := g.unpack(c.Data)
	if g.state, g.exploded = state, explodedPlusOne-1; !g.possible(mines) {
		return nil, damaged
	}
	if state == Laying {
		g.start(setup.First)
	} else if state.laid() {
		g.bury(mines)
	}
	g.state, g.changed = state, nil
	return g, nil
}

func (g *Game) unpack(bits []byte) (mines []bool) {
	mines = make([]bool, len(g.marks))
	for cell := range mines {
		at := cell * savedBits
		s := saved(binary.LittleEndian.Uint16(bits[at/8:]) >> (at % 8))
		mines[cell] = s&savedMine != 0
		switch s & savedFatally {
		case savedFlag:
			g.marks[cell] = flagged
			g.flags++
		case savedFatally:
			g.fatal = append(g.fatal, cell)
			fallthrough
		case savedOpen:
			g.marks[cell] = opened
			g.open++
		default:
		}
	}
	return mines
}

// possible reports whether a game that was read agrees with itself.
func (g *Game) possible(mines []bool) bool {
	count := 0
	for cell, mine := range mines {
		if mine {
			if count++; g.marks[cell] == opened {
				return false
			}
		}
	}
	if g.state == Lost {
		if g.exploded == None || g.exploded >= len(mines) || !mines[g.exploded] {
			return false
		}
	} else if g.exploded != None || len(g.fatal) > 0 {
		return false
	}
	if g.setup.Started != (g.state != Ready) {
		return false
	}
	if !g.state.laid() {
		return count == 0 && g.open == 0 && (g.state == Ready || g.setup.NoGuess)
	}
	return count == g.setup.Mines && g.marks[g.setup.First] == opened && (g.state == Lost || (g.state == Won) == (g.SafeLeft() == 0))
}
