package solver

import (
	"slices"

	"busbar/sim/mines/internal/effort"
	"busbar/sim/mines/internal/grid"
)

// fact is what is known of a cell.
type fact uint8

const (
	unknown fact = iota
	mine
	safe // and still closed
	shown
)

// position is what has been seen of a board, and what has been proven.
type position struct {
	grid  *grid.Grid
	steps *effort.Steps
	// limit is the count of steps at which work must end.
	limit int64

	facts []fact
	// A shown cell has room unknown neighbours, and need of them are mines.
	need, room []int16
	// mines of the unknown cells are mines.
	mines, unknown int
	// numbers holds every shown cell that may have unknown neighbours, and ripe those that may settle them alone.
	numbers, ripe []int
	// proven lists the closed cells that are settled, in order of proof.
	proven     []int
	neighbours []int
}

// read takes in the numbers of a view, in time linear in its cells.
func read(view View, steps *effort.Steps) *position {
	p := &position{grid: view.Grid, steps: steps, mines: view.Mines}
	p.facts, p.need = effort.Make[fact](steps, len(view.Cells)), effort.Clone(steps, view.Cells)
	p.room = grid.Around(view.Grid, func(cell int) bool { return view.Cells[cell] < 0 }, steps)
	for cell, number := range view.Cells {
		if steps.Spend(1); number < 0 {
			p.unknown++
		} else {
			p.enlist(cell)
		}
	}
	return p
}

// around lists a cell's neighbours, until it is next called.
func (p *position) around(cell int) []int {
	p.neighbours = p.grid.AppendNeighbours(p.neighbours[:0], cell)
	p.steps.Spend(len(p.neighbours) + 4)
	return p.neighbours
}

// count counts the neighbours of a cell of which a fact is known.
func (p *position) count(cell int, known fact) (count int) {
	for _, near := range p.around(cell) {
		if p.facts[near] == known {
			count++
		}
	}
	return count
}

func (p *position) isRipe(number int) bool {
	return p.room[number] > 0 && (p.need[number] == 0 || p.need[number] == p.room[number])
}

func (p *position) isBroken(number int) bool {
	return p.need[number] < 0 || p.need[number] > p.room[number]
}

func (p *position) isDone(number int) bool { return p.room[number] == 0 && p.need[number] == 0 }

func (p *position) enlist(number int) {
	if p.facts[number] = shown; !p.isDone(number) {
		p.numbers = effort.Append(p.steps, p.numbers, number)
	}
	if p.isRipe(number) {
		p.ripe = effort.Append(p.steps, p.ripe, number)
	}
}

// see takes in the number of a cell that has been opened.
func (p *position) see(cell, number int) {
	if p.facts[cell] == unknown {
		p.prove(cell, safe)
	}
	p.need[cell], p.room[cell] = int16(number-p.count(cell, mine)), int16(p.count(cell, unknown))
	p.enlist(cell)
}

// shift moves a cell out of the unknown, or with by = -1 back into it, and reports
// whether the numbers around it can still be met.
func (p *position) shift(cell int, is fact, by int16) (possible bool) {
	var mines int16
	if is == mine {
		mines = by
	}
	p.unknown, p.mines = p.unknown-int(by), p.mines-int(mines)
	possible = p.mines >= 0 && p.mines <= p.unknown
	for _, near := range p.around(cell) {
		if p.facts[near] == shown {
			p.room[near] -= by
			p.need[near] -= mines
			possible = possible && !p.isBroken(near)
		}
	}
	return possible
}

// suppose takes an unknown cell to be safe or a mine, until retract.
func (p *position) suppose(cell int, is fact) (possible bool) {
	p.facts[cell] = is
	return p.shift(cell, is, 1)
}

func (p *position) retract(cell int) {
	p.shift(cell, p.facts[cell], -1)
	p.facts[cell] = unknown
}

// prove settles an unknown cell for good.
func (p *position) prove(cell int, is fact) {
	p.suppose(cell, is)
	p.proven = effort.Append(p.steps, p.proven, cell)
	for _, near := range p.neighbours {
		if p.facts[near] == shown && p.isRipe(near) {
			p.ripe = effort.Append(p.steps, p.ripe, near)
		}
	}
}

// proveAll settles those of some cells that are unknown, while the budget lasts.
func (p *position) proveAll(cells []int, is fact) {
	for _, cell := range cells {
		if p.facts[cell] == unknown && p.left() >= 0 {
			p.prove(cell, is)
		}
	}
}

// harvest proves all that follows from one number at a time.
func (p *position) harvest() {
	var cells []int
	for len(p.ripe) > 0 && p.afford(1) {
		number := p.ripe[len(p.ripe)-1]
		if !p.isRipe(number) {
			p.ripe = p.ripe[:len(p.ripe)-1]
			continue
		}
		cells = append(cells[:0], p.around(number)...)
		p.proveAll(cells, p.verdict(number))
	}
}

// verdict is what the unknown neighbours of a ripe number are.
func (p *position) verdict(number int) fact {
	if p.need[number] == 0 {
		return safe
	}
	return mine
}

// frontier lists the numbers that have unknown neighbours.
func (p *position) frontier() []int {
	p.numbers = slices.DeleteFunc(p.numbers, func(number int) bool {
		p.steps.Spend(1)
		return p.isDone(number)
	})
	return p.numbers
}

// nearest lists up to so many numbers that are linked to a cell by unknown cells, nearest first.
func (p *position) nearest(cell, most int) (numbers []int) {
	queue, met := []int{cell}, map[int]bool{cell: true}
	for i := 0; i < len(queue) && p.afford(20); i++ {
		next := shown
		if p.facts[queue[i]] == shown {
			if numbers, next = append(numbers, queue[i]), unknown; len(numbers) == most {
				break
			}
		}
		for _, near := range p.around(queue[i]) {
			if p.facts[near] == next && !met[near] {
				queue, met[near] = append(queue, near), true
				p.steps.Spend(10)
			}
		}
	}
	return numbers
}
