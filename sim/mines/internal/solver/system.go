package solver

import "busbar/sim/mines/internal/effort"

// rule is a number: need mines lie among its groups, which have room cells in all.
type rule struct {
	number, need, room int
	groups             []int
	// While a part is counted, the rule has so many groups and cells to come, and a slot in each state.
	groupsLeft, cellsLeft, slot int
}

// group is the unknown cells that touch just the same numbers, and so are alike.
type group struct {
	cells, rules []int
	odds         odds
	// counted is false in a part that was too hard, whose cells count as loose.
	counted bool
	// edges is the group's range of the graph's edges.
	edges  [2]int
	placed bool
}

// system is some numbers of a position as equations. It is built again and again
// while looking ahead, so it keeps its memory.
type system struct {
	*position
	rules  []rule
	groups []group
	// cells lists those that the rules touch, and groupOf has one more than the group of each, or 0.
	cells   []int
	groupOf []int32
	splits  []split
	// broken says that no layout meets the rules.
	broken bool

	parts []part
	order []int
	graph
	whole total
}

// split is a set of cells that has been parted from another by a rule.
type split struct {
	parent, rule int32
	// child is the set last parted from this one, and group is one more than the group that it became.
	child, group int32
}

func newSystem(p *position) *system {
	return &system{position: p, groupOf: effort.Make[int32](p.steps, len(p.facts))}
}

// extend lengthens a list by an item that may hold old memory.
func extend[T any](steps *effort.Steps, list *[]T) *T {
	*list = effort.Grow(steps, *list, 1)[:len(*list)+1]
	return &(*list)[len(*list)-1]
}

// build makes a rule of each number, and reports whether the budget held.
func (s *system) build(numbers []int) bool {
	s.empty()
	s.splits = append(s.splits[:0], split{rule: -1})
	for _, number := range numbers {
		if s.broken = s.broken || s.isBroken(number); s.room[number] > 0 {
			s.addRule(number)
		}
		if s.left() < 0 {
			s.empty()
			return false
		}
	}
	for _, cell := range s.cells {
		set := s.groupOf[cell]
		if s.splits[set].group == 0 {
			s.addGroup(set)
		}
		s.groupOf[cell] = s.splits[set].group
		g := &s.groups[s.groupOf[cell]-1]
		g.cells = append(g.cells, cell)
		s.steps.Spend(1)
	}
	return true
}

func (s *system) empty() {
	for _, cell := range s.cells {
		s.groupOf[cell] = 0
		s.steps.Spend(1)
	}
	s.rules, s.groups, s.cells, s.parts = s.rules[:0], s.groups[:0], s.cells[:0], s.parts[:0]
	s.broken, s.whole.weighed = false, false
}

// addRule parts the cells of a number from those that were like them until now.
func (s *system) addRule(number int) {
	index := int32(len(s.rules))
	r := extend(s.steps, &s.rules)
	*r = rule{number: number, need: int(s.need[number]), room: int(s.room[number]), groups: r.groups[:0]}
	for _, cell := range s.around(number) {
		if s.facts[cell] != unknown {
			continue
		}
		set := s.groupOf[cell]
		if set == 0 {
			s.cells = effort.Append(s.steps, s.cells, cell)
		}
		if s.splits[s.splits[set].child].rule != index {
			s.splits[set].child = int32(len(s.splits))
			s.splits = effort.Append(s.steps, s.splits, split{parent: set, rule: index})
		}
		s.groupOf[cell] = s.splits[set].child
	}
	s.steps.Spend(2 * r.room)
}

func (s *system) addGroup(set int32) {
	index := len(s.groups)
	g := extend(s.steps, &s.groups)
	*g = group{cells: g.cells[:0], rules: g.rules[:0]}
	for s.splits[set].group = int32(index + 1); set != 0; set = s.splits[set].parent {
		r := int(s.splits[set].rule)
		g.rules, s.rules[r].groups = append(g.rules, r), append(s.rules[r].groups, index)
	}
	s.steps.Spend(8 + 4*len(g.rules))
}

// pairs finds each two rules in which the first needs so many more mines than the second
// that its own cells are all mines, and the second's own are all safe. Nothing else
// follows from two numbers that does not follow from one.
func (s *system) pairs(found func(groups []int, is fact, a, b *rule)) {
	shared := effort.Make[int](s.steps, len(s.rules))
	var met []int
	for i := range s.rules {
		a := &s.rules[i]
		met = met[:0]
		for _, g := range a.groups {
			for _, j := range s.groups[g].rules {
				if shared[j] == 0 {
					met = append(met, j)
				}
				shared[j] += len(s.groups[g].cells)
			}
			if !s.afford(len(s.groups[g].rules) + 1) {
				return
			}
		}
		for _, j := range met {
			b := &s.rules[j]
			if a.need-b.need == a.room-shared[j] && a.room+b.room > 2*shared[j] && s.afford(a.room+b.room) {
				found(without(b.groups, a.groups), safe, a, b)
				found(without(a.groups, b.groups), mine, a, b)
			}
			shared[j] = 0
		}
	}
}

// without lists what is in one ordered list and not in another.
func without(list, other []int) (rest []int) {
	for _, item := range list {
		for len(other) > 0 && other[0] < item {
			other = other[1:]
		}
		if len(other) == 0 || other[0] != item {
			rest = append(rest, item)
		}
	}
	return rest
}
