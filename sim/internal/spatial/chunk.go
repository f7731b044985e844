package spatial

import (
	"cmp"
	"slices"

	"github.com/kyroy/kdtree"
	"github.com/kyroy/kdtree/kdrange"
)

const (
	chunkBits = 5
	// ChunkSide is that of the squares into which the plane is cut, from the origin.
	ChunkSide = 1 << chunkBits
	// A tree prunes little from a box of more tiles than this, and pays an
	// allocation for each point it finds.
	widestTreeSearch = ChunkSide * ChunkSide / 8
)

// chunk holds the entries of one square of the plane.
type chunk struct {
	entries []Entry        // row by row
	tree    *kdtree.KDTree // nil after an edit
}

func (c *chunk) insert(e Entry) {
	if i, taken := c.find(e.At); taken {
		c.entries[i] = e
	} else {
		c.entries = slices.Insert(c.entries, i, e)
	}
	c.tree = nil
}

func (c *chunk) remove(at Point) {
	if i, taken := c.find(at); taken {
		c.entries = slices.Delete(c.entries, i, i+1)
		c.tree = nil
	}
}

func (c *chunk) find(at Point) (int, bool) {
	return slices.BinarySearchFunc(c.entries, Entry{At: at}, rowByRow)
}

// inBox appends the entries in a box that lies within the chunk.
func (c *chunk) inBox(into []Entry, lo, hi Point) []Entry {
	if lo.X > hi.X || lo.Y > hi.Y {
		return into
	}
	if (hi.X-lo.X+1)*(hi.Y-lo.Y+1) <= widestTreeSearch {
		return c.search(into, lo, hi)
	}
	first, _ := c.find(lo)
	into = slices.Grow(into, len(c.entries)-first)
	for _, e := range c.entries[first:] {
		if e.At.Y > hi.Y {
			break
		}
		if e.At.Within(lo, hi) {
			into = append(into, e)
		}
	}
	return into
}

func (c *chunk) search(into []Entry, lo, hi Point) []Entry {
	if c.tree == nil {
		points := make([]kdtree.Point, len(c.entries))
		for i := range c.entries {
			points[i] = (*treePoint)(&c.entries[i])
		}
		c.tree = kdtree.New(points)
	}
	start := len(into)
	box := kdrange.Range{{float64(lo.X), float64(hi.X)}, {float64(lo.Y), float64(hi.Y)}}
	found := c.tree.RangeSearch(box)
	into = slices.Grow(into, len(found))
	for _, p := range found {
		into = append(into, Entry(*p.(*treePoint))) //nolint:errcheck // the tree holds nothing else
	}
	slices.SortFunc(into[start:], rowByRow)
	return into
}

func rowByRow(a, b Entry) int {
	if a.At.Y != b.At.Y {
		return cmp.Compare(a.At.Y, b.At.Y)
	}
	return cmp.Compare(a.At.X, b.At.X)
}

// treePoint presents an Entry to the tree. Every int32 is exact as a float64,
// and the tree only compares them, so all platforms agree.
type treePoint Entry

func (*treePoint) Dimensions() int { return 2 }

func (p *treePoint) Dimension(axis int) float64 {
	if axis == 0 {
		return float64(p.At.X)
	}
	return float64(p.At.Y)
}
