// Package kirchhoff finds the flows in a network of lines, as a DC power flow does.
//
// It takes the nodes out one at a time, and puts in place of each the lines between its neighbours that
// would carry the same. That is the star-mesh transform, and a sparse Cholesky factoring with no subtraction.
// So it stays accurate however unequal the reactances, and the last node of an island is left with exactly no lines.
//
// The bits of a result depend only on the last Wire and on what is injected. Sums are made in a fixed order,
// and every product is converted, which keeps the compiler from fusing it with a sum on some platforms.
package kirchhoff

import (
	"math"
	"slices"
)

// Line joins two nodes, which count from 0. Lines may lie in parallel, and one from a node to itself carries nothing.
type Line struct {
	From, To  int32
	Reactance int64 // above 0, in any unit
	Down      bool
}

// Circuit is some lines, made ready to be solved many times. The zero Circuit has none.
type Circuit struct {
	// Spend, if set, is told of the work of Wire as it is done, since a dense tangle takes the cube of its size.
	Spend func(effort int)
	steps int

	lines []Line
	order
	factors

	// Buffers for Solve.
	angles, rough []float64
}

// stepsPerEffort is how many turns of an inner loop are one effort.
const stepsPerEffort = 1024

func (c *Circuit) spend(steps int) {
	if c.steps += steps; c.steps >= stepsPerEffort && c.Spend != nil {
		c.Spend(c.steps / stepsPerEffort)
	}
	c.steps %= stepsPerEffort
}

// Wire sets the lines. It is quicker if they have the same ends as before, and does nothing if they are all the same.
func (c *Circuit) Wire(nodes int, lines []Line) {
	sameEnds := nodes == len(c.turn) && slices.EqualFunc(lines, c.lines, func(a, b Line) bool { return a.From == b.From && a.To == b.To })
	if sameEnds && slices.Equal(lines, c.lines) {
		return
	}
	c.lines, c.steps = append(c.lines[:0], lines...), 0
	if !sameEnds {
		c.chooseOrder(nodes)
		c.layOut()
		c.angles, c.rough = zeroed(c.angles, nodes), zeroed(c.rough, len(lines))
	}
	c.factor()
}

// Size counts the lines that taking the nodes out has left. The time of a Solve and the circuit's memory both follow it.
func (c *Circuit) Size() int { return len(c.spokes) }

// Solve takes the watts that each node puts in, and gives each line's flow from From to To, to the nearest watt.
// What is put in must add up to nothing within each island. It allocates nothing.
func (c *Circuit) Solve(injected []float64, flows []int64) {
	angles, flows := c.angles, flows[:len(c.branches)]
	for node, turn := range c.turn {
		angles[turn] = injected[node]
	}
	if c.substitute(angles); c.blurred(angles) {
		c.refine(injected, flows)
		return
	}
	for i, b := range c.branches {
		flows[i] = int64(math.RoundToEven(b.flow(angles)))
	}
}

// blurred reports whether some angle is so wide that its last bit, across the stiffest line, is worth a hundredth of a watt.
func (c *Circuit) blurred(angles []float64) bool {
	limit := 0.01 * (1 << 52) / c.stiffest
	for _, angle := range angles {
		if math.Abs(angle) > limit {
			return true
		}
	}
	return false
}

// refine solves again for what the first flows leave unbalanced at each node, and adds the two.
func (c *Circuit) refine(injected []float64, flows []int64) {
	angles := c.angles
	for i, b := range c.branches {
		c.rough[i] = b.flow(angles)
	}
	for node, turn := range c.turn {
		angles[turn] = injected[node]
	}
	for i, b := range c.branches {
		angles[b.from] -= c.rough[i]
		angles[b.to] += c.rough[i]
	}
	c.substitute(angles)
	for i, b := range c.branches {
		flows[i] = int64(math.RoundToEven(c.rough[i] + b.flow(angles)))
	}
}

// zeroed returns so many zeros, in the same array if they fit.
func zeroed[T any](buffer []T, length int) []T {
	buffer = slices.Grow(buffer[:0], length)[:length]
	clear(buffer)
	return buffer
}
