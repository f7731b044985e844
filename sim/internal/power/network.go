// Package power works out grids, who draws from which, and how much each gets.
package power

import (
	"cmp"
	"slices"
	"sort"

	"busbar/sim/internal/spatial"
)

type part struct {
	node         *Node
	consumer     *Consumer
	working, lit bool
	grid         *grid
	feeder       int32 // of a consumer
	parent       int32 // of a node, in the drawn forest
}

type grid struct {
	Grid
	solar, generators int64
	batteries         []*Node
	share             int64
}

// Network is a site's power system, worked out from nothing by each Evaluate.
type Network struct {
	parts []part
	nodes spatial.Index
	grids []*grid
}

// New returns an empty network.
func New() *Network { return &Network{} }

func (n *Network) put(slot int32, p part) {
	for int(slot) >= len(n.parts) {
		n.parts = append(n.parts, part{})
	}
	n.parts[slot] = p
}

// AddNode puts a node in a free slot.
func (n *Network) AddNode(slot int32, node Node) {
	n.put(slot, part{node: &node})
	n.nodes.Insert(node.At, slot)
}

// AddConsumer puts a consumer in a free slot, dark and not working.
func (n *Network) AddConsumer(slot int32, c Consumer) { n.put(slot, part{consumer: &c}) }

// Remove frees a slot.
func (n *Network) Remove(slot int32) {
	if node := n.part(slot).node; node != nil {
		n.nodes.Remove(node.At)
	}
	n.put(slot, part{})
}

func (n *Network) part(slot int32) *part {
	if int(slot) >= len(n.parts) {
		return &part{}
	}
	return &n.parts[slot]
}

// SetWorking says whether a consumer produces goods.
func (n *Network) SetWorking(slot int32, working bool) { n.part(slot).working = working }

// Evaluate derives every grid and its supply, with sun in thousandths.
func (n *Network) Evaluate(sun int64) {
	n.grids = nil
	for i := range n.parts {
		n.parts[i].grid = nil
	}
	for slot := range n.parts {
		if p := &n.parts[slot]; p.node != nil && p.grid == nil {
			n.flood(int32(slot))
		}
	}
	slices.SortFunc(n.grids, func(a, b *grid) int { return cmp.Compare(a.ID, b.ID) })
	for slot := range n.parts {
		p := &n.parts[slot]
		if p.consumer == nil {
			continue
		}
		for _, pole := range n.Covering(p.consumer.At) {
			if g := n.parts[pole].grid; p.grid == nil || g.Capacity > p.grid.Capacity {
				p.grid, p.feeder = g, pole
			}
		}
		if p.grid != nil {
			p.grid.Demand += p.consumer.Draw
			p.grid.DemandByClass[p.consumer.Class] += p.consumer.Draw
		}
	}
	for _, g := range n.grids {
		g.supply(sun)
	}
}

func (n *Network) flood(start int32) {
	g := &grid{Grid: Grid{ID: n.parts[start].node.ID}}
	n.grids = append(n.grids, g)
	n.parts[start].grid, n.parts[start].parent = g, -1
	for queue := []int32{start}; len(queue) > 0; queue = queue[1:] {
		node := n.parts[queue[0]].node
		g.ID = min(g.ID, node.ID)
		switch node.Source {
		case Generator:
			g.generators += node.Output
		case Solar:
			g.solar += node.Output
		case Battery:
			g.batteries = append(g.batteries, node)
			g.Charge += node.Charge
		case NoSource:
		}
		for _, next := range n.InReach(node.At, node.Reach, node.Source != NoSource) {
			if p := &n.parts[next]; p.grid == nil {
				p.grid, p.parent = g, queue[0]
				queue = append(queue, next)
			}
		}
	}
	g.Capacity, g.Batteries = g.solar+g.generators, int64(len(g.batteries))
}

func (g *grid) moved(share int64) (sum int64) {
	for _, b := range g.batteries {
		sum += min(max(b.Charge+share, 0), BatteryCapacity) - b.Charge
	}
	return max(sum, -sum)
}

func (g *grid) supply(sun int64) {
	const rate = BatteryRate * kilowatt
	solar, demand := g.solar*sun, g.Demand*kilowatt
	made := solar + g.generators*kilowatt
	offer := made + g.moved(-rate)
	g.Offer = offer / kilowatt
	if offer > 0 {
		g.Satisfaction = min(satisfied, offer*satisfied/max(demand, 1))
	}
	sign := int64(cmp.Compare(made, demand))
	g.share = sign * int64(sort.Search(rate, func(s int) bool { return g.moved(sign*int64(s+1)) > sign*(made-demand) }))
	if sign > 0 {
		g.ToBatteries = g.moved(g.share)
	} else {
		g.FromBatteries = g.moved(g.share)
	}
	used := min(made, demand) + g.ToBatteries
	g.FromSolar = min(solar, used)
	g.FromGenerators = used - g.FromSolar
}

// Flips reports each consumer that is lit or dark against what was last reported.
func (n *Network) Flips(report func(slot int32, lit bool)) {
	for slot := range n.parts {
		p := &n.parts[slot]
		if lit := p.grid != nil && p.grid.Satisfaction >= litFrom; p.consumer != nil && lit != p.lit {
			p.lit = lit
			report(int32(slot), lit)
		}
	}
}

// Totals returns the site's sums for the evaluated tick.
func (n *Network) Totals() (t Totals) {
	for _, g := range n.grids {
		t.Capacity += g.Capacity
		t.Demand += g.Demand
		t.Offer += g.Offer
		t.Fuel += g.FromGenerators
	}
	for _, p := range n.parts {
		if p.consumer == nil || p.grid == nil {
			continue
		}
		if p.working {
			t.Work += p.grid.Satisfaction
		}
		if p.grid.Satisfaction >= litFrom {
			t.Lit[p.consumer.Class]++
		}
	}
	return t
}

// Advance moves battery charge by one tick and returns that tick's totals.
func (n *Network) Advance() Totals {
	for _, g := range n.grids {
		g.Charge += g.ToBatteries - g.FromBatteries
		for _, b := range g.batteries {
			b.Charge = min(max(b.Charge+g.share, 0), BatteryCapacity)
		}
	}
	return n.Totals()
}

// Grids returns every grid, in id order.
func (n *Network) Grids() (grids []Grid) {
	for _, g := range n.grids {
		grids = append(grids, g.Grid)
	}
	return grids
}

// GridOf returns the grid that a node is in or a consumer draws from.
func (n *Network) GridOf(slot int32) (Grid, bool) {
	if g := n.part(slot).grid; g != nil {
		return g.Grid, true
	}
	return Grid{}, false
}

// Charge returns the energy in a battery now.
func (n *Network) Charge(slot int32) int64 {
	if node := n.part(slot).node; node != nil {
		return node.Charge
	}
	return 0
}

// Feeder returns the node that a consumer draws through.
func (n *Network) Feeder(slot int32) (pole int32, ok bool) {
	p := n.part(slot)
	return p.feeder, p.consumer != nil && p.grid != nil
}

func (n *Network) around(at spatial.Point, radius int32, keep func(*Node) bool) (slots []int32) {
	for _, e := range n.nodes.InRadius(nil, at, radius) {
		if keep(n.parts[e.Slot].node) {
			slots = append(slots, e.Slot)
		}
	}
	slices.SortFunc(slots, func(a, b int32) int { return cmp.Compare(n.parts[a].node.ID, n.parts[b].node.ID) })
	return slots
}

// Covering returns the nodes that cover a tile, in id order.
func (n *Network) Covering(at spatial.Point) []int32 {
	return n.around(at, 12, func(node *Node) bool { return node.covers(at) })
}

// InReach returns the nodes that a node on a tile links to, in id order.
func (n *Network) InReach(at spatial.Point, reach int32, source bool) []int32 {
	probe := Node{At: at, Reach: reach}
	if source {
		probe.Source = Generator
	}
	return n.around(at, reach, func(node *Node) bool { return node.At != at && probe.linksTo(node) })
}

// Wires appends a node's neighbours in the drawn forest.
func (n *Network) Wires(into []int32, slot int32) []int32 {
	p := n.part(slot)
	if p.node == nil {
		return into
	}
	for _, other := range n.InReach(p.node.At, p.node.Reach, p.node.Source != NoSource) {
		if p.parent == other || n.parts[other].parent == slot {
			into = append(into, other)
		}
	}
	return into
}

// Route returns a short path of linked nodes, or nil if there is none.
func (n *Network) Route(from, to int32) (path []int32) {
	towards := map[int32]int32{to: to}
	for queue := []int32{to}; len(queue) > 0 && n.part(to).node != nil; queue = queue[1:] {
		if queue[0] == from {
			for ; from != to; from = towards[from] {
				path = append(path, from)
			}
			return append(path, to)
		}
		node := n.parts[queue[0]].node
		for _, next := range n.InReach(node.At, node.Reach, node.Source != NoSource) {
			if _, seen := towards[next]; !seen {
				towards[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	return nil
}
