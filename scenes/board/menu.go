package board

import (
	"math"

	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/plan"
	"busbar/internal/ui"
	"busbar/sim"
)

// menu names a thing, and has a button for each of its actions. A long press opens it, and so does a key.
type menu struct {
	open   bool
	target plan.Target
	tile   sim.Tile
	// chosen is the button that Confirm presses, of so many.
	chosen, count int
}

const (
	menuColumns            = 4
	menuCellW, menuCellH   = 68, 52
	menuRim, menuTitleH    = 5, 26
	clearOfFinger, edgeGap = 34, 4
)

func (m *menu) step(way geom.Vec) {
	if to := m.chosen + int(way.X) + menuColumns*int(way.Y); way.Y == 0 && m.count > 0 {
		m.chosen = (to + m.count) % m.count
	} else if to >= 0 && to/menuColumns <= (m.count-1)/menuColumns {
		m.chosen = max(min(to, m.count-1), 0)
	}
}

func (p painter) openMenu() {
	if p.tool.Use != Paste {
		p.tool = Tool{}
	}
	p.menu = menu{open: true, target: p.hover, tile: p.aimed()}
}

// drawMenu returns the moves of the button that was pressed.
func (p painter) drawMenu(focus geom.Rect) sim.Batch {
	m := &p.menu
	if !p.gesture.latched && (p.cursor.shown && p.cursor.focused || p.ghost.since != 0 || m.open) && p.Input.Did(input.Actions) {
		if m.open = !m.open; m.open {
			p.openMenu()
		}
	}
	m.open = m.open && p.Active() && (m.target.IsNothing() || m.target.In(p.world))
	if !m.open {
		return p.drawPasteButtons(focus)
	}
	actions, title := p.actionsOn(m.target), p.titleOf(m.target, m.tile)
	m.count, m.chosen = len(actions), min(m.chosen, max(len(actions)-1, 0))
	size := sizeOfButtons(len(actions))
	size = geom.V(min(max(size.X, p.Width(title, ui.Figure)+24), focus.W), size.Y+menuTitleH)
	at := p.Camera.At(m.tile)
	plate := beside(at, size, max(clearOfFinger, p.tile/2+10), focus)

	pressed := -1
	p.Faded(p.Appear("board/menu"), func() {
		p.Area("board/menu", plate)
		p.Plate(plate, ui.Corner, look.Panel, look.Wall)
		p.Label(title, plate.CutTop(menuTitleH).Move(geom.V(0, menuRim)).Inset(8, 0), ui.Figure.Centred())
		pressed = p.drawButtons(actions, plate, p.cursor.shown)
	})
	if p.cursor.shown && p.cursor.focused && p.Input.Did(input.Confirm) && len(actions) > 0 {
		pressed = m.chosen
	}
	if pressed < 0 {
		return nil
	}
	// A turn is often wanted more than once.
	m.open = p.tool.Use == Paste
	return actions[pressed].do()
}

// drawPasteButtons keeps a copy's actions by the bottom edge, since a finger's long press is busy aiming it.
func (p painter) drawPasteButtons(focus geom.Rect) sim.Batch {
	actions := []action(nil)
	if p.tool.Use == Paste && p.Fingered {
		actions = p.actionsOn(plan.Target{})
	}
	if len(actions) == 0 {
		return nil
	}
	size := sizeOfButtons(len(actions))
	plate := geom.Around(focus.At(1, 1), size.X, size.Y).Within(focus.Inset(edgeGap, edgeGap))
	p.Panel("board/menu", plate)
	if pressed := p.drawButtons(actions, plate, false); pressed >= 0 {
		return actions[pressed].do()
	}
	return nil
}

func sizeOfButtons(count int) geom.Vec {
	return geom.V(float64(min(count, menuColumns))*menuCellW+2*menuRim, math.Ceil(float64(count)/menuColumns)*menuCellH+2*menuRim)
}

// drawButtons returns the index of the one that was pressed, or -1.
func (p painter) drawButtons(actions []action, plate geom.Rect, ringed bool) (pressed int) {
	pressed, plate = -1, plate.Inset(menuRim, menuRim)
	for i, action := range actions {
		cell := plate.Column(i%menuColumns, min(len(actions), menuColumns), 0)
		cell = geom.R(cell.X, cell.Y+float64(i/menuColumns)*menuCellH, cell.W, menuCellH).Inset(1.5, 1.5)
		if p.Card("act/"+action.name, cell, look.Raised, look.Colour{}) {
			pressed = i
		}
		if ringed && i == p.menu.chosen {
			p.Outline(cell, ui.Corner, 2, look.White)
		}
		p.Icon(action.icon, cell.At(0.5, 0.35), 20, look.Ink)
		p.Label(p.Say("act."+action.name), cell.Inset(2, 4).Move(geom.V(0, 14)), ui.Note.Sized(11).In(look.Soft).Centred())
	}
	return pressed
}

// beside finds room for something by a point: above it, where no hand is, or else to one side, or else below.
func beside(at, size geom.Vec, gap float64, room geom.Rect) (place geom.Rect) {
	room = room.Inset(edgeGap, edgeGap)
	inward := geom.V(math.Copysign(1, room.Centre().X-at.X), 0)
	for _, way := range []geom.Vec{geom.V(0, -1), inward, geom.V(0, 1)} {
		place = geom.Around(at.Add(way.Mul(gap+math.Abs(size.Dot(way))/2)), size.X, size.Y).Within(room)
		if !place.Inset(-gap*0.7, -gap*0.7).Holds(at) {
			break
		}
	}
	return place
}
