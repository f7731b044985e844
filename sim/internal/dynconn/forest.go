package dynconn

// forest is one level's trees, each held as its Euler tour: a circular walk
// that has one seat for each vertex and takes each link once in each direction.
// A subtree is then an unbroken stretch of the tour, between one link's arcs.
type forest struct {
	treaps
	seats []stopID    // by vertex; noStop until the vertex reaches this level
	arcs  [][2]stopID // by link
}

func newForest() *forest {
	f := &forest{}
	f.stops.add(stop{}) // noStop
	return f
}

func (f *forest) seat(v Vertex) stopID {
	if int(v) >= len(f.seats) || f.seats[v] == noStop {
		*grown(&f.seats, v) = f.add(stop{of: int32(v), isSeat: true})
	}
	return f.seats[v]
}

// tree returns the root of v's tour, which names its tree until the next link or cut.
func (f *forest) tree(v Vertex) stopID { return f.root(f.seat(v)) }

// bySize returns the trees of two vertices, the one with fewer vertices first.
func (f *forest) bySize(a, b Vertex) (small, large stopID) {
	small, large = f.tree(a), f.tree(b)
	if f.stops.at[small].seats > f.stops.at[large].seats {
		return large, small
	}
	return small, large
}

// addArcs makes a link's two arcs, as lone stops.
func (f *forest) addArcs(id linkID, ofThisLevel bool) [2]stopID {
	arcs := [2]stopID{f.add(stop{of: int32(id)}), f.add(stop{of: int32(id)})}
	f.setMark(arcs[0], levelLink, ofThisLevel)
	*grown(&f.arcs, id) = arcs
	return arcs
}

// link joins two trees, by splicing B's tour into A's as a detour.
func (f *forest) link(id linkID, l Link, ofThisLevel bool) {
	arcs, a, b := f.addArcs(id, ofThisLevel), f.seat(l.A), f.seat(l.B)
	beforeA, afterA := f.isolate(a)
	beforeB, afterB := f.isolate(b)
	there := f.concat(f.join(a, arcs[0], b), afterB)
	back := f.join(beforeB, arcs[1], afterA)
	f.concat(f.concat(beforeA, there), back)
}

// cut splits a tree in two at one of its links.
func (f *forest) cut(id linkID) {
	arcs := f.arcs[id]
	before, after := f.isolate(arcs[0])
	if f.root(arcs[1]) == before {
		before, _ = f.isolate(arcs[1])
	} else {
		_, after = f.isolate(arcs[1])
	}
	f.concat(before, after)
	f.stops.release(arcs[0])
	f.stops.release(arcs[1])
}
