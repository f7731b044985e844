package inspect

import (
	"fmt"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// feederFlow is the head of a feeder's panel: how much goes which way, and what sets its stress.
func (s *sheet) feederFlow(feeder sim.CableStatus) {
	own := feeder.Load * sim.Whole / feeder.Carries()
	s.Headline(i18n.Number((feeder.Load+sim.Kilowatt/2)/sim.Kilowatt), s.Phrase("feeder.of", i18n.With{"Capacity": i18n.Number(feeder.Carries() / sim.Kilowatt)}), look.Stress(own))
	s.countdown(feeder)
	switch {
	case feeder.Bypassed:
		s.Bullet(look.Warning, look.Sky, s.Say("feeder.bypassed"), ui.Body)
	case feeder.Load < sim.Kilowatt:
		s.Bullet(look.Pending, look.Muted, s.Say("feeder.level"), ui.Body)
	default:
		from, to := feeder.Direction()
		s.link("from", look.Export, look.Violet, s.Phrase("feeder.from", i18n.With{"Part": s.busbarName(from)}), plan.Part(from))
		s.link("to", look.Down, look.Violet, s.Phrase("feeder.to", i18n.With{"Part": s.busbarName(to)}), plan.Part(to))
	}
	with := i18n.With{"Stress": i18n.Percent(feeder.Stress)}
	switch {
	case feeder.FullestBus != sim.NoID:
		grid, _ := s.world.GridOf(feeder.FullestBus)
		with["Grid"], with["Transit"] = explain.GridName(s.Words, s.world, grid.ID), i18n.Watts(grid.Transit)
		with["Rating"] = i18n.Power(s.world.Terms().GridRating)
		s.link("bus", look.Warning, look.Stress(feeder.Stress), s.Phrase("feeder.transit-sets-stress", with), plan.Part(feeder.FullestBus))
	case feeder.Stress > 0:
		s.Gauge(s.Say("feeder.own-stress"), i18n.Percent(own), float64(own)/sim.Whole, look.Stress(own))
	}
}

// busbarName adds the tile to the name of one that has only that of its kind, since both ends may.
func (s *sheet) busbarName(id sim.ID) string {
	busbar, _ := s.world.Part(id)
	name := explain.PartName(s.Words, s.world, busbar)
	if name == s.Say("tool."+busbar.Kind.String()) {
		return s.Phrase("inspect.part-at", i18n.With{"Kind": name, "At": busbar.At.String()})
	}
	return name
}

func (s *sheet) reactance(feeder sim.Cable) {
	reactance, key := s.world.Reactance(feeder), "feeder.reactance-length"
	if feeder.Reactance != 0 {
		key = "feeder.reactance-set"
	}
	figure := i18n.Number(reactance / sim.Whole)
	if thousandths := reactance % sim.Whole; thousandths != 0 {
		figure += "." + strings.TrimRight(i18n.Padded(thousandths, 3), "0")
	}
	s.Row(s.Say("feeder.reactance"), figure)
	s.Paragraph(s.Sentences(s.Say(key), s.Say("feeder.reactance-help")), ui.Note)
	s.Space(ui.Gap)
}

// busbar lists its feeders, and what comes in or goes out by each.
func (s *sheet) busbar(part sim.Part) {
	const most = 8
	s.ports(part, s.world.PartStatus(part.ID))
	feeders := s.world.CablesOf(part.ID)
	if len(feeders) == 0 {
		s.Paragraph(s.Say("feeder.none"), ui.Note)
	}
	s.Space(4)
	for i, cable := range feeders[:min(len(feeders), most)] {
		feeder, _ := s.world.CableStatus(cable.Ends)
		key, icon, tint := "feeder.out", look.CableIcon(cable.Kind), look.Stress(feeder.Stress)
		switch from, _ := feeder.Direction(); {
		case feeder.Down:
			key, icon, tint = "feeder.down", look.Cross, look.Red
		case feeder.Load < sim.Kilowatt:
			key, tint = "feeder.still", look.Muted
		case from != part.ID:
			key = "feeder.in"
		}
		with := i18n.With{"Power": i18n.Watts(feeder.Load), "Part": s.busbarName(cable.Ends[0] + cable.Ends[1] - part.ID)}
		s.link(fmt.Sprint("feeder/", i), icon, tint, s.Phrase(key, with), plan.Cable(cable.Ends))
	}
	if len(feeders) > most {
		s.Paragraph(s.Count("inspect.more", int64(len(feeders)-most)), ui.Note)
	}
}
