package play

import (
	"fmt"

	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// drawTransport is the bar that starts, pauses and speeds up the shift.
func (s *Scene) drawTransport(f *ui.Frame, bar geom.Rect) {
	f.Panel("transport", bar)
	bar = bar.Inset(6, 7)
	s.runButton(f, bar.CutLeft(124))
	bar.CutLeft(ui.Gap)
	s.speedButtons(f, bar.CutLeft(126))
	s.board.FitButton(f, bar.CutRight(bar.H))
	back := ui.Button{Icon: look.Rewind, Emphasis: ui.Quiet, Tip: f.Say("play.replan-tip"), Disabled: s.world().Tick() == s.History.Origin().Tick}
	if s.rewinds() && s.world().Terms().Ticks > 0 && f.Button("replan", bar.CutLeft(bar.H+4).Move(geom.V(4, 0)), back) {
		s.RewindTo(0)
	}
	s.drawTimeline(f, bar.Inset(12, 0))
}

func (s *Scene) runButton(f *ui.Frame, r geom.Rect) {
	phase := s.world().Phase()
	button := ui.Button{Icon: look.Play, Label: f.Say("play.resume"), Emphasis: ui.Primary, Key: input.RunOrPause, Tip: f.Say("action.run")}
	switch {
	case phase.Over():
		button.Icon, button.Label, button.Tip = nil, f.Say("play.result"), ""
	case phase == sim.Choosing:
		button.Icon, button.Label, button.Tip = nil, f.Say("endless.choose"), ""
	case phase == sim.Planning:
		button.Label = f.Say("play.start")
	case s.clock.running:
		button.Icon, button.Label, button.Emphasis = look.Pause, f.Say("play.pause"), ui.Plain
	}
	switch {
	case !f.Button("run", r, button):
	case phase.Over() || phase == sim.Choosing:
		s.result.dismissed = false
	case phase == sim.Planning:
		if s.follows() {
			s.step() // the start is in the record
		} else {
			s.submit(sim.Batch{sim.Start{}})
		}
		s.board.Hold(board.Tool{})
		s.clock.running = true
	default:
		s.clock.running = !s.clock.running
	}
}

func (s *Scene) speedButtons(f *ui.Frame, r geom.Rect) {
	switch {
	case f.Input.Did(input.Slower):
		s.clock.speed = max(s.clock.speed-1, 0)
	case f.Input.Did(input.Faster):
		s.clock.speed = min(s.clock.speed+1, len(speeds)-1)
	}
	for i, speed := range speeds {
		button := ui.Button{Label: fmt.Sprint(speed, "×"), Emphasis: ui.Quiet, Chosen: i == s.clock.speed}
		if f.Button(fmt.Sprint("speed/", speed), r.Column(i, len(speeds), 2), button) {
			s.clock.speed = i
		}
	}
}
