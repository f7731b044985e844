package lan

import "slices"

// A cascade drops the most overloaded links, round after round, until none is.
// Most faults lead to the same drops as each other for many rounds, and those
// move far more of the tree than the faults do. So faults are followed together,
// and part company only where their drops differ.

// Try reports the devices that are still served after each fault and its cascade, in no set order.
// The network must have been given its traffic, and is left as it was.
func (n *Network) Try(faults []Fault, report func(fault int, served int64)) {
	trials := make([]trial, len(faults))
	for i := range trials {
		trials[i] = trial{Fault: &faults[i], index: i}
	}
	cascades{n, report}.follow(trials)
	n.reevaluate()
}

func (n *Network) reevaluate() { n.Evaluate(n.traffic) }

type cascades struct {
	*Network
	report func(fault int, served int64)
}

// trial is a fault whose cascade is under way.
type trial struct {
	*Fault
	index int
	felt  bool    // in this round
	drops []int32 // in this round, if they are not the usual ones
}

// round is what the network comes to as it stands.
type round struct {
	drops  []int32
	served int64
}

func (c cascades) round() round {
	c.reevaluate()
	return round{c.MostOverloaded(), c.ServedDevices()}
}

// follow runs some cascades to their ends. They have all dropped the same links so far, and those are down.
func (c cascades) follow(trials []trial) {
	if len(trials) == 1 {
		c.finish(trials[0])
		return
	}
	usual, ranked := c.usualRound(trials)
	trials = keep(trials, func(t *trial) bool { return c.goesOn(t, usual, ranked) })
	alike := keep(trials, func(t *trial) bool { return t.drops == nil })
	c.followEach(trials[len(alike):])
	c.followPast(usual.drops, alike)
}

// usualRound is the round with no fault, and notes which trials are felt in it. If any is, it ranks the overloads too.
func (c cascades) usualRound(trials []trial) (usual round, ranked []overload) {
	c.reevaluate()
	anyFelt := false
	for i := range trials {
		c.step(0)
		trials[i].felt = c.feels(*trials[i].Fault)
		anyFelt = anyFelt || trials[i].felt
	}
	if !anyFelt {
		return c.round(), nil
	}
	ranked = c.overloads()
	return round{c.mostOverloadedOf(ranked), c.ServedDevices()}, ranked
}

// roundWith is the round with a fault, which it takes back. ranked is the overloads without it.
func (c cascades) roundWith(fault Fault, ranked []overload) round {
	c.reevaluate()
	rises := c.rises
	defer c.toggle(c.strike(fault))
	if c.reevaluate(); c.rises == rises { // nodes have only gone offline, which raises no load
		return round{c.mostOverloadedOf(ranked), c.ServedDevices()}
	}
	return c.round()
}

// goesOn notes a trial's drops, or reports it if it has none.
func (c cascades) goesOn(t *trial, usual round, ranked []overload) bool {
	c.step(0)
	own := usual
	if t.drops = nil; t.felt {
		own = c.roundWith(*t.Fault, ranked)
		// Whether the usual drops take a link that is cut anyway makes no difference.
		if !slices.Equal(own.drops, slices.DeleteFunc(slices.Clone(usual.drops), t.cuts)) {
			t.drops = own.drops
		}
	}
	if len(own.drops) == 0 {
		c.report(t.index, own.served)
	}
	return len(own.drops) > 0
}

// followEach goes on with each set of trials that have the same drops.
func (c cascades) followEach(trials []trial) {
	slices.SortFunc(trials, func(a, b trial) int {
		c.step(0)
		return slices.Compare(a.drops, b.drops)
	})
	for len(trials) > 0 {
		drops, count := trials[0].drops, 1
		for count < len(trials) && slices.Equal(trials[count].drops, drops) {
			count++
		}
		c.followPast(drops, trials[:count])
		trials = trials[count:]
	}
}

func (c cascades) followPast(drops []int32, trials []trial) {
	if len(trials) > 0 {
		c.toggle(Fault{Cut: drops})
		c.follow(trials)
		c.toggle(Fault{Cut: drops})
	}
}

// finish runs the cascade of a fault that has no company left.
func (c cascades) finish(t trial) {
	struck := c.strike(*t.Fault)
	last := c.round()
	for ; len(last.drops) > 0; last = c.round() {
		c.toggle(Fault{Cut: last.drops})
		struck.Cut = append(struck.Cut, last.drops...)
	}
	c.toggle(struck)
	c.report(t.index, last.served)
}

// keep moves the trials that pass a test to the front, and returns them. The rest are behind them.
func keep(trials []trial, pass func(*trial) bool) []trial {
	kept := 0
	for i := range trials {
		if pass(&trials[i]) {
			trials[kept], trials[i] = trials[i], trials[kept]
			kept++
		}
	}
	return trials[:kept]
}
