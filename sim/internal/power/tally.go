package power

// tally is the sum over some nodes, and over the consumers that they feed.
// The graph keeps one for each node, and from those one for each grid.
type tally struct {
	nodes, lowestID          int32
	carriers, busbars        int32 // nodes that are not sources, and some of those
	solar, mains, generators int64 // rated kW

	demand             int64 // kW
	consumers, counted int32
	working, lit       int32 // lit is as last reported
	// torn counts covered consumers that a split could leave between grids.
	torn int32

	batteries bank
}

func tallyOf(node Node) tally {
	t := tally{nodes: 1, lowestID: node.ID}
	switch node.Source {
	case Generator:
		t.generators = node.Output
	case Solar:
		t.solar = node.Output
	case Mains:
		t.mains = node.Output
	case Battery:
		t.batteries = bankOf(node.Charge)
	case NoSource:
		t.carriers, t.busbars = 1, oneIf(node.Busbar)
	}
	return t
}

// Add takes a part into the tally.
func (t *tally) Add(part *tally) {
	if part.nodes == 0 {
		return
	}
	if t.nodes == 0 {
		*t = *part
		t.batteries.owed = 0
		return
	}
	t.nodes += part.nodes
	t.lowestID = min(t.lowestID, part.lowestID)
	t.carriers += part.carriers
	t.busbars += part.busbars
	t.solar += part.solar
	t.mains += part.mains
	t.generators += part.generators
	t.demand += part.demand
	t.consumers += part.consumers
	t.counted += part.counted
	t.working += part.working
	t.lit += part.lit
	t.torn += part.torn
	t.batteries.add(&part.batteries)
}

// HandDown brings a part's batteries up to date with the tally's.
func (t *tally) HandDown(part *tally) { t.batteries.handDown(&part.batteries) }

func (t *tally) capacity() int64 { return t.solar + t.mains + t.generators }

func (t *tally) isSwitchyard() bool { return t.carriers == 1 && t.busbars == 1 }
