// Package board turns pointing at a world into moves, and has package render draw it. It holds no
// rules: what a ghost costs, and whether it is allowed, come from a preview.
package board

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/scenes/board/hud"
	"busbar/scenes/board/render"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// Board is the view of one world, and the tool in the player's hand. None of it is saved.
type Board struct {
	render.View
	*hand
	toolbar
	tracer tracer
	finder finder
}

// New returns a board that previews moves with the given rights.
func New(rights sim.Rights) *Board {
	h := &hand{rights: rights, Company: Alone{}, Understudy: new(understudy.Understudy)}
	return &Board{View: render.View{Flow: 1}, hand: h, toolbar: toolbar{hand: h}}
}

// lowestMapped is the height of a view under which a minimap would hide too much of it.
const lowestMapped = 180

// Frame draws the world over an area, fitted to focus at first, and
// returns the moves that the player has just asked for, if any.
func (b *Board) Frame(f *ui.Frame, world *sim.World, area, focus geom.Rect) sim.Batch {
	first := b.Camera.Zoom() == 0
	if first && !world.Terms().LAN && b.group == networkGroup {
		b.group = gridGroup
	}
	b.Follow(f, world, focus)
	b.Selection.Prune(world)
	b.takeBlueprint(f, world)
	if !b.Company.Builds() && b.tool != (Tool{}) {
		b.Hold(Tool{})
	}
	p, touch := picker{f, b.hand, &b.View, world}, f.Surface("board", area)
	drags := gestures{planner{p}}
	steer(f, &b.Camera, touch, &b.cursor)
	keys{drags}.steerCursor(touch, first)
	b.Gather(f, world, area)
	lost := b.Camera.Lost() // as Gather saw it: a drag may yet move the camera

	var batch sim.Batch
	if b.hover, b.ground = (plan.Target{}), nil; b.cursor.shown {
		batch = keys{drags}.point()
	} else {
		batch = drags.point(touch)
	}
	if f.Input.Did(input.Find) {
		b.openFinder()
	}
	if batch == nil && b.Company.Builds() {
		batch = actor{p}.shortcuts()
	}

	b.trace(f, world)
	painter := b.Painter(f, world, b.attention(world))
	b.suggested = nil
	f.Clip(area, func() {
		painter.Draw()
		notes{p}.drawGathering()
		if target, ok := b.menuSubject(world); ok {
			painter.Spotlight(target)
		}
		b.cursor.draw(f, &b.Camera)
	})
	if lost && focus.H > lowestMapped {
		painter.DrawMinimap(b.Unhinted(focus))
	}
	focus = clearOfPerch(f, focus)
	b.drawDelay(f, focus)
	hintBar{p}.drawHints(focus)
	notes{p}.drawNote(painter, focus)
	b.drawToast(f, focus)
	if asked := (menus{actor{p}}).drawMenu(focus); asked != nil {
		return asked
	}
	return batch
}

// Visit selects something and brings the camera to it.
func (b *Board) Visit(world *sim.World, target plan.Target) {
	b.Hold(Tool{})
	b.Selection.Set(target)
	b.Layer = render.BothLayers
	b.Point(world, target)
}

// Point brings the camera to something and rings it, leaving the selection as it is.
func (b *Board) Point(world *sim.World, target plan.Target) {
	b.Camera.Reveal(render.Extent(sim.BoxOf(target.Span(world))))
	b.beacon(render.CentreOf(world, target))
}

// PointAt is Point for the middle of an area.
func (b *Board) PointAt(area sim.Box) {
	b.Camera.Reveal(geom.Around(render.Extent(area).Centre(), 1, 1))
	b.beacon(render.Extent(area).Centre())
}

func (b *Board) beacon(at geom.Vec) {
	b.cursor.jump(at)
	b.Beacon(at)
}

// drawToast keeps below the top bar, which is drawn later. A toast on a wide view would otherwise straddle its edge.
func (h *hand) drawToast(f *ui.Frame, focus geom.Rect) {
	if focus.W >= 600 {
		focus.CutTop(32)
	}
	h.toast.Draw(f, focus)
}

// clearOfPerch is the part of the view that a small screen floats no buttons over.
func clearOfPerch(f *ui.Frame, focus geom.Rect) geom.Rect {
	switch shape := hud.ShapeOf(f); {
	case shape == hud.Upright && focus.H > 240:
		focus.CutTop(ui.Fingertip)
	case shape == hud.Sideways && focus.W > 300:
		focus.CutRight(ui.Fingertip)
	}
	return focus
}
