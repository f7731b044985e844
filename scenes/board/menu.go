package board

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// menus draws the menu, and acts on it.
type menus struct{ actor }

// menu names a thing, and has a button for each of its actions. A long press opens it, and so does a key.
type menu struct {
	open   bool
	target plan.Target
	tile   sim.Tile
	// chosen is the button that Confirm presses, of so many.
	chosen, count int
}

const (
	menuCellW, menuCellH = 66, 52
	menuRim, menuTitleH  = 5, 26
	// clearOfFinger is how far from a fingertip the player can see, and edgeGap keeps what floats off the edge of the view.
	clearOfFinger, edgeGap = 34, 4
)

// columnsFor puts as many buttons in a row as a phone has room for, or else makes two even rows.
func columnsFor(count int) int {
	if count > 5 {
		return (count + 1) / 2
	}
	return max(count, 1)
}

// step goes round the buttons, or from row to row.
func (m *menu) step(way geom.Vec) {
	if m.count > 0 {
		m.chosen = (m.chosen + int(way.X) + m.count) % m.count
		m.chosen = min(m.chosen%columnsFor(m.count)+columnsFor(m.count)*m.rowAfter(way), m.count-1)
	}
}

func (m *menu) rowAfter(way geom.Vec) int {
	return max(min(m.chosen/columnsFor(m.count)+int(way.Y), (m.count-1)/columnsFor(m.count)), 0)
}

// toolHasActions reports whether the menu is about what is in hand, and not what is pointed at.
func (p picker) toolHasActions() bool { return p.tool.Use == Paste || p.usesOnOffer(p.world) != nil }

func (p picker) openMenu() {
	if !p.toolHasActions() {
		p.tool = Tool{}
	}
	p.menu = menu{open: true, target: p.hover, tile: p.aimed()}
}

// drawMenu returns the moves of the button that was pressed.
func (p menus) drawMenu(focus geom.Rect) sim.Batch {
	m := &p.menu
	// The menu empties the hand, so it must not open in the middle of a gesture.
	pointing := p.cursor.shown && p.cursor.focused || p.ghost.since != 0
	if (m.open || pointing && p.gesture.kind == idle) && p.Input.Did(input.Actions) {
		if m.open = !m.open; m.open {
			p.openMenu()
		}
	}
	m.open = m.open && p.Active() && (m.target.IsNothing() || m.target.In(p.world))
	if !m.open {
		return p.drawToolButtons(focus)
	}
	actions, title := p.actionsOn(m.target), notes{p.picker}.titleOf(m.target, m.tile)
	m.count, m.chosen = len(actions), min(m.chosen, max(len(actions)-1, 0))
	size := sizeOfButtons(len(actions))
	size = geom.V(min(max(size.X, p.Width(title, ui.Figure)+24), focus.W-2*edgeGap), size.Y+menuTitleH)
	plate := p.placeMenu(size, focus)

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
	// A turn, or a choice, is often wanted more than once.
	m.open = p.toolHasActions()
	return actions[pressed].do()
}

// drawToolButtons keeps a tool's actions by the bottom edge, since a finger's long press is busy aiming it.
func (p menus) drawToolButtons(focus geom.Rect) sim.Batch {
	var actions []action
	if p.Fingered && p.toolHasActions() {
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
	columns := float64(columnsFor(count))
	return geom.V(columns*menuCellW+2*menuRim, math.Ceil(float64(count)/columns)*menuCellH+2*menuRim)
}

// drawButtons returns the index of the one that was pressed, or -1.
func (p menus) drawButtons(actions []action, plate geom.Rect, ringed bool) (pressed int) {
	pressed, plate = -1, plate.Inset(menuRim, menuRim)
	columns := columnsFor(len(actions))
	for i, action := range actions {
		cell := plate.Column(i%columns, columns, 0)
		cell = geom.R(cell.X, cell.Y+float64(i/columns)*menuCellH, cell.W, menuCellH).Inset(1.5, 1.5)
		if action.button(p.Frame, "act/", cell) {
			pressed = i
		}
		if ringed && i == p.menu.chosen {
			p.Outline(cell, ui.Corner, 2, look.White)
		}
	}
	return pressed
}

func (a action) button(f *ui.Frame, prefix string, cell geom.Rect) (pressed bool) {
	fill, edge := look.Raised, look.Colour{}
	if a.ticked {
		fill, edge = fill.Mix(look.Teal, 0.16), look.Teal
	}
	if pressed = f.Card(prefix+a.name, cell, fill, edge); a.ticked {
		f.Icon(look.Tick, cell.At(1, 0).Add(geom.V(-9, 9)), 11, look.Teal)
	}
	f.Icon(a.icon, cell.At(0.5, 0.35), 20, a.tint)
	f.Label(f.Say("act."+a.name), cell.Inset(2, 4).Move(geom.V(0, 14)), ui.Note.Sized(11).In(look.Soft).Centred())
	return pressed
}

// beside finds room for something by a point: above it, where no hand is, or else up to one side, or else below.
func beside(at, size geom.Vec, gap float64, room geom.Rect) (place geom.Rect) {
	room = room.Inset(edgeGap, edgeGap)
	up, aside := geom.V(0, -gap-size.Y/2), geom.V(math.Copysign(gap+size.X/2, room.Centre().X-at.X), -size.Y/2)
	for _, offset := range []geom.Vec{up, aside, up.Mul(-1)} {
		place = geom.Around(at.Add(offset), size.X, size.Y).Within(room)
		if !place.Inset(-gap*0.7, -gap*0.7).Holds(at) {
			break
		}
	}
	return place
}

// placeMenu is clear of the finger, and of the whole of its cable where there is room for that.
func (p menus) placeMenu(size geom.Vec, focus geom.Rect) geom.Rect {
	at, gap := p.Camera.At(p.menu.tile), max(clearOfFinger, p.Camera.Zoom()/2+10)
	place := beside(at, size, gap, focus)
	if _, ok := p.menu.target.Cable(); !ok {
		return place
	}
	cable := p.Camera.RectOf(sim.BoxOf(p.menu.target.Span(p.world))).Inset(-edgeGap, -edgeGap)
	for _, y := range [...]float64{place.Y, cable.Y - size.Y, cable.Max().Y} {
		if moved := geom.R(place.X, y, size.X, size.Y).Within(focus); !moved.Overlaps(cable.Inset(1, 1)) {
			return moved
		}
	}
	return place
}

// menuSubject is the one part or cable that the open menu is about, if there is one.
func (h *hand) menuSubject(world *sim.World) (plan.Target, bool) {
	target := h.menu.target
	return target, h.menu.open && target.In(world) && (!h.Selection.Has(target) || h.Selection.Len() == 1)
}
