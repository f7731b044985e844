package power

import "busbar/sim/internal/dynconn"

// SetDraw changes the kW that a consumer takes, from the next Evaluate on. It settles nothing, since no
// consumer's choice of grid depends on demand.
func (n *Network) SetDraw(slot int32, kilowatts int64) {
	if c := n.consumerIn(slot); c != nil && c.Draw != kilowatts {
		n.book(c, -1)
		c.Draw = kilowatts
		n.book(c, +1)
		if c.pole != dynconn.NoVertex {
			n.markStale(n.gridAt(c.pole))
		}
	}
}
