package power

import (
	"cmp"
	"slices"
	"sort"
)

// oracle is the rules at their plainest: every pair is tried, every battery is
// visited, and nothing is carried from one evaluation to the next.
type oracle struct {
	nodes     map[int32]*Node // Charge is kept current
	consumers map[int32]*Consumer
	working   map[int32]bool

	grids  []*plainGrid // in id order
	gridOf map[int32]*plainGrid
	pole   map[int32]int32
}

type plainGrid struct {
	Grid
	solar, generators int64
	batteries         []*Node
	offered           int64 // watts
	gain              int64 // asked of each battery
}

func abs[T int32 | int64](x T) T { return max(x, -x) }

func plainlyLinked(a, b *Node) bool {
	dx, dy, reach := a.At.X-b.At.X, a.At.Y-b.At.Y, min(a.Reach, b.Reach)
	return a != b && dx*dx+dy*dy <= reach*reach && (a.Source == NoSource || b.Source == NoSource)
}

func plainlyCovers(node *Node, c *Consumer) bool {
	return 2*max(abs(node.At.X-c.At.X), abs(node.At.Y-c.At.Y)) < node.Cover
}

type slottedNode struct {
	*Node
	slot int32
}

func (o *oracle) nodesByID() []slottedNode {
	var nodes []slottedNode
	for slot, node := range o.nodes {
		nodes = append(nodes, slottedNode{node, slot})
	}
	slices.SortFunc(nodes, func(a, b slottedNode) int { return cmp.Compare(a.ID, b.ID) })
	return nodes
}

func (o *oracle) evaluate(sun int64) {
	o.grids, o.gridOf, o.pole = nil, map[int32]*plainGrid{}, map[int32]int32{}
	nodes := o.nodesByID()
	for _, first := range nodes {
		if o.gridOf[first.slot] == nil {
			o.grids = append(o.grids, &plainGrid{Grid: Grid{ID: first.ID}})
			o.flood(o.grids[len(o.grids)-1], first, nodes)
		}
	}
	for slot, c := range o.consumers {
		var best *plainGrid
		for _, node := range nodes {
			if plainlyCovers(node.Node, c) && (best == nil || o.gridOf[node.slot].Capacity > best.Capacity) {
				best, o.pole[slot] = o.gridOf[node.slot], node.slot
			}
		}
		if best != nil {
			o.gridOf[slot] = best
			best.Demand += c.Draw
		}
	}
	for _, g := range o.grids {
		g.supply(sun)
	}
}

func (o *oracle) flood(g *plainGrid, node slottedNode, nodes []slottedNode) {
	o.gridOf[node.slot] = g
	switch node.Source {
	case Generator:
		g.generators += node.Output
	case Solar:
		g.solar += node.Output
	case Battery:
		g.batteries = append(g.batteries, node.Node)
		g.Batteries++
		g.Charge += node.Charge
	case NoSource, Mains:
	}
	g.Capacity = g.solar + g.generators
	for _, other := range nodes {
		if plainlyLinked(node.Node, other.Node) && o.gridOf[other.slot] == nil {
			o.flood(g, other, nodes)
		}
	}
}

func chargeAfter(battery *Node, gain int64) int64 {
	return min(max(battery.Charge+gain, 0), BatteryCapacity)
}

func (g *plainGrid) moved(gain int64) (energy int64) {
	for _, b := range g.batteries {
		energy += abs(chargeAfter(b, gain) - b.Charge)
	}
	return energy
}

func (g *plainGrid) supply(sun int64) {
	const rate = BatteryRate * 1000
	solar, demand := g.solar*sun, g.Demand*1000
	made := solar + g.generators*1000
	offer := made + g.moved(-rate)
	g.offered, g.Offer = offer, offer/1000
	g.Satisfaction = min(1000, offer*1000/max(demand, 1))

	sign := int64(cmp.Compare(made, demand))
	tooMuch := func(share int) bool { return g.moved(sign*int64(share+1)) > abs(made-demand) }
	if g.gain = sign * int64(sort.Search(rate, tooMuch)); sign > 0 {
		g.ToBatteries = g.moved(g.gain)
	} else {
		g.FromBatteries = g.moved(g.gain)
	}
	used := min(made, demand) + g.ToBatteries
	g.FromSolar = min(solar, used)
	g.FromGenerators = used - g.FromSolar
}

// figures are those of a grid that no feeder joins and no rating limits.
func (g *plainGrid) figures() Grid {
	f := g.Grid
	f.Island, f.Wants, f.OwnOffer, f.Live, f.Gets = f.ID, f.Demand, f.Offer, g.offered > 0, min(g.offered, f.Demand*1000)
	return f
}

func (o *oracle) isLit(slot int32) bool {
	return o.gridOf[slot] != nil && o.gridOf[slot].Satisfaction >= 500
}

func (o *oracle) advance() (t Totals) {
	for _, g := range o.grids {
		t.Capacity += g.Capacity
		t.Demand += g.Demand
		t.Offer += g.Offer
		t.Fuel += g.FromGenerators
		if g.Demand > g.Offer {
			t.Short++
		}
		for _, b := range g.batteries {
			b.Charge = chargeAfter(b, g.gain)
		}
	}
	for slot, c := range o.consumers {
		if g := o.gridOf[slot]; g != nil && o.working[slot] {
			t.Work += g.Satisfaction
		}
		if o.isLit(slot) {
			t.Powered++
			t.Lit += int64(oneIf(c.Counted))
		}
	}
	return t
}
