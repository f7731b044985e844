package solver

import "slices"

// total is the counted parts taken together with the loose cells: those in no counted part.
type total struct {
	weighed bool
	loose   int
	odds    odds
	// The layouts number share × choose(loose, most), where the loose cells hold at most so many mines.
	share weight
	most  int
	// tree has a leaf for each part, and at each fork the product of its branches.
	// outside weighs the layouts of all else, for each count of mines in a branch.
	tree    []spread
	outside [][]weight
	arena   arena
}

func (s *system) layouts() weight {
	s.steps.Spend(2 * s.whole.most)
	return s.whole.share.times(choose(s.whole.loose, s.whole.most))
}

// weighPart gives each group its odds, from the weight of all else for each count of mines
// in the part. If the budget ends first, the part is no longer counted.
func (s *system) weighPart(p *part, outside []weight) {
	copy(s.nodes[p.end].of(s.after), outside)
	for _, index := range slices.Backward(p.order) {
		g := &s.groups[index]
		g.odds = odds{}
		ways := s.row(len(g.cells))
		for _, e := range s.edges[g.edges[0]:g.edges[1]] {
			before, onward := s.ends(e, s.before, s.after)
			after := s.nodes[e.from].of(s.after)
			var through weight
			for i, paths := range before {
				rest := onward[i].times(ways[e.mines])
				after[i], through = after[i].plus(rest), through.plus(paths.times(rest))
			}
			g.odds.add(through, int(e.mines), len(g.cells))
			if !s.afford(4 + 2*len(before)) {
				s.mark(p, false)
				return
			}
		}
	}
}

// weighApart weighs each counted part as if the board had no end, so that each further
// mine is less likely by one ratio. What is forced here needs no count of mines.
func (s *system) weighApart() {
	s.after, s.whole.arena, s.whole.weighed = zeroed(s.steps, s.after, len(s.before)), s.whole.arena[:0], false
	ratio := whole(max(s.mines, 1)).over(whole(max(s.unknown-s.mines, 1)))
	for i := range s.parts {
		if p := &s.parts[i]; p.counted {
			outside, power := s.whole.arena.take(len(s.nodes[p.end].of(s.before))), one
			for mines := range outside {
				outside[mines], power = power, power.times(ratio)
			}
			s.weighPart(p, outside)
		}
	}
}

// weighTogether weighs the counted parts and the loose cells under the count of mines,
// if the budget allows. Leaving a part's rules out only adds layouts, so whatever is
// forced here is forced, even if some part was not counted.
func (s *system) weighTogether() bool {
	t := &s.whole
	if t.weighed = s.multiply(); !t.weighed {
		return false
	}
	if s.weighLoose(); s.broken {
		return true
	}
	leaves := len(t.tree) / 2
	for i := 2; i < len(t.tree); i++ {
		sibling := t.tree[i^1].weights
		t.outside[i] = t.arena.take(len(t.tree[i].weights))
		for mines := range t.outside[i] {
			for more, ways := range sibling {
				t.outside[i][mines] = t.outside[i][mines].plus(ways.times(t.outside[i/2][mines+more]))
			}
			s.steps.Spend(len(sibling))
		}
	}
	s.after = zeroed(s.steps, s.after, len(s.before))
	for i := range s.parts {
		if p := &s.parts[i]; p.counted {
			s.weighPart(p, t.outside[leaves+i])
		}
	}
	return s.left() >= 0
}

// multiply fills the tree, unless the budget cannot pay for the way up it and back down.
func (s *system) multiply() bool {
	t := &s.whole
	leaves := max(len(s.parts), 1)
	t.tree, t.outside, t.arena = zeroed(s.steps, t.tree, 2*leaves), zeroed(s.steps, t.outside, 2*leaves), t.arena[:0]
	t.loose = s.unknown
	var span int64
	for i := range leaves {
		if i >= len(s.parts) || !s.parts[i].counted {
			t.tree[leaves+i].weights = []weight{one}
			continue
		}
		end := s.nodes[s.parts[i].end]
		t.tree[leaves+i] = spread{int(end.least), end.of(s.before)}
		span += int64(end.most - end.least)
		for _, g := range s.parts[i].order {
			t.loose -= len(s.groups[g].cells)
		}
	}
	if span*span*3/2 > s.left() {
		return false
	}
	for i := leaves - 1; i > 0; i-- {
		a, b := t.tree[2*i], t.tree[2*i+1]
		product := t.arena.take(len(a.weights) + len(b.weights) - 1)
		for j, left := range a.weights {
			for k, right := range b.weights {
				product[j+k] = product[j+k].plus(left.times(right))
			}
			s.steps.Spend(len(b.weights))
		}
		t.tree[i] = spread{a.least + b.least, product}
	}
	return true
}

// weighLoose puts the mines that the parts leave over into the loose cells.
func (s *system) weighLoose() {
	t := &s.whole
	root := t.tree[1]
	t.outside[1] = t.arena.take(len(root.weights))
	t.most, t.share, t.odds = min(s.mines-root.least, t.loose), weight{}, odds{}
	ways := one
	for i, inside := range root.weights {
		if rest := s.mines - root.least - i; rest >= 0 && rest <= t.loose {
			t.outside[1][i], t.share = ways, t.share.plus(inside.times(ways))
			t.odds.add(inside.times(ways), rest, t.loose)
			ways = ways.times(whole(rest)).over(whole(t.loose - rest + 1))
		}
	}
	s.steps.Spend(10 * len(root.weights))
	s.broken = t.share.none()
}
