package audit

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/sim"
)

func orderProblems(m *inventory) (problems []Problem) {
	for i, order := range m.terms.Orders {
		if f := m.orderFault(order); f.found() {
			problems = append(problems, f.in(Orders, i))
		}
	}
	return problems
}

// orderFault is why an order would be late even if it were the only one to be served.
func (m *inventory) orderFault(order sim.Order) fault {
	switch last := m.lastTick(order); {
	case !m.inShift(order.Opens):
		return fault{key: "order-too-late"}
	case len(m.works.makers[order.Good]) == 0:
		return m.whyNone(order.Good)
	case last < m.works.first[order.Good]:
		minutes := func(ticks int64) string { return i18n.Tenths(ticks, sim.TicksPerMinute) }
		return fault{key: "order-too-soon", with: i18n.With{"Need": minutes(m.works.first[order.Good] + 1), "Most": minutes(last + 1)}}
	default:
		return m.makingFault(order)
	}
}

// never is the last tick of an order that waits for good.
const never = 100 * sim.MaxTicks

// lastTick is the last on which an order takes goods.
func (m *inventory) lastTick(order sim.Order) int64 {
	return min(cmp.Or(order.Deadline, never+1), cmp.Or(m.terms.Ticks, never+1)) - 1
}

// whyNone follows the chain back from a good that there can never be, to the stage that is missing.
func (m *inventory) whyNone(good sim.Good) fault {
	f := fault{key: "no-maker"}
	for _, recipe := range m.terms.Recipes {
		if recipe.Output != good || m.mostOf(recipe.Machine) == 0 {
			continue
		}
		if input := m.works.lacks(m.terms, recipe); input != sim.NoGood {
			return m.whyNone(input)
		}
		f = fault{key: "maker-stalls"}
	}
	return f.about(good)
}

func (m *inventory) workloadFor(orders ...sim.Order) (load workload, by int64) {
	var wanted sim.Amounts
	for _, order := range orders {
		wanted[order.Good] += order.Count
		by = max(by, m.lastTick(order))
	}
	if by == never {
		return workload{}, by
	}
	return m.workloadOf(wanted, by), by
}

// makingFault is why some orders cannot all be filled by the last of their deadlines.
func (m *inventory) makingFault(orders ...sim.Order) fault {
	load, by := m.workloadFor(orders...)
	if load.fault.found() || !m.detailed {
		return load.fault
	}
	var power, money fault
	if m.terms.Power && m.power > 0 {
		power = shortfall("too-little-energy", load.energy/max(by, 1), m.power, i18n.Power)
	}
	if m.terms.Budget.Set && m.terms.Ticks > 0 {
		unpaid := slices.MinFunc(orders, func(a, b sim.Order) int { return cmp.Compare(a.Pay, b.Pay) }).Pay // of the last to be filled
		funds := m.terms.Budget.Or(0) + m.earnings - unpaid
		money = shortfall("too-dear-machines", m.costOf(load), funds, i18n.Money)
	}
	return firstFault(power, money)
}

// fillable lists the orders that have no fault of their own, in the order that they are served.
func (m *inventory) fillable() (orders []sim.Order) {
	for _, index := range m.terms.OrderQueue() {
		if order := m.terms.Orders[index]; !m.orderFault(order).found() {
			orders = append(orders, order)
		}
	}
	return orders
}

// ordersFault is why so many orders cannot be filled.
func (m *inventory) ordersFault(count int64) fault {
	orders := m.fillable()
	f := firstFault(
		shortfall("too-few-orders", count, int64(len(m.terms.Orders)), i18n.Number),
		shortfall("too-few-fillable", count, int64(len(orders)), i18n.Number),
	)
	for n := 2; n <= len(orders) && count == int64(len(orders)) && !f.found(); n++ { // none of them can be let go
		f = m.makingFault(orders[:n]...)
	}
	return f
}

// leastToFill is a figure of the work that no way of filling so many orders comes under.
func (m *inventory) leastToFill(count int64, figure func(workload) int64) int64 {
	orders := m.fillable()
	if count == 0 || count > int64(len(orders)) {
		return 0
	}
	var figures []int64
	for _, order := range orders {
		load, _ := m.workloadFor(order)
		figures = append(figures, figure(load))
	}
	slices.Sort(figures)
	if count < int64(len(orders)) {
		return figures[count-1]
	}
	all, _ := m.workloadFor(orders...)
	return max(figure(all), figures[count-1])
}
