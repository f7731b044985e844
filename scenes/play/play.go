// Package play is the screen on which a level is planned and run.
package play

import (
	"slices"

	"busbar/internal/explain"
	"busbar/internal/geom"
	"busbar/internal/history"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/profile"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/scenes/board/inspect"
	"busbar/sim"
)

// Setup is what a play screen is given by whoever opens it.
type Setup struct {
	History *history.History
	// Caption stands over the level's name, as in "Chapter 1 · Level 2".
	Caption string
	// Name, if set, stands in for the level's.
	Name     string
	Settings *profile.Settings

	OpenMenu func()
	// Finished, if not nil, is called when a shift ends, won or lost.
	Finished func(*sim.World)
	// Next goes on to the next level, if there is one, and Exit leaves this one.
	Next, Exit func()
	// NextLabel and ExitLabel, if set, are the keys of other words for their buttons.
	NextLabel, ExitLabel string
}

// Scene is the play screen.
type Scene struct {
	Setup
	board     *board.Board
	inspector *inspect.Inspector
	clock     clock
	toast     ui.Toast
	check     siteCheck
	result    result
	prompter  prompter
	// slowed is whether this run of the shift has had its first overload.
	slowed bool
}

// New returns a play screen, paused.
func New(setup Setup) *Scene {
	b := board.New(sim.Player)
	return &Scene{Setup: setup, board: b, inspector: inspect.New(b, sim.Player)}
}

// Board returns the view of the board.
func (s *Scene) Board() *board.Board { return s.board }

func (s *Scene) world() *sim.World { return s.History.World() }

// layout is where the screen's parts go.
type layout struct {
	top, floor, focus, transport, tools, layers, side, legend geom.Rect
}

func layOut(screen geom.Rect, bothSystems bool) (l layout) {
	const margin, sideWidth = 16, 280
	l.top = screen.CutTop(56)
	l.floor = screen
	rest := screen.Inset(margin, margin-2)
	l.side = rest.CutRight(sideWidth)
	rest.CutRight(margin - 2)
	l.legend = l.side.CutBottom(board.ToolbarHeight)
	l.side.CutBottom(ui.Gap + 2)
	if bothSystems {
		l.layers = l.side.CutTop(36)
		l.side.CutTop(ui.Gap + 2)
	}
	l.tools = rest.CutBottom(board.ToolbarHeight)
	rest.CutBottom(ui.Gap + 2)
	l.transport = rest.CutBottom(48)
	rest.CutBottom(ui.Gap + 2)
	l.focus = rest
	return l
}

// Frame runs the ticks that are due, and draws the screen.
func (s *Scene) Frame(f *ui.Frame) {
	s.hearOutcomes(f)
	if f.Active() {
		s.runTicks(f)
	}
	if s.result.due(f, s.world()) {
		f.Inert(func() { s.draw(f) })
		if f.Active() {
			s.drawResult(f)
		}
		return
	}
	s.draw(f)
	if f.Input.Did(input.Cancel) && !s.board.Cancel() {
		s.OpenMenu()
	}
}

func (s *Scene) draw(f *ui.Frame) {
	world := s.world()
	world.Evaluate()
	l := layOut(f.Bounds(), world.Terms().LAN && world.Terms().Power)

	s.board.AllFigures, s.board.Flow = s.Settings.AllFigures, s.clock.flow(world.Phase())
	s.submit(s.board.Frame(f, world, l.floor, l.focus))
	s.check.refresh(world, s.board.Camera.Centre(), f.Now)
	s.submit(s.inspector.Frame(f, s.History, l.side, s.drawBriefing))
	s.board.Toolbar(f, world, l.tools)
	board.Legend(f, world, l.legend)
	if l.layers.W > 0 {
		s.board.LayerChoice(f, l.layers)
	}
	s.drawTopBar(f, l.top)
	s.drawTransport(f, l.transport)
	s.drawPrompt(f, l.focus)
	s.toast.Draw(f, l.focus)
}

func (s *Scene) submit(batch sim.Batch) {
	if len(batch) > 0 {
		s.History.Submit(batch)
	}
}

func (s *Scene) hearOutcomes(f *ui.Frame) {
	for _, outcome := range s.History.Outcomes() {
		if outcome.Err != nil {
			s.toast.Show(f, look.Cross, look.Red, explain.Refusal(f.Words, outcome.Err))
		}
	}
}

func (s *Scene) runTicks(f *ui.Frame) {
	world := s.world()
	if world.Phase() != sim.Running {
		return
	}
	speed := s.clock.speed
	for range s.clock.ticksDue(f.Elapsed) {
		s.announce(f, s.History.Step())
		s.inspector.Record(world)
		if world.Phase().Over() && s.Finished != nil {
			s.Finished(world)
		}
		if world.Phase() != sim.Running {
			s.clock.running = false
		}
		if !s.clock.running || s.clock.speed != speed {
			return
		}
	}
}

// announce shows one tick's events, and slows play at the first overload so that it can be seen.
func (s *Scene) announce(f *ui.Frame, events []sim.Event) {
	for _, event := range events {
		switch {
		case event.What == sim.CableDown:
			s.board.Spark(s.world(), event.Ends)
		case event.What == sim.Overload && !s.slowed:
			s.slowed, s.clock.speed = true, 0
		case event.What == sim.Arrival && s.world().Terms().Endless && s.world().InService() < s.world().Devices():
			s.clock.speed = 0 // a run cannot be rewound to wire it in time
		}
	}
	if len(events) == 0 {
		return
	}
	event, icon, colour := events[0], look.Clock, look.Yellow
	if event.What.IsFailure() {
		icon, colour = look.Warning, look.Red
	}
	s.toast.Show(f, icon, colour, explain.Event(f.Words, s.world(), event))
}

// RewindTo goes back, or forward again, to a tick, and pauses there. Tick 0 is planning.
func (s *Scene) RewindTo(tick int64) {
	s.History.Rewind(s.History.At(tick))
	s.clock.running, s.result, s.toast = false, result{}, ui.Toast{}
	s.slowed = slices.ContainsFunc(s.History.Past(), func(event sim.Event) bool { return event.What == sim.Overload })
}
