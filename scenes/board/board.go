// Package board draws a world and turns pointing at it into moves. It holds no
// rules: what a ghost costs, and whether it is allowed, come from a preview.
package board

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Layer is which of the two systems is in front. The other is dimmed, and cannot be selected.
type Layer int

// The layers.
const (
	BothLayers Layer = iota
	LANLayer
	PowerLayer
	layerCount
)

// Board is the view of one world, and the tool in the player's hand. None of it is saved.
type Board struct {
	Camera    Camera
	Selection Selection
	Layer     Layer
	// Flow is how fast packets move. Zero freezes them.
	Flow float64
	// AllFigures puts a figure on every cable, and not only where it matters.
	AllFigures bool
	Company    Company
	// Covered is where a prompt lies over the board. Figures and the names of rooms keep out of it.
	Covered geom.Rect
	// Ringed, unless nil, is the tile that a prompt asks to have built on. A finger anywhere in its ring means it.
	Ringed *sim.Tile

	rights    sim.Rights
	tool      Tool
	shelf     int
	tray      tray
	clipboard clipboard
	gesture   gesture
	cursor    cursor
	menu      menu
	hover     plan.Target
	ghost     ghost
	// built is the tile of the last thing built, for as long as the pointer stays on it.
	built      *sim.Tile
	suggested  sim.Batch
	ground     *Ground
	highlights []sim.Box

	stage    stage
	overview overview
	figures  figures
	effects  []effect
	flowed   float64
}

// New returns a board that previews moves with the given rights.
func New(rights sim.Rights) *Board { return &Board{rights: rights, Flow: 1, Company: Alone{}} }

// lowestMapped is the height of a view under which a minimap would hide too much of it.
const lowestMapped = 180

// painter is one frame's work on one world.
type painter struct {
	*ui.Frame
	*Board
	world *sim.World
	tile  float64 // points to a tile
}

// Frame draws the world over an area, fitted to focus at first, and
// returns the moves that the player has just asked for, if any.
func (b *Board) Frame(f *ui.Frame, world *sim.World, area, focus geom.Rect) sim.Batch {
	first := b.Camera.zoom == 0
	p := b.begin(f, world, focus)
	b.Selection.prune(world)
	if !b.Company.Builds() && b.tool != (Tool{}) {
		b.Hold(Tool{})
	}
	touch := f.Surface("board", area)
	p.steer(touch)
	p.tile = b.Camera.zoom
	p.steerCursor(touch, first)
	p.gather(area)
	lost := b.Camera.lost() // as gather saw it: a drag may yet move the camera

	batch := p.point(touch)
	if batch == nil && b.Company.Builds() {
		batch = p.shortcuts()
	}
	f.Clip(area, func() {
		p.draw()
		p.drawPending()
		p.drawGhost()
		p.drawFigures(true)
		p.drawHeld()
		p.drawCursor()
	})
	if lost && focus.H > lowestMapped {
		p.drawMinimap(b.Unhinted(focus))
	}
	focus = p.clearOfPerch(focus)
	p.drawHints(focus)
	p.drawNote(focus)
	if asked := p.drawMenu(focus); asked != nil {
		return asked
	}
	return batch
}

// Show draws the world and takes no input.
func (b *Board) Show(f *ui.Frame, world *sim.World, area geom.Rect) {
	p := b.begin(f, world, area)
	p.gather(area)
	p.draw()
}

func (p painter) gather(area geom.Rect) {
	born := p.Now
	if p.Calm {
		born = longAgo
	}
	p.stage.gather(p.world, p.Camera.TilesIn(area), p.detail(), born)
	if p.detail() == mapped || p.Camera.lost() {
		p.overview.sweep(p.Frame, p.world, p.detail())
	}
}

func (b *Board) begin(f *ui.Frame, world *sim.World, focus geom.Rect) painter {
	b.Camera.update(focus, world, easingSeconds(f))
	b.flowed += b.Flow * f.Drifted
	return painter{f, b, world, b.Camera.zoom}
}

// detail is how much is drawn of each part.
type detail int

const (
	mapped detail = iota // one picture of the whole site
	plain                // squares and lines
	full
)

func (p painter) detail() detail {
	switch {
	case p.tile >= 15 || p.tile >= 8.5 && explain.Small(p.world): // a level 40 tiles wide, on an upright phone
		return full
	case p.tile >= 6:
		return plain
	default:
		return mapped
	}
}

// draw paints the layers from the back to the front.
func (p painter) draw() {
	p.figures.roomNames = p.figures.roomNames[:0]
	p.drawFloor()
	p.placeFigures()
	if p.detail() == mapped {
		p.drawOverview()
		p.drawTroubleSpots()
	} else {
		p.Faded(p.emphasis(PowerLayer), p.drawWires)
		p.drawPowerHints()
		p.drawSchedule()
		p.Faded(p.emphasis(LANLayer), p.drawCables)
		p.drawSelection()
		p.drawParts()
		p.Faded(p.emphasis(LANLayer), func() { p.drawFigures(false) })
	}
	p.drawHighlights()
	p.drawEffects()
}

// emphasis is the opacity of a layer.
func (p painter) emphasis(layer Layer) float64 {
	const dimmed = 0.22
	target := 1.0
	if p.Layer != BothLayers && p.Layer != layer {
		target = dimmed
	}
	return p.Ease([...]string{LANLayer: "board/lan", PowerLayer: "board/power"}[layer], target)
}

func layerOf(kind sim.Kind) Layer {
	if kind.IsLAN() {
		return LANLayer
	}
	return PowerLayer
}

// Visit selects something and brings the camera to it.
func (b *Board) Visit(world *sim.World, target plan.Target) {
	b.Hold(Tool{})
	b.Selection.Set(target)
	b.Layer = BothLayers
	b.Point(world, target)
}

// Point brings the camera to something and rings it, leaving the selection as it is.
func (b *Board) Point(world *sim.World, target plan.Target) {
	b.Camera.reveal(extent(sim.BoxOf(target.Span(world))))
	b.beacon(centreOf(world, target))
}

// PointAt is Point for the middle of an area.
func (b *Board) PointAt(area sim.Box) {
	b.Camera.reveal(geom.Around(extent(area).Centre(), 1, 1))
	b.beacon(extent(area).Centre())
}

func (b *Board) beacon(at geom.Vec) {
	b.cursor.jump(at)
	b.addEffect(effect{at: at, kind: beacon})
}

// Cancel drops the menu, the gesture, the tool or the selection, and reports whether there was any.
func (b *Board) Cancel() bool {
	switch {
	case b.menu.open:
		b.menu.open = false
	case b.gesture.kind != idle:
		b.gesture = gesture{}
	case b.tool != Tool{}:
		b.Hold(Tool{})
	case !b.Selection.IsEmpty():
		b.Selection.Set(plan.Target{})
	default:
		return false
	}
	return true
}
