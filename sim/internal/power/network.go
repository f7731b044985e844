// Package power works out a site's grids and islands, who draws from which,
// how much each gets, and what each feeder carries.
//
// Edits are only noted. Evaluate settles them together, at a cost that follows
// the edits and not the site, and then shares out the supply of the islands in
// which something has changed. Advance moves the batteries' charge. No figure
// depends on the order of past edits; only the wires that are drawn do.
//
// Parts are named by slots, the caller's dense array indices. Nodes and
// consumers share them, and a slot may be used again as soon as it is removed.
// Feeders have slots of their own.
package power

import (
	"busbar/sim/internal/dynconn"
	"busbar/sim/internal/spatial"
)

// Network is a site's power system. It is not safe for concurrent use, even to read.
type Network struct {
	spend func(effort int)

	graph       *dynconn.Graph[tally, *tally]
	slots       []occupant
	nodes       []node        // by vertex
	nodesAt     spatial.Index // of vertices
	consumersAt spatial.Index // of consumers' slots
	grids       []*grid       // in no order
	gridNamed   []*grid       // by component

	widestCover int32
	arrivals    uint64 // nodes ever added
	settlements uint64

	rating int64 // kW, or 0 for none
	mesh   mesh

	// Every grid but those that are stale has its supply for this sun.
	sun          int64
	stale        []*grid
	staleIslands []*island
	// sums and charging, the grids whose batteries move, are kept up as each grid and island changes.
	sums     Totals
	charging int
	// mayFlip is whether any consumer may be lit other than as it was last reported.
	mayFlip bool
	// recharged is whether charge has moved since Recharged was last called.
	recharged bool

	// What the next Evaluate must settle.
	arriving, leaving []dynconn.Vertex
	unplaced          []int32          // new consumers, whose covering nodes are not known
	undecided         []int32          // consumers that must choose a pole
	touched           []dynconn.Vertex // nodes whose grid's totals have changed
	// stranded holds consumers that were left with no pole while reported lit.
	stranded []int32

	// Buffers, kept to spare the collector.
	found      []spatial.Entry
	candidates []candidate
	flipped    []int32
}

// occupant is what a slot holds: a node, a consumer or neither.
type occupant struct {
	isNode, isConsumer bool
	vertex             dynconn.Vertex
	consumer
}

type node struct {
	Node
	slot    int32
	gone    bool
	arrival uint64
	covered []int32 // consumers
	// grid is remembered for as long as gridAsOf is the latest settlement.
	grid     *grid
	gridAsOf uint64
}

// For one effort, so many grids have their supply derived, or so many grids or feeders get a glance.
const gridsPerEffort, glancesPerEffort = 8, 256

// spendOnLook is for each turn of a loop that does little in each.
func (n *Network) spendOnLook(turn int) {
	const looksPerEffort = 16
	if turn%looksPerEffort == looksPerEffort-1 {
		n.spend(1)
	}
}

// New returns an empty network.
func New() *Network {
	return &Network{spend: func(int) {}, graph: dynconn.New[tally]()}
}

// Reserve makes room for so many slots, in a network that is empty.
func (n *Network) Reserve(slots int) { n.slots = make([]occupant, slots) }

// SetSpend has a function told of each search around a part, and of each link that is made, cut or
// looked at, since a crowd is slow to settle and one edit can split a whole site.
func (n *Network) SetSpend(spend func(effort int)) { n.spend, n.graph.Spend = spend, spend }

// SetRating limits what the wires of any grid but a switchyard carry, in kW, in a network that is empty. 0 is no limit.
func (n *Network) SetRating(kilowatts int64) { n.rating = kilowatts }

// AddNode puts a node in a free slot.
func (n *Network) AddNode(slot int32, added Node) {
	v := n.graph.AddVertex(tallyOf(added))
	n.arrivals++
	put(&n.nodes, int(v), node{Node: added, slot: slot, arrival: n.arrivals})
	put(&n.slots, int(slot), occupant{isNode: true, vertex: v})
	n.arriving = append(n.arriving, v)
	n.mesh.stir(slot)
}

// AddConsumer puts a consumer in a free slot, dark and not working.
func (n *Network) AddConsumer(slot int32, added Consumer) {
	c := consumer{Consumer: added, pole: dynconn.NoVertex, isUnplaced: true}
	put(&n.slots, int(slot), occupant{isConsumer: true, consumer: c})
	n.consumersAt.Insert(added.At, slot)
	n.unplaced = append(n.unplaced, slot)
}

// Remove frees a slot, if it is in use.
func (n *Network) Remove(slot int32) {
	if v, ok := n.vertexIn(slot); ok {
		n.uncoverAround(v)
		n.nodesAt.Remove(n.nodes[v].At)
		n.nodes[v].gone = true
		n.leaving = append(n.leaving, v)
		n.mesh.stir(slot)
	} else if c := n.consumerIn(slot); c != nil {
		n.withdraw(slot)
		n.consumersAt.Remove(c.At)
	} else {
		return
	}
	n.slots[slot] = occupant{}
}

// SetCharge changes the energy in a battery. It does nothing to any other slot.
func (n *Network) SetCharge(slot int32, charge int64) {
	if v, ok := n.vertexIn(slot); ok && n.nodes[v].Source == Battery {
		n.graph.Value(v).batteries = bankOf(charge)
		n.touched = append(n.touched, v)
	}
}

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

// SetWorking says whether a consumer produces goods. It counts at once in
// Totals and Advance.
func (n *Network) SetWorking(slot int32, working bool) {
	c := n.consumerIn(slot)
	if c == nil || c.working == working {
		return
	}
	n.book(c, -1)
	change := oneIf(working) - oneIf(c.working)
	c.working = working
	n.book(c, +1)
	if c.pole != dynconn.NoVertex {
		g := n.gridAt(c.pole)
		g.working += change
		n.sums.Work += int64(change) * g.satisfaction
	}
}

// Evaluate settles the edits and derives each grid's supply and each feeder's flow, with sun
// in thousandths. It changes no charge, and calling it again changes nothing.
func (n *Network) Evaluate(sun int64) {
	if len(n.arriving)+len(n.leaving)+len(n.unplaced)+len(n.undecided)+len(n.touched) > 0 || n.mesh.changed {
		n.settle()
	}
	if sun != n.sun {
		n.sun = sun
		n.spend(len(n.grids) / glancesPerEffort)
		for _, g := range n.grids {
			if g.hasPanels {
				n.markStale(g)
			}
		}
	}
	n.supply()
	n.flow()
}

func (n *Network) settle() {
	// New consumers look for old nodes, and then new nodes for every consumer.
	// So each pair meets once, and in a load only the nodes search.
	n.placeConsumers()
	if len(n.arriving)+len(n.leaving) > 0 {
		n.relink()
	}
	n.markTouchedStale()
	n.rewire()
	n.reviewRivalries()
	n.choosePoles()
	n.markTouchedStale()
}

// relink works out the grids that the arriving and leaving nodes make.
func (n *Network) relink() {
	for _, v := range n.arriving {
		if arrived := &n.nodes[v]; !arrived.gone {
			n.nodesAt.Insert(arrived.At, int32(v))
			n.coverAround(v)
			n.spend(1)
		}
	}
	n.touchEditedGrids()
	// Links are made before any is cut. A pole that is moved then splits nothing,
	// and the smaller side of each split is a grid for regroup to find.
	n.graph.Connect(n.missingLinks())
	n.graph.Remove(n.leaving)
	n.arriving, n.leaving = n.arriving[:0], n.leaving[:0]
	n.settlements++
	n.regroup()
}

// Advance moves the batteries' charge by the evaluated tick, and returns its totals.
func (n *Network) Advance() Totals {
	if n.charging > 0 {
		n.spend(len(n.grids) / glancesPerEffort)
		for _, g := range n.grids {
			n.moveCharge(g)
		}
	}
	return n.sums
}

// Totals returns the site's sums for the evaluated tick.
func (n *Network) Totals() Totals { return n.sums }

func (n *Network) vertexIn(slot int32) (dynconn.Vertex, bool) {
	if int(slot) < len(n.slots) && n.slots[slot].isNode {
		return n.slots[slot].vertex, true
	}
	return dynconn.NoVertex, false
}

func (n *Network) consumerIn(slot int32) *consumer {
	if int(slot) < len(n.slots) && n.slots[slot].isConsumer {
		return &n.slots[slot].consumer
	}
	return nil
}

// put stores an item, first padding the slice with zeros to reach its place.
func put[T any](items *[]T, i int, item T) {
	if i >= len(*items) {
		*items = append(*items, make([]T, i+1)...) // doubling keeps a load from copying much
	}
	(*items)[i] = item
}
