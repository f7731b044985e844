package power

import "busbar/sim/internal/spatial"

const (
	// Megajoule is 1 MJ in the unit of energy, which is one watt for one tick.
	Megajoule = 60_000_000
	// BatteryCapacity is the most energy that a battery holds.
	BatteryCapacity = 5 * Megajoule
	// BatteryRate is the most that a battery takes or gives, in kW.
	BatteryRate = 300

	kilowatt = 1000 // watts
	// Satisfaction is in thousandths. A consumer is lit from one half up.
	satisfied = 1000
	litFrom   = satisfied / 2
)

// Source says what a node supplies, if anything.
type Source uint8

// The kinds of source.
const (
	NoSource Source = iota
	Generator
	Solar
	Battery
	Mains
)

// Node is a part that links to others: a pole, a closed breaker, a busbar or a source.
type Node struct {
	ID     int32
	At     spatial.Point
	Reach  int32
	Cover  int32 // side of the square that it feeds, or 0 for none
	Source Source
	Busbar bool  // feeders can end at it
	Output int64 // rated kW of any source but a battery
	Charge int64 // energy in a battery when it is added
}

// linksTo is the rule for links: both within reach, and not both sources.
func (a *Node) linksTo(b *Node) bool {
	reach := int64(min(a.Reach, b.Reach))
	return a.At.DistanceSquared(b.At) <= reach*reach && (a.Source == NoSource || b.Source == NoSource)
}

func (a *Node) covers(at spatial.Point) bool {
	return a.Cover > 0 && at.Within(a.At.Around(a.Cover/2))
}

// Consumer is a part that draws power from a node that covers it.
type Consumer struct {
	ID      int32
	At      spatial.Point
	Counted bool  // in Totals.Lit
	Draw    int64 // kW
}

// Mix is where some power comes from, and how much of it goes into batteries. All are in watts.
type Mix struct {
	FromSolar, FromMains, FromGenerators, FromBatteries, ToBatteries int64
}

// Gives is all that the sources give.
func (m Mix) Gives() int64 { return m.FromSolar + m.FromMains + m.FromGenerators + m.FromBatteries }

// Grid is the figures of one connected group of nodes for one tick.
type Grid struct {
	ID, Island int32 // the lowest id among its nodes, and among those of its island
	// Wants is the demand, and OwnOffer what its sources could give, each as far as the rating allows.
	Capacity, Demand, Wants, OwnOffer int64 // kW
	// Offer is the most that its consumers could have, from anywhere in the island.
	Offer        int64 // kW
	Satisfaction int64 // thousandths, rounded down

	Mix                 // of its own sources
	Gets, Transit int64 // watts

	Batteries int64
	Charge    int64 // energy in the batteries now

	Live       bool // its island has supply on offer
	Switchyard bool
	Curtailed  bool // the rating holds its sources back
}

// Island is the figures of the grids that feeders join, or of a grid that stands alone, for one tick.
type Island struct {
	ID                             int32
	Grids                          int64
	Capacity, Demand, Wants, Offer int64 // kW
	Satisfaction                   int64 // thousandths of what it wants
	Mix
	Batteries, Charge int64
}

// Totals is the sums over every grid for one tick.
type Totals struct {
	Capacity, Demand, Offer int64 // kW
	Fuel, Mains             int64 // energy that generators gave, and that the mains did
	Work                    int64 // the satisfaction of each working consumer, summed
	Short                   int64 // grids whose demand is not met
	Powered, Lit            int64 // lit consumers: all, and those that are counted
}
