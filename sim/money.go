package sim

const (
	// fuelPerDollar is the energy that a dollar of fuel makes.
	fuelPerDollar = 4 * Megajoule
	// takingsPerDollar makes a cent an hour a whole number on each tick.
	takingsPerDollar = 100 * TicksPerHour
	workPerGood      = TicksPerGood * Whole
	// mostEnergy is where the totals of energy and of its price stop. That is past any goal or budget, and two of them can be added.
	mostEnergy = 1 << 61
)

// Ledger is the running totals of a shift.
type Ledger struct {
	// Spent is what building and repairs have cost, less refunds. Funds follow it, and par follows MostSpent.
	Spent int64
	// Fuel is the energy that generators have made.
	Fuel int64
	// Mains is the energy that has been bought.
	Mains int64
	// Work adds up each machine's speed, in thousandths, on each tick in service.
	Work int64
	// Served and Wanted count devices on each tick: those in service, and all.
	Served, Wanted int64
	// InService is the count of devices on the last tick.
	InService int64
	// Drops counts the cables that overload has taken down.
	Drops int64
	// PeakStress is the highest of any cable so far. It is kept only where a goal asks for it.
	PeakStress int64

	takings   int64 // see takingsPerDollar
	fuelPaid  int64 // Fuel, scaled by its price at the time
	mainsPaid int64 // Mains, likewise
	short     int64 // grids in a brownout on the last tick
	recouped  int64 // how far refunds have brought Spent down from MostSpent
}

// MostSpent is the highest that Spent has been from the start of the shift on.
// In planning it is Spent. So selling what has done its work earns no star.
func (l Ledger) MostSpent() int64 { return l.Spent + l.recouped }

// Shipped is the number of goods made.
func (l Ledger) Shipped() int64 { return l.Work / workPerGood }

// Earned is what goods and service have been paid.
func (l Ledger) Earned() int64 { return l.takings / takingsPerDollar }

// FuelBill is what the fuel has cost.
func (l Ledger) FuelBill() int64 { return l.fuelPaid / fuelPerDollar }

// MainsBill is what the mains have cost. It takes any odd dollar, so that the two add up to the Bill.
func (l Ledger) MainsBill() int64 { return l.Bill() - l.FuelBill() }

// Bill is what fuel and the mains have cost together.
func (l Ledger) Bill() int64 { return (l.fuelPaid + l.mainsPaid) / fuelPerDollar }

// Ledger returns the totals so far.
func (w *World) Ledger() Ledger { return w.ledger }

// Funds is the money left to build with, in a level that has a budget.
func (w *World) Funds() int64 {
	return w.terms.Budget.Or(0) + w.ledger.Earned() - w.ledger.Bill() - w.ledger.Spent
}

// book enters one tick.
func (l *Ledger) book(tariff *Tariff, inService, devices, work, fuel int64) {
	shipped := l.Shipped()
	l.InService, l.Served, l.Wanted = inService, l.Served+inService, l.Wanted+devices
	l.Work += work
	payFor(fuel, tariff.FuelPrice.Or(Whole), &l.Fuel, &l.fuelPaid)
	l.takings += (l.Shipped()-shipped)*tariff.GoodsPrice.Or(GoodsPrice)*takingsPerDollar + inService*tariff.ServicePay
}

// payFor adds one tick's energy to its total, and at its price to what has been paid.
func payFor(energy, price int64, total, paid *int64) {
	*total, *paid = min(*total+energy, mostEnergy), min(*paid+energy/Whole*price, mostEnergy)
}

// Charged is what the player would now pay for something with a price in planning.
func (w *World) Charged(price int64) int64 {
	if w.tick == 0 {
		return price
	}
	return price + price*w.terms.Surcharge.Or(Surcharge)/Whole
}

func (t *transaction) cablePrice(kind CableKind, from, to Tile) int64 {
	return t.price(t.terms.CablePrice(kind) * int64(from.Distance(to)))
}

// price is what the maker of this move pays for something with a list price.
func (t *transaction) price(list int64) int64 {
	if t.rights == Editor || !t.terms.Budget.Set {
		return 0
	}
	return list
}

// buysAnew reports whether what this move puts on the board is bought at today's price,
// whoever built it first. That is so for a player's move or undo during the shift.
func (t *transaction) buysAnew() bool { return t.rights == Player && t.tick > 0 && !t.dated }

// partWorth is what a part counts as paid for once this move has put it down.
func (t *transaction) partWorth(part partState) int64 {
	switch {
	case !t.buysAnew():
		return part.paid
	case part.Split:
		return t.price(t.terms.Price(part.Kind) + SplitPrice)
	default:
		return t.price(t.terms.Price(part.Kind))
	}
}

// cableWorth is partWorth for a cable.
func (t *transaction) cableWorth(cable cableState) int64 {
	if !t.buysAnew() {
		return cable.paid
	}
	from, to := t.Span(cable.Ends)
	return t.cablePrice(cable.Kind, from, to)
}

// splitWorth is what a part counts as paid for once its split is as given.
func (t *transaction) splitWorth(part partState, split bool) int64 {
	switch {
	case split == part.Split:
		return part.paid
	case split:
		return part.paid + t.price(SplitPrice)
	default:
		return max(part.paid-t.price(SplitPrice), 0)
	}
}

// settleUp accounts for a thing going from one worth to another. Planning is
// free to change its mind. Once a tick has run, building carries a surcharge
// and a refund is half.
func (t *transaction) settleUp(from, to int64) {
	switch change := to - from; {
	case change > 0:
		t.ledger.Spent += t.Charged(change)
	case t.tick > 0:
		t.ledger.Spent += change / 2
	default:
		t.ledger.Spent += change
	}
}
