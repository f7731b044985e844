package audit

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/sim"
)

// mostGoals bounds the work on each list of goals, as every goal takes a pass over the site.
const mostGoals = 32

func audited(goals []sim.Goal) []sim.Goal { return goals[:min(len(goals), mostGoals)] }

func goalProblems(m *inventory) (problems []Problem) {
	for list, goals := range [][]sim.Goal{m.terms.Goals, m.terms.Challenges} {
		for i, goal := range audited(goals) {
			m.world.Spend(len(m.parts))
			if f := m.goalFault(goal); f.found() {
				problem := f.in(Goals, i)
				problem.Challenge = list == 1
				problems = append(problems, problem)
			}
		}
	}
	return problems
}

// need is the devices that a goal must have in service at one time.
type need struct {
	count int64
	is    func(sim.Kind) bool
}

func (m *inventory) needOf(goal sim.Goal) need {
	if spec := goal.Kind.Spec(); !spec.Ceiling && goal.Target > 0 {
		switch spec.Counts {
		case sim.NumberOfDevices:
			return need{goal.Target, sim.Kind.IsDevice}
		case sim.NumberOfGoods:
			return need{divideUp(goal.Target*sim.TicksPerGood, m.terms.Ticks), sim.Kind.MakesGoods}
		case sim.NumberOfOrders:
			return need{1, sim.Kind.FollowsRecipes}
		case sim.ShareOfDevices:
			return need{max(divideUp(goal.Target*m.lockedDevices(), sim.Whole), 1), sim.Kind.IsDevice}
		case sim.PlainNumber, sim.ShareOfCapacity, sim.KilojoulesOfFuel, sim.Dollars:
		}
	}
	return need{0, sim.Kind.IsDevice}
}

// lockedDevices counts those that weigh on uptime all shift, since the player cannot remove them.
func (m *inventory) lockedDevices() (count int64) {
	for _, part := range m.parts {
		if part.Kind.IsDevice() && part.Locked && part.event < 0 {
			count++
		}
	}
	return count
}

// goalFault gives only the plainest reason that a goal cannot be met.
func (m *inventory) goalFault(goal sim.Goal) fault {
	switch spec := goal.Kind.Spec(); {
	case !m.terms.Has(spec.Needs & sim.LANSystem), spec.OfCables && !m.terms.LAN && m.most(sim.Kind.TakesFeeders) < 2:
		return fault{key: "goal-needs-lan"}
	case !m.terms.Has(spec.Needs):
		return fault{key: "goal-needs-power"}
	case spec.Counts == sim.KilojoulesOfFuel && spec.Ceiling && m.detailed:
		return shortfall("too-little-fuel", min(m.leastFuel(), spec.Most+1), goal.Target, func(kilojoules int64) string {
			return i18n.Energy(kilojoules * (sim.Megajoule / 1000))
		})
	case spec.Counts == sim.Dollars && spec.Ceiling && m.detailed:
		return shortfall("too-small-a-bill", m.leastBill(), goal.Target, i18n.Money)
	}
	n := m.needOf(goal)
	if n.count == 0 {
		return fault{}
	}
	if goal.Kind.Spec().Counts == sim.NumberOfOrders {
		if f := m.ordersFault(goal.Target); f.found() {
			return f
		}
	}
	if f := m.partsFault(goal, n); f.found() || !m.detailed {
		return f
	}
	return firstFault(m.lanFault(goal, n), m.powerFault(goal, n), m.moneyFault(n))
}

// partsFault needs only the count of each kind.
func (m *inventory) partsFault(goal sim.Goal, n need) fault {
	devices := m.most(sim.Kind.IsDevice)
	switch {
	case goal.Kind.Spec().Counts == sim.NumberOfGoods && goal.Target > m.mostGoods():
		return shortfall("too-few-goods", goal.Target, m.mostGoods(), i18n.Number)
	case devices == 0:
		return fault{key: "no-devices"}
	case n.count > devices:
		return shortfall("too-few-devices", n.count, devices, i18n.Number)
	case m.terms.LAN && m.most(sim.Kind.Provides) == 0:
		return fault{key: "no-wan"}
	case m.terms.Power && m.most(sim.Kind.IsSource) == 0:
		return fault{key: "no-source"}
	case m.terms.Power && m.most(sim.Kind.Covers) == 0:
		return fault{key: "no-poles"}
	default:
		return fault{}
	}
}

func (m *inventory) mostGoods() int64 {
	ticks := (m.world.CountThat(sim.Kind.MakesGoods) + total(&m.stock, sim.Kind.MakesGoods)) * m.terms.Ticks
	for _, part := range m.parts {
		if part.Kind.MakesGoods() && part.event >= 0 {
			ticks += m.terms.Ticks - m.terms.Events[part.event].Tick
		}
	}
	return ticks / sim.TicksPerGood
}

func (m *inventory) lanFault(goal sim.Goal, n need) fault {
	if !m.terms.LAN || m.hasWiFi() {
		return fault{}
	}
	ports := m.givenPorts()
	for kind := range sim.KindCount {
		ports += m.stock[kind] * portsAdded(sim.Part{Kind: kind})
	}
	var cut fault
	if goal.Kind.Spec().Survives == sim.AnyCable && slices.ContainsFunc(m.parts, hangsByOneCable) {
		cut = shortfall("cut-costs-one", n.count, m.most(sim.Kind.IsDevice)-1, i18n.Number)
	}
	return firstFault(
		shortfall("too-few-ports", n.count, ports, i18n.Number), cut,
		shortfall("too-little-cable", m.leastCable(n), m.cableTiles, i18n.Number),
	)
}

func hangsByOneCable(part piece) bool { return part.Kind.IsDevice() && part.PortCount() < 2 }

// givenPorts is the most devices that a tree of the level's own parts could hold.
func (m *inventory) givenPorts() (ports int64) {
	for _, part := range m.parts {
		ports += portsAdded(part.Part)
	}
	return ports
}

// portsAdded is how many more devices a tree can hold with a part in it.
func portsAdded(part sim.Part) int64 {
	switch {
	case part.Kind.Provides():
		return part.PortCount()
	case part.Kind.IsDevice():
		return max(part.PortCount()-1, 0)
	case part.Kind.TakesFeeders():
		return 0
	default: // it takes a port to join, and one of its own
		return max(part.PortCount()-2, 0)
	}
}
