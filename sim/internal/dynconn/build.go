package dynconn

// clusterSize bounds the trees that a build starts at level 1. Most links are
// then raised already, which spares the first cut most of its work.
const clusterSize = 64

// worthBuilding weighs a batch against the build's scratch arrays, which span the graph.
func (g *Graph[T, P]) worthBuilding(links []Link) bool {
	return len(links) >= max(2*clusterSize, len(g.vertices.at)/32)
}

// buildAmongLoners adds, in near-linear time, the links between vertices that
// have none yet, and returns the rest. The links come shortest first, so this is
// Kruskal's algorithm, and the new trees are minimal.
func (g *Graph[T, P]) buildAmongLoners(links []Link) (rest []Link) {
	var among []Link
	for _, l := range links {
		if len(g.vertices.at[l.A].links) == 0 && len(g.vertices.at[l.B].links) == 0 {
			among = append(among, l)
		} else {
			rest = append(rest, l)
		}
	}
	trees, clusters := newSets(len(g.vertices.at)), newSets(len(g.vertices.at))
	largestCluster := min(clusterSize, int32(len(g.vertices.at)/2))
	var loners []Vertex
	for _, l := range among {
		g.Spend(1)
		for _, v := range [...]Vertex{l.A, l.B} {
			if len(g.vertices.at[v].links) == 0 {
				loners = append(loners, v)
				g.dissolve(g.Component(v))
			}
		}
		if g.linked(l.A, l.B) {
			continue
		}
		id := g.record(l)
		added := &g.links.at[id]
		added.inTree = trees.unite(l.A, l.B)
		if added.inTree && clusters.size(l.A)+clusters.size(l.B) <= largestCluster {
			clusters.unite(l.A, l.B)
		}
		if clusters.find(l.A) == clusters.find(l.B) {
			added.level = 1
		}
	}
	for _, v := range loners {
		if trees.find(v) == v {
			g.found(g.buildTour(v, 0))
		}
		if clusters.find(v) == v {
			g.buildTour(v, 1)
		}
	}
	return rest
}

// buildTour walks the tree links of a level and above from a vertex, none of
// which has arcs yet, and returns the root of the tour.
func (g *Graph[T, P]) buildTour(start Vertex, level uint8) stopID {
	type visit struct {
		at     Vertex
		cameBy linkID
		left   []linkID // not yet looked at
	}
	f := g.level(level)
	var tour []stopID
	var path []visit
	arrive := func(v Vertex, by linkID) {
		g.Spend(1)
		f.open(f.seat(v))
		tour = append(tour, f.seat(v))
		path = append(path, visit{v, by, g.vertices.at[v].links})
	}
	for arrive(start, noLink); len(path) > 0; {
		here := &path[len(path)-1]
		if len(here.left) == 0 {
			if here.cameBy != noLink {
				tour = append(tour, f.arcs[here.cameBy][1])
			}
			path = path[:len(path)-1]
			continue
		}
		id := here.left[0]
		here.left = here.left[1:]
		switch l := &g.links.at[id]; {
		case l.isSpareOf(level):
			f.setMark(f.seat(here.at), hasSpare, true)
		case l.inTree && l.level >= level && id != here.cameBy:
			tour = append(tour, f.addArcs(id, l.level == level)[0])
			arrive(l.across(here.at), id)
		}
	}
	return f.build(tour)
}

// sets is a union-find. Each vertex holds its parent, or if it leads its set,
// the set's size negated.
type sets []int32

func newSets(vertices int) sets {
	s := make(sets, vertices)
	for v := range s {
		s[v] = -1
	}
	return s
}

func (s sets) find(v Vertex) Vertex {
	if s[v] < 0 {
		return v
	}
	s[v] = int32(s.find(Vertex(s[v])))
	return Vertex(s[v])
}

func (s sets) size(v Vertex) int32 { return -s[s.find(v)] }

// unite merges the sets of two vertices, and reports whether they were apart.
func (s sets) unite(a, b Vertex) bool {
	a, b = s.find(a), s.find(b)
	if a == b {
		return false
	}
	if s.size(a) < s.size(b) {
		a, b = b, a
	}
	s[a] += s[b]
	s[b] = int32(a)
	return true
}
