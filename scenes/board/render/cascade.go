package render

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// This file lets the eye follow a cascade: a feeder that is thrown more flow flashes, and those that have tripped are numbered.

// cascade is the feeders that have tripped one upon another and are still down, from the first.
type cascade []sim.Ends

// follow finds the latest cascade among the last of a site's events.
func (c *cascade) follow(world *sim.World, past []sim.Event) {
	const mostEvents, longestLull = 99, sim.TicksPerHour
	trips, next := (*c)[:0], int64(0)
	for _, event := range slices.Backward(past[max(len(past)-mostEvents, 0):]) {
		if event.What != sim.CableDown {
			continue
		}
		if len(trips) > 0 && next-event.Tick > longestLull {
			break
		}
		if cable, _ := world.Cable(event.Ends); cable.Down && cable.Kind.IsFeeder() && !slices.Contains(trips, event.Ends) {
			trips, next = append(trips, event.Ends), event.Tick
		}
	}
	slices.Reverse(trips)
	*c = trips
}

// drawTripped is a feeder that has parted in the middle, with its place in the cascade if there was one.
func (p feederPainter) drawTripped(ends sim.Ends, c conduit) {
	centre, along := c.from.Lerp(c.to, 0.5), c.to.Sub(c.from).Unit()
	gap, colour := geom.Min(geom.Max(p.tile*0.7, 12), c.to.Sub(c.from).Len()/4), look.Night.Mix(look.Red, 0.6)
	droop := along.Perp().Mul(gap * 0.35)
	p.drawConductors(conduit{c.from, centre.Sub(along.Mul(gap)).Add(droop), c.width * 0.8}, colour, look.Night)
	p.drawConductors(conduit{c.to, centre.Add(along.Mul(gap)).Sub(droop), c.width * 0.8}, colour, look.Night)
	p.Icon(look.Cross, centre, geom.Clamp(p.tile*0.6, 13, 24), look.Red.Mix(look.White, 0.35))
	if place := slices.Index(p.cascade, ends); place >= 0 && len(p.cascade) > 1 {
		at := centre.Add(along.Perp().Mul(20))
		p.Disc(at, 10, look.Red)
		p.Text(i18n.Number(int64(place+1)), at, ui.Figure.In(look.Night).Centred())
	}
}

// surge is when a feeder's flow last leapt.
type surge struct {
	load  int64
	since float64
	// known is false until the feeder has been seen once, since coming into view is no leap.
	known bool
}

func (s *surge) follow(feeder *sim.CableStatus, now float64) {
	const leap = 5 // to its capacity
	if !s.known {
		s.known, s.since = true, longAgo
	} else if (feeder.Load-s.load)*leap > feeder.Carries() {
		s.since = now
	}
	s.load = feeder.Load
}

// drawSurge sweeps a flash along a feeder, the way that its power goes.
func (p feederPainter) drawSurge(feeder *stagedCable, c conduit) {
	const seconds = 0.9
	if age := (p.Now - feeder.surge.since) / seconds; age < 1 {
		if feeder.Flow < 0 {
			c.from, c.to = c.to, c.from
		}
		p.Glow(c.from, c.from.Lerp(c.to, geom.EaseOut(age*2)), c.width+p.tile*0.6, p.tile*0.3, look.White.Fade(0.75*(1-age)))
	}
}
