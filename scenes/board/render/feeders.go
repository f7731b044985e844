package render

import (
	"math"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// A feeder is two conductors in the colour of its load, with arrows between them. Nothing else on the board is a double line.

// conduit is a feeder on the screen.
type conduit struct {
	from, to geom.Vec
	width    float64
}

func (p Painter) conduitOf(kind sim.CableKind, a, b sim.Tile) conduit {
	return conduit{p.Camera.At(a), p.Camera.At(b), p.feederWidth(kind)}
}

func (p Painter) feederWidth(kind sim.CableKind) float64 {
	return look.CableWidth(kind) * geom.Max(p.tile, 8+p.tile*0.7)
}

func (p feederPainter) drawFeeders() {
	const laying = 0.2 // seconds
	if p.stage.feeders == 0 {
		return
	}
	view := p.Camera.TilesIn(p.Visible()).Grow(1)
	for i := range p.stage.cables {
		feeder := &p.stage.cables[i]
		if !feeder.Kind.IsFeeder() || !view.Overlaps(sim.BoxOf(feeder.from, feeder.to)) {
			continue
		}
		c := p.conduitOf(feeder.Kind, feeder.from, feeder.to)
		c.to = c.from.Lerp(c.to, geom.EaseOut((p.Now-feeder.born)/laying))
		if p.asksAbout(plan.Cable(feeder.Ends)) {
			p.Line(c.from, c.to, c.width+8, look.Ink.Fade(0.3))
		}
		_, opacity := p.lighting.ofPart(p.world, feeder.Ends[0])
		if feeder.Down { // it is in no island, and may be why this one is short
			opacity = 1
		}
		p.Faded(opacity, func() { p.drawFeeder(feeder, c) })
	}
}

func (p feederPainter) drawFeeder(feeder *stagedCable, c conduit) {
	switch {
	case feeder.Down:
		p.drawTripped(feeder.Ends, c)
	case feeder.WorkLeft > 0:
		p.drawConductors(c, look.Night.Mix(look.Sky, 0.6), look.Night)
		p.drawWait(c.from.Lerp(c.to, 0.5), 8, feeder.WorkLeft, max(p.world.Terms().BuildTicks, p.world.Terms().RepairTicks), look.Sky)
	case !feeder.Working:
		p.drawConductors(c, look.Wall, look.Night)
	case feeder.Stress == 0 && feeder.Load < sim.Kilowatt:
		p.drawConductors(c, look.Faint.Mix(look.Muted, 0.4), look.DeepViolet)
	default:
		p.drawSurge(feeder, c)
		p.drawLiveFeeder(&feeder.CableStatus, c)
	}
}

func (p Painter) drawConductors(c conduit, colour, between look.Colour) {
	p.Line(c.from, c.to, c.width, colour)
	p.Line(c.from, c.to, c.width-2*geom.Max(c.width*0.22, 1), between)
}

// drawLiveFeeder takes a conduit that starts at the feeder's first end.
func (p feederPainter) drawLiveFeeder(feeder *sim.CableStatus, c conduit) {
	band := look.BandOf(feeder.Stress)
	if band == look.Overloaded {
		p.Glow(c.from, c.to, c.width+p.tile*0.35, p.tile*0.25, look.Red.Fade(0.5+0.2*math.Sin(p.Drift*9)))
	}
	if band > look.Easy {
		cablePainter(p).drawBarbsApart(c.from, c.to, c.width+5, band, 2.5) // longer and fewer than a cable's, to stand clear of the arrows
	}
	p.drawConductors(c, band.Colour(), look.DeepViolet)
	// The conductors grow white-hot from the middle, and it trips when that reaches the ends.
	if loss := float64(feeder.Loss) / sim.LossLimit; loss > 0 {
		p.drawConductors(conduit{c.from.Lerp(c.to, 0.5-loss/2), c.from.Lerp(c.to, 0.5+loss/2), c.width + 1}, look.White, look.Red.Mix(look.Night, 0.45))
	}
	p.drawArrows(feeder, c, band.Colour().Mix(look.White, 0.65))
}

// drawArrows runs arrows the way that the power goes. More power has larger ones, and twice or four times as many.
// They ride on a fixed lattice, so that a change of flow moves none of them.
func (p feederPainter) drawArrows(feeder *sim.CableStatus, c conduit, colour look.Colour) {
	const speed, widest, crowd = 1.5, 4.8, 300 // tiles a second, tiles between arrows, and the feeders among which each has the fewest
	if feeder.Load < sim.Kilowatt {
		return
	}
	if feeder.Flow < 0 {
		c.from, c.to = c.to, c.from
	}
	enter, leave, ok := p.Visible().Inset(-p.tile, -p.tile).Crossing(c.from, c.to)
	if !ok {
		return
	}
	weight := math.Sqrt(geom.Min(float64(feeder.Load)/float64(max(p.stage.greatestFlow, heaviestFeeder)), 1))
	length, along := c.to.Sub(c.from).Len(), c.to.Sub(c.from).Unit()
	count, step := geom.Max(geom.Round(length/(widest*geom.Max(p.tile, 16))), 1), 1.0
	switch {
	case p.stage.feeders > crowd || weight < 0.3:
	case weight < 0.55:
		step = 0.5
	default:
		step = 0.25
	}
	pitch, size := length/count, geom.Max(c.width*0.45+p.tile*0.17*weight, 3)
	lead := p.flowed*speed*p.tile/pitch + float64(feeder.Ends[0]*5+feeder.Ends[1]*3)*0.37
	back, across, stroke := along.Mul(-size), along.Perp().Mul(size*0.85), geom.Max(size*0.4, 1.4)
	outlined := p.detail() == full && p.stage.feeders <= crowd
	for place := math.Ceil((enter*count-lead)/step) * step; place+lead < leave*count; place += step {
		tip := c.from.Add(along.Mul((place + lead) * pitch))
		left, right := tip.Add(back).Add(across), tip.Add(back).Sub(across)
		if outlined {
			p.Line(tip, left, stroke+2, look.Night)
			p.Line(tip, right, stroke+2, look.Night)
		}
		p.Line(tip, left, stroke, colour)
		p.Line(tip, right, stroke, colour)
	}
}

// heaviestFeeder is the watts that have the largest arrows, unless a feeder in view carries more.
var heaviestFeeder = func() int64 {
	kinds := sim.CableKindsOf(sim.PowerSystem)
	return kinds[len(kinds)-1].Spec().Capacity
}()

// flowFigure has a feeder's kW, and its stress too once that matters. Where transit is the cause, the busbar has that figure.
func (p figurePainter) flowFigure(feeder *sim.CableStatus) figure {
	fig := figure{text: i18n.Watts(feeder.Load), colour: look.Stress(feeder.Load * sim.Whole / feeder.Carries()), rank: easy}
	switch {
	case feeder.Bypassed:
		fig.text, fig.colour = p.Say("board.bypassed"), look.Sky
	case look.BandOf(feeder.Stress) > look.Easy && feeder.FullestBus == sim.NoID || feeder.Load > feeder.Carries() || p.AllFigures:
		fig = p.stressFigure(feeder.Stress, *feeder)
		fig.text = p.withFlow(feeder, fig.text)
	case feeder.Load < sim.Kilowatt:
		fig.colour = look.Muted
	case feeder.Carries() < feeder.Kind.Spec().Capacity: // it is weaker than it looks
		fig.text = p.PowerOf((feeder.Load+sim.Kilowatt/2)/sim.Kilowatt, feeder.Carries()/sim.Kilowatt)
	}
	fig.layer = PowerLayer
	return fig
}

// withFlow puts a feeder's kW before its stress, unless the tiles are so small that the two would hide it.
func (p figurePainter) withFlow(feeder *sim.CableStatus, stress string) string {
	if p.tile < 15 {
		return stress
	}
	return i18n.Watts(feeder.Load) + " · " + stress
}

// gatherFlow gives every feeder its figure, or among many only those that matter.
func (p figurePainter) gatherFlow(feeder *stagedCable, asked bool) {
	const crowd, throng, shortest = 60, 300, 100 // feeders, and the points under which an easy one would be hidden by its figure
	least := look.Easy
	if p.stage.feeders > throng {
		least = look.Overloaded
	} else if p.stage.feeders > crowd || float64(feeder.from.Distance(feeder.to))*p.tile < shortest {
		least = look.Busy
	}
	if asked || p.AllFigures || look.BandOf(feeder.Stress) >= least {
		fig := p.flowFigure(&feeder.CableStatus)
		fig.asked = asked
		p.addFigure(fig, feeder.from, feeder.to)
	}
}

// changeBetween finds in a forecast the cable between two tiles. It is zero if that would not work.
func changeBetween(forecast *explain.Forecast, a, b sim.Tile) explain.CableChange {
	for i := range forecast.Cables {
		if change := &forecast.Cables[i]; change.From == a && change.To == b || change.From == b && change.To == a {
			return *change
		}
	}
	return explain.CableChange{}
}

// drawGhostFeeder has the arrows of the flow that it would carry, if it is laid alone.
func (p ghostPainter) drawGhostFeeder(a, b sim.Tile, kind sim.CableKind, colour look.Colour) {
	var would explain.CableChange
	if len(p.Ghost.Batch) == 1 && colour == look.White {
		if would = changeBetween(&p.Ghost.Forecast, a, b); would.Working {
			a, b = would.From, would.To
		}
	}
	c := p.conduitOf(kind, a, b)
	trim := c.to.Sub(c.from).Unit().Mul(p.partSide()/2 + c.width/2)
	c.from, c.to = c.from.Add(trim), c.to.Sub(trim)
	p.drawConductors(c, colour.Mix(look.Night, 0.15), look.Night)
	feederPainter(p).drawArrows(&would.CableStatus, c, look.Stress(would.Stress))
}

// drawOverloaded marks the feeders that the ghost would overload.
func (p ghostPainter) drawOverloaded() {
	const most = 200
	for _, ends := range p.Ghost.Overloaded[:min(len(p.Ghost.Overloaded), most)] {
		from, to := p.Camera.At(ends[0]), p.Camera.At(ends[1])
		along, reach := to.Sub(from).Unit(), geom.Max(p.tile*0.45, 7)
		trim, across := along.Mul(geom.Min(p.partSide(), to.Sub(from).Len()/3)), along.Perp().Mul(reach)
		from, to = from.Add(trim), to.Sub(trim)
		p.Glow(from, to, 2*reach, reach/2, look.Red.Fade(0.45+0.15*math.Sin(p.Drift*9)))
		p.Dashes(from.Add(across), to.Add(across), 2, 7, 6, look.Red)
		p.Dashes(from.Sub(across), to.Sub(across), 2, 7, 6, look.Red)
		sign := from.Lerp(to, 0.2)
		p.Disc(sign, 13, look.Night)
		p.Icon(look.Warning, sign.Sub(geom.V(0, 1)), 20, look.Red.Mix(look.White, 0.35))
	}
}
