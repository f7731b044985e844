package solver

import (
	"cmp"
	"slices"
)

// The endgame is searched when at most so many layouts of so many cells are left.
const (
	endgameLayouts = 1000
	endgameCells   = 128
)

// boom stands for the number of a cell that is a mine.
const boom = -1

// ending is a search of every way to play out a few layouts.
type ending struct {
	*position
	cells []int
	// shows has, for each of the cells, its number in each layout, less the mines already known.
	shows [][]int16
	// known has the wins of sets of layouts, by a hash of the set.
	known map[uint64]int
}

// endgame finds the guess that wins the most layouts under perfect play, or none.
func (p *Player) endgame() int {
	if p.unknown > endgameCells || p.layouts().float() > endgameLayouts {
		return none
	}
	e := ending{position: p.position, shows: make([][]int16, p.unknown), known: map[uint64]int{}}
	for _, g := range p.order {
		e.cells = append(e.cells, p.groups[g].cells...)
	}
	for cell, known := range p.facts {
		if known == unknown && p.groupOf[cell] == 0 {
			e.cells = append(e.cells, cell)
		}
	}
	best := none
	p.within(p.left()*3/4, func() { best = e.solve() })
	return best
}

func (e *ending) solve() int {
	if e.list(0); e.left() < 0 {
		return none
	}
	_, best := e.search(counting(len(e.shows[0])), counting(len(e.cells)))
	if best == none || e.left() < 0 {
		return none
	}
	return e.cells[best]
}

func counting(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

// list records every layout of the cells from one on.
func (e *ending) list(from int) {
	if from == len(e.cells) {
		for i, cell := range e.cells {
			number := boom
			if e.facts[cell] == safe {
				number = e.count(cell, mine)
			}
			e.shows[i] = append(e.shows[i], int16(number))
		}
		return
	}
	for _, is := range [...]fact{safe, mine} {
		if e.suppose(e.cells[from], is) && e.left() >= 0 {
			e.list(from + 1)
		}
		e.retract(e.cells[from])
	}
}

// wins is how many of some layouts perfect play wins, where only some cells may tell them apart.
func (e *ending) wins(layouts, cells []int) int {
	if len(layouts) == 1 {
		return 1
	}
	var hash uint64
	for _, layout := range layouts {
		hash = (hash ^ hash>>29 + uint64(layout) + 1) * 0x9e3779b97f4a7c15
	}
	wins, ok := e.known[hash]
	if !ok && e.afford(len(layouts)*len(cells)/2+40) {
		wins, _ = e.search(layouts, cells)
		e.known[hash] = wins
	}
	return wins
}

// search tries the living cells, those that can show more than one number. With none, one layout is won.
func (e *ending) search(layouts, cells []int) (most, best int) {
	living, survives := make([]int, 0, len(cells)), [endgameCells]int32{}
	for _, cell := range cells {
		lives, safeIn := e.survey(layouts, cell)
		if lives && safeIn == len(layouts) {
			return e.open(layouts, cell, cells, safeIn, 0), cell
		}
		if survives[cell] = int32(safeIn); lives {
			living = append(living, cell)
		}
	}
	slices.SortStableFunc(living, func(a, b int) int { return cmp.Compare(survives[b], survives[a]) })
	most, best = 1, none
	for _, cell := range living {
		if wins := e.open(layouts, cell, living, int(survives[cell]), most); wins > most {
			most, best = wins, cell
		}
	}
	return most, best
}

func (e *ending) survey(layouts []int, cell int) (lives bool, safeIn int) {
	seen, shows := int16(boom), e.shows[cell]
	for _, layout := range layouts {
		if number := shows[layout]; number != boom {
			lives = lives || seen != boom && seen != number
			seen, safeIn = number, safeIn+1
		}
	}
	return lives, safeIn
}

// open counts the wins after opening a cell that is safe in so many layouts. It gives up once they cannot beat a rival's.
func (e *ending) open(layouts []int, cell int, cells []int, safeIn, rival int) int {
	if safeIn <= rival {
		return 0
	}
	shows, rest := e.shows[cell], slices.Clone(layouts)
	same, hope := make([]int, 0, len(layouts)), safeIn
	for len(rest) > 0 && hope > rival {
		e.steps.Spend(len(rest) + 10)
		number, others := shows[rest[0]], rest[:0]
		same = same[:0]
		for _, layout := range rest {
			if shows[layout] == number {
				same = append(same, layout)
			} else {
				others = append(others, layout)
			}
		}
		if rest = others; number != boom {
			hope -= len(same) - e.wins(same, cells)
		}
	}
	return hope
}
