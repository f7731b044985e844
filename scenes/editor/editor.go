// Package editor is the screen on which levels are made. It is the board of
// play with an editor's rights, and forms that amend the level's terms.
package editor

import (
	"cmp"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/internal/site/plan"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/scenes/board/inspect"
	"busbar/scenes/board/render"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// Setup is what an editor is given by whoever opens it.
type Setup struct {
	// Site must have an editor's rights.
	Site                   board.Site
	OpenMenu, Watch, Share func()
	// Playtest is told the name of the key that comes back, which is empty for a finger.
	Playtest func(key string)
	// Company is nil for an author alone.
	Company board.Company
	// Understudy is that of the Site. It is nil for one that has none.
	Understudy *understudy.Understudy
}

// Scene is the editor.
type Scene struct {
	Setup
	board     *board.Board
	inspector *inspect.Inspector
	sheet     hud.Sheet
	toast     ui.Toast
	review    review
	// offered is a winning playtest that waits to be compared with the stored solution.
	offered *solution

	tab audit.Section
	// open is the recipe, order, event or prompt of the tab that is unfolded, or -1.
	open int
	// revealed is the unfolded item that has been scrolled to, or -1.
	revealed int
	// area is the room, wall or clear ground that is selected.
	area areaRef
	// fresh is whether a room, prompt or hint has just been added, whose text is to be typed at once.
	fresh bool
	// spot uses the box that a form has asked for, once it is marked on the board.
	spot func(*sim.Terms, sim.Box)
	// doubt is an amendment that waits for a yes, because it would take things away.
	doubt *doubt
	// listed is the terms of the last frame, whose lists the indexes above are into.
	listed sim.Terms
	// held is the tool that was in hand in the last frame.
	held board.Tool
	// grabbed is where across the screen the drag of an event began.
	grabbed float64
}

// New returns an editor.
func New(setup Setup) *Scene {
	s := &Scene{Setup: setup, board: board.New(sim.Editor), tab: audit.Site, open: -1, revealed: -1}
	s.Company = cmp.Or(s.Company, s.board.Company)
	s.Understudy = cmp.Or(s.Understudy, s.board.Understudy)
	s.board.Flow, s.board.Company, s.board.Understudy = 0.4, s.Company, s.Understudy
	s.inspector = inspect.New(s.board, sim.Editor)
	s.inspector.Fields = s.selectionFields
	if s.world().PartCount() == 0 { // a small screen has room for only the tools that a level begins with
		for _, key := range []string{sim.Switch.String(), sim.Thin.String(), sim.PC.String(), sim.Wan.String()} {
			s.board.Want(s.world(), key)
		}
	}
	return s
}

// Board returns the view of the board.
func (s *Scene) Board() *board.Board { return s.board }

func (s *Scene) world() *sim.World { return s.Site.World() }

// Frame draws the screen.
func (s *Scene) Frame(f *ui.Frame) {
	f.Fluid = true
	defer s.Understudy.EndFrame(f)
	for _, outcome := range s.Site.Outcomes() {
		board.Sound(f, outcome)
		if outcome.Err != nil {
			s.complain(f, board.Refusal(f.Words, outcome.Err))
		}
	}
	s.followItems(f)
	s.review.refresh(s.board.Asker(f, s.world()), s.offered != nil)
	s.takeSolution()
	if s.doubt != nil {
		f.Inert(func() { s.draw(f) })
		s.drawDoubt(f)
		return
	}
	if s.board.DialogOpen() {
		f.Inert(func() { s.draw(f) })
		s.board.Dialog(f, s.world())
		return
	}
	s.draw(f)
	switch {
	case !f.Input.Did(input.Cancel) || s.Company.Cancel() || s.board.Cancel():
	case s.area.chosen:
		s.area = areaRef{}
	case !s.sheet.Cancel(f):
		s.OpenMenu()
	}
}

// complain also gives the keyboard back to the field whose entry has been refused, if it was that.
func (s *Scene) complain(f *ui.Frame, text string) {
	s.toast.Show(f, look.Cross, look.Red, text)
	f.RefuseEntry()
}

func (s *Scene) draw(f *ui.Frame) {
	s.moveSheet(f)
	l := hud.LayOut(f, &s.sheet, 320)
	s.submit(s.board.Frame(f, s.world(), l.Floor, l.Focus))
	s.useGround(f)
	s.board.ViewButtons(f, s.world(), &l)

	s.Company.Frame(f, s.board, &l)
	s.drawTopBar(f, &l)
	s.sheet.Draw(f, s.peek(f))
	if l.Side.H > 0 {
		if !l.Compact() {
			s.drawTabBlock(f, &l)
		}
		s.inspector.Page = "editor-" + string(s.tab) // as the inspector has pages of its own, one of them for orders
		s.submit(s.inspector.Frame(f, s.Site, l.Side, s.drawPage))
	} else {
		s.revealed = -1
	}
	s.board.Toolbar(f, s.world(), l.Tools)
	s.drawCorner(f, l.Corner)
	s.drawTransport(f, &l)
	s.toast.Draw(f, l.Focus)
}

func (s *Scene) drawCorner(f *ui.Frame, area geom.Rect) {
	both := s.world().Terms().LAN && s.world().Terms().Power
	if !both {
		s.board.Layer = render.BothLayers
	}
	switch {
	case area.H == 0:
	case both:
		s.board.LayerChoice(f, geom.Around(area.Centre(), area.W, f.Reach(34)+6))
	default:
		render.Legend(f, s.world(), s.board.Layer, area)
	}
}

func (s *Scene) submit(batch sim.Batch) {
	if len(batch) > 0 {
		s.Site.Submit(plan.Authored(s.world(), s.latestTerms(), batch))
	}
}

// show turns to a tab, with one of its items unfolded.
func (s *Scene) show(tab audit.Section, item int) {
	s.board.Hold(board.Tool{})
	s.board.Selection.Set(plan.Target{})
	s.tab, s.open, s.revealed, s.area = tab, item, -1, areaRef{}
	s.sheet.Open()
}

func (s *Scene) drawPage(c *ui.Column) {
	s.amending(c, func(fm *form) {
		if s.area.chosen && s.area.in(fm.terms) != nil {
			fm.areaPage()
			return
		}
		map[audit.Section]func(){
			audit.Site: fm.sitePage, audit.Rules: fm.rulesPage, audit.Goals: fm.goalsPage,
			audit.Recipes: fm.factoryPage, audit.Orders: fm.factoryPage,
			audit.Events: fm.eventsPage, audit.Teaching: fm.teachingPage, checkTab: fm.checkPage,
		}[s.tab]()
	})
}
