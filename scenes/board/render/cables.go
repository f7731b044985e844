package render

import (
	"math"
	"math/bits"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/plan"
	"busbar/sim"
)

func (p cablePainter) drawCables() {
	const laying = 0.2 // seconds
	view := p.Camera.TilesIn(p.Visible()).Grow(1)
	for i := range p.stage.cables {
		cable := &p.stage.cables[i]
		if cable.Kind.IsFeeder() || !view.Overlaps(sim.BoxOf(cable.from, cable.to)) {
			continue
		}
		from, to := p.Camera.At(cable.from), p.Camera.At(cable.to)
		to = from.Lerp(to, geom.EaseOut((p.Now-cable.born)/laying))
		width := p.cableWidth(cable.Kind, cable.Stress)
		if p.asksAbout(plan.Cable(cable.Ends)) {
			p.Line(from, to, width+7, look.Ink.Fade(0.22))
		}
		lit, opacity := p.Routes.ofLink(cable.Ends)
		p.Faded(opacity, func() { p.drawCable(cable, lit, from, to, width) })
	}
}

func (p cablePainter) drawCable(cable *stagedCable, lit sim.Services, from, to geom.Vec, width float64) {
	if lit != 0 {
		p.drawRails(lit, from, to, width)
	} else if cable.feeds && !cable.Down {
		p.drawFeed(from, to, width)
	}
	switch {
	case cable.Down:
		p.drawDeadCable(from, to, width)
	case cable.WorkLeft > 0:
		p.Dashes(from, to, width*0.6, width*2.5, width*1.5, look.Night.Mix(look.Sky, 0.6))
		p.drawWait(from.Lerp(to, 0.5), 8, cable.WorkLeft, max(p.world.Terms().BuildTicks, p.world.Terms().RepairTicks), look.Sky)
	case !cable.Working:
		p.Line(from, to, width*0.75, look.Wall)
	case cable.Standby():
		p.drawStandbyCable(cable, from, to, width)
	default:
		p.drawLiveCable(cable, lit, from, to, width)
	}
}

// cableWidth swells with stress, so that stress can be read without colour.
func (p Painter) cableWidth(kind sim.CableKind, stress int64) float64 {
	if kind.IsFeeder() {
		return p.feederWidth(kind)
	}
	return geom.Max((look.CableWidth(kind)+0.022*float64(look.BandOf(stress)))*p.tile, 1.2)
}

func (p cablePainter) drawDeadCable(from, to geom.Vec, width float64) {
	centre, along := from.Lerp(to, 0.5), to.Sub(from).Unit()
	gap, colour := min(p.tile*0.45, to.Sub(from).Len()/4), look.Night.Mix(look.Red, 0.55)
	droop := along.Perp().Mul(gap * 0.35)
	p.Line(from, centre.Sub(along.Mul(gap)).Add(droop), width*0.75, colour)
	p.Line(to, centre.Add(along.Mul(gap)).Sub(droop), width*0.75, colour)
	p.Icon(look.Cross, centre, geom.Clamp(p.tile*0.5, 13, 22), look.Red.Mix(look.White, 0.35))
}

func (p cablePainter) drawStandbyCable(cable *stagedCable, from, to geom.Vec, width float64) {
	colour := look.Faint.Mix(look.Muted, 0.4)
	if band := look.BandOf(cable.Stress); band > look.Easy {
		colour = band.Colour()
		p.drawBarbs(from, to, width, band)
	}
	p.Dashes(from, to, width*0.7, width*0.8, width*2+2, colour)
}

func (p cablePainter) drawLiveCable(cable *stagedCable, lit sim.Services, from, to geom.Vec, width float64) {
	band := look.BandOf(cable.Stress)
	if band == look.Overloaded {
		p.Glow(from, to, width+p.tile*0.3, p.tile*0.25, look.Red.Fade(0.5+0.2*math.Sin(p.Drift*9)))
	}
	p.Line(from, to, width, band.Colour())
	if band > look.Easy {
		p.drawBarbs(from, to, width, band)
	}
	if p.detail() < full {
		return
	}
	// Loss burns outwards from the middle, and the cable drops when it reaches the ends.
	if loss := float64(cable.Loss) / sim.LossLimit; loss > 0 {
		p.Line(from.Lerp(to, 0.5-loss/2), from.Lerp(to, 0.5+loss/2), width*0.62, look.White)
	}
	if p.stage.mixed {
		p.drawFlows(cable, lit, from, to, width)
		return
	}
	if cable.Child == cable.Ends[1] {
		from, to = to, from
	}
	p.drawPackets(cable, from, to, width)
}

// drawBarbs crosses a cable with groups of strokes that can be counted: one if it is busy, two if strained and three if over.
func (p cablePainter) drawBarbs(from, to geom.Vec, width float64, band look.Band) {
	p.drawBarbsApart(from, to, width, band, 1)
}

// drawBarbsApart sets the groups so many times as far apart as usual.
func (p cablePainter) drawBarbsApart(from, to geom.Vec, width float64, band look.Band, apart float64) {
	spacing := geom.Clamp(p.tile*0.16, 3, 8)
	length, along := to.Sub(from).Len(), to.Sub(from).Unit()
	pitch := length / geom.Max(geom.Round(length/(9*spacing*apart)), 1)
	across := along.Perp().Mul(width/2 + max(p.tile*0.1, 2.8))
	enter, leave, ok := p.Visible().Inset(-2*spacing, -2*spacing).Crossing(from, to)
	for group := math.Floor(enter*length/pitch) + 0.5; ok && group*pitch < leave*length; group++ {
		for barb := range band {
			centre := from.Add(along.Mul(group*pitch + (float64(barb)-float64(band-1)/2)*spacing))
			p.Line(centre.Sub(across), centre.Add(across), spacing*0.4, band.Colour().Mix(look.White, 0.35))
		}
	}
}

// drawPackets runs dots towards the root, as many as the load calls for. They
// ride on a fixed lattice whose places fill in bit-reversed order, so that a
// change of load adds and removes dots evenly and moves none.
func (p cablePainter) drawPackets(cable *stagedCable, from, to geom.Vec, width float64) {
	const places, speed = 7, 1.7    // to a tile, and tiles a second
	const fullLoad = 700 * sim.Mbit // which fills every place
	enter, leave, ok := p.Visible().Crossing(from, to)
	if !ok {
		return
	}
	filled := float64(cable.Load) / fullLoad
	pitch, along := p.tile/places, to.Sub(from).Unit()
	count, radius := to.Sub(from).Len()/pitch, geom.Min(width*0.33, pitch*0.45)
	travelled := p.flowed*speed*places + float64(cable.Ends[0]*5+cable.Ends[1]*3)
	for place := math.Ceil(enter*count - travelled); place+travelled < leave*count; place++ {
		rank := float64(bits.Reverse8(uint8(int64(place)))) / 256
		if size := geom.Min((filled-rank)*200, 1); size > 0 {
			p.Disc(from.Add(along.Mul((place+travelled)*pitch)), radius*size, look.Night)
		}
	}
}
