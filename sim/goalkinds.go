package sim

// GoalKind is what a goal measures.
type GoalKind uint8

// The kinds of goal. Their numbers are saved, so new ones go at the end.
const (
	Uptime GoalKind = iota
	Online
	Shipped
	FuelBurnt
	Drops
	Stress
	SurviveCut
	SurvivePole
	OrdersFilled
	Bill
	// GoalKindCount is the number of kinds, for ranging over them.
	GoalKindCount
)

var goalSpecs [GoalKindCount]GoalSpec

// The table is filled in here because the rules that measure a goal read it in their turn.
func init() {
	goalSpecs = [GoalKindCount]GoalSpec{
		Uptime: {
			Figure: Figure{Name: "uptime", Unit: Whole / 100, Most: Whole, About: "Devices are in service for at least this per cent of the shift."},
			Counts: ShareOfDevices, measure: uptime, best: bestUptime, usual: always(950),
		},
		Online: {
			Figure: Figure{Name: "online", Unit: 1, Most: MaxParts, About: "At least so many devices are in service on the last tick."},
			Counts: NumberOfDevices, measure: lastInService, usual: (*World).Devices,
		},
		Shipped: {
			Figure: Figure{Name: "shipped", Unit: 1, Most: 1e9, About: "Machines make at least so many goods."},
			Counts: NumberOfGoods, measure: shipped, usual: func(w *World) int64 { return 4 * w.CountThat(Kind.MakesGoods) },
		},
		OrdersFilled: {
			Figure: Figure{Name: "orders", Unit: 1, Most: MaxOrders, About: "At least so many orders are filled by their deadlines."},
			Counts: NumberOfOrders, measure: ordersFilled, best: ordersNotLate, usual: func(w *World) int64 { return int64(len(w.terms.Orders)) },
		},
		FuelBurnt: {
			Figure: Figure{Name: "fuel", Unit: 1000, Most: 1e9, About: "Generators make at most so many MJ."},
			Counts: KilojoulesOfFuel, Ceiling: true, Needs: PowerSystem, measure: fuelBurnt, best: fuelBurnt, usual: always(50_000),
		},
		Drops: {
			Figure:  Figure{Name: "drops", Unit: 1, Most: 1e9, About: "At most so many cables drop from overload."},
			Ceiling: true, OfCables: true, measure: drops, best: drops, usual: always(0),
		},
		Stress: {
			Figure: Figure{Name: "stress", Unit: Whole / 100, Most: MaxScale, About: "No cable goes above this per cent of its capacity."},
			Counts: ShareOfCapacity, Ceiling: true, OfCables: true, measure: peakStress, best: peakStress, usual: always(Whole),
		},
		SurviveCut: {
			Figure: Figure{
				Name: "survive_cut", Unit: 1, Most: maxSurvivalParts,
				About: "At least so many devices would stay in service after the loss of any one cable.",
			},
			Counts: NumberOfDevices, Survives: AnyCable, OfCables: true,
			measure: survivors(AnyCable), usual: func(w *World) int64 { return max(w.Devices()-1, 0) },
		},
		SurvivePole: {
			Figure: Figure{
				Name: "survive_pole", Unit: 1, Most: maxSurvivalParts,
				About: "At least so many would stay in service after the loss of any one pole, pylon, substation, breaker or busbar.",
			},
			Counts: NumberOfDevices, Survives: AnyCarrier, Needs: PowerSystem, measure: survivors(AnyCarrier), usual: (*World).Devices,
		},
		Bill: {
			Figure: Figure{Name: "bill", Unit: 1, Most: MaxMoney, About: "Fuel and the mains cost at most so many dollars together."},
			Counts: Dollars, Ceiling: true, Needs: PowerSystem, measure: bill, best: bill, usual: always(20),
		},
	}
}

func always(target int64) func(*World) int64 { return func(*World) int64 { return target } }

func uptime(w *World) int64 {
	if w.tick == 0 {
		return share(w.InService(), w.Devices())
	}
	return share(w.ledger.Served, w.ledger.Wanted)
}

// bestUptime supposes that every device is in service from now on.
func bestUptime(w *World) int64 {
	if w.tick == 0 {
		return Whole
	}
	toCome := (w.terms.Ticks - w.tick) * (w.Devices() + w.agenda().devicesToCome)
	return share(w.ledger.Served+toCome, w.ledger.Wanted+toCome)
}

func lastInService(w *World) int64 {
	if w.tick > 0 && w.tick == w.terms.Ticks || w.phase.Over() {
		return w.ledger.InService
	}
	return w.InService()
}

func shipped(w *World) int64 { return w.ledger.Shipped() }

func fuelBurnt(w *World) int64 {
	const kilojoule = Megajoule / 1000
	return (w.ledger.Fuel + kilojoule - 1) / kilojoule
}

func bill(w *World) int64 { return w.ledger.Bill() }

func drops(w *World) int64 { return w.ledger.Drops }

func peakStress(w *World) int64 { return w.ledger.PeakStress }

func survivors(loss Loss) func(*World) int64 {
	return func(w *World) int64 { return w.Weakness(loss).Survivors }
}
