package solver

import "busbar/sim/mines/internal/effort"

// Player plays one board. It is told each number as its cell opens, and keeps what it has proven.
type Player struct {
	reasoner
	budget int
}

// NewPlayer starts from a game's view. Finding a safe cell may take a budget of steps,
// and a few more for each cell of the board, and choosing a guess as many again.
func NewPlayer(view View, budget int, steps *effort.Steps) *Player {
	return &Player{reasoner: reasoner{system: newSystem(read(view, steps))}, budget: budget + 16*len(view.Cells)}
}

// See tells the player the number of a cell that has opened.
func (p *Player) See(cell, number int) {
	if p.facts[cell] != shown {
		p.see(cell, number)
	}
}

// Safe is a closed cell that is proven safe, or grid.None. Only integers decide it.
func (p *Player) Safe() int {
	if !p.hasSafe() {
		p.allow(p.budget)
		if p.deduce((*reasoner).hasSafe); !p.hasSafe() {
			return none
		}
	}
	return p.proven[p.taken]
}

// Shown reports whether the player has seen a cell's number.
func (p *Player) Shown(cell int) bool { return p.facts[cell] == shown }

// Unsure reports whether a cell is closed, and not proven either way.
func (p *Player) Unsure(cell int) bool { return p.facts[cell] == unknown }

// Move is a safe cell, or else the guess that seems likeliest to win.
func (p *Player) Move() int {
	if p.unknown == len(p.facts) {
		return 0 // the first cell is safe, and a corner is the likeliest zero
	}
	if cell := p.Safe(); cell != none {
		return cell
	}
	if p.allow(p.budget); p.exact {
		for _, choose := range []func() int{p.coinToss, p.endgame, p.lookAhead} {
			if cell := choose(); cell != none {
				return cell
			}
		}
	}
	cell, _ := p.safest()
	return cell
}
