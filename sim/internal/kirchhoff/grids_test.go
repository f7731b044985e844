package kirchhoff

import (
	"math"
	"math/rand/v2"
)

// grid is the input of one solve.
type grid struct {
	lines    []Line
	injected []float64
}

func (g grid) solvedBy(c *Circuit) []int64 {
	flows := make([]int64, len(g.lines))
	c.Wire(len(g.injected), g.lines)
	c.Solve(g.injected, flows)
	return flows
}

// islands gives each node the lowest of those that it is joined to.
func (g grid) islands() []int32 {
	lowest := make([]int32, len(g.injected))
	for node := range lowest {
		lowest[node] = int32(node)
	}
	for changed := true; changed; {
		changed = false
		for _, line := range g.lines {
			if a, b := &lowest[line.From], &lowest[line.To]; !line.Down && *a != *b {
				*a, *b, changed = min(*a, *b), min(*a, *b), true
			}
		}
	}
	return lowest
}

// load has each node put in or take up to so many watts, and one in each island make up the rest.
func (g grid) load(random *rand.Rand, most int64) grid {
	clear(g.injected)
	for node, lowest := range g.islands() {
		watts := float64(random.Int64N(2*most) - most)
		g.injected[node] += watts
		g.injected[lowest] -= watts
	}
	return g
}

// tangle has lines at random, with some that are down, in parallel, or from a node to itself.
func tangle(random *rand.Rand, nodes int32, reactance func() int64) grid {
	g := grid{make([]Line, random.Int32N(3*nodes)), make([]float64, nodes)}
	for i := range g.lines {
		g.lines[i] = Line{random.Int32N(nodes), random.Int32N(nodes), reactance(), random.IntN(6) == 0}
	}
	return g
}

// country is one island, with 27 lines for every 20 nodes. As in a real grid, lines join places that are near.
func country(nodes int32) grid {
	random, side := rand.New(rand.NewPCG(1, 2)), int32(math.Sqrt(float64(nodes)))
	g := grid{injected: make([]float64, nodes)}
	join := func(node, other int32) {
		g.lines = append(g.lines, Line{From: other, To: node, Reactance: 1000 + random.Int64N(99_000)})
	}
	var unused [][2]int32
	for node := int32(1); node < nodes; node++ {
		left, above := node-1, node-side
		switch {
		case above < 0:
			join(node, left)
		case node%side == 0:
			join(node, above)
		case random.IntN(2) == 0:
			join(node, left)
			unused = append(unused, [2]int32{node, above})
		default:
			join(node, above)
			unused = append(unused, [2]int32{node, left})
		}
	}
	for _, i := range random.Perm(len(unused))[:int(nodes)*27/20-len(g.lines)] {
		join(unused[i][0], unused[i][1])
	}
	return g.load(random, 1e7)
}
