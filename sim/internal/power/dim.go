package power

// AnyDim reports whether some grid is short, and yet lit. If none is, every consumer that is lit has all that it draws.
func (n *Network) AnyDim() bool {
	if n.sums.Short == 0 {
		return false
	}
	n.spend(len(n.grids) / glancesPerEffort)
	for _, g := range n.grids {
		if g.isLit() && g.satisfaction < satisfied {
			return true
		}
	}
	return false
}
