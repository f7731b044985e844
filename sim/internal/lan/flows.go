package lan

// offline is the place of every node that the search did not reach. It is also
// the parent of the roots, which spares the pass a branch.
const offline = 0

// flow is all that a tick touches of a node in one tree. One comparison with safe stands in
// for working out the stress of its cables.
type flow struct {
	parent   int32 // a place
	share    int32 // among the shares
	fixed    int64
	safe     int64 // its limit: see setLimits
	gathered int64 // from its children, during the pass
	below    int64 // its own demand and that of everything under it
}

// flows packs the nodes of a tree with each parent before its children, so that one
// pass backwards adds up all demand. A node that moves leaves a gap and joins the end.
type flows struct {
	at      []flow  // by place
	slots   []int32 // by place; none in a gap
	gaps    int
	renamed []int32 // each place's new one, while the gaps are closed

	fresh     int32 // the first place that this Evaluate added
	stepsLeft int   // towards the roots, before a whole pass is the cheaper way
}

// begin starts an Evaluate.
func (f *flows) begin() { f.fresh, f.stepsLeft = int32(len(f.at)), len(f.at) }

func (f *flows) add(slot, parent int32) (place int32) {
	f.at, f.slots = append(f.at, flow{parent: parent}), append(f.slots, slot)
	return int32(len(f.at) - 1)
}

func (f *flows) remove(place int32) {
	f.at[place], f.slots[place] = flow{}, none
	f.gaps++
}

// withdraw takes the demand of a subtree off the nodes above it.
func (f *flows) withdraw(place int32) {
	demand := f.at[place].below
	for place = f.at[place].parent; place != offline && f.stepsLeft > 0; place = f.at[place].parent {
		f.at[place].below -= demand
		f.stepsLeft--
	}
}

func (f *flows) carryUp(place int32, demand int64, strained *slotSet) {
	for ; place != offline && f.stepsLeft > 0; place = f.at[place].parent {
		if f.at[place].below += demand; f.at[place].below > f.at[place].safe {
			strained.add(f.slots[place])
		}
		f.stepsLeft--
	}
}

// settle ends an Evaluate, and adds to strained each node that it takes past its limit.
// With the same traffic, only the fresh places are added up.
func (f *flows) settle(shares []int64, newTraffic bool, strained *slotSet) {
	if !newTraffic {
		f.gather(f.fresh, shares, strained)
		for _, fresh := range f.at[f.fresh:] {
			if fresh.parent < f.fresh {
				f.at[fresh.parent].gathered = 0
				f.carryUp(fresh.parent, fresh.below, strained)
			}
		}
	}
	if newTraffic || f.stepsLeft == 0 {
		f.gather(offline+1, shares, strained)
	}
}

// gather is the pass, over the places from first on.
func (f *flows) gather(first int32, shares []int64, strained *slotSet) {
	at := f.at
	for place := len(at) - 1; place >= int(first); place-- {
		here := &at[place]
		below := here.gathered + here.fixed + shares[here.share]
		here.below, here.gathered = below, 0
		at[here.parent].gathered += below
		if below > here.safe {
			strained.add(f.slots[place])
		}
	}
	at[offline].gathered = 0
}

// sparse reports whether the gaps slow the pass enough to be worth closing.
func (f *flows) sparse() bool { return f.gaps > len(f.at)/8 }

// compact closes the gaps, and tells moved of each node's new place.
func (f *flows) compact(moved func(slot, place int32)) {
	f.renamed = grow(f.renamed, int32(len(f.at)))
	next := int32(offline + 1)
	for place, slot := range f.slots {
		if slot != none {
			f.at[next], f.slots[next], f.renamed[place] = f.at[place], slot, next
			f.at[next].parent = f.renamed[f.at[next].parent]
			moved(slot, next)
			next++
		}
	}
	f.at, f.slots, f.gaps = f.at[:next], f.slots[:next], 0
}
