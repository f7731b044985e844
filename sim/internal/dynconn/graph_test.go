package dynconn

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// weights is a total that can also add to every vertex at once.
type weights struct{ count, sum, owed int64 }

func (w *weights) Add(part *weights)      { w.count += part.count; w.sum += part.sum }
func (w *weights) HandDown(part *weights) { part.addToEach(w.owed) }
func (w *weights) addToEach(n int64)      { w.sum += n * w.count; w.owed += n }

type weighted = Graph[weights, *weights]

// model drives a Graph and a plain copy of it side by side.
type model struct {
	*testing.T
	graph  *weighted
	weight map[Vertex]int64
	links  map[Vertex][]Vertex
	peak   int
}

func newModel(t *testing.T) *model {
	return &model{T: t, graph: New[weights](), weight: map[Vertex]int64{}, links: map[Vertex][]Vertex{}}
}

func (m *model) add(weight int64) Vertex {
	v := m.graph.AddVertex(weights{count: 1, sum: weight})
	m.weight[v] = weight
	m.peak = max(m.peak, len(m.weight))
	return v
}

func (m *model) connect(links ...Link) {
	for _, l := range links {
		m.links[l.A], m.links[l.B] = append(m.links[l.A], l.B), append(m.links[l.B], l.A)
	}
	m.graph.Connect(links)
}

func (m *model) remove(doomed ...Vertex) {
	for _, v := range doomed {
		for _, other := range m.links[v] {
			m.links[other] = slices.DeleteFunc(m.links[other], func(u Vertex) bool { return u == v })
		}
		delete(m.links, v)
		delete(m.weight, v)
	}
	m.graph.Remove(doomed)
}

func (m *model) flood(start Vertex, seen map[Vertex]bool) []Vertex {
	seen[start] = true
	found := []Vertex{start}
	for i := 0; i < len(found); i++ {
		for _, v := range m.links[found[i]] {
			if !seen[v] {
				seen[v], found = true, append(found, v)
			}
		}
	}
	return found
}

func (m *model) checkComponents() {
	m.Helper()
	seen, names := map[Vertex]bool{}, map[Component]bool{}
	for start := range m.weight {
		if seen[start] {
			continue
		}
		name, members := m.graph.Component(start), m.flood(start, seen)
		var sum int64
		treeEnds := 0
		for _, v := range members {
			sum += m.weight[v]
			if m.graph.Component(v) != name {
				m.Fatalf("%d and %d are connected, but in different components", start, v)
			}
			for _, inTree := range m.graph.Neighbours(v) {
				if inTree {
					treeEnds++
				}
			}
		}
		if got := *m.graph.Total(name); names[name] || got.sum != sum || got.count != int64(len(members)) {
			m.Fatalf("component %d has total %+v, want %d of %d vertices", name, got, sum, len(members))
		}
		if treeEnds != 2*(len(members)-1) {
			m.Fatalf("%d vertices are spanned by %d links", len(members), treeEnds/2)
		}
		names[name] = true
	}
}

// checkInvariants checks the two in the package's comment.
func (m *model) checkInvariants() {
	m.Helper()
	for v := range m.weight {
		for _, id := range m.graph.vertices.at[v].links {
			l := m.graph.links.at[id]
			f := m.graph.levels[l.level]
			if f.tree(l.A) != f.tree(l.B) {
				m.Fatalf("%+v spans two trees of its level", l)
			}
			if size := int(f.stops.at[f.tree(v)].seats); size > m.peak>>l.level {
				m.Fatalf("a tree at level %d has %d of %d vertices", l.level, size, m.peak)
			}
		}
	}
}

// lattice adds a block of vertices, each linked to its four neighbours.
func (m *model) lattice(width, height int) []Vertex {
	var vertices []Vertex
	var links []Link
	for i := range width * height {
		vertices = append(vertices, m.add(int64(i)))
		if i%width > 0 {
			links = append(links, Link{vertices[i], vertices[i-1], 1})
		}
		if i >= width {
			links = append(links, Link{vertices[i], vertices[i-width], 1})
		}
	}
	m.connect(links...)
	return vertices
}

func (m *model) forest() map[[2]Vertex]bool {
	links := map[[2]Vertex]bool{}
	for v := range m.weight {
		for other, inTree := range m.graph.Neighbours(v) {
			if inTree && v < other {
				links[[2]Vertex{v, other}] = true
			}
		}
	}
	return links
}

// Dense blocks with few links between them make searches fail, and so raise links.
func TestRandomEditsMatchAFloodFill(t *testing.T) {
	for seed := range uint64(4) {
		rng, m := rand.New(rand.NewPCG(seed, 0)), newModel(t)
		var vertices []Vertex
		pick := func() Vertex { return vertices[rng.IntN(len(vertices))] }
		for step := range 700 {
			switch roll := rng.IntN(10); {
			case len(vertices) < 600:
				vertices = append(vertices, m.lattice(5+rng.IntN(12), 5+rng.IntN(12))...)
			case roll < 4:
				v := m.add(rng.Int64N(100))
				m.connect(Link{v, pick(), rng.Int32N(9)}, Link{v, pick(), rng.Int32N(9)})
				vertices = append(vertices, v)
			case roll < 8:
				from := max(rng.IntN(len(vertices)), (roll%2)*(len(vertices)-1-rng.IntN(8)))
				to := min(from+1+rng.IntN(3), len(vertices))
				m.remove(vertices[from:to]...)
				vertices = slices.Delete(vertices, from, to)
			case roll == 8:
				v := pick()
				m.graph.Total(m.graph.Component(v)).addToEach(3)
				for _, member := range m.flood(v, map[Vertex]bool{}) {
					m.weight[member] += 3
				}
			default:
				v := pick()
				m.graph.Value(v).sum++
				m.weight[v]++
			}
			if step%2 == 0 {
				m.checkComponents()
				m.checkInvariants()
			}
		}
		if len(m.graph.levels) < 3 {
			t.Errorf("seed %d raised no link past level 1, so it tests too little", seed)
		}
	}
}

func TestARepeatedSplitSearchesNothing(t *testing.T) {
	m := newModel(t)
	left, right := m.lattice(40, 40), m.lattice(40, 41)
	for round := range 3 {
		bridge := m.add(0)
		m.connect(Link{bridge, left[0], 1}, Link{bridge, right[0], 1})
		m.remove(bridge)
		ground := m.graph.levels[0]
		if half := ground.stops.at[ground.tree(left[0])]; half.marksBelow&hasSpare != 0 {
			t.Fatalf("after split %d the smaller half still has spares to search", round)
		}
		m.checkComponents()
	}
}

func TestTheLargerSideKeepsItsName(t *testing.T) {
	m := newModel(t)
	small, large := m.lattice(2, 2), m.lattice(3, 3)
	bridge := m.add(0)
	name := m.graph.Component(large[0])
	m.connect(Link{bridge, small[0], 1}, Link{bridge, large[0], 1})
	m.graph.Renamed(func(Component, bool) {})
	m.remove(bridge)
	var born []Component
	m.graph.Renamed(func(c Component, inUse bool) {
		if inUse {
			born = append(born, c)
		}
	})
	if m.graph.Component(large[0]) != name || !slices.Equal(born, []Component{m.graph.Component(small[0])}) {
		t.Fatalf("the larger side went from %d to %d, and %v are new", name, m.graph.Component(large[0]), born)
	}
}

func TestTheForestIsMendedBesideTheCut(t *testing.T) {
	const side = 40
	rng, m := rand.New(rand.NewPCG(7, 0)), newModel(t)
	vertices := m.lattice(side, side)
	for _, i := range rng.Perm(len(vertices))[:150] {
		before := m.forest()
		m.remove(vertices[i])
		after := m.forest()
		maps.DeleteFunc(after, func(l [2]Vertex, _ bool) bool { return before[l] })
		for l := range after {
			if dx, dy := int(l[0])%side-i%side, int(l[0])/side-i/side; dx*dx+dy*dy > 5*5 {
				t.Fatalf("removing %d added link %v", i, l)
			}
		}
	}
}

func TestANearReplacementBeatsAFarOneOfAHigherLevel(t *testing.T) {
	const rings, length = 3, Vertex(clusterSize - 4) // built in bulk, and so at level 1
	m := newModel(t)
	var links []Link
	for v := range rings * length {
		if m.add(0); v%length > 0 {
			links = append(links, Link{v, v - 1, 1})
		} else {
			links = append(links, Link{v, v + length - 1, 2})
		}
	}
	m.connect(links...)
	middle, detour := length/2, m.add(0)
	m.connect(Link{detour, middle - 1, 1}, Link{detour, middle + 1, 2})
	m.remove(middle)
	if forest := m.forest(); !forest[[2]Vertex{middle + 1, detour}] || forest[[2]Vertex{0, length - 1}] {
		t.Error("the ring was closed at its far side")
	}
	m.checkComponents()
	m.checkInvariants()
}

func TestDescendEntersOnlyWhatIsAsked(t *testing.T) {
	m := newModel(t)
	vertices := m.lattice(30, 30)
	const heavy = 1 << 40
	m.graph.Value(vertices[345]).sum = heavy
	var found []Vertex
	visits := 0
	m.graph.Descend(m.graph.Component(vertices[0]), func(w *weights, v Vertex) bool {
		if visits++; v != NoVertex && w.sum >= heavy {
			found = append(found, v)
		}
		return w.sum >= heavy
	})
	if !slices.Equal(found, vertices[345:346]) || visits > 100 {
		t.Fatalf("found %v in %d visits", found, visits)
	}
}

// meter is a total that counts the additions made with it.
type meter struct{ additions *int }

func (m *meter) Add(part *meter) {
	if part.additions != nil {
		m.additions = part.additions
		*m.additions++
	}
}

func (m *meter) HandDown(*meter) {}

func TestTotalsCostALoadOnePassAndASplitOnePath(t *testing.T) {
	const vertices = 20_000
	g, additions := New[meter](), 0
	var chain []Link
	for i := range Vertex(vertices) {
		if g.AddVertex(meter{&additions}); i > 0 {
			chain = append(chain, Link{i, i - 1, 1})
		}
	}
	g.Connect(chain)
	if g.Total(g.Component(0)); additions > 4*vertices {
		t.Errorf("a load took %d additions", additions)
	}
	additions = 0
	g.Remove([]Vertex{vertices / 2})
	g.Total(g.Component(0))
	if g.Total(g.Component(vertices - 1)); additions > 300 {
		t.Errorf("a split into halves took %d additions", additions)
	}
}
