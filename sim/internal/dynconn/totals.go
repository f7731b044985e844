package dynconn

// Total is what a Graph sums over each component. The zero T is the sum of nothing.
type Total[T any] interface {
	*T
	// Add takes a part into the total.
	Add(part *T)
	// HandDown passes to one of the parts that were added whatever has been
	// done to the total since. It lets a whole component change in one step.
	HandDown(part *T)
}

// Value returns v's own value, to read or to change before the graph is next
// used. Only the totals on one path, from v to its root, are added up again.
func (g *Graph[T, P]) Value(v Vertex) *T {
	ground := g.levels[0]
	ground.open(ground.seat(v))
	return g.values.at(v)
}

// Total returns the sum of a component's values, valid until the graph is next
// used. With no edit since the last call, it takes constant time.
func (g *Graph[T, P]) Total(c Component) *T {
	root := g.roots.at[c]
	if !g.levels[0].stops.at[root].summed {
		g.totals.extend(len(g.levels[0].stops.at))
		g.sum(root)
	}
	return g.totals.at(root)
}

// Descend shows visit a component's total, and then the parts of each total for
// which it returns true, down to the values of single vertices. Those come with
// their vertex, and the rest with NoVertex. Visit may change a value, or a total
// that it does not enter, but may not use the graph.
func (g *Graph[T, P]) Descend(c Component, visit func(total *T, v Vertex) (enter bool)) {
	g.Total(c)
	g.descend(g.roots.at[c], visit)
}

func (g *Graph[T, P]) descend(id stopID, visit func(*T, Vertex) bool) {
	if id == noStop || !visit(g.totals.at(id), NoVertex) {
		return
	}
	g.levels[0].open(id)
	s := &g.levels[0].stops.at[id]
	g.descend(s.left, visit)
	if s.isSeat {
		visit(g.values.at(Vertex(s.of)), Vertex(s.of))
	}
	g.descend(s.right, visit)
	g.sum(id)
}

// sum adds up the totals that edits have opened, from a stop down.
func (g *Graph[T, P]) sum(id stopID) {
	const seatsPerEffort = 32
	s, total := &g.levels[0].stops.at[id], g.totals.at(id)
	var nothing T
	*total = nothing
	if s.isSeat {
		P(total).Add(g.values.at(Vertex(s.of)))
	}
	for _, child := range [...]stopID{s.left, s.right} {
		if child == noStop {
			continue
		}
		if !g.levels[0].stops.at[child].summed {
			if g.levels[0].stops.at[child].seats >= seatsPerEffort {
				g.Spend(1)
			}
			g.sum(child)
		}
		P(total).Add(g.totals.at(child))
	}
	s.summed = true
}

func (g *Graph[T, P]) handDown(id stopID) {
	s, total := &g.levels[0].stops.at[id], P(g.totals.at(id))
	if s.isSeat {
		total.HandDown(g.values.at(Vertex(s.of)))
	}
	for _, child := range [...]stopID{s.left, s.right} {
		if child != noStop {
			total.HandDown(g.totals.at(child))
		}
	}
}
