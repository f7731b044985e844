// Package play is the screen on which a level is planned and run.
package play

import (
	"cmp"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/scenes/board/inspect"
	"busbar/scenes/board/render"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// Setup is what a play screen is given by whoever opens it.
type Setup struct {
	Shift Shift
	// Understudy is that of the Shift. It is nil for one that has none, whose changes are made at once.
	Understudy *understudy.Understudy
	// Company is nil for a player alone.
	Company board.Company
	// Caption stands over the level's name, as in "Chapter 1 · Level 2".
	Caption i18n.Text
	// Name, if set, stands in for the level's.
	Name i18n.Text
	// Remark, if set, is said in the briefing and with the result.
	Remark   i18n.Text
	Settings *profile.Settings

	OpenMenu func()
	// Finished, if not nil, is called when a shift ends, won or lost.
	Finished func(*sim.World)
	// Next goes on to the next level, if there is one, and Exit leaves this one.
	Next, Exit func()
	// Skip leaves a level unwon for the next, and Share offers a win as a link. Either may be nil.
	Skip, Share func()
	// Replay is whether the shift is only being watched.
	Replay bool
	// NextLabel and ExitLabel, if set, are the keys of other words for their buttons.
	NextLabel, ExitLabel string
}

// Scene is the play screen.
type Scene struct {
	Setup
	board     *board.Board
	inspector *inspect.Inspector
	sheet     hud.Sheet
	side      side
	toast     ui.Toast
	check     siteCheck
	result    result
	prompter  prompter
	ambience  ambience
	grids     gridWatch
	flaws     flaws
	trials    map[sim.Loss]*trial
	preview   preview
	weak      weakPoints
	factory   factoryView
	charts    charts
	hints     int // shown so far
	// tick is the last that was drawn or asked for, to notice a rewind that someone else made.
	tick int64
	// arrive, unless nil, is to be called once the rewind that is under way is done.
	arrive func()
}

// New returns a play screen, paused.
func New(setup Setup) *Scene {
	b := board.New(sim.Player)
	setup.Company = cmp.Or(setup.Company, b.Company)
	setup.Understudy = cmp.Or(setup.Understudy, b.Understudy)
	b.Company, b.Understudy = setup.Company, setup.Understudy
	s := &Scene{Setup: setup, board: b, inspector: inspect.New(b, sim.Player), flaws: flawsOf(setup.Shift), trials: map[sim.Loss]*trial{}}
	s.inspector.OpenCharts = s.openCharts
	return s
}

// Board returns the view of the board.
func (s *Scene) Board() *board.Board { return s.board }

func (s *Scene) world() *sim.World { return s.Shift.World() }

// Frame runs the ticks that are due, and draws the screen.
func (s *Scene) Frame(f *ui.Frame) {
	f.Fluid = true
	defer s.Understudy.EndFrame(f)
	s.hearOutcomes(f)
	s.followRewinds()
	s.runTicks(f)
	s.soundBeds(f)
	if s.result.due(f, s.world()) && s.arrive == nil {
		f.Inert(func() { s.draw(f) })
		if f.Active() {
			s.drawResult(f)
		}
		return
	}
	if s.charts.open {
		f.Inert(func() { s.draw(f) })
		s.drawCharts(f)
		return
	}
	if s.board.DialogOpen() {
		f.Inert(func() { s.draw(f) })
		s.board.Dialog(f, s.world())
		return
	}
	s.draw(f)
	if f.Input.Did(input.Cancel) && !s.Company.Cancel() && !s.sheet.Cancel(f) && !s.closePreview() && !s.board.Cancel() && !s.closeFactory() {
		s.OpenMenu()
	}
}

func (s *Scene) draw(f *ui.Frame) {
	world := s.world()
	world.Evaluate()
	s.prompter.follow(world, s.Shift.Gestures())
	s.hearWhatIfKeys(f)
	s.followPreview(f)
	s.followWeakPoints(f)
	world = s.shown()
	s.moveSheet()
	l := hud.LayOut(f, &s.sheet, 288)

	s.board.AllFigures, s.board.Flow = s.Settings.AllFigures, s.flow()
	s.board.Past = s.shownSite().Past()
	s.submit(s.board.Frame(f, world, l.Floor, l.Focus))
	s.followFactory(f)
	s.check.refresh(s.board.Asker(f, world))
	s.board.ViewButtons(f, world, &l)
	s.perchCharts(f, &l)
	s.Company.Frame(f, s.board, &l)
	s.board.SuggestPinch(f, &l)
	s.drawSide(f, &l)
	if s.prompter.cued && s.board.Tool().Use == board.Select {
		s.board.Want(world, s.prompter.cue.Tool)
	}
	if s.preview.open {
		s.drawPreviewBar(f, &l)
	} else {
		s.board.Toolbar(f, world, l.Tools)
	}
	if !l.Compact() {
		render.Legend(f, world, s.board.Layer, l.Corner)
	}
	s.drawTopBar(f, &l)
	s.drawTransport(f, l.Transport)
	if s.board.Covered, s.board.Ringed = (geom.Rect{}), nil; !l.Asking && !s.preview.open && !s.sheet.Showing(f) { // the sheet leaves no room for a prompt
		s.drawPrompt(f, l.Clear)
	}
	s.toast.Draw(f, l.Clear)
}

// hostOnly disables a button for everyone else, and says why.
func (s *Scene) hostOnly(f *ui.Frame, button ui.Button) ui.Button {
	if !s.Company.Hosts() {
		button.Disabled, button.Tip, button.Key = true, f.Say("company.host-only"), ""
	}
	return button
}

func (s *Scene) submit(batch sim.Batch) {
	if len(batch) > 0 {
		s.Shift.Submit(batch)
	}
}

func (s *Scene) hearOutcomes(f *ui.Frame) {
	for _, outcome := range s.Shift.Outcomes() {
		board.Sound(f, outcome)
		terms := s.world().Terms()
		switch {
		case outcome.Err != nil:
			s.toast.Show(f, look.Cross, look.Red, board.Refusal(f.Words, outcome.Err))
		case outcome.Cost > 0 && s.world().Tick() > 0 && !s.Shift.Pace().Running && max(terms.BuildTicks, terms.RepairTicks) > 0:
			s.toast.Show(f, look.Clock, look.Sky, f.Say("play.work-waits"))
		}
	}
}

// runTicks stops the clock under a dialog. A shared shift runs on, by the server's clock.
func (s *Scene) runTicks(f *ui.Frame) {
	var elapsed time.Duration
	if f.Active() || !s.alone() {
		elapsed = f.Elapsed
		f.Awake = f.Awake || s.Shift.Pace().Running && s.world().Phase() == sim.Running
	}
	s.Shift.Run(elapsed, func(events []sim.Event) bool {
		world := s.world()
		s.announce(f, events)
		s.soundTick(f, events)
		s.inspector.Annals.Record(world)
		if world.Phase().Over() && s.Finished != nil {
			s.Finished(world)
		}
		return true
	})
}

// followRewinds forgets what was said of a future that has gone.
func (s *Scene) followRewinds() {
	if s.Understudy.StandsIn() || s.arrive != nil && s.Understudy.Busy() {
		return
	}
	switch arrive := s.arrive; {
	case arrive != nil:
		s.result, s.arrive = result{}, nil
		arrive()
	case s.world().Tick() < s.tick:
		s.result, s.toast = result{}, ui.Toast{}
	}
	s.tick = s.world().Tick()
}

// RewindTo goes back, or forward again, to a tick, and pauses there. Tick 0 is planning.
func (s *Scene) RewindTo(tick int64) {
	s.closePreview()
	s.Shift.RewindTo(tick)
	s.toast, s.tick, s.arrive = ui.Toast{}, max(tick, 0), func() {}
}
