package play

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// gauge is one figure in the top bar. brief, if set, stands in for the figure where there is little room.
// That of the money is what is left, since it cannot show the budget.
type gauge struct {
	key, figure, brief string
	share              float64
	colour             look.Colour
	tip                string
}

// mostGauged is more goals than a top bar has room for. A level may have thousands.
const mostGauged = 8

func ratio(part, whole int64) float64 { return float64(part) / float64(max(whole, 1)) }

func (s *Scene) gauges(f *ui.Frame) []gauge {
	world, goals := s.shown(), s.world().Terms().Goals
	if s.preview.open { // goals are of the real shift
		goals = nil
	}
	var gauges []gauge
	for _, goal := range goals[:min(len(goals), mostGauged)] {
		if p, known := s.progress(f, goal); known {
			g := goalGauge(f, p)
			if goal.Kind.Spec().Counts == sim.Dollars {
				g.tip += "\n" + billNote(f.Words, world.Ledger())
			}
			gauges = append(gauges, g)
		} else {
			gauges = append(gauges, s.pendingGauge(f, goal))
		}
	}
	if len(gauges) == 0 {
		all := sim.Progress{Goal: sim.Goal{Kind: sim.Online, Target: world.Devices()}, Value: world.InService()}
		all.Met = all.Value == all.Target
		gauges = append(gauges, goalGauge(f, all))
		gauges[0].tip = f.Say("gauge.online-tip")
	}
	if world.Terms().Endless {
		gauges = append(gauges, endlessGauges(f, world)...)
	} else if world.Terms().Budget.Set {
		gauges = append(gauges, moneyGauge(f, world))
	}
	if world.Terms().Power {
		gauges = append(gauges, powerGauge(f, world, s.shortfall(f)))
	}
	return gauges
}

func goalGauge(f *ui.Frame, p sim.Progress) gauge {
	g := gauge{
		p.Kind.String(), explain.Standing(f.Words, p), explain.GoalFigure(p.Kind, p.Value),
		ratio(p.Value, p.Target), look.Teal, explain.Goal(f.Words, p.Goal),
	}
	if explain.CountsUp(p.Kind) {
		g.brief += "/" + explain.GoalFigure(p.Kind, p.Target)
	}
	switch {
	case p.Hopeless:
		g.colour = look.Red
	case p.Met:
	case p.Kind.Spec().Counts == sim.NumberOfGoods, p.Kind.Spec().Counts == sim.NumberOfOrders:
		g.colour = look.Soft // on its way, not failing
	default:
		g.colour = look.Orange
	}
	return g
}

// pendingGauge has no figure, and its bar shows how far the goal's trial has come, if that takes a while.
func (s *Scene) pendingGauge(f *ui.Frame, goal sim.Goal) gauge {
	figure := f.Phrase("figure.need", i18n.With{"Part": "…", "Whole": explain.GoalFigure(goal.Kind, goal.Target)})
	g := gauge{goal.Kind.String(), figure, "…", 0, look.Sky, f.Say("work.pending")}
	if f.Overdue("gauge/" + g.key) {
		g.share, _ = s.trialOf(goal.Kind.Spec().Survives).Share()
	}
	return g
}

func moneyTip(f *ui.Frame, world *sim.World) string {
	ledger, key := world.Ledger(), "gauge.spent-tip"
	if ledger.Mains > 0 {
		key = "gauge.spent-mains-tip"
	}
	tip := f.Phrase(key, i18n.With{
		"Spent": i18n.Money(ledger.Spent), "Budget": i18n.Money(world.Terms().Budget.Or(0)), "Left": i18n.Money(world.Funds()),
		"Earned": i18n.Money(ledger.Earned()), "Fuel": i18n.Money(ledger.FuelBill()), "Mains": i18n.Money(ledger.MainsBill()),
	})
	if world.Terms().Par.Set && ledger.MostSpent() > ledger.Spent {
		tip += " " + peakNote(f.Words, world)
	}
	return tip
}

func peakNote(words *i18n.Words, world *sim.World) string {
	return words.Phrase("score.peak-tip", i18n.With{"Most": i18n.Money(world.Ledger().MostSpent())})
}

// moneyGauge shows the figure that par is held against, or with no par what is gone from the budget.
func moneyGauge(f *ui.Frame, world *sim.World) gauge {
	terms, spent := world.Terms(), world.Ledger().Spent
	if terms.Par.Set {
		spent = world.Ledger().MostSpent()
	}
	g := gauge{
		"spent", f.Phrase("figure.of", i18n.With{"Part": i18n.Money(spent), "Whole": i18n.Money(terms.Budget.Or(0))}),
		i18n.Money(world.Funds()), ratio(spent, terms.Budget.Or(0)), look.Teal, moneyTip(f, world),
	}
	if spent > terms.Par.Or(spent) {
		g.colour = look.Yellow
	}
	return g
}
