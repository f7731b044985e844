package mines

import "busbar/sim/mines/internal/effort"

// MoveKind is a thing that a player can do.
type MoveKind uint8

// The kinds of move.
const (
	// Open opens a closed cell that has no flag. On a number whose flags are complete,
	// it opens the other neighbours. Anywhere else it does nothing.
	Open MoveKind = iota
	// Flag puts a flag on a closed cell, or takes it off. On a number whose closed
	// neighbours must all be mines, it flags them all.
	Flag
	// AutoOn makes every chord that is waiting, now and after each move. Like any
	// chord it trusts the flags, so a wrong one can lose the game.
	AutoOn
	AutoOff
)

// Move is one turn. The switches of auto mode ignore its Cell.
type Move struct {
	Kind MoveKind
	Cell int
}

// Open makes that move at once.
func (g *Game) Open(cell int) { g.Make(Move{Open, cell}, nil) }

// Flag makes that move at once.
func (g *Game) Flag(cell int) { g.Make(Move{Flag, cell}, nil) }

// SetAuto switches auto mode at once.
func (g *Game) SetAuto(on bool) { g.Make(SwitchAuto(on), nil) }

// SwitchAuto is the move that switches auto mode on or off.
func SwitchAuto(on bool) Move {
	if on {
		return Move{Kind: AutoOn}
	}
	return Move{Kind: AutoOff}
}

// Make makes a move, which shows only when it returns. One that its meter abandons is never made.
// Only one may be under way at a time.
func (g *Game) Make(move Move, meter Meter) {
	g.TakeBack(meter)
	g.moving = true
	switch {
	case move.Kind == AutoOn || move.Kind == AutoOff:
		if g.setup.Auto = move.Kind == AutoOn; g.setup.Auto && g.state == Playing {
			g.chordAll()
		}
	case move.Cell < 0 || move.Cell >= len(g.marks) || g.state.Over():
	case move.Kind == Open:
		g.openAt(move.Cell)
	case move.Kind == Flag:
		g.flagAt(move.Cell)
	}
	g.settle()
	g.show()
}

func (g *Game) openAt(cell int) {
	switch {
	case g.marks[cell] == flagged:
	case !g.state.laid():
		g.start(cell)
	case g.marks[cell] == opened:
		g.openAround(cell)
	default:
		g.dig(cell)
	}
}

func (g *Game) flagAt(cell int) {
	switch g.marks[cell] {
	case opened:
		g.flagAround(cell)
	case flagged:
		g.set(cell, untouched)
	case untouched:
		g.set(cell, flagged)
	}
}

// show ends a move. It is never paused once it has changed anything, so a move is seen whole or not at all.
func (g *Game) show() {
	const mostOneByOne = 4096
	marks := g.shown.marks
	if len(g.changed) > mostOneByOne {
		marks = effort.Clone(&g.steps, g.marks)
	} else {
		for _, cell := range g.changed {
			marks[cell] = g.marks[cell]
		}
	}
	g.shown, g.moving = g.standing, false
	g.shown.marks = marks
}

// TakeBack clears away what is left of a move that was abandoned, if there is one. The next move would do so too.
func (g *Game) TakeBack(meter Meter) {
	g.steps, g.changed = effort.Steps{Meter: meter}, g.changed[:0]
	if !g.moving {
		return
	}
	marks := g.marks
	g.standing = g.shown
	g.marks = marks
	g.steps.Pass(len(marks), func(from, to int) { copy(marks[from:to], g.shown.marks[from:]) })
	if g.state.laid() {
		g.steps.Pass(len(marks), func(from, to int) { clear(g.swept[from:to]) })
		g.countAll()
	}
	g.moving = false
}

func (g *Game) set(cell int, to mark) {
	if g.marks[cell] == flagged {
		g.flags--
	}
	switch to {
	case flagged:
		g.flags++
	case opened:
		g.open++
	case untouched:
	}
	g.marks[cell] = to
	g.note(cell)
}

func (g *Game) note(cell int) { g.changed = effort.Append(&g.steps, g.changed, int32(cell)) }

func (g *Game) dig(cell int) {
	if g.mines[cell] {
		g.explode(cell)
	} else if g.set(cell, opened); g.numbers[cell] == 0 {
		g.flood(cell)
	}
}

func (g *Game) explode(mine int) {
	g.state, g.exploded = Lost, mine
	for _, earlier := range g.changed {
		if g.steps.Spend(2); g.marks[earlier] == opened {
			g.fatal = effort.Append(&g.steps, g.fatal, earlier)
		}
	}
	g.note(mine)
}

// marked counts the cells of a list that have a mark.
func (g *Game) marked(cells []int, with mark) (count int16) {
	for _, cell := range cells {
		if g.marks[cell] == with {
			count++
		}
	}
	return count
}

func (g *Game) openAround(number int) {
	cells := g.around(number)
	if g.marked(cells, flagged) != g.numbers[number] {
		return
	}
	for _, cell := range cells {
		if g.marks[cell] == untouched && g.state == Playing {
			g.dig(cell)
		}
	}
}

func (g *Game) flagAround(number int) {
	cells := g.around(number)
	if int16(len(cells))-g.marked(cells, opened) != g.numbers[number] {
		return
	}
	for _, cell := range cells {
		if g.marks[cell] == untouched {
			g.set(cell, flagged)
		}
	}
}
