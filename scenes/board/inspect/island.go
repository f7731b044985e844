package inspect

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// rating holds what a grid wants, gives and passes on against the level's rating, if it has one.
func (s *sheet) rating(grid sim.Grid) {
	rating := s.world.Terms().GridRating
	if rating == 0 {
		return
	}
	with := i18n.With{"Rating": i18n.Power(rating), "Demand": i18n.Power(grid.Demand)}
	if grid.Switchyard {
		if plan.IsPlant(&grid) {
			s.Bullet(look.PartIcon(sim.Busbar), look.Violet, s.Phrase("island.switchyard", with), ui.Body)
		}
		return
	}
	s.Row(s.Say("island.rated"), i18n.Power(rating))
	gauge := func(key string, kilowatts int64, colour look.Colour) {
		if kilowatts > 0 {
			s.Gauge(s.Say(key), i18n.Power(kilowatts), float64(kilowatts)/float64(rating), colour)
		}
	}
	warned := func(limited bool, colour look.Colour) look.Colour {
		if limited {
			return colour
		}
		return look.Violet
	}
	heldBack := render.HeldBack(&grid, rating)
	gauge("island.wants", grid.Wants, warned(grid.Capped(), look.Orange))
	gauge("island.gives", grid.Gives()/watts, warned(heldBack, look.Yellow))
	gauge("island.transit", grid.Transit/watts, look.Stress(render.TransitStress(&grid, rating)))
	switch {
	case grid.Capped():
		s.Bullet(look.Warning, look.Orange, s.Phrase("island.capped", with), ui.Body)
	case heldBack:
		s.Bullet(look.Warning, look.Yellow, s.Phrase("island.held-back", with), ui.Body)
	}
	s.Space(4)
}

// imports is the watts that a grid takes in by feeders, less those that it sends out.
func imports(grid sim.Grid) int64 { return grid.Gets + grid.ToBatteries - grid.Gives() }

// island places a grid among those that feeders join it to.
func (s *sheet) island(grid sim.Grid) {
	island, _ := s.world.IslandOf(grid.ID)
	if island.Grids < 2 {
		return
	}
	s.Space(6)
	s.Caption(s.Count("island.of", island.Grids))
	s.Gauge(s.Say("island.all-want"), s.PowerOf(island.Wants, island.Offer), float64(island.Wants)/float64(max(island.Offer, 1)), look.Supply(island.Satisfaction))
	if grid.Demand > 0 {
		s.Row(s.Say("island.gets"), s.Phrase("figure.of", i18n.With{"Part": i18n.Number(grid.Gets / watts), "Whole": i18n.Power(grid.Wants)}))
	}
	if island.Short() {
		s.Paragraph(s.Phrase("island.short", i18n.With{"Share": i18n.Percent(island.Satisfaction)}), ui.Note)
	}
}
