package render

import (
	"math"
	"math/bits"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/sim"
)

// markSide is the size of a service's mark on the board.
func (p Painter) markSide() float64 { return geom.Clamp(p.tile*0.35, 5, 15) }

// drawServices puts the marks of what a part uses or serves in a row about a point. Those that it lacks are hollow and red.
func (p partPainter) drawServices(part *stagedPart, at geom.Vec) {
	services, size := part.Involves(), p.markSide()
	count := float64(bits.OnesCount8(uint8(services)))
	if part.Kind.Provides() && p.partSide() >= SmallPart {
		size *= 1.25
	}
	if count > 2 {
		size = geom.Max(geom.Min(size, p.partSide()*1.15/count), 5)
	}
	pitch := geom.Round(size) + 1
	p.drawSlip(geom.Around(at, count*pitch+3, pitch+2), pitch/2, look.Night)
	at.X -= pitch * (count - 1) / 2
	for service := range services.All() {
		if mark := look.MarkOf(service); part.status.Missing.Has(service) {
			p.Icon(mark.Hollow, at, size, look.Red)
		} else {
			p.Icon(mark.Solid, at, size, mark.Colour)
		}
		at.X += pitch
	}
}

// drawFlows runs the mark of each service along a cable, towards its provider. If some are lit, it leaves out the rest.
func (p cablePainter) drawFlows(cable *stagedCable, lit sim.Services, from, to geom.Vec, width float64) {
	const apart = 0.36 // of a stretch, which keeps the marks of four services off one another, doubled or not
	p.stage.flows = p.world.AppendFlows(p.stage.flows[:0], cable.Ends)
	trim := to.Sub(from).Unit().Mul(p.partSide() * 0.3)
	from, to = from.Add(trim), to.Sub(trim)
	phase := float64(cable.Ends[0]*5+cable.Ends[1]*3) * 0.37
	for i, flow := range p.stage.flows {
		phase := phase + float64(i)*apart
		switch {
		case lit != 0 && !lit.Has(flow.Service):
		case flow.From == cable.Ends[0]:
			p.drawConvoy(flow, from, to, phase, width)
		default:
			p.drawConvoy(flow, to, from, phase, width)
		}
	}
}

// mostConvoy is how many marks a full flow has in the stretch where the lightest has one.
const mostConvoy = 2

// drawConvoy always has one mark on the cable at least. Each has a tail, so that a still picture shows its way too.
func (p cablePainter) drawConvoy(flow sim.Flow, from, to geom.Vec, phase, width float64) {
	const stretch, speed, heavy = 6, 1.7, 100 * sim.Mbit // tiles, tiles a second, and the load that doubles the marks
	enter, leave, ok := p.Visible().Inset(-p.tile, -p.tile).Crossing(from, to)
	if !ok {
		return
	}
	mark, size := look.MarkOf(flow.Service), geom.Max(p.markSide(), width*1.1)
	length, along := to.Sub(from).Len(), to.Sub(from).Unit()
	count := geom.Max(geom.Round(length/p.tile/stretch), 1)
	pitch, step := length/count, 1.0
	if flow.Load >= heavy && pitch > 3*p.tile {
		step /= mostConvoy
	}
	lead := p.flowed*speed*p.tile/pitch + phase
	for place := math.Ceil((enter*count-lead)/step) * step; place+lead < leave*count; place += step {
		gone := (place + lead) * pitch
		at := from.Add(along.Mul(gone))
		for _, tail := range [...]struct{ behind, radius float64 }{{1, 0.2}, {1.55, 0.13}} {
			if gone > size*tail.behind {
				p.Disc(at.Sub(along.Mul(size*tail.behind)), size*tail.radius, look.Night)
			}
		}
		p.Disc(at, size*0.7, look.Night)
		p.Icon(mark.Solid, at, size, mark.Colour)
	}
}
