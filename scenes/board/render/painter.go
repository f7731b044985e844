package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Attention is what the player is pointing at and holding, as far as that changes the picture.
type Attention struct {
	Layer     Layer
	Selection *plan.Selection
	Hover     plan.Target
	// Editing shows what only an author needs, such as locks.
	Editing bool
	// EmptyHanded means no tool, Laying a cable in hand, and Building a Part in hand. Wiring is a cable being dragged.
	EmptyHanded, Laying, Building, Wiring bool
	Part                                  sim.Kind
	// Busy means that a menu or a loupe is up, for which a prompt fades.
	Busy  bool
	Ghost Ghost
}

// asksAbout reports whether something is pointed at or selected.
func (a *Attention) asksAbout(target plan.Target) bool {
	return a.Hover == target || a.Selection.Has(target)
}

// Painter draws one frame of one world. With more than four fields, every call would copy it through memory.
type Painter struct {
	*ui.Frame
	*View
	*Attention
	tile float64 // points to a tile
}

// The layers of the picture.
type (
	floorPainter  struct{ Painter }
	wirePainter   struct{ Painter }
	cablePainter  struct{ Painter }
	feederPainter struct{ Painter }
	airPainter    struct{ Painter }
	partPainter   struct{ Painter }
	figurePainter struct{ Painter }
	effectPainter struct{ Painter }
	mapPainter    struct{ Painter }
	ghostPainter  struct{ Painter }
	tollPainter   struct{ Painter }
)

// Painter returns one for this frame, which has been through Follow and Gather.
func (v *View) Painter(f *ui.Frame, world *sim.World, attention *Attention) Painter {
	v.world, v.lighting = world, lightingOf(world, attention)
	return Painter{f, v, attention, v.Camera.zoom}
}

// Draw paints the site, and over it what the player's moves would do.
func (p Painter) Draw() {
	p.drawSite()
	tollPainter{p}.drawTolls()
	ghostPainter{p}.drawPending()
	ghostPainter{p}.drawGhost()
	figurePainter{p}.drawFigures(true)
}

// drawSite paints the layers from the back to the front.
func (p Painter) drawSite() {
	p.figures.roomNames, p.figures.smallPrint = p.figures.roomNames[:0], p.figures.smallPrint[:0]
	floorPainter{p}.drawFloor()
	figurePainter{p}.placeFigures()
	if p.detail() == mapped {
		mapPainter{p}.drawOverview()
		mapPainter{p}.drawTrunks()
		p.drawLoops(p.Loops, look.Red)
		mapPainter{p}.drawTroubleSpots()
	} else {
		p.Faded(p.emphasis(PowerLayer), wirePainter{p}.drawWires)
		wirePainter{p}.drawPowerHints()
		p.Faded(p.emphasis(PowerLayer), feederPainter{p}.drawFeeders)
		p.Faded(p.emphasis(LANLayer), func() {
			airPainter{p}.drawLinks()
			cablePainter{p}.drawCables()
			p.drawLoops(p.Loops, look.Red)
		})
		floorPainter{p}.drawSchedule()
		p.Faded(p.emphasis(PowerLayer), partPainter{p}.drawBackups)
		if p.detail() == full {
			partPainter{p}.drawParcels()
		}
		partPainter{p}.drawSelection()
		partPainter{p}.drawParts()
		figurePainter{p}.drawNames()
		figurePainter{p}.drawFigures(false)
	}
	effectPainter{p}.drawHighlights()
	effectPainter{p}.drawEffects()
}

// Magnify draws the board again in a small window, about a tile.
func (p Painter) Magnify(window geom.Rect, about sim.Tile) {
	const zoom = 26
	camera := p.Camera
	defer func() { p.Camera = camera }()
	p.tile = zoom
	p.Camera.focus, p.Camera.pose = window, pose{Middle(about), zoom}
	p.Fill(window, 0, look.Night)
	p.Clip(window, func() {
		floorPainter{p}.drawFloor()
		wirePainter{p}.drawWires()
		floorPainter{p}.drawSchedule()
		feederPainter{p}.drawFeeders()
		airPainter{p}.drawLinks()
		cablePainter{p}.drawCables()
		partPainter{p}.drawParts()
		ghostPainter{p}.drawGhost()
		p.Outline(p.Square(window.Centre(), zoom+4), 7, 1.5, look.White)
	})
}

// Spotlight dims the board round one part or cable.
func (p Painter) Spotlight(target plan.Target) {
	from, to := target.Span(p.world)
	p.Fill(p.Visible(), 0, look.Night.Fade(0.55*p.Appear("board/held")))
	if cable, ok := target.CableIn(p.world); ok {
		p.Line(p.Camera.At(from), p.Camera.At(to), p.cableWidth(cable.Kind, 0)+3, look.White)
	} else {
		side := p.partSide() + 8
		p.Outline(p.Square(p.Camera.At(from), side), side*0.3, 2, look.White)
	}
	for _, end := range [...]sim.Tile{from, to} {
		part, _ := p.world.PartAt(end)
		partPainter{p}.drawBody(&part, p.world.PartStatus(part.ID).Condition, p.Camera.At(end), p.partSide())
	}
}

// detail is how much is drawn of each part.
type detail int

const (
	mapped detail = iota // one picture of the whole site
	plain                // squares and lines
	full
)

func detailAt(tile float64, world *sim.World) detail {
	switch {
	case tile >= 15 || tile >= 8.5 && explain.Small(world): // a level 40 tiles wide, on an upright phone
		return full
	case tile >= 6:
		return plain
	default:
		return mapped
	}
}

func (p Painter) detail() detail { return detailAt(p.tile, p.world) }

// DrawsParts reports whether the camera is near enough for parts to be drawn one by one.
func (p Painter) DrawsParts() bool { return p.detail() > mapped }

// emphasis is the opacity of a layer.
func (p Painter) emphasis(layer Layer) float64 {
	const dimmed = 0.22
	target := 1.0
	if !p.Layer.Shows(layer) {
		target = dimmed
	}
	return p.Ease([...]string{LANLayer: "board/lan", PowerLayer: "board/power"}[layer], target)
}
