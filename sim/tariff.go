package sim

// Prices that belong to no kind, in dollars, unless a level's Tariff changes them.
const (
	SplitPrice  = 25
	RepairPrice = 20
	// GoodsPrice is earned for each unit shipped.
	GoodsPrice = 1
	// Surcharge is added to the price of building during a shift, in thousandths.
	Surcharge = 500
)

// MaxDelay is the longest that building or a repair may take.
const MaxDelay = 60 * TicksPerSecond

// Tariff is what a level charges and pays, and how much it has to build with.
// Its prices apply only with a budget. The zero Tariff is the usual prices, no
// delays, and no end of stock.
type Tariff struct {
	Prices      [KindCount]Optional
	CablePrices [CableKindCount]Optional
	// Stock is how many more of each kind may be built, and CableStock how many tiles laid.
	Stock      [KindCount]Optional
	CableStock [CableKindCount]Optional

	RepairPrice, GoodsPrice, Surcharge Optional
	// FuelPrice scales the cost of fuel, in thousandths.
	FuelPrice Optional
	// ServicePay is earned for each hour that a device is in service, in cents.
	ServicePay int64

	// BuildTicks and RepairTicks are how long work takes once the shift has started.
	BuildTicks, RepairTicks int64
}

// Price is what a part costs in planning.
func (t *Tariff) Price(kind Kind) int64 { return t.Prices[kind].Or(specs[kind].Price) }

// CablePrice is what a tile of cable costs in planning.
func (t *Tariff) CablePrice(kind CableKind) int64 {
	return t.CablePrices[kind].Or(cableSpecs[kind].Price)
}

// MaxPrice bounds each price of a Tariff.
const MaxPrice = 100_000

func (t *Tariff) bounds() []bound {
	bounds := []bound{
		{"repair_price", t.RepairPrice.Or(0), 0, MaxPrice, 1},
		{"goods_price", t.GoodsPrice.Or(0), 0, MaxPrice, 1},
		{"surcharge", t.Surcharge.Or(0), 0, MaxScale, Whole},
		{"fuel_price", t.FuelPrice.Or(0), 0, MaxScale, Whole},
		{"service_pay", t.ServicePay, 0, MaxPrice, 100},
		{"build_seconds", t.BuildTicks, 0, MaxDelay, TicksPerSecond},
		{"repair_seconds", t.RepairTicks, 0, MaxDelay, TicksPerSecond},
	}
	for _, price := range append(t.Prices[:], t.CablePrices[:]...) {
		bounds = append(bounds, bound{"prices", price.Or(0), 0, MaxPrice, 1})
	}
	for _, stock := range append(t.Stock[:], t.CableStock[:]...) {
		bounds = append(bounds, bound{"stock", stock.Or(0), 0, MaxParts, 1})
	}
	return bounds
}

// used is what the player has taken from stock, less what has been put back.
type used struct {
	parts [KindCount]int64
	tiles [CableKindCount]int64
}

// StockLeft is how many more of a kind may be built, if the level limits it.
func (w *World) StockLeft(kind Kind) (left int64, limited bool) {
	return w.terms.Stock[kind].Or(0) - w.used.parts[kind], w.terms.Stock[kind].Set
}

// CableLeft is how many more tiles of a kind of cable may be laid, if the level limits it.
func (w *World) CableLeft(kind CableKind) (tiles int64, limited bool) {
	return w.terms.CableStock[kind].Or(0) - w.used.tiles[kind], w.terms.CableStock[kind].Set
}

// takePart and takeCable draw on the stock, or with a count of -1 put back.

func (t *transaction) takePart(kind Kind, count int64) {
	if t.rights == Player {
		t.used.parts[kind] += count
	}
}

func (t *transaction) takeCable(cable Cable, count int64) {
	from, to := t.Span(cable.Ends)
	t.takeTiles(cable.Kind, count*int64(from.Distance(to)))
}

func (t *transaction) takeTiles(kind CableKind, tiles int64) {
	if t.rights == Player {
		t.used.tiles[kind] += tiles
	}
}

// checkStockAndFunds comes after a whole batch, so that its moves may pay for one another.
func (t *transaction) checkStockAndFunds() error {
	for kind := range KindCount {
		if left, limited := t.StockLeft(kind); limited && left < 0 && t.used.parts[kind] > t.before.used.parts[kind] {
			return refuse(OutOfStock, "there is no %v left in stock", kind).with(-left)
		}
	}
	for kind := range CableKindCount {
		if left, limited := t.CableLeft(kind); limited && left < 0 && t.used.tiles[kind] > t.before.used.tiles[kind] {
			return refuse(OutOfCable, "the stock of %v cable is %d tiles short", kind, -left).with(-left)
		}
	}
	if short := -t.Funds(); t.terms.Budget.Set && t.cost > 0 && short > 0 {
		return refuse(TooDear, "it costs $%d, which is $%d more than is left", t.cost, short).with(short)
	}
	return nil
}
