package audit

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/sim"
)

func (m *inventory) moneyFault(n need) fault {
	if !m.terms.Budget.Set {
		return fault{}
	}
	cost, funds := m.leastCost(n), m.terms.Budget.Or(0)
	// Nothing is earned until a first device is in service.
	if m.leastCost(need{1, sim.Kind.IsDevice}) <= funds || !m.terms.LAN {
		funds += m.mostEarnings()
	}
	return shortfall("too-little-money", cost, funds, i18n.Money)
}

func (m *inventory) mostEarnings() int64 {
	cents := m.most(sim.Kind.IsDevice) * divideUp(m.terms.Ticks, sim.TicksPerHour) * m.terms.ServicePay
	dollars := m.mostGoods()*m.terms.GoodsPrice.Or(sim.GoodsPrice) + divideUp(cents, 100)
	for _, order := range m.terms.Orders {
		dollars += order.Pay
	}
	return dollars
}

// leastCost is a price that no way of meeting a need comes under.
func (m *inventory) leastCost(n need) int64 {
	if n.count == 0 {
		return 0
	}
	lacking := func(count int64, is func(sim.Kind) bool) int64 {
		return max(count-total(&m.given, is), 0) * m.cheapest(is)
	}
	cost := lacking(n.count, n.is)
	if m.terms.Power {
		cost += lacking(1, sim.Kind.IsSource) + lacking(1, sim.Kind.Covers)
	}
	if m.terms.LAN && !m.hasWiFi() {
		cost += max(lacking(1, sim.Kind.Provides), m.leastPortCost(n)) + m.leastCable(n)*m.cheapestCable()
	}
	return cost
}

func (m *inventory) leastPortCost(n need) int64 {
	short := max(n.count-m.givenPorts(), 0)
	var costs []int64
	for kind := range sim.KindCount {
		if added := portsAdded(sim.Part{Kind: kind}); added > 0 && m.stock[kind] > 0 {
			costs = append(costs, short*m.terms.Price(kind)/added)
		}
	}
	return least(costs)
}

func (m *inventory) cheapestCable() int64 {
	var prices []int64
	for _, kind := range sim.CableKindsOf(sim.LANSystem) {
		if m.terms.OffersCable(kind) {
			prices = append(prices, m.terms.CablePrice(kind))
		}
	}
	return least(prices)
}

// leastCable is the tiles that a need takes: one for each device that is short
// of a cable, or the way to the furthest device if that is more.
func (m *inventory) leastCable(n need) int64 {
	tiles := n.count - int64(len(m.cables))
	if laid, fixed := m.laidCable(); fixed {
		tiles = max(tiles, m.furthestNeeded(n)-laid)
	}
	return max(tiles, 0)
}

// laidCable is the length of the level's own cables, and whether the player is unable to stretch them.
func (m *inventory) laidCable() (tiles int64, fixed bool) {
	for _, cable := range m.cables {
		from, _ := m.world.Part(cable.Ends[0])
		to, _ := m.world.Part(cable.Ends[1])
		if !cable.Locked && (!from.Locked || !to.Locked) {
			return 0, false
		}
		tiles += int64(from.At.Distance(to.At))
	}
	return tiles, true
}

// furthestNeeded is how far from a wan or a host the last device is, if a need is met by the nearest.
func (m *inventory) furthestNeeded(n need) int64 {
	const mostWans = 16 // as each is measured against every device
	if m.placeable(sim.Kind.Provides) || total(&m.given, sim.Kind.Provides) > mostWans {
		return 0
	}
	var wans []sim.Tile
	for _, part := range m.parts {
		if part.Kind.Provides() {
			wans = append(wans, part.At)
		}
	}
	far := n.count - total(&m.stock, n.is)
	var distances []int64
	for _, part := range m.parts {
		switch {
		case !n.is(part.Kind):
		case !part.Locked:
			far--
		default:
			nearest := int32(2 * sim.MaxSide)
			for _, wan := range wans {
				nearest = min(nearest, wan.Distance(part.At))
			}
			distances = append(distances, int64(nearest))
		}
	}
	if far <= 0 || far > int64(len(distances)) || len(wans) == 0 {
		return 0
	}
	slices.Sort(distances)
	return distances[far-1]
}
