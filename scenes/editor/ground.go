package editor

import (
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/scenes/board"
	"busbar/sim"
)

// areaRef names a room, a wall or a patch of clear ground.
type areaRef struct {
	chosen bool
	kind   board.Area
	index  int
}

// in returns the area's box, or nil if an undo has taken it away.
func (a areaRef) in(terms *sim.Terms) *sim.Box {
	switch {
	case a.kind == board.Room && a.index < len(terms.Rooms):
		return &terms.Rooms[a.index].Box
	case a.kind == board.Wall && a.index < len(terms.Walls):
		return &terms.Walls[a.index]
	case a.kind == board.KeepClear && a.index < len(terms.KeepClear):
		return &terms.KeepClear[a.index]
	default:
		return nil
	}
}

func (a areaRef) deleteFrom(terms *sim.Terms) {
	switch a.kind {
	case board.Room:
		terms.Rooms = slices.Delete(terms.Rooms, a.index, a.index+1)
	case board.Wall:
		terms.Walls = slices.Delete(terms.Walls, a.index, a.index+1)
	default:
		terms.KeepClear = slices.Delete(terms.KeepClear, a.index, a.index+1)
	}
}

// areaAt is the area drawn on top at a tile.
func areaAt(terms *sim.Terms, at sim.Tile) (found areaRef) {
	for _, kind := range []board.Area{board.Room, board.KeepClear, board.Wall} {
		for ref := (areaRef{true, kind, 0}); ref.in(terms) != nil; ref.index++ {
			if ref.in(terms).Holds(at) {
				found = ref
			}
		}
	}
	return found
}

// useGround acts on a box that was marked out, or a click on the bare floor.
func (s *Scene) useGround(f *ui.Frame) {
	if !s.board.Selection.IsEmpty() || s.board.Tool().Use != board.Select {
		s.area = areaRef{}
	}
	ground, ok := s.board.Ground()
	if !ok {
		return
	}
	terms := s.latestTerms().Clone()
	box, onBoard := plan.Clip(ground.Box, terms.Bounds())
	under := areaAt(&terms, ground.Min)
	switch use := ground.Tool.Use; {
	case use == board.Select:
		s.area = under
	case use == board.Remove && under.chosen:
		under.deleteFrom(&terms)
		s.amend(terms)
	case use == board.Mark && onBoard:
		s.mark(f, &terms, ground.Tool.Area, box)
		s.amend(terms)
	}
}

func (s *Scene) mark(f *ui.Frame, terms *sim.Terms, area board.Area, box sim.Box) {
	switch area {
	case board.Wall:
		terms.Walls = append(terms.Walls, box)
	case board.KeepClear:
		terms.KeepClear = append(terms.KeepClear, box)
	case board.Room:
		s.board.Hold(board.Tool{})
		s.area, s.fresh = areaRef{true, board.Room, len(terms.Rooms)}, true
		terms.Rooms = append(terms.Rooms, sim.Room{Name: f.Say("tool.room"), Box: box})
	case board.Spot:
		s.board.Hold(board.Tool{})
		s.spot(terms, box)
	}
}

var spotTool = board.Tool{Use: board.Mark, Area: board.Spot}

func (s *Scene) wantSpot(use func(*sim.Terms, sim.Box)) {
	s.spot = use
	s.board.Hold(spotTool)
}

// askForSpot is a button after which the author points at the board.
func (fm *form) askForSpot(r geom.Rect, label string, use func(*sim.Terms, sim.Box)) {
	switch asking := fm.board.Tool() == spotTool; {
	case !fm.Button(fm.id("spot"), r, ui.Button{Label: label, Icon: look.Pin, Chosen: asking, Tip: fm.Say("about.spot")}):
	case asking: // a finger has no other way to put it down
		fm.board.Hold(board.Tool{})
	default:
		fm.wantSpot(use)
	}
}

func (fm *form) areaPage() {
	box := fm.area.in(fm.terms)
	fm.board.Highlight(*box)
	fm.scope = itemScope(areaList(fm.area.kind), fm.area.index)
	key := board.Tool{Use: board.Mark, Area: fm.area.kind}.Key()
	fm.Caption(fm.Say("tool." + key))
	fm.Paragraph(fm.Say("about."+key), ui.Note)
	fm.Space(ui.Gap)
	if fm.area.kind == board.Room {
		fm.focusIfFresh()
		fm.text("room", &fm.terms.Rooms[fm.area.index].Name, 80, 1)
	}
	fm.tile("from", &box.Min)
	fm.tile("to", &box.Max)
	*box = sim.BoxOf(box.Min, box.Max)
	fm.Space(ui.Gap)
	if fm.Press(fm.id("delete"), ui.Button{Label: fm.Say("deed.remove"), Key: input.Delete}) {
		fm.area.deleteFrom(fm.terms)
		fm.area, fm.changed = areaRef{}, true
	}
}
