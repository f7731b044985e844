package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/sim"
)

// drawWaitingCables draws each as a hollow cable, with a clock where it waits.
func (p floorPainter) drawWaitingCables() {
	view := p.Camera.TilesIn(p.Visible()).Grow(1)
	for cable := range p.world.WaitingCables() {
		part, _ := p.world.Part(cable.From)
		if !view.Overlaps(sim.BoxOf(part.At, cable.To)) {
			continue
		}
		from, to := p.Camera.At(part.At), p.Camera.At(cable.To)
		radius, width := geom.Clamp(p.tile*0.26, 4, 9), p.cableWidth(cable.Kind, 0)+1.5
		end := to.Add(from.Sub(to).Unit().Mul(min(p.partSide()*0.62+radius, from.Sub(to).Len()/2)))
		p.Line(from, end, width, look.Night.Mix(look.Sky, 0.75))
		p.Line(from, end, width*0.45, look.Night)
		p.Disc(end, radius, look.Night)
		p.Icon(look.Clock, end, 2.2*radius, look.Sky)
	}
}
