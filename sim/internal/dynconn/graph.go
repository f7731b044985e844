// Package dynconn keeps the connected components of a graph, and a total for
// each, while vertices and links come and go.
//
// It is the structure of Holm, de Lichtenberg and Thorup. A spanning forest is
// held as Euler tours, so that joining or cutting trees takes logarithmic time.
// The links outside the forest are spares. When a tree link goes, a spare that
// crosses the cut is sought from the smaller half, and the links looked at in
// vain rise one level, where that cut will not meet them again. Two invariants
// hold:
//
//   - The ends of a spare are joined by tree links of its level or above.
//   - A tree of such links at level i has at most n/2^i vertices.
//
// So a link rises at most log n times, and an edit costs O(log² n) amortised.
// A vertex keeps its links in one list, which assumes that degrees are small.
package dynconn

import (
	"cmp"
	"iter"
	"slices"
)

// Vertex names a vertex. Names are dense, and are used again after a removal.
type Vertex int32

// NoVertex is not the name of any vertex.
const NoVertex Vertex = -1

// Link joins two different vertices. The spanning forest prefers short ones.
type Link struct {
	A, B   Vertex
	Length int32
}

func (l Link) across(v Vertex) Vertex { return l.A ^ l.B ^ v }

type linkID int32

const noLink linkID = -1

type link struct {
	Link
	level  uint8
	inTree bool
}

type vertex struct {
	links  []linkID
	seenBy uint64 // the last search that came here
}

// Graph is an undirected graph with a value of type T on each vertex.
type Graph[T any, P Total[T]] struct {
	// Spend is told of the work as it is done. One is about the making of a link.
	Spend func(effort int)

	vertices pool[Vertex, vertex]
	links    pool[linkID, link]
	// levels[i] holds the tree links of level i and above.
	levels []*forest

	values paged[Vertex, T]
	totals paged[stopID, T] // of the subtrees of level 0
	components

	searches uint64
	queue    []Vertex
	inVain   []linkID
}

// New returns a graph with no vertices.
func New[T any, P Total[T]]() *Graph[T, P] {
	g := &Graph[T, P]{Spend: func(int) {}}
	g.level(0).handDown = g.handDown
	return g
}

// AddVertex adds a vertex with no links, in a component of its own.
func (g *Graph[T, P]) AddVertex(value T) Vertex {
	v := g.vertices.add(vertex{})
	g.values.extend(len(g.vertices.at))
	*g.Value(v) = value
	g.found(g.levels[0].seat(v))
	return v
}

// Connect adds those of the links that are not there yet, and reorders the
// slice. A link enters the forest only if it joins two components, so the
// forest that was there stays as it was.
func (g *Graph[T, P]) Connect(links []Link) {
	const comparisonsPerEffort = 64
	compared := 0
	slices.SortFunc(links, func(a, b Link) int {
		if compared++; compared%comparisonsPerEffort == 0 {
			g.Spend(1)
		}
		if a.Length != b.Length {
			return cmp.Compare(a.Length, b.Length)
		}
		return cmp.Or(cmp.Compare(a.A, b.A), cmp.Compare(a.B, b.B))
	})
	if g.worthBuilding(links) {
		links = g.buildAmongLoners(links)
	}
	for _, l := range links {
		if !g.linked(l.A, l.B) {
			g.Spend(1)
			g.insert(g.record(l))
		}
	}
}

// Remove takes vertices away, with their links.
func (g *Graph[T, P]) Remove(doomed []Vertex) {
	// Spares go first, so that none is chosen as a replacement only to be cut.
	for _, v := range doomed {
		g.Spend(1)
		for _, id := range slices.Backward(g.vertices.at[v].links) {
			if l := g.links.at[id]; !l.inTree {
				g.forget(id)
				g.markSpares(l.Link, l.level)
			}
		}
	}
	for _, v := range doomed {
		for len(g.vertices.at[v].links) > 0 {
			g.cut(g.vertices.at[v].links[0])
		}
		g.dissolve(g.Component(v))
		g.vertices.release(v)
	}
}

// Neighbours yields each vertex linked to v, and whether the link is in the
// spanning forest.
func (g *Graph[T, P]) Neighbours(v Vertex) iter.Seq2[Vertex, bool] {
	return func(yield func(Vertex, bool) bool) {
		for _, id := range g.vertices.at[v].links {
			if l := &g.links.at[id]; !yield(l.across(v), l.inTree) {
				return
			}
		}
	}
}

func (g *Graph[T, P]) level(i uint8) *forest {
	if int(i) == len(g.levels) {
		g.levels = append(g.levels, newForest())
	}
	return g.levels[i]
}

func (g *Graph[T, P]) linked(a, b Vertex) bool {
	return slices.ContainsFunc(g.vertices.at[a].links, func(id linkID) bool {
		return g.links.at[id].across(a) == b
	})
}

// record lists a link at both its ends, as a spare of level 0.
func (g *Graph[T, P]) record(l Link) linkID {
	id := g.links.add(link{Link: l})
	for _, v := range [...]Vertex{l.A, l.B} {
		g.vertices.at[v].links = append(g.vertices.at[v].links, id)
	}
	return id
}

// forget undoes record.
func (g *Graph[T, P]) forget(id linkID) {
	l := g.links.at[id]
	for _, v := range [...]Vertex{l.A, l.B} {
		list := &g.vertices.at[v].links
		i := slices.Index(*list, id)
		*list = slices.Delete(*list, i, i+1)
	}
	g.links.release(id)
}

// insert brings a recorded link into the structure.
func (g *Graph[T, P]) insert(id linkID) {
	l, ground := g.links.at[id].Link, g.levels[0]
	small, large := ground.bySize(l.A, l.B)
	if small == large {
		g.markSpares(l, 0)
		return
	}
	g.dissolve(g.names[small])
	merged := g.names[large]
	g.adopt(id, 0)
	g.name(ground.tree(l.A), merged)
}

// adopt makes a spare into a tree link of the given level.
func (g *Graph[T, P]) adopt(id linkID, level uint8) {
	l := &g.links.at[id]
	was := l.level
	l.level, l.inTree = level, true
	g.markSpares(l.Link, was)
	for i, f := range g.levels[:level+1] {
		f.link(id, l.Link, i == int(level))
	}
}

// markSpares notes, at both ends of a link, whether any spare of a level is there.
func (g *Graph[T, P]) markSpares(l Link, level uint8) {
	f := g.level(level)
	for _, v := range [...]Vertex{l.A, l.B} {
		f.setMark(f.seat(v), hasSpare, slices.ContainsFunc(g.vertices.at[v].links, func(id linkID) bool {
			return g.links.at[id].isSpareOf(level)
		}))
	}
}

func (l *link) isSpareOf(level uint8) bool { return !l.inTree && l.level == level }
