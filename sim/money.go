package sim

// Prices that belong to no kind, in dollars.
const (
	SplitPrice  = 25
	RepairPrice = 20
	// GoodsPrice is earned for each unit shipped.
	GoodsPrice = 1
)

const (
	// fuelPerDollar is the energy that a dollar of fuel makes.
	fuelPerDollar = 4 * Megajoule
	// workPerGood is a machine's full effort for half a game hour.
	workPerGood = TicksPerHour / 2 * Whole
)

// Ledger is the running totals of a shift.
type Ledger struct {
	// Spent is what building and repairs have cost, less refunds.
	Spent int64
	// Fuel is the energy that generators have made.
	Fuel int64
	// Work adds up each machine's speed, in thousandths, on each tick in service.
	Work int64
	// Served and Wanted count devices on each tick: those in service, and all.
	Served, Wanted int64
	// InService is the count of devices on the last tick.
	InService int64
	// Drops counts the cables that have gone down.
	Drops int64
}

// Shipped is the number of goods made.
func (l Ledger) Shipped() int64 { return l.Work / workPerGood }

// Earned is what the goods have sold for.
func (l Ledger) Earned() int64 { return l.Shipped() * GoodsPrice }

// FuelBill is what the fuel has cost.
func (l Ledger) FuelBill() int64 { return l.Fuel / fuelPerDollar }

// Ledger returns the totals so far.
func (w *World) Ledger() Ledger { return w.ledger }

// Funds is the money left to build with, in a level that has a budget.
func (w *World) Funds() int64 {
	return w.terms.Budget.Or(0) + w.ledger.Earned() - w.ledger.FuelBill() - w.ledger.Spent
}

func cablePrice(kind CableKind, from, to Tile) int64 {
	return cableSpecs[kind].Price * int64(from.Distance(to))
}

// price is what the maker of this move pays for something with a list price.
func (t *transaction) price(list int64) int64 {
	if t.rights == Editor || !t.terms.Budget.Set {
		return 0
	}
	return list
}

// settleUp accounts for a thing going from one worth to another. Planning is
// free to change its mind. Once a tick has run, a refund is half.
func (t *transaction) settleUp(from, to int64) {
	change := to - from
	if change < 0 && t.tick > 0 {
		change /= 2
	}
	t.ledger.Spent += change
}
