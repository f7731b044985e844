package board

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// ghost is what letting go would do, and what the rules say would come of it.
type ghost struct {
	intent   intent
	batch    sim.Batch
	forecast explain.Forecast
	since    float64 // when the intent last changed
	quotedAt float64
	tick     int64
	quoted   bool
	// extent, unless zero, stands in for a batch that is too large to plan on every move of the pointer.
	extent sim.Box
}

const (
	// A batch of more than heavyBatch moves is previewed only once the pointer rests.
	heavyBatch  = 200
	restSeconds = 0.2
	// requoteSeconds is how often a ghost follows a running shift.
	requoteSeconds = 0.25
)

// foresee keeps the ghost up to date with the pointer and the world.
func (p painter) foresee(pointing bool) {
	g := &p.ghost
	if !pointing || p.world.Phase().Over() {
		*g = ghost{}
		return
	}
	now := intent{p.tool, p.gesture.kind, p.gesture.from, p.aimed(), p.hover, p.world.Revision(), p.clipboard.turns}
	// What has just been built is in its own way, and saying so would make a success look like a refusal.
	if p.built != nil && *p.built == now.to && now.gesture == idle {
		*g = ghost{}
		return
	}
	p.built = nil
	if now != g.intent || g.since == 0 {
		*g = ghost{intent: now, since: p.Now}
		if g.extent = p.extentOf(now); g.extent == (sim.Box{}) {
			g.batch = p.movesFor(now)
		}
	}
	heavy := explain.Weight(g.batch) > heavyBatch
	stale := !heavy && g.tick != p.world.Tick() && p.Now-g.quotedAt > requoteSeconds && explain.Small(p.world)
	if g.batch != nil && (!g.quoted && (!heavy || p.Now-g.since > restSeconds) || stale) {
		g.forecast = explain.Foresee(p.world, g.batch, p.rights)
		g.quoted, g.quotedAt, g.tick = true, p.Now, p.world.Tick()
	}
}

// Suggest shows some moves as a ghost on the next frame.
func (b *Board) Suggest(batch sim.Batch) { b.suggested = batch }

func (g *ghost) changes(ends sim.Ends) bool {
	for _, change := range g.forecast.Cables {
		if change.Ends == ends {
			return true
		}
	}
	return false
}

// drawPending shows the moves that a server has not answered yet.
func (p painter) drawPending() {
	const mostMoves = 2000
	for _, batch := range p.Company.Pending() {
		for _, move := range batch[:min(len(batch), mostMoves)] {
			p.Faded(0.6+0.2*math.Sin(p.Drift*6), func() { p.drawMove(move, look.White) })
		}
	}
}

func (p painter) drawGhost() {
	g := &p.ghost
	colour := look.White
	for _, move := range p.suggested {
		p.drawMove(move, colour)
	}
	p.suggested = nil
	if g.forecast.Err != nil {
		colour = look.Red
	}
	if p.gesture.latched {
		p.DashedRing(p.Camera.At(p.gesture.from), max(p.tile*0.85, 14), 2, 4, look.White)
	}
	switch g.intent.gesture {
	case boxing:
		box := p.Camera.rectOf(sim.BoxOf(g.intent.from, g.intent.to))
		p.Fill(box, 4, look.Ink.Fade(0.06))
		p.DashedBox(box, 1, 4, look.Soft)
	case idle, clicking:
		if g.intent.tool.Use == Mark {
			p.DashedBox(p.Camera.rectOf(sim.BoxOf(g.intent.to, g.intent.to)), 1, 4, look.Soft)
		}
	case wiring:
		if g.batch == nil {
			p.drawLooseCable()
		}
	default:
	}
	if g.extent != (sim.Box{}) {
		p.DashedBox(p.Camera.rectOf(g.extent), 1.5, 5, colour)
	}
	if g.batch == nil {
		return
	}
	for _, link := range g.forecast.Wires {
		p.drawWire(link[0], link[1], 1.6, look.Violet.Mix(look.White, 0.4))
	}
	for _, move := range g.batch {
		p.drawMove(move, colour)
	}
}

func (p painter) drawMove(move sim.Move, colour look.Colour) {
	switch m := move.(type) {
	case sim.Place:
		p.drawGhostPart(m.Kind, m.At, colour)
	case sim.Replace:
		p.drawGhostPart(m.Kind, m.At, colour)
	case sim.Relocate:
		for _, tile := range m.Tiles {
			part, _ := p.world.PartAt(tile)
			p.drawGhostPart(part.Kind, tile.Add(m.By), colour)
		}
	case sim.Connect:
		p.drawGhostCable(m.From, m.To, m.Kind, colour)
	case sim.Recable:
		p.drawGhostCable(m.From, m.To, m.Kind, colour)
	case sim.Repair:
		p.drawGhostCable(m.From, m.To, p.kindBetween(m.From, m.To), colour)
	case sim.Disconnect:
		p.drawGhostCable(m.From, m.To, p.kindBetween(m.From, m.To), look.Red)
	case sim.Toggle:
		p.Outline(p.Square(p.Camera.At(m.At), p.partSide()+8), p.tile/3, 2, colour)
	case sim.Remove:
		if at := p.Camera.At(m.At); p.Visible().Holds(at) {
			p.Plate(p.Square(at, p.tile), p.tile/4, look.Red.Fade(0.35), look.Red)
		}
	}
}

func (p painter) kindBetween(from, to sim.Tile) sim.CableKind {
	a, _ := p.world.PartAt(from)
	b, _ := p.world.PartAt(to)
	cable, _ := p.world.Cable(sim.EndsOf(a.ID, b.ID))
	return cable.Kind
}

func (p painter) drawGhostPart(kind sim.Kind, tile sim.Tile, colour look.Colour) {
	const mostRanges = 40
	at := p.Camera.At(tile)
	if !p.Visible().Inset(-p.tile, -p.tile).Holds(at) {
		return
	}
	tint := look.Violet
	if colour != look.White {
		tint = colour
	}
	switch {
	case tile == p.ghost.intent.to:
		p.drawRange(kind, tile, tint)
	case kind.Covers() && explain.Weight(p.ghost.batch) <= mostRanges:
		p.Outline(p.coverOf(kind, tile), 4, 1, tint.Fade(0.45))
	}
	side := p.partSide()
	if p.detail() < full {
		p.Fill(geom.Around(at, max(side, 1), max(side, 1)), 0, colour.Fade(0.7))
		return
	}
	p.Plate(p.Square(at, side), side/4, look.Night.Mix(colour, 0.14).Fade(0.9), colour.Fade(0.6))
	p.Icon(look.PartIcon(kind), at, side*0.7, colour)
}

func (p painter) drawGhostCable(a, b sim.Tile, kind sim.CableKind, colour look.Colour) {
	from, to := p.Camera.At(a), p.Camera.At(b)
	trim := to.Sub(from).Unit().Mul(p.tile * 0.5)
	p.Line(from.Add(trim), to.Sub(trim), p.cableWidth(kind, 0), colour.Fade(0.75))
}

// drawLooseCable follows the pointer from tile to tile until it is over another part.
func (p painter) drawLooseCable() {
	in, terms := p.ghost.intent, p.world.Terms()
	width, from := p.cableWidth(p.cableKind(), 0), p.Camera.At(in.from)
	if terms.LongestCable.Set {
		p.DashedRing(from, float64(terms.LongestCable.Value)*p.tile, 1.5, 4, look.Soft.Fade(0.4))
	}
	p.Dashes(from, p.Camera.At(in.to), width, width*2, width*2, look.Soft)
}
