package inspect

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// joined names a laptop's access point.
func (s *sheet) joined(laptop sim.Part) {
	id, ok := s.world.PointOf(laptop.ID)
	if !ok {
		return
	}
	point, _ := s.world.Part(id)
	air := s.world.PartStatus(id).BusStress
	text := s.Phrase("inspect.joined", i18n.With{"Part": explain.PartName(s.Words, s.world, point), "Share": i18n.Percent(air)})
	s.link("point", look.PartIcon(point.Kind), look.Stress(air), text, plan.Part(id))
}

// laptops lists those that share an access point's air.
func (s *sheet) laptops(point sim.Part) {
	laptops := s.world.LaptopsOf(point.ID)
	s.Row(s.Say("inspect.reach"), s.Count("deed.tiles", int64(point.Kind.Spec().Range)))
	s.Row(s.Say("inspect.laptops"), i18n.Number(int64(len(laptops))))
	s.list("laptop/", laptops, look.Sky, func(laptop sim.Part) string {
		return i18n.Mbit(s.world.PartStatus(laptop.ID).Demand) + " Mbit/s"
	})
}

// list links to the first few of some parts, each with a figure.
func (s *sheet) list(id string, parts []sim.ID, tint look.Colour, figure func(sim.Part) string) {
	const most = 8
	s.Space(4)
	for i, listed := range parts[:min(len(parts), most)] {
		part, _ := s.world.Part(listed)
		s.link(fmt.Sprint(id, i), look.PartIcon(part.Kind), tint, explain.PartName(s.Words, s.world, part)+" · "+figure(part), plan.Part(listed))
	}
	if len(parts) > most {
		s.Paragraph(s.Count("inspect.more", int64(len(parts)-most)), ui.Note)
	}
}
