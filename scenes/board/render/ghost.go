package render

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// Ghost is what the player's moves would do, which is drawn over the board as it is.
type Ghost struct {
	// Batch is what letting go would do, and Forecast what would come of that.
	Batch    sim.Batch
	Forecast explain.Forecast
	// Joins is the grids that its busbars would link to, and Overloaded the ends of the feeders that it would overload.
	Joins      []sim.ID
	Overloaded [][2]sim.Tile
	// Extent, unless zero, stands in for a batch that is too large to draw.
	Extent sim.Box
	// Outline is drawn From one tile To another, where there is no batch to show. A LooseCable is of the kind Cable.
	Outline  Outline
	From, To sim.Tile
	Cable    sim.CableKind
	// Anchor, unless nil, is where a drag by two clicks began.
	Anchor *sim.Tile
	// Suggested is a fix that is being pointed at, and Pending the batches that a server has not answered yet.
	Suggested sim.Batch
	Pending   []sim.Batch
}

// Outline is the shape of a gesture.
type Outline uint8

// The outlines.
const (
	NoOutline Outline = iota
	FilledBox
	OneTile
	LooseCable
)

// drawPending shows the moves that a server has not answered yet.
func (p ghostPainter) drawPending() {
	const mostMoves = 2000
	for _, batch := range p.Ghost.Pending {
		for _, move := range batch[:min(len(batch), mostMoves)] {
			p.Faded(0.6+0.2*math.Sin(p.Drift*6), func() { p.drawMove(move, look.White) })
		}
	}
}

func (p ghostPainter) drawGhost() {
	g := &p.Ghost
	colour := look.White
	for _, move := range g.Suggested {
		p.drawMove(move, colour)
	}
	if g.Forecast.Err != nil {
		colour = look.Red
	}
	if g.Anchor != nil {
		p.DashedRing(p.Camera.At(*g.Anchor), max(p.tile*0.85, 14), 2, 4, look.White)
	}
	switch g.Outline {
	case FilledBox:
		box := p.Camera.RectOf(sim.BoxOf(g.From, g.To))
		p.Fill(box, 4, look.Ink.Fade(0.06))
		p.DashedBox(box, 1, 4, look.Soft)
	case OneTile:
		p.DashedBox(p.Camera.RectOf(sim.BoxOf(g.To, g.To)), 1, 4, look.Soft)
	case LooseCable:
		p.drawLooseCable()
	case NoOutline:
	}
	if g.Extent != (sim.Box{}) {
		p.DashedBox(p.Camera.RectOf(g.Extent), 1.5, 5, colour)
	}
	if g.Batch == nil || g.Extent != (sim.Box{}) {
		return
	}
	p.drawOverloaded()
	for _, link := range g.Forecast.Wires {
		wirePainter(p).drawWire(link[0], link[1], 1.6, look.Violet.Mix(look.White, 0.4))
	}
	for _, link := range g.Forecast.Air {
		airPainter(p).drawAir(p.Camera.At(link[0]), p.Camera.At(link[1]), look.White)
	}
	for _, move := range g.Batch {
		p.drawMove(move, colour)
	}
	p.drawWards()
	p.drawLoops(Loops{g.Forecast.Loop}, look.Orange)
}

func (p ghostPainter) drawMove(move sim.Move, colour look.Colour) {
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
	case sim.Automate:
		p.drawMove(sim.Toggle{At: m.At}, colour)
	case sim.Remove:
		if at := p.Camera.At(m.At); p.Visible().Holds(at) {
			p.Plate(p.Square(at, p.tile), p.tile/4, look.Red.Fade(0.35), look.Red)
		}
	}
}

func (p ghostPainter) kindBetween(from, to sim.Tile) sim.CableKind {
	a, _ := p.world.PartAt(from)
	b, _ := p.world.PartAt(to)
	cable, _ := p.world.Cable(sim.EndsOf(a.ID, b.ID))
	return cable.Kind
}

func (p ghostPainter) drawGhostPart(kind sim.Kind, tile sim.Tile, colour look.Colour) {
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
	case kind.IsAccessPoint() && explain.Weight(p.Ghost.Batch) <= mostRanges:
		airPainter(p).drawNewReach(kind, tile, colour.Mix(look.Sky, 0.4))
	case kind.BacksUp() && explain.Weight(p.Ghost.Batch) <= mostRanges:
		p.drawBackupRange(tile, tint)
	case tile == p.Ghost.To:
		wirePainter(p).drawRange(kind, tile, tint)
	case kind.Covers() && explain.Weight(p.Ghost.Batch) <= mostRanges:
		p.Outline(wirePainter(p).coverOf(kind, tile), 4, 1, tint.Fade(0.45))
	}
	side := p.partSide()
	if p.detail() < full {
		p.Fill(geom.Around(at, max(side, 1), max(side, 1)), 0, colour.Fade(0.7))
		return
	}
	p.Plate(p.Square(at, side), side/4, look.Night.Mix(colour, 0.14).Fade(0.9), colour.Fade(0.6))
	p.Icon(look.PartIcon(kind), at, side*0.7, colour)
}

func (p ghostPainter) drawGhostCable(a, b sim.Tile, kind sim.CableKind, colour look.Colour) {
	if kind.IsFeeder() {
		p.drawGhostFeeder(a, b, kind, colour)
		return
	}
	from, to := p.Camera.At(a), p.Camera.At(b)
	trim := to.Sub(from).Unit().Mul(p.tile * 0.5)
	p.Line(from.Add(trim), to.Sub(trim), p.cableWidth(kind, 0), colour.Fade(0.75))
}

// drawLooseCable follows the pointer from tile to tile until it is over another part.
func (p ghostPainter) drawLooseCable() {
	g, terms := &p.Ghost, p.world.Terms()
	width, from := p.cableWidth(g.Cable, 0), p.Camera.At(g.From)
	if terms.LongestCable.Set {
		p.DashedRing(from, float64(terms.LongestCable.Value)*p.tile, 1.5, 4, look.Soft.Fade(0.4))
	}
	to := p.Camera.At(g.To)
	if !g.Cable.IsFeeder() {
		p.Dashes(from, to, width, width*2, width*2, look.Soft)
		return
	}
	across := to.Sub(from).Unit().Perp().Mul(width * 0.39)
	p.Dashes(from.Add(across), to.Add(across), width*0.22, width, width, look.Soft)
	p.Dashes(from.Sub(across), to.Sub(across), width*0.22, width, width, look.Soft)
}
