package dynconn

type stopID int32

// noStop is the empty sequence. Its place in the pool has no size and no marks,
// so it can stand for a missing child without a test.
const noStop stopID = 0

// mark flags a stop that a search for a replacement must be able to find.
type mark uint8

const (
	hasSpare  mark = 1 << iota // a seat whose vertex has a spare of this level
	levelLink                  // the first arc of a tree link of just this level
)

// stop is one place on an Euler tour: the seat of a vertex, or an arc, which is
// a tree link walked in one direction.
type stop struct {
	parent, left, right stopID
	seats               int32 // in the subtree
	of                  int32 // the seat's Vertex or the arc's linkID
	isSeat              bool
	marks, marksBelow   mark // marksBelow includes its own
	// summed says that the subtree's total is good. If so, those below it are
	// too, once it has handed down what it owes them.
	summed bool
}

// treaps holds sequences of stops, each as a balanced tree named by its root.
type treaps struct {
	stops    pool[stopID, stop]
	handDown func(stopID) // called on a summed stop as it is opened
}

// priority scrambles an id, which balances a treap as well as chance would.
func (id stopID) priority() uint32 {
	x := uint32(id) * 0x9e3779b1
	x = (x ^ x>>16) * 0x85ebca6b
	return (x ^ x>>13) * 0xc2b2ae35
}

func (t *treaps) add(s stop) stopID {
	id := t.stops.add(s)
	t.attach(id, noStop, noStop)
	return id
}

func (t *treaps) root(id stopID) stopID {
	stops := t.stops.at
	for stops[id].parent != noStop {
		id = stops[id].parent
	}
	return id
}

// open readies a stop for change, by giving up its total and those above it.
func (t *treaps) open(id stopID) {
	if s := &t.stops.at[id]; s.summed {
		t.open(s.parent)
		t.handDown(id)
		s.summed = false
	}
}

// attach gives an open stop its children.
func (t *treaps) attach(id, left, right stopID) {
	s, l, r := &t.stops.at[id], &t.stops.at[left], &t.stops.at[right]
	s.left, s.right, l.parent, r.parent = left, right, id, id
	s.marksBelow = s.marks | l.marksBelow | r.marksBelow
	s.seats = l.seats + r.seats
	if s.isSeat {
		s.seats++
	}
}

// isolate takes a stop out of its sequence, and returns the two remainders.
func (t *treaps) isolate(id stopID) (before, after stopID) {
	t.open(id)
	stops := t.stops.at
	before, after = stops[id].left, stops[id].right
	for child, above := id, stops[id].parent; above != noStop; child, above = above, stops[above].parent {
		if s := &stops[above]; s.right == child {
			t.attach(above, s.left, before)
			before = above
		} else {
			t.attach(above, after, s.right)
			after = above
		}
	}
	t.attach(id, noStop, noStop)
	stops[id].parent, stops[before].parent, stops[after].parent = noStop, noStop, noStop
	return before, after
}

// join puts two sequences end to end with a lone stop between them.
func (t *treaps) join(before, middle, after stopID) stopID {
	return t.concat(t.concat(before, middle), after)
}

func (t *treaps) concat(a, b stopID) stopID {
	switch {
	case a == noStop:
		return b
	case b == noStop:
		return a
	case a.priority() > b.priority():
		t.open(a)
		t.attach(a, t.stops.at[a].left, t.concat(t.stops.at[a].right, b))
		return a
	default:
		t.open(b)
		t.attach(b, t.concat(a, t.stops.at[b].left), t.stops.at[b].right)
		return b
	}
}

// build makes one sequence of lone, open stops in linear time. It overwrites the slice.
func (t *treaps) build(sequence []stopID) stopID {
	spine := sequence[:0] // the way down the right-hand side
	closeBelow := func(priority uint64) (closed stopID) {
		for len(spine) > 0 && uint64(spine[len(spine)-1].priority()) < priority {
			top := spine[len(spine)-1]
			t.attach(top, t.stops.at[top].left, closed)
			closed, spine = top, spine[:len(spine)-1]
		}
		return closed
	}
	for _, id := range sequence {
		t.stops.at[id].left = closeBelow(uint64(id.priority()))
		spine = append(spine, id)
	}
	return closeBelow(1 << 32)
}

func (t *treaps) setMark(id stopID, m mark, on bool) {
	stops := t.stops.at
	if stops[id].marks &^= m; on {
		stops[id].marks |= m
	}
	for ; id != noStop; id = stops[id].parent {
		s := &stops[id]
		below := s.marks | stops[s.left].marksBelow | stops[s.right].marksBelow
		if below == s.marksBelow {
			return
		}
		s.marksBelow = below
	}
}

// eachMarked visits the marked stops from id down, and reports whether visit
// went on to the end. Visit may change marks.
func (t *treaps) eachMarked(id stopID, m mark, visit func(of int32) (more bool)) bool {
	s := t.stops.at[id]
	return s.marksBelow&m == 0 ||
		t.eachMarked(s.left, m, visit) && (s.marks&m == 0 || visit(s.of)) && t.eachMarked(s.right, m, visit)
}
