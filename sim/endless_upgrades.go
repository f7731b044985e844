package sim

import "fmt"

// Upgrade is a reward for lasting a day of an endless run.
type Upgrade uint8

// The upgrades. Their numbers are saved, so new ones go at the end.
const (
	Grant Upgrade = iota
	Goodwill
	LooseTerms
	PremiumService
	ExportDeal
	BulkCable
	SwitchSale
	GridSale
	GreenSubsidy
	FuelContract
	OwnCrew
	QuickCrew
	LongReach
	Caching
	QuietProtocols
	Conduits
	ExtraLine
	SpareGenerator
	// UpgradeCount is the number of upgrades, for ranging over them.
	UpgradeCount
)

type upgradeSpec struct {
	name  string
	most  int64 // times that one run may take it
	grant func(*dealer)
}

var upgrades = [UpgradeCount]upgradeSpec{
	Grant: {"grant", lastDay, func(d *dealer) { d.terms.Budget = upTo(MaxMoney, d.terms.Budget.Or(0)+600) }},
	Goodwill: {"goodwill", lastDay, func(d *dealer) {
		d.terms.Patience, d.run.strain = upTo(MaxTicks, d.terms.patience()+2*TicksPerHour), 0
	}},
	LooseTerms:     {"loose-terms", 2, func(d *dealer) { d.terms.Floor = upTo(Whole, max(d.terms.floor()-50, 0)) }},
	PremiumService: {"premium-service", 3, func(d *dealer) { d.terms.ServicePay = min(d.terms.ServicePay*5/4, MaxPrice) }},
	ExportDeal:     {"export-deal", 3, func(d *dealer) { d.terms.GoodsPrice = upTo(MaxPrice, d.terms.GoodsPrice.Or(GoodsPrice)+1) }},
	BulkCable: {"bulk-cable", 1, func(d *dealer) {
		for _, kind := range CableKindsOf(LANSystem) {
			if d.reprices(kind < firstCableKinds, d.terms.OffersCable(kind)) {
				d.terms.CablePrices[kind] = upTo(MaxPrice, d.terms.CablePrice(kind)*2/3)
			}
		}
	}},
	SwitchSale:   {"switch-sale", 1, halfPrice(Kind.IsJunction)},
	GridSale:     {"grid-sale", 1, halfPrice(func(kind Kind) bool { return kind.IsCarrier() && !kind.TakesFeeders() }, Kind.BurnsFuel)},
	GreenSubsidy: {"green-subsidy", 1, halfPrice(Kind.UsesSun, Kind.Stores)},
	FuelContract: {"fuel-contract", 1, func(d *dealer) { d.terms.FuelPrice = upTo(MaxScale, d.terms.FuelPrice.Or(Whole)/2) }},
	OwnCrew:      {"own-crew", 1, func(d *dealer) { d.terms.Surcharge = Some(0) }},
	QuickCrew: {"quick-crew", 1, func(d *dealer) {
		d.terms.BuildTicks, d.terms.RepairTicks = d.terms.BuildTicks/4, d.terms.RepairTicks/4
		d.terms.RepairPrice = upTo(MaxPrice, d.terms.RepairPrice.Or(RepairPrice)/2)
	}},
	LongReach: {"long-reach", 2, func(d *dealer) {
		d.terms.LongestCable = upTo(2*MaxSide, d.terms.LongestCable.Or(2*MaxSide)+8)
	}},
	Caching: {"caching", 3, func(d *dealer) { d.terms.DemandScale = upTo(MaxScale, d.terms.DemandScale.Or(Whole)*85/100) }},
	QuietProtocols: {"quiet-protocols", 2, func(d *dealer) {
		d.terms.BroadcastScale = upTo(MaxScale, d.terms.BroadcastScale.Or(Whole)/2)
	}},
	Conduits:       {"conduits", 1, func(*dealer) {}}, // the dealer looks for it among those taken
	ExtraLine:      {"extra-line", 3, func(d *dealer) { d.bringUtility(Wan) }},
	SpareGenerator: {"spare-generator", 3, func(d *dealer) { d.bringUtility(Generator) }},
}

func upTo(most, value int64) Optional { return Some(int32(min(value, most))) }

func halfPrice(onSale ...func(Kind) bool) func(*dealer) {
	return func(d *dealer) {
		for _, is := range onSale {
			for _, kind := range KindsThat(is) {
				if d.reprices(kind < firstKinds, d.terms.Offers(kind)) {
					d.terms.Prices[kind] = upTo(MaxPrice, d.terms.Price(kind)/2)
				}
			}
		}
	}
}

// reprices passes over a kind that was added since a run was recorded, as a price for it would change the run's hash.
func (d *dealer) reprices(ofVersion1, offered bool) bool { return ofVersion1 || offered && !d.dated }

// String is the upgrade's key in files.
func (u Upgrade) String() string {
	if u >= UpgradeCount {
		return fmt.Sprint("upgrade-", uint8(u))
	}
	return upgrades[u].name
}

// Offers returns the two upgrades to choose between at the end of this day.
// They depend only on the seed and on those already taken.
func (w *World) Offers() [2]Upgrade {
	var times [UpgradeCount]int64
	for _, upgrade := range w.run.taken {
		times[upgrade]++
	}
	// Each upgrade draws its own lot, so runs on one seed see the same offers for as long as they can.
	const stream = -2
	var offers [2]Upgrade
	var best [2]uint64
	for upgrade := range UpgradeCount {
		switch lot := mix(w.terms.Seed, stream, w.run.day()<<8|int64(upgrade)); {
		case times[upgrade] >= upgrades[upgrade].most:
		case lot >= best[0]:
			offers, best = [2]Upgrade{upgrade, offers[0]}, [2]uint64{lot, best[0]}
		case lot >= best[1]:
			offers[1], best[1] = upgrade, lot
		}
	}
	return offers
}
