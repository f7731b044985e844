package lan

import "slices"

// Reserve makes room for so many slots, in a network that is empty.
func (n *Network) Reserve(nodes, links int) {
	n.nodes, n.domains.byHead = slices.Grow(n.nodes, nodes), slices.Grow(n.domains.byHead, nodes)
	n.links = slices.Grow(n.links, links)
}
