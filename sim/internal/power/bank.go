package power

import "math"

// direction is the way that charge moves. A battery's slack in a direction is
// how far it can go: its charge when draining, and its room when filling.
type direction uint8

const (
	draining direction = iota
	filling
)

func (d direction) opposite() direction { return 1 - d }

// bank describes some batteries well enough to move the same amount into or out
// of each without visiting them, even as those with least slack run out. It is
// the technique known as segment tree beats.
type bank struct {
	count  int64
	charge int64
	edges  [2]edge // by direction
	owed   int64   // what each battery has gained that the bank's parts have not heard of
}

// edge describes the batteries with the least slack in one direction.
type edge struct {
	least, tied int64 // that slack, and how many have it
	second      int64 // the next least, or noSecond
}

const noSecond = math.MaxInt64

func bankOf(charge int64) bank {
	return bank{count: 1, charge: charge, edges: [2]edge{
		draining: {charge, 1, noSecond},
		filling:  {BatteryCapacity - charge, 1, noSecond},
	}}
}

func (b *bank) add(part *bank) {
	if part.count == 0 {
		return
	}
	if b.count == 0 {
		b.edges = part.edges
	} else {
		b.edges[draining].add(part.edges[draining])
		b.edges[filling].add(part.edges[filling])
	}
	b.count += part.count
	b.charge += part.charge
}

func (e *edge) add(other edge) {
	switch {
	case other.least < e.least:
		*e = edge{other.least, other.tied, min(other.second, e.least)}
	case other.least > e.least:
		e.second = min(e.second, other.least)
	default:
		e.tied, e.second = e.tied+other.tied, min(e.second, other.second)
	}
}

func (b *bank) handDown(part *bank) {
	if part.count > 0 {
		part.shift(b.owed)
		part.lift(draining, b.edges[draining].least)
		part.lift(filling, b.edges[filling].least)
	}
}

// flow is what some batteries would do if each were asked for the same share.
type flow struct {
	energy int64 // moved in all
	able   int64 // batteries that could move more
}

// measure adds the bank's answer to a flow, and reports whether it could tell
// without looking at its parts.
func (b *bank) measure(d direction, share int64, into *flow) bool {
	switch e := b.edges[d]; {
	case b.count == 0:
	case e.least > share:
		into.energy += share * b.count
		into.able += b.count
	case e.second > share:
		into.energy += e.least*e.tied + share*(b.count-e.tied)
		into.able += b.count - e.tied
	case BatteryCapacity-b.edges[d.opposite()].least <= share:
		into.energy += [...]int64{draining: b.charge, filling: BatteryCapacity*b.count - b.charge}[d]
	default:
		return false
	}
	return true
}

// move has each battery move a share, or as much as it can, and reports whether
// that could be done without looking at the bank's parts. When it cannot, two
// different charges are about to become one, which pays for the look.
func (b *bank) move(d direction, share int64) bool {
	if b.count == 0 {
		return true
	}
	if b.edges[d].second <= share {
		return false
	}
	b.shift(d.gain(share))
	b.lift(d, 0)
	return true
}

// gain is the change in a battery's charge when it uses up some slack.
func (d direction) gain(slack int64) int64 {
	if d == draining {
		return -slack
	}
	return slack
}

// shift adds to every charge, whether or not it fits.
func (b *bank) shift(gain int64) {
	b.owed += gain
	b.charge += gain * b.count
	b.edges[draining].shift(gain)
	b.edges[filling].shift(-gain)
}

func (e *edge) shift(by int64) {
	e.least += by
	if e.second != noSecond {
		e.second += by
	}
}

// lift raises the least slack to a floor, which must be below the second least.
func (b *bank) lift(d direction, floor int64) {
	near, far := &b.edges[d], &b.edges[d.opposite()]
	if near.least >= floor {
		return
	}
	b.charge -= d.gain(floor-near.least) * near.tied
	switch BatteryCapacity - near.least { // the same batteries, seen from the other end
	case far.least:
		far.least = BatteryCapacity - floor
	case far.second:
		far.second = BatteryCapacity - floor
	}
	near.least = floor
}
