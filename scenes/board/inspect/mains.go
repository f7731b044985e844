package inspect

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// mains says what an intake gives, and what that costs now and over the day.
func (s *sheet) mains(intake sim.Part) {
	gives := s.boughtBy(intake)
	s.Headline(i18n.Number(gives/watts), s.Phrase("mains.of-limit", i18n.With{"Limit": i18n.Number(intake.Rating())}), look.Violet)
	s.Meter(s.Take(6), float64(gives/watts)/float64(max(intake.Rating(), 1)), look.Violet)
	s.Space(ui.Gap)
	s.mainsPrices()
	ledger := s.world.Ledger()
	s.Row(s.Say("mains.bought"), i18n.Energy(ledger.Mains)+" · "+i18n.Money(ledger.MainsBill()))
	const hourly = hud.PricedMegajoules * sim.Megajoule / sim.Kilowatt / sim.TicksPerHour
	s.Paragraph(s.Sentences(s.Phrase("mains.unit", i18n.With{"Power": i18n.Power(hourly)}), s.Say("mains.order")), ui.Note)
	s.Space(4)
}

// boughtBy is an intake's watts. Those of one grid divide what it buys by their limits.
func (s *sheet) boughtBy(intake sim.Part) int64 {
	grid, _ := s.world.GridOf(intake.ID)
	switch {
	case grid.FromMains == 0 || s.world.PartStatus(intake.ID).Condition != sim.Fine:
		return 0
	case s.world.CountThat(sim.Kind.BuysPower) == 1:
		return grid.FromMains
	}
	limits, known := ask(s, "intakes", renewSeconds, func(world *sim.World) (limits int64) {
		for part, condition := range world.Conditions() {
			if !part.Kind.BuysPower() || condition != sim.Fine {
				continue
			}
			if other, _ := world.GridOf(part.ID); other.ID == grid.ID {
				limits += part.Rating()
			}
		}
		return limits
	})
	if !known {
		return 0
	}
	return grid.FromMains / watts * intake.Rating() / max(limits, 1) * watts
}

func (s *sheet) mainsPrices() {
	terms, now := s.world.Terms(), s.world.Tick()
	price, until := terms.MainsRateOn(now)
	s.Row(s.Say("mains.price-now"), s.Phrase("mains.price", i18n.With{"Price": hud.MainsPrice(price)}))
	if next := terms.MainsPrice(until); next != price {
		s.Row(s.Phrase("mains.from", i18n.With{"Time": i18n.Clock(terms.TimeOfDay(until))}), s.Phrase("mains.price", i18n.With{"Price": hud.MainsPrice(next)}))
	}
	s.Space(4)
	s.priceChart(s.Take(72), now-terms.TimeOfDay(now))
	s.Space(4)
}

// priceChart has a bar for each rate of the day that begins on a tick, and a line at the present.
func (s *sheet) priceChart(area geom.Rect, midnight int64) {
	const hoursApart = 6
	terms, style := s.world.Terms(), ui.Note.Sized(10.5).Centred()
	axis, dearest := area.CutBottom(16), hud.DearestRate(terms)
	area.CutTop(14)
	across := func(tick int64) float64 { return float64(tick-midnight) / sim.TicksPerDay }
	for rate := range hud.MainsRates(terms, midnight, midnight+sim.TicksPerDay) {
		bar := geom.Span(area.At(across(rate.From), 1-0.04-0.96*float64(rate.Price)/float64(dearest)), area.At(across(rate.Until), 1)).Inset(0.5, 0)
		s.Fill(bar, 2, look.Panel.Mix(look.Sand, 0.55))
		if text := hud.MainsPrice(rate.Price); s.Width(text, style) < bar.W+4 {
			s.Text(text, bar.At(0.5, 0).Sub(geom.V(0, 8)), style.In(look.Soft))
		}
	}
	for hour := int64(hoursApart); hour < 24; hour += hoursApart {
		s.Text(i18n.Clock(hour*sim.TicksPerHour), axis.At(float64(hour)/24, 0.6), style)
	}
	now := across(s.world.Tick())
	s.Line(area.At(now, 1).Add(geom.V(0, 2)), area.At(now, 0.96-0.96*float64(terms.MainsPrice(s.world.Tick()))/float64(dearest)), 2, look.White)
}
