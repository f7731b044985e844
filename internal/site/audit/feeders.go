package audit

import (
	"slices"

	"busbar/sim"
)

// feederProblems finds terms about feeders, the rating and the mains that can have no effect.
func feederProblems(m *inventory) (problems []Problem) {
	terms := m.terms
	add := func(applies bool, key string) {
		if applies {
			problems = append(problems, fault{key: key}.in(Rules, -1))
		}
	}
	add(terms.GridRating > 0 && !terms.Power, "rating-needs-power")
	add(len(terms.MainsRates) > 0 && m.most(sim.Kind.BuysPower) == 0, "prices-need-mains")
	add(!m.offersFeeders() && total(&m.stock, sim.Kind.TakesFeeders) > 0 && m.world.FeederCount() == 0, "busbars-need-feeders")
	add(total(&m.stock, sim.Kind.BuysPower) > 0 && m.asksFor(sim.FuelBurnt) && !m.asksFor(sim.Bill), "mains-burn-no-fuel")
	return problems
}

func (m *inventory) asksFor(kind sim.GoalKind) bool {
	return slices.ContainsFunc(slices.Concat(m.terms.Goals, m.terms.Challenges), func(goal sim.Goal) bool { return goal.Kind == kind })
}

func (m *inventory) offersFeeders() bool { return m.terms.OffersCable(m.terms.PlainFeeder()) }

// islandsCanJoin reports whether the player could lay a feeder, or repair one.
func (m *inventory) islandsCanJoin() bool {
	return m.offersFeeders() && m.most(sim.Kind.TakesFeeders) >= 2 ||
		slices.ContainsFunc(m.cables, func(cable sim.Cable) bool { return cable.Kind.IsFeeder() && cable.Down })
}

// withinRating reports whether a grid could give a device the half of its draw that keeps it in service.
func (s *survey) withinRating(device piece) bool { return device.Draws() <= 2*s.terms.GridRating }

// leastBill is the dollars that the goals must spend on fuel and the mains, at the lowest price that there ever is.
func (m *inventory) leastBill() int64 {
	const kilojoulesPerPrice = 4000 * sim.Whole
	var prices []int64
	if m.most(sim.Kind.BurnsFuel) > 0 {
		prices = append(prices, m.terms.FuelPrice.Or(sim.Whole))
	}
	for tick := int64(0); m.most(sim.Kind.BuysPower) > 0 && tick < min(m.terms.Ticks, sim.TicksPerDay); {
		price, until := m.terms.MainsRateOn(tick)
		prices, tick = append(prices, price), until
	}
	return int64(min(float64(m.leastPaidFor())*float64(least(prices))/kilojoulesPerPrice, sim.MaxMoney+1))
}
