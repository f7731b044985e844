package solver

import (
	"cmp"
	"slices"

	"busbar/sim/mines/internal/effort"
)

// part is groups that are linked by rules, and so share nothing with the rest but the count of mines.
type part struct {
	// order lists the groups as they are to be counted, with at most width rules begun and not ended.
	order []int
	width int
	// The counted part runs from one node of the graph to another.
	counted    bool
	start, end int
}

const noSlot = -1

// divide finds the parts, smallest first, and reports whether the budget held.
func (s *system) divide() bool {
	s.parts, s.order = s.parts[:0], effort.Grow(s.steps, s.order[:0], len(s.groups))
	for i := range s.rules {
		r := &s.rules[i]
		r.groupsLeft, r.slot = len(r.groups), noSlot
		s.steps.Spend(1)
	}
	for i := range s.rules {
		if s.rules[i].groupsLeft > 0 && !s.arrange(i) {
			s.parts = s.parts[:0]
			return false
		}
	}
	slices.SortStableFunc(s.parts, func(a, b part) int {
		s.steps.Spend(4)
		return cmp.Compare(len(a.order), len(b.order))
	})
	return true
}

// arrange orders the part that has a rule in it. Counting costs more for each rule
// that is begun and not ended, so it always goes on with the one nearest its end.
func (s *system) arrange(first int) bool {
	from := len(s.order)
	slots := make([]int, 0, 16) // the rule that last had each
	for next := first; next >= 0; next = s.nearestEnd(slots) {
		for _, index := range s.rules[next].groups {
			g := &s.groups[index]
			if g.placed {
				continue
			}
			g.placed, s.order = true, append(s.order, index)
			for _, r := range g.rules {
				if s.rules[r].slot == noSlot {
					slots = s.seat(slots, r)
				}
			}
			for _, r := range g.rules {
				s.rules[r].groupsLeft--
			}
			if !s.afford(2*len(g.rules) + len(slots)) {
				return false
			}
		}
	}
	s.parts = effort.Append(s.steps, s.parts, part{order: s.order[from:], width: len(slots)})
	return true
}

func (s *system) seat(slots []int, r int) []int {
	slot := slices.IndexFunc(slots, func(holder int) bool { return s.rules[holder].groupsLeft == 0 })
	if slot < 0 {
		slot, slots = len(slots), append(slots, r)
	}
	s.steps.Spend(slot)
	s.rules[r].slot, slots[slot] = slot, r
	return slots
}

func (s *system) nearestEnd(slots []int) int {
	nearest := -1
	for _, r := range slots {
		if left := s.rules[r].groupsLeft; left > 0 && (nearest < 0 || left < s.rules[nearest].groupsLeft) {
			nearest = r
		}
	}
	return nearest
}
