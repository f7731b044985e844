package render

import (
	"math"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// effect is a short flourish at a place on the board.
type effect struct {
	at   geom.Vec // in tiles
	age  float64
	kind effectKind
}

type effectKind uint8

const (
	puff effectKind = iota
	sparks
	beacon
	ripple
)

const (
	effectSeconds = 0.7
	mostEffects   = 48
)

// Spark shows a cable dropping.
func (v *View) Spark(world *sim.World, ends sim.Ends) {
	v.addEffect(effect{at: CentreOf(world, plan.Cable(ends)), kind: sparks})
}

// Break shows a part failing.
func (v *View) Break(world *sim.World, id sim.ID) { v.addEffectOn(world, id, sparks) }

// Mend shows a part coming back from a failure.
func (v *View) Mend(world *sim.World, id sim.ID) { v.addEffectOn(world, id, ripple) }

func (v *View) addEffectOn(world *sim.World, id sim.ID, kind effectKind) {
	if part, ok := world.Part(id); ok {
		v.addEffect(effect{at: Middle(part.At), kind: kind})
	}
}

// Beacon rings a place, in tiles.
func (v *View) Beacon(at geom.Vec) { v.addEffect(effect{at: at, kind: beacon}) }

func (v *View) addEffect(e effect) {
	if len(v.effects) < mostEffects {
		v.effects = append(v.effects, e)
	}
}

func (p effectPainter) drawEffects() {
	for _, tile := range p.stage.gone {
		p.addEffect(effect{at: Middle(tile)})
	}
	p.stage.gone = p.stage.gone[:0]

	for i := range p.effects {
		e := &p.effects[i]
		e.age += p.Elapsed.Seconds() / effectSeconds
		at, spread, left := p.Camera.ToScreen(e.at), geom.EaseOut(e.age), max(1-e.age, 0)
		switch {
		case p.Calm && e.kind == beacon:
			p.Ring(at, max(p.tile, 24)*0.8, 3, look.White)
		case p.Calm:
		case e.kind == sparks:
			p.drawSparks(at, spread, left, e.at.X*7+e.at.Y*13)
		case e.kind == beacon:
			p.Ring(at, max(p.tile, 24)*(2.6-1.8*spread), 3, look.White.Fade(min(3*left, 1)))
		case e.kind == ripple:
			p.Ring(at, max(p.tile, 16)*(0.5+1.2*spread), 3, look.Teal.Fade(left))
		default:
			p.Ring(at, p.tile*(0.3+0.4*spread), 2, look.Muted.Fade(left*left*left))
		}
	}
	p.effects = slices.DeleteFunc(p.effects, func(e effect) bool { return e.age >= 1 })
}

func (p effectPainter) drawSparks(at geom.Vec, spread, left, seed float64) {
	const count = 14
	size := max(p.tile, 16)
	p.Glow(at, at, size*1.4*left, size*0.5, look.Orange.Fade(left))
	p.Ring(at, size*1.5*spread, 2, look.Red.Fade(left))
	for i := range count {
		angle := seed + float64(i)*2.39996 // the golden angle never lines up
		flight := geom.Polar(angle, size*(1.5+0.8*math.Sin(angle*5)))
		fall := geom.V(0, size*0.9*(1-left)*(1-left))
		head := at.Add(flight.Mul(spread)).Add(fall)
		p.Line(head.Sub(flight.Mul(0.18*left)), head, 2, look.Orange.Mix(look.White, left*left).Fade(left))
	}
}

func (p effectPainter) drawHighlights() {
	for _, area := range p.highlights {
		p.Outline(p.Camera.RectOf(area).Inset(-2, -2), 6, 2, look.White)
	}
	p.highlights = p.highlights[:0]
	if p.detail() == mapped && p.Selection.Len() > 1 { // no part is drawn that could carry a ring
		p.Outline(p.Camera.RectOf(p.Selection.Bounds(p.world)).Inset(-2, -2), 2, 1, look.White)
	}
}
