package solver

import "slices"

// coinToss finds a guess that no later number can help with, or none. It is as well made
// now, when what it shows may spare another guess.
func (p *Player) coinToss() int {
	for _, r := range p.rules {
		if r.need != 1 {
			continue
		}
		if r.room == 2 {
			first := p.groups[r.groups[0]].cells[0]
			if heads, tails := p.chain(first); p.alike(heads, tails) {
				return first
			}
		}
		// Two like cells with at most one mine are either safe or a toss.
		for _, g := range r.groups {
			if cells := p.groups[g].cells; len(cells) == 2 && p.alike(cells[:1], cells[1:]) {
				return cells[0]
			}
		}
	}
	return none
}

// longestChain is the most cells that are followed from one.
const longestChain = 8

// chain follows numbers that have one mine in two cells, and lists the cells that are as the first is, and those that are not.
func (p *Player) chain(first int) (heads, tails []int) {
	sides := [2][]int{{first}}
	type link struct{ cell, side int }
	for queue := []link{{first, 0}}; len(queue) > 0 && len(sides[0])+len(sides[1]) < longestChain; queue = queue[1:] {
		at := queue[0]
		for _, index := range p.groups[p.groupOf[at.cell]-1].rules {
			r := &p.rules[index]
			if r.need != 1 || r.room != 2 {
				continue
			}
			for _, g := range r.groups {
				for _, cell := range p.groups[g].cells {
					if other := 1 - at.side; cell != at.cell && !slices.Contains(sides[other], cell) {
						sides[other], queue = append(sides[other], cell), append(queue, link{cell, other})
					}
				}
			}
		}
	}
	return sides[0], sides[1]
}

// alike reports whether mines in one set of cells would look the same as mines in another,
// to the count of mines and from every other cell that could be opened.
func (p *Player) alike(heads, tails []int) bool {
	witnesses := func(cells []int) (list []int) {
		for _, cell := range cells {
			for _, near := range p.around(cell) {
				if p.facts[near] != mine && !slices.Contains(heads, near) && !slices.Contains(tails, near) {
					list = append(list, near)
				}
			}
		}
		slices.Sort(list)
		return list
	}
	return len(heads) == len(tails) && p.left() >= 0 && slices.Equal(witnesses(heads), witnesses(tails))
}
