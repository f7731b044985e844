package audit

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

func ruleProblems(m *inventory) (problems []Problem) {
	terms := m.terms
	if terms.Ticks > 0 && len(terms.Goals) == 0 && !terms.Endless {
		problems = append(problems, fault{key: "no-goal"}.in(Goals, -1))
	}
	if f := shortfall("par-above-budget", terms.Par.Or(0), terms.Budget.Or(0), i18n.Money); f.found() {
		problems = append(problems, f.in(Rules, -1))
	}
	if terms.Par.Set && m.detailed {
		var cost int64
		for _, goal := range audited(terms.Goals) {
			cost = max(cost, m.leastCost(m.needOf(goal)))
			if goal.Kind.Spec().Counts == sim.NumberOfOrders {
				cost = max(cost, m.leastToFill(goal.Target, m.costOf))
			}
		}
		// A cost above the budget is the goal's problem, and is not told twice.
		if f := shortfall("par-too-low", cost, terms.Par.Or(0), i18n.Money); f.found() && cost <= terms.Budget.Or(0) {
			problems = append(problems, f.in(Rules, -1))
		}
	}
	return problems
}
