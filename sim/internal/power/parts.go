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
)

// Node is a part that links to others: a pole, a closed breaker or a source.
type Node struct {
	ID     int32
	At     spatial.Point
	Reach  int32
	Cover  int32 // side of the square that it feeds, or 0 for none
	Source Source
	Output int64 // rated kW of a generator or solar panel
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

// Grid is the figures of one connected group of nodes for one tick.
type Grid struct {
	ID                      int32 // the lowest id among its nodes
	Capacity, Demand, Offer int64 // kW
	Satisfaction            int64 // thousandths, rounded down

	FromSolar, FromGenerators, FromBatteries, ToBatteries int64 // watts

	Batteries int64
	Charge    int64 // energy in the batteries now
}

// Totals is the sums over every grid for one tick.
type Totals struct {
	Capacity, Demand, Offer int64 // kW
	Fuel                    int64 // energy that generators gave
	Work                    int64 // the satisfaction of each working consumer, summed
	Short                   int64 // grids whose demand is not met
	Powered, Lit            int64 // lit consumers: all, and those that are counted
}
