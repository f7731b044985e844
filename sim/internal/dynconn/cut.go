package dynconn

// Each of these adds only a constant to an edit, so the amortised bound stands.
const (
	// nearby is how many vertices round a cut are searched for a replacement first.
	nearby = 32
	// freeLooks is how often a search of one level may look in vain and raise nothing.
	freeLooks = 64
	// mostLowered is how many far spares of one level may give way to a near one.
	mostLowered = 64
)

// cut removes a tree link, and mends the tree if any spare can.
func (g *Graph[T, P]) cut(id linkID) {
	g.Spend(2)
	l, ground := g.links.at[id], g.levels[0]
	whole := g.Component(l.A)
	g.forget(id)
	for _, f := range g.levels[:l.level+1] {
		f.cut(id)
	}
	near := g.nearReplacement(l.Link)
	for level := int(l.level); level >= 0; level-- {
		if spare := g.replacement(l.Link, uint8(level), near); spare != noLink {
			g.adopt(spare, uint8(level))
			g.name(ground.tree(l.A), whole)
			return
		}
	}
	small, large := ground.bySize(l.A, l.B)
	g.name(large, whole)
	g.found(small)
}

// nearReplacement searches outwards from a cut, ring by ring through the smaller
// half, and returns the shortest spare that crosses from the first ring to have one.
func (g *Graph[T, P]) nearReplacement(cut Link) linkID {
	ground := g.levels[0]
	half, _ := ground.bySize(cut.A, cut.B)
	start := cut.A
	if ground.tree(start) != half {
		start = cut.B
	}
	g.searches++
	g.vertices.at[start].seenBy = g.searches
	g.queue = append(g.queue[:0], start)
	best := noLink
	for next := 0; best == noLink && next < min(len(g.queue), nearby); {
		for ringEnd := min(len(g.queue), nearby); next < ringEnd; next++ {
			best = g.spread(g.queue[next], half, best)
		}
	}
	return best
}

// spread queues v's unseen neighbours within a half, and returns the shortest
// of best and v's links out of it.
func (g *Graph[T, P]) spread(v Vertex, half stopID, best linkID) linkID {
	for _, id := range g.vertices.at[v].links {
		l := &g.links.at[id]
		switch other := l.across(v); {
		case g.vertices.at[other].seenBy == g.searches:
		case l.inTree || g.levels[0].tree(other) == half:
			g.vertices.at[other].seenBy = g.searches
			g.queue = append(g.queue, other)
		case best == noLink || l.Length < g.links.at[best].Length:
			best = id
		}
	}
	return best
}

// replacement returns a spare that joins the halves of a cut at one level, or
// noLink once no spare of that level crosses. If near crosses only at a lower
// level, the spares that cross here are lowered to meet it.
func (g *Graph[T, P]) replacement(cut Link, level uint8, near linkID) linkID {
	f := g.levels[level]
	small, large := f.bySize(cut.A, cut.B)
	mayLower := 0
	if near != noLink {
		if a, b := f.bySize(g.links.at[near].A, g.links.at[near].B); a == small && b == large || a == large && b == small {
			return near
		}
		mayLower = mostLowered
	}
	found := noLink
	g.inVain = g.inVain[:0]
	f.eachMarked(small, hasSpare, func(v int32) bool {
		g.Spend(1)
		for _, id := range g.vertices.at[v].links {
			switch l := &g.links.at[id]; {
			case !l.isSpareOf(level):
			case f.tree(l.across(Vertex(v))) == small:
				g.inVain = append(g.inVain, id)
			case mayLower > 0:
				mayLower--
				g.moveSpare(id, level-1)
			default:
				found = id
				return false
			}
		}
		return true
	})
	if len(g.inVain) > freeLooks {
		g.raise(small, level, g.inVain)
	}
	return found
}

// raise pays for a search. The tree that was searched goes up a level, and with
// it the spares that proved to lie inside it.
func (g *Graph[T, P]) raise(tree stopID, level uint8, spares []linkID) {
	f, above := g.levels[level], g.level(level+1)
	f.eachMarked(tree, levelLink, func(of int32) bool {
		g.Spend(1)
		id := linkID(of)
		f.setMark(f.arcs[id][0], levelLink, false)
		g.links.at[id].level++
		above.link(id, g.links.at[id].Link, true)
		return true
	})
	for _, id := range spares {
		g.Spend(1)
		g.moveSpare(id, level+1)
	}
}

func (g *Graph[T, P]) moveSpare(id linkID, level uint8) {
	l := &g.links.at[id]
	if was := l.level; was != level {
		l.level = level
		g.markSpares(l.Link, was)
		g.markSpares(l.Link, level)
	}
}
