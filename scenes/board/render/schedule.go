package render

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/sim"
)

// drawSchedule marks where events are due, and when, so that they can be planned for.
func (p floorPainter) drawSchedule() {
	p.drawWaitingCables()
	terms := p.world.Terms()
	for i := range terms.Events {
		event := &terms.Events[i]
		if event.Tick < p.world.Tick() {
			continue
		}
		due := func(at geom.Vec, colour look.Colour) {
			if p.tile >= 20 {
				p.drawSmallPrint(i18n.Clock(terms.TimeOfDay(event.Tick)), at, colour)
			}
		}
		below := geom.V(0, p.partSide()/2+8)
		if event.What.Does(sim.BringsPart) {
			at := p.Camera.At(event.At)
			p.DashedBox(p.Square(at, p.partSide()), 1, 2, look.Faint)
			p.Icon(look.PartIcon(event.Kind), at, p.partSide()*0.62, look.Faint)
			due(at.Add(below), look.Muted)
		}
		if event.What.Does(sim.CutsCables) {
			area := p.Camera.RectOf(event.Area)
			p.drawHatching(area, p.tile/3, look.Yellow.Fade(0.22))
			p.DashedBox(area, 1, 3, look.Yellow.Fade(0.6))
			p.Icon(look.Scissors, area.Centre(), min(p.tile*0.7, 20), look.Yellow)
			due(area.At(0.5, 1).Add(geom.V(0, 8)), look.Yellow)
		}
		if event.What.Does(sim.Failing) {
			sooner := slices.ContainsFunc(terms.Events, func(other sim.Scheduled) bool {
				return other.What.Does(sim.Failing) && other.Part == event.Part && p.world.Tick() <= other.Tick && other.Tick < event.Tick
			})
			if part, ok := p.world.Part(event.Part); ok && !sooner {
				p.DashedBox(p.Square(p.Camera.At(part.At), p.partSide()+6), 1, 3, look.Yellow.Fade(0.7))
				due(p.Camera.At(part.At).Sub(below).Sub(geom.V(0, 3)), look.Yellow)
			}
		}
	}
}
