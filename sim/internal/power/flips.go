package power

import (
	"slices"

	"busbar/sim/internal/dynconn"
)

// Flips reports, in slot order, each consumer that has become lit or dark since
// it was last reported. A consumer is dark when added, and lit while its grid's
// satisfaction is at least one half. Call it after Evaluate.
func (n *Network) Flips(report func(slot int32, lit bool)) {
	n.flipped = n.flipped[:0]
	for i := 0; n.mayFlip && i < len(n.grids); i++ {
		if g := n.grids[i]; g.mayFlip() {
			n.flipWithin(g)
		}
	}
	n.mayFlip = false
	for _, slot := range n.stranded {
		if c := n.consumerIn(slot); c != nil && c.lit && c.pole == dynconn.NoVertex {
			c.lit = false
			n.flipped = append(n.flipped, slot)
		}
	}
	n.stranded = n.stranded[:0]
	slices.Sort(n.flipped)
	for i, slot := range n.flipped {
		n.spendOnLook(i)
		report(slot, n.slots[slot].lit)
	}
}

func (g *grid) mayFlip() bool { return g.lit != oneIf(g.isLit())*g.consumers }

// flipWithin enters only the parts of a grid whose count of lit consumers is wrong.
func (n *Network) flipWithin(g *grid) {
	lit := g.isLit()
	g.lit = oneIf(lit) * g.consumers
	n.graph.Descend(g.name, func(t *tally, v dynconn.Vertex) bool {
		want := oneIf(lit) * t.consumers
		if v == dynconn.NoVertex || t.lit == want {
			return t.lit != want
		}
		t.lit = want
		n.spend(1)
		for _, slot := range n.nodes[v].covered {
			if c := n.consumerIn(slot); c.pole == v && c.lit != lit {
				c.lit = lit
				n.flipped = append(n.flipped, slot)
			}
		}
		return false
	})
}

// LitIsWhole reports whether every consumer that is [Network.Lit] has all that it draws. To know that spares a look at the grid of each.
func (n *Network) LitIsWhole() bool {
	if n.mayFlip || len(n.stranded) > 0 {
		return false
	}
	if n.sums.Short == 0 {
		return true
	}
	n.spend(len(n.grids) / glancesPerEffort)
	for _, g := range n.grids {
		if g.isLit() && g.satisfaction < satisfied {
			return false
		}
	}
	return true
}

// Lit is what [Network.Flips] last reported of a consumer.
func (n *Network) Lit(slot int32) bool {
	c := n.consumerIn(slot)
	return c != nil && c.lit
}
