package render

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/sim"
)

// airLink is a laptop's link to its access point, and the one that it had before.
type airLink struct {
	now, was tether
	since    float64
	// known is false until the laptop has been seen once, since coming into view is not joining.
	known bool
}

type tether struct {
	joined bool
	point  sim.ID
	at     sim.Tile
}

// follow reports whether the laptop has just joined a point.
func (l *airLink) follow(world *sim.World, laptop sim.ID, now float64) (roamed bool) {
	var next tether
	if next.point, next.joined = world.PointOf(laptop); next.joined {
		_, next.at = world.Span(sim.Ends{laptop, next.point})
	}
	switch {
	case !l.known:
		l.known, l.since = true, longAgo
	case next.point != l.now.point:
		l.was, l.since, roamed = l.now, now, next.joined
	}
	l.now = next
	return roamed
}

// keepLinks carries the laptops' links over a refill.
func (s *stage) keepLinks() {
	if s.world.CountThat(sim.Kind.Roams) == 0 {
		return
	}
	links := map[sim.ID]airLink{}
	for i := range s.oldParts {
		if old := &s.oldParts[i]; old.Kind.Roams() {
			links[old.ID] = old.link
		}
	}
	for i := range s.parts {
		s.parts[i].link = links[s.parts[i].ID]
	}
}

// drawLinks ties each laptop to its access point. When it moves to another, the link swings across.
func (p airPainter) drawLinks() {
	const swinging = 0.9 // seconds
	for i := range p.stage.parts {
		part := &p.stage.parts[i]
		link := &part.link
		if !link.now.joined {
			continue
		}
		from, to := p.Camera.At(part.At), p.Camera.At(link.now.at)
		lit, opacity := p.Routes.ofLink(sim.EndsOf(part.ID, link.now.point))
		colour := look.Sky
		if part.status.Condition == sim.Offline {
			colour = look.Faint
		}
		if age := (p.Now - link.since) / swinging; age < 1 {
			start := from
			if link.was.joined {
				start = p.Camera.At(link.was.at)
			}
			to, colour = start.Lerp(to, geom.EaseOut(age)), look.White.Mix(colour, age)
			p.Ring(from, p.partSide()*(0.6+0.7*age), 2, look.Sky.Fade(1-age))
		}
		p.drawRails(lit, from, to, 2)
		p.drawAir(from, to, colour.Fade(opacity))
	}
}

// drawAir is a line of dots, which drift away from its start.
func (p airPainter) drawAir(from, to geom.Vec, colour look.Colour) {
	const speed = 0.6 // tiles a second
	width := geom.Clamp(p.tile*0.085, 1.3, 3)
	pitch := width * 3
	drift := math.Mod(p.flowed*speed*p.tile, pitch)
	p.Dashes(from.Add(to.Sub(from).Unit().Mul(drift)), to, width, 0, pitch, colour)
}

// drawAirGauge rings an access point with how full its air is.
func (p airPainter) drawAirGauge(status *sim.PartStatus, at geom.Vec, side float64) {
	width := geom.Clamp(side*0.1, 1.5, 3.5)
	radius := side/2 + width + 1
	p.Ring(at, radius+width/2, width, look.Wall)
	p.Arc(at, radius, width, geom.Min(float64(status.BusStress)/sim.Whole, 1), look.Stress(status.BusStress))
}
