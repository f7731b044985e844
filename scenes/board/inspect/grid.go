package inspect

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/annals"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

const watts = 1000 // to a kW

func (s *sheet) powerPart(part sim.Part) {
	if part.Kind.Stores() {
		s.Gauge(s.Say("inspect.its-charge"), i18n.Energy(part.Charge), float64(part.Charge)/sim.BatteryCapacity, look.Violet)
	}
	switch {
	case part.Kind.BuysPower():
		s.mains(part)
	case part.Kind.Generates():
		s.Row(s.Say("inspect.rating"), i18n.Power(part.Rating()))
	case part.Kind.TakesFeeders():
		s.busbar(part)
	}
	if part.Kind.Opens() {
		s.breaker(part)
	}
	grid, ok := s.world.GridOf(part.ID)
	if ok {
		s.grid(grid)
	}
}

func (s *sheet) grid(grid sim.Grid) {
	colour := look.Supply(grid.Satisfaction)
	s.Space(6)
	s.Caption(explain.GridName(s.Words, s.world, grid.ID))
	exports := grid.Demand == 0 && imports(grid) <= -watts // it is there to supply others
	if exports {
		s.Headline(i18n.Number(grid.Gives()/watts), s.Phrase("island.given-of", i18n.With{"Offer": i18n.Number(grid.OwnOffer)}), colour)
	} else {
		s.Headline(i18n.Percent(grid.Satisfaction), s.PowerOf(grid.Demand, grid.Offer), colour)
	}
	if values, limits := s.recent(annals.Load, plan.Part(grid.ID)), s.recent(annals.Limit, plan.Part(grid.ID)); len(values) > 1 {
		if !exports { // or it would lie at zero, however much the grid gave
			s.Graph(s.Take(60), ui.Graph{Values: values, Limits: limits, Slots: samplesShown, Colour: colour, LimitLabel: s.Say("inspect.grid-graph")})
		}
		s.Space(ui.Gap)
		s.offerCharts()
	}
	s.rating(grid)

	s.Caption(s.Say("inspect.supply"))
	s.flow("inspect.from-solar", grid.FromSolar/watts)
	s.flow("mains.supply", grid.FromMains/watts)
	s.flow("inspect.from-generators", grid.FromGenerators/watts)
	s.flow("inspect.from-batteries", grid.FromBatteries/watts)
	s.flow("island.in", imports(grid)/watts)
	if grid.Gives() == 0 && imports(grid) < watts {
		s.Paragraph(s.Say("inspect.nothing"), ui.Note)
	}
	s.Space(4)
	s.Caption(s.Say("inspect.demand"))
	demands, _ := await(s, "demand", renewSeconds, func(world *sim.World) [sim.KindCount]int64 { return world.DemandByKind(grid.ID) })
	for kind, demand := range demands {
		s.flow("plural."+sim.Kind(kind).String(), demand)
	}
	s.flow("inspect.to-batteries", grid.ToBatteries/watts)
	s.flow("island.out", -imports(grid)/watts)
	if grid.Demand+grid.ToBatteries == 0 && -imports(grid) < watts {
		s.Paragraph(s.Say("inspect.nothing"), ui.Note)
	}
	if grid.Batteries > 0 {
		s.batteries(grid)
	}
	s.island(grid)
}

func (s *sheet) flow(key string, kilowatts int64) {
	if kilowatts > 0 {
		s.Row(s.Say(key), i18n.Power(kilowatts))
	}
}

func (s *sheet) batteries(grid sim.Grid) {
	s.Space(6)
	s.Gauge(s.Count("count.batteries", grid.Batteries), i18n.Energy(grid.Charge),
		float64(grid.Charge)/float64(grid.Batteries*sim.BatteryCapacity), look.Violet)
	switch toEmpty, toFull := explain.BatteryTicks(grid); {
	case grid.FromBatteries > 0:
		s.Row(s.Say("inspect.empty-in"), s.wait(toEmpty))
	case grid.ToBatteries > 0:
		s.Row(s.Say("inspect.full-in"), s.wait(toFull))
	}
}

// wait gives a time to come in seconds at 1×, and by the shift's clock if that is within a day.
func (s *sheet) wait(ticks int64) string {
	if ticks >= sim.TicksPerDay {
		return s.Seconds(ticks)
	}
	return s.Phrase("inspect.wait", i18n.With{"Time": s.Seconds(ticks), "Clock": i18n.Clock(s.world.Terms().TimeOfDay(s.world.Tick() + ticks))})
}
