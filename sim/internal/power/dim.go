package power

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
