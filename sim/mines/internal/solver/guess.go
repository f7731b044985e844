package solver

import (
	"cmp"
	"slices"

	"busbar/sim/mines/internal/grid"
)

// The look-ahead's settings, found by playing expert boards.
const (
	// daring is how much less safe than the safest a guess may be, as a share.
	daring = 0.1
	// progress is the worth of a guess that leads to a safe cell, where one that leads to a guess is worth that one's safety.
	progress = 1.05
	// fallback is the part that the second safest cell has in the safety of the next move.
	fallback = 0.2
	// looseTried is how many cells that touch no number are tried.
	looseTried = 6
)

// candidate is a cell that might be guessed.
type candidate struct {
	cell   int
	safety float64
	// strangers counts the neighbours that no number touches.
	strangers int
}

// lookAhead picks the guess most likely to survive both itself and the move after.
func (p *Player) lookAhead() int {
	best, most, layouts := none, 0.0, p.layouts()
	for _, c := range p.candidates() {
		if score := p.score(c, layouts, most); score > most {
			best, most = c.cell, score
		}
	}
	return best
}

// candidates lists the guesses that are worth a look, the safest first.
func (p *Player) candidates() []candidate {
	chance := p.chances()
	strangers := grid.Around(p.grid, func(cell int) bool { return p.facts[cell] == unknown && p.groupOf[cell] == 0 }, p.steps)
	var list, loose []candidate
	for cell, known := range p.facts {
		if known != unknown {
			continue
		}
		c := candidate{cell, 1 - chance(cell), int(strangers[cell])}
		if p.groupOf[cell] != 0 {
			list = append(list, c)
			continue
		}
		at := len(loose)
		for at > 0 && loose[at-1].strangers > c.strangers {
			at--
		}
		if at < looseTried {
			loose = slices.Insert(loose[:min(len(loose), looseTried-1)], at, c)
		}
	}
	list = append(list, loose...)
	slices.SortStableFunc(list, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.safety, a.safety), cmp.Compare(a.strangers, b.strangers))
	})
	least := list[0].safety * (1 - daring)
	return slices.DeleteFunc(list, func(c candidate) bool { return c.safety < least })
}

// score weighs the next move after each number that a cell might show. It gives 0 for a
// cell that cannot beat a rival's score, and for a dead one, which can show only one number.
func (p *Player) score(c candidate, layouts weight, rival float64) (score float64) {
	if c.safety*progress <= rival {
		return 0
	}
	room := p.count(c.cell, unknown)
	p.suppose(c.cell, safe)
	defer p.retract(c.cell)
	p.need[c.cell], p.room[c.cell] = 0, int16(room)
	s := p.spare()
	if room == 0 || !s.build(append(p.numbers, c.cell)) || !s.divide() {
		return 0
	}
	outcomes, unseen := 0, c.safety
	for need := 0; need <= min(room, p.mines) && unseen > 1e-9; need++ {
		s.rules[len(s.rules)-1].need, s.broken = need, false
		if counted := s.countParts(s.mines) && s.weighTogether(); s.broken {
			continue
		} else if !counted {
			return 0
		}
		share := s.layouts().over(layouts).float()
		outcomes, unseen = outcomes+1, unseen-share
		if score += float64(share * s.prospect()); score+float64(unseen*progress) <= rival {
			return 0
		}
	}
	if outcomes == 1 {
		return 0
	}
	return score
}

// prospect is the worth of a weighed position: the safety of its next move, and more if that is certain.
func (s *system) prospect() float64 {
	var best, second float64
	sure := s.unknown == s.mines // the game is won
	consider := func(o odds, cells int) {
		sure = sure || o.forced() == safe
		for range min(cells, 2) {
			safety := 1 - o.chance()
			best, second = max(best, safety), max(second, min(best, safety))
		}
	}
	consider(s.whole.odds, s.whole.loose)
	for i := range s.groups {
		consider(s.groups[i].odds, len(s.groups[i].cells))
	}
	if sure {
		return progress
	}
	return float64(best*(1-fallback)) + float64(second*fallback)
}
