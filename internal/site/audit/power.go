package audit

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/sim"
)

func (m *inventory) powerFault(goal sim.Goal, n need) fault {
	if !m.terms.Power {
		return fault{}
	}
	draws := m.lightestDraws(n)
	var demand int64
	for _, draw := range draws {
		demand += draw
	}
	kilowatts := divideUp(demand, 2)                  // a device stays in service on half of its draw
	if goal.Kind.Spec().Counts == sim.NumberOfGoods { // but a machine slows in proportion
		kilowatts = goal.Target * sim.TicksPerGood * least(draws) / m.terms.Ticks
	}
	return shortfall("too-little-power", kilowatts, m.mostPower(), i18n.Power)
}

// lightestDraws is the draw of each device, if a need is met by those that draw least.
func (m *inventory) lightestDraws(n need) []int64 {
	var draws []int64
	for _, part := range m.parts {
		if n.is(part.Kind) {
			draws = append(draws, part.Draws())
		}
	}
	for kind := range sim.KindCount {
		if n.is(kind) {
			draws = append(draws, slices.Repeat([]int64{kind.Spec().Draw}, int(min(m.stock[kind], n.count, MaxParts)))...)
		}
	}
	slices.Sort(draws)
	return draws[:min(int64(len(draws)), n.count)]
}

func (m *inventory) mostPower() int64 {
	kilowatts := m.most(sim.Kind.Stores)*sim.BatteryRate + m.most(sim.Kind.BacksUp)*sim.UPS.Spec().Backup
	for kind := range sim.KindCount {
		kilowatts += m.stock[kind] * kind.Spec().Output
	}
	for _, part := range m.parts {
		kilowatts += part.Rating()
	}
	return kilowatts
}

// leastFuel is the kJ that generators must make for the goals, where nothing else can.
func (m *inventory) leastFuel() int64 {
	if m.most(sim.Kind.BuysPower) > 0 {
		return 0
	}
	return m.leastPaidFor()
}

// leastPaidFor is the kJ that the goals take from generators and the mains together.
func (m *inventory) leastPaidFor() (kilojoules int64) {
	if m.most(sim.Kind.UsesSun) > 0 || slices.ContainsFunc(m.parts, func(p piece) bool { return p.Charge > 0 }) {
		return 0
	}
	goods := least(m.lightestDraws(need{1, sim.Kind.MakesGoods})) * sim.TicksPerGood / sim.TicksPerSecond
	halfShift := least(m.lightestDraws(need{1, sim.Kind.IsDevice})) * m.terms.Ticks / sim.TicksPerSecond / 2
	locked, orders := m.lockedDevices(), int64(0)
	for _, goal := range m.terms.Goals {
		switch spec := goal.Kind.Spec(); {
		case spec.Ceiling:
		case spec.Counts == sim.NumberOfGoods:
			kilojoules = max(kilojoules, goal.Target*goods)
		case spec.Counts == sim.NumberOfOrders:
			orders = max(orders, goal.Target)
		case spec.Counts == sim.ShareOfDevices:
			kilojoules = max(kilojoules, halfShift*goal.Target/sim.Whole*locked)
		}
	}
	return max(kilojoules, m.leastToFill(orders, func(load workload) int64 { return load.energy / sim.TicksPerSecond }))
}
