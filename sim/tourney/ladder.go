package tourney

import (
	"cmp"
	"slices"
	"sort"

	"busbar/sim/holdem"
)

// ladder is every entrant, best first: those in play by stack, and then those
// who are out, the latest first. It is the live standings and the final rankings alike.
type ladder []*player

func byStanding(a, b *player) int {
	switch {
	case a.stack != b.stack:
		return cmp.Compare(b.stack, a.stack)
	case a.outOrder != b.outOrder:
		return cmp.Compare(b.outOrder, a.outOrder)
	}
	return cmp.Compare(a.id, b.id)
}

func (l ladder) index(p *player) int {
	i, _ := slices.BinarySearchFunc(l, p, byStanding)
	return i
}

func (l *ladder) add(p *player) { *l = slices.Insert(*l, l.index(p), p) }

func (l *ladder) remove(p *player) {
	i := l.index(p)
	*l = slices.Delete(*l, i, i+1)
}

// move gives a player a new stack and order of going out, and shifts only those whom that passes.
func (l ladder) move(p *player, stack holdem.Chips, outOrder int) {
	from := l.index(p)
	p.stack, p.outOrder = stack, outOrder
	if to := l[:from].index(p); to < from {
		copy(l[to+1:], l[to:from])
		l[to] = p
		return
	}
	to := from + l[from+1:].index(p)
	copy(l[from:], l[from+1:to+1])
	l[to] = p
}

// rank counts from 1. Equal stacks share a rank, and those who are out do not.
func (l ladder) rank(p *player) int {
	if p.status == Out {
		return l.index(p) + 1
	}
	return sort.Search(len(l), func(i int) bool { return l[i].stack <= p.stack }) + 1
}
