// Package editor is the screen on which levels are made. It is the board of
// play with an editor's rights, and forms that amend the level's terms.
package editor

import (
	"cmp"
	"slices"

	"busbar/internal/audit"
	"busbar/internal/explain"
	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/plan"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/scenes/board/inspect"
	"busbar/sim"
)

// Setup is what an editor is given by whoever opens it.
type Setup struct {
	// Site must have an editor's rights.
	Site                             board.Site
	OpenMenu, Playtest, Watch, Share func()
	// Company is nil for an author alone.
	Company board.Company
}

// Scene is the editor.
type Scene struct {
	Setup
	board     *board.Board
	inspector *inspect.Inspector
	sheet     board.Sheet
	toast     ui.Toast
	review    review

	tab audit.Section
	// open is the event or prompt of the tab that is unfolded, or -1.
	open int
	// area is the room, wall or clear ground that is selected.
	area areaRef
	// fresh is whether a room, prompt or hint has just been added, whose text is to be typed at once.
	fresh bool
	// spot uses the box that a form has asked for, once it is marked on the board.
	spot func(*sim.Terms, sim.Box)
	// doubt is an amendment that waits for a yes, because it would take things away.
	doubt *amendment
	// grabbed is where across the screen the drag of an event began.
	grabbed float64
}

// New returns an editor.
func New(setup Setup) *Scene {
	s := &Scene{Setup: setup, board: board.New(sim.Editor), tab: audit.Site, open: -1}
	s.Company = cmp.Or(s.Company, s.board.Company)
	s.board.Flow, s.board.Company = 0.4, s.Company
	s.inspector = inspect.New(s.board, sim.Editor)
	s.inspector.Fields = s.selectionFields
	return s
}

// Board returns the view of the board.
func (s *Scene) Board() *board.Board { return s.board }

func (s *Scene) world() *sim.World { return s.Site.World() }

// Frame draws the screen.
func (s *Scene) Frame(f *ui.Frame) {
	for _, outcome := range s.Site.Outcomes() {
		board.Sound(f, outcome)
		if outcome.Err != nil {
			s.complain(f, explain.Refusal(f.Words, outcome.Err))
		}
	}
	s.review.refresh(f, s.world())
	if s.doubt != nil {
		f.Inert(func() { s.draw(f) })
		s.drawDoubt(f)
		return
	}
	if s.board.ToolsOpen() {
		f.Inert(func() { s.draw(f) })
		s.board.AllTools(f, s.world())
		return
	}
	s.draw(f)
	switch {
	case !f.Input.Did(input.Cancel) || s.Company.Cancel() || s.board.Cancel():
	case s.area.chosen:
		s.area = areaRef{}
	default:
		s.OpenMenu()
	}
}

func (s *Scene) complain(f *ui.Frame, text string) { s.toast.Show(f, look.Cross, look.Red, text) }

func (s *Scene) draw(f *ui.Frame) {
	l := board.LayOut(f, &s.sheet, 320)
	s.submit(s.board.Frame(f, s.world(), l.Floor, l.Focus))
	s.useGround(f)

	if s.Company.Frame(f, s.board, &l); l.Side.H > 0 {
		s.drawTabs(f, l.Side.CutTop(66))
		l.Side.CutTop(board.PanelGap)
		s.inspector.Page = string(s.tab)
		s.submit(s.inspector.Frame(f, s.Site, l.Side, s.drawPage))
	}
	s.board.Toolbar(f, s.world(), l.Tools)
	if terms := s.world().Terms(); terms.LAN && terms.Power {
		s.board.LayerChoice(f, l.Corner.Inset(0, 12))
	} else {
		s.board.Layer = board.BothLayers
		board.Legend(f, s.world(), l.Corner)
	}
	s.drawTopBar(f, &l)
	s.drawTransport(f, l.Transport)
	s.toast.Draw(f, l.Focus)
}

// submit locks what a level is about as it is placed, since a player who could remove a device would not need to wire it.
func (s *Scene) submit(batch sim.Batch) {
	if len(batch) == 1 {
		if place, ok := batch[0].(sim.Place); ok && (place.Kind.IsDevice() || place.Kind == sim.Wan || place.Kind.IsSource()) {
			batch = append(slices.Clone(batch), sim.EditPart{Part: sim.Part{At: place.At, Locked: true}})
		}
	}
	if len(batch) > 0 {
		s.Site.Submit(batch)
	}
}

func (s *Scene) drawTopBar(f *ui.Frame, l *board.Layout) {
	bar := board.TopBar(f, l, f.Say("menu.editor"), cmp.Or(f.LevelName(s.world().Terms()), f.Say("shelf.untitled")))
	if f.Button("share", bar.CutRight(104).Inset(0, 10), ui.Button{Label: f.Say("share.open"), Icon: look.Export}) {
		s.Share()
	}
	bar.CutRight(ui.Gap)
	board.HistoryButtons(f, &bar, s.Site, s.OpenMenu)

	icon, colour, text := s.review.verdict(f)
	area := bar.CutLeft(min(f.Width(text, ui.Strong)+52, bar.W)).Inset(0, 11)
	if f.Card("verdict", area, look.Floor, look.Edge) {
		s.show(checkTab, -1)
	}
	f.Icon(icon, area.CutLeft(36).At(0.55, 0.5), 16, colour)
	f.Label(text, area, ui.Strong)
}

const checkTab audit.Section = "check"

var tabs = []audit.Section{audit.Site, audit.Rules, audit.Goals, audit.Events, audit.Teaching, checkTab}

func (s *Scene) drawTabs(f *ui.Frame, area geom.Rect) {
	const perRow = 3
	f.Area("tabs", area)
	f.Plate(area, ui.Corner, look.Floor, look.Edge)
	area = area.Inset(3, 3)
	rows := [...]geom.Rect{area.CutTop(area.H / 2), area}
	showing := s.board.Selection.IsEmpty() && !s.area.chosen
	for i, tab := range tabs {
		button := ui.Button{Label: f.Say("tab." + string(tab)), Emphasis: ui.Quiet, Chosen: showing && tab == s.tab}
		if f.Button("tab/"+string(tab), rows[i/perRow].Column(i%perRow, perRow, 2), button) {
			s.show(tab, -1)
		}
	}
}

// show turns to a tab, with one of its items unfolded.
func (s *Scene) show(tab audit.Section, item int) {
	s.board.Hold(board.Tool{})
	s.board.Selection.Set(plan.Target{})
	s.tab, s.open, s.area = tab, item, areaRef{}
}

func (s *Scene) drawPage(c *ui.Column) {
	s.amending(c, func(fm *form) {
		if s.area.chosen && s.area.in(fm.terms) != nil {
			fm.areaPage()
			return
		}
		map[audit.Section]func(){
			audit.Site: fm.sitePage, audit.Rules: fm.rulesPage, audit.Goals: fm.goalsPage,
			audit.Events: fm.eventsPage, audit.Teaching: fm.teachingPage, checkTab: fm.checkPage,
		}[s.tab]()
	})
}
