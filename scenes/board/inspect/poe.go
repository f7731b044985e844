package inspect

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// poe says what a switch feeds and what is left of its budget, or which switch feeds a part.
func (s *sheet) poe(part sim.Part) {
	if supplier, fed := s.world.FedBy(part.ID); fed {
		s.Space(6)
		text := s.Phrase("inspect.fed-by", i18n.With{"Part": explain.NameOf(s.Words, s.world, supplier)})
		s.link("poe", look.Bolt, look.Violet, text, plan.Part(supplier))
	}
	if !part.Kind.FeedsPoE() || !s.world.Terms().LAN {
		return
	}
	fed, spent := s.world.Feeds(part.ID)
	budget := part.Kind.Spec().PoEBudget
	left := s.Phrase("figure.of", i18n.With{"Part": i18n.Number(budget - spent), "Whole": i18n.Power(budget)})
	s.Gauge(s.Say("inspect.poe-left"), left, float64(budget-spent)/float64(budget), look.Violet)
	s.list("fed/", fed, look.Violet, func(part sim.Part) string { return i18n.Power(part.Draws()) })
}
