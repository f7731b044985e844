package mines

import (
	"encoding/binary"

	"busbar/sim/internal/codec"
	"busbar/sim/mines/internal/effort"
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

// LongestSave is the most bytes that a saved game has.
const LongestSave = MaxCells*savedBits/8 + 128

// Save encodes the game for Restore, in three bits a cell. It holds the mines, and not only their seed.
func (g *Game) Save() []byte { return g.SaveMetered(nil) }

// SaveMetered is [Game.Save] under a meter. No move may end meanwhile.
func (g *Game) SaveMetered(meter Meter) []byte {
	shown, steps := g.shown, effort.Steps{Meter: meter}
	head := shown.setup.appendTo([]byte{version})
	head = binary.AppendUvarint(append(head, byte(shown.state)), uint64(shown.exploded+1))
	end := len(head) + packedSize(len(shown.marks))
	data := effort.Make[byte](&steps, end+saveCheck)[:end]
	bits := data[copy(data, head):]
	put := func(cell int, s saved) {
		at := cell * savedBits
		pair := uint16(s) << (at % 8)
		bits[at/8] |= byte(pair)
		bits[at/8+1] |= byte(pair >> 8)
	}
	steps.Pass(len(shown.marks), func(from, to int) {
		for cell := from; cell < to; cell++ {
			s := [...]saved{flagged: savedFlag, opened: savedOpen}[shown.marks[cell]]
			if shown.state.laid() && g.mines[cell] {
				s |= savedMine
			}
			put(cell, s)
		}
	})
	for _, cell := range shown.fatal {
		put(int(cell), savedFatally)
		steps.Spend(2)
	}
	return seal(data, saveCheck)
}

// packedSize leaves a byte to spare, so that any cell can be read from two.
func packedSize(cells int) int { return cells*savedBits/8 + 2 }

// Restore reads what Save wrote. Its error is a *Refusal.
func Restore(data []byte) (*Game, error) { return RestoreMetered(data, nil) }

// RestoreMetered is [Restore] under a meter.
func RestoreMetered(data []byte, meter Meter) (*Game, error) {
	damaged := refuse(Damaged, 0, "the saved game is cut short or damaged")
	if len(data) > LongestSave {
		return nil, damaged
	}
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
	g := blank(setup, meter)
	mines := g.unpack(c.Data)
	if g.state, g.exploded = state, explodedPlusOne-1; !g.possible(mines) {
		return nil, damaged
	}
	if state.laid() {
		g.bury(mines)
		g.countAll()
	} else if state == Laying { // release 1.0.0 could save a search, which comes to the same end
		g.start(setup.First)
		g.settle()
	}
	g.steps.Pass(len(g.marks), func(from, to int) { copy(g.shown.marks[from:to], g.marks[from:]) })
	g.changed = nil
	g.show()
	return g, nil
}

func (g *Game) unpack(bits []byte) (mines []bool) {
	mines = effort.Make[bool](&g.steps, len(g.marks))
	for cell := range mines {
		g.steps.Spend(1)
		at := cell * savedBits
		s := saved(binary.LittleEndian.Uint16(bits[at/8:]) >> (at % 8))
		mines[cell] = s&savedMine != 0
		switch s & savedFatally {
		case savedFlag:
			g.marks[cell] = flagged
			g.flags++
		case savedFatally:
			g.fatal = effort.Append(&g.steps, g.fatal, int32(cell))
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
		if g.steps.Spend(1); mine {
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
	return count == g.setup.Mines && g.marks[g.setup.First] == opened && (g.state == Lost || (g.state == Won) == (g.open == g.safe()))
}
