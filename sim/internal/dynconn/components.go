package dynconn

import (
	"cmp"
	"slices"
)

// Component names a connected component. In a merge or a split the larger side
// keeps its name. Names are dense, and are used again.
type Component int32

// components ties names to the trees of level 0, whose roots keep changing.
type components struct {
	roots   pool[Component, stopID] // noStop while the name is not in use
	names   []Component             // by stop; true of roots only
	renamed []Component
}

// Component returns the component that v is in, in logarithmic time.
func (g *Graph[T, P]) Component(v Vertex) Component {
	return g.names[g.levels[0].tree(v)]
}

// Renamed reports each name that was given out or given up since the last call,
// and whether it is in use now: the smaller sides of the splits and the merges.
func (g *Graph[T, P]) Renamed(report func(name Component, inUse bool)) {
	const comparisonsPerEffort = 1024 // a load renames every vertex
	compared := 0
	slices.SortFunc(g.renamed, func(a, b Component) int {
		if compared++; compared%comparisonsPerEffort == 0 {
			g.Spend(1)
		}
		return cmp.Compare(a, b)
	})
	for _, name := range slices.Compact(g.renamed) {
		report(name, g.roots.at[name] != noStop)
	}
	g.renamed = g.renamed[:0]
}

func (c *components) found(root stopID) {
	name := c.roots.add(root)
	c.name(root, name)
	c.renamed = append(c.renamed, name)
}

func (c *components) dissolve(name Component) {
	c.roots.at[name] = noStop
	c.roots.release(name)
	c.renamed = append(c.renamed, name)
}

func (c *components) name(root stopID, name Component) {
	c.roots.at[name] = root
	*grown(&c.names, root) = name
}
