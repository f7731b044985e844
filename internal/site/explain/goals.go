package explain

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

// GoalFigure writes a value of a kind of goal, with its unit.
func GoalFigure(kind sim.GoalKind, value int64) string {
	switch kind.Spec().Counts {
	case sim.ShareOfDevices, sim.ShareOfCapacity:
		if value%10 != 0 {
			return i18n.Tenths(value, 10) + "%"
		}
		return i18n.Percent(value)
	case sim.KilojoulesOfFuel:
		return i18n.Energy(value * (sim.Megajoule / 1000))
	case sim.Dollars:
		return i18n.Money(value)
	case sim.PlainNumber, sim.NumberOfDevices, sim.NumberOfGoods, sim.NumberOfOrders:
	}
	return i18n.Number(value)
}

// CountsUp reports whether a kind of goal is a tally that play fills, and so reads as "14 of 40".
func CountsUp(kind sim.GoalKind) bool {
	spec := kind.Spec()
	return !spec.Ceiling && spec.Unit == 1 && spec.Survives == sim.NoLoss
}

// Goal says what a goal asks for, as a sentence.
func Goal(words *i18n.Words, goal sim.Goal) string {
	if none := "goal.no-" + goal.Kind.String(); goal.Target == 0 && words.Has(none) {
		return words.Say(none)
	}
	return words.CountWith("goal."+goal.Kind.String(), goal.Target/goal.Kind.Spec().Unit, i18n.With{"N": GoalFigure(goal.Kind, goal.Target)})
}

// Standing says how a goal stands, as in "14 of 40" or "97%, need 95%".
func Standing(words *i18n.Words, p sim.Progress) string {
	key := "figure.need"
	switch {
	case p.Kind.Spec().Ceiling:
		key = "figure.most"
	case CountsUp(p.Kind) && p.Value <= p.Target:
		key = "figure.of"
	}
	return words.Phrase(key, i18n.With{"Part": GoalFigure(p.Kind, p.Value), "Whole": GoalFigure(p.Kind, p.Target)})
}
