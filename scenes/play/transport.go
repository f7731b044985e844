package play

import (
	"fmt"

	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/shift"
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
	back := ui.Button{Icon: look.Rewind, Emphasis: ui.Quiet, Tip: f.Say("play.replan-tip"), Disabled: s.world().Tick() == s.Shift.Origin().Tick}
	if shift.CanRewind(s.world()) && s.world().Terms().Ticks > 0 && f.Button("replan", bar.CutLeft(bar.H+4).Move(geom.V(4, 0)), s.hostOnly(f, back)) {
		s.RewindTo(0)
	}
	s.drawTimeline(f, bar.Inset(12, 0))
}

func (s *Scene) runButton(f *ui.Frame, r geom.Rect) {
	phase, pace := s.world().Phase(), s.Shift.Pace()
	button := ui.Button{Icon: look.Play, Label: f.Say("play.resume"), Emphasis: ui.Primary, Key: input.RunOrPause, Tip: f.Say("action.run")}
	switch {
	case phase.Over():
		button.Icon, button.Label, button.Tip = nil, f.Say("play.result"), ""
	case phase == sim.Choosing:
		button.Icon, button.Label, button.Tip = nil, f.Say("endless.choose"), ""
	case phase == sim.Planning:
		button.Label = f.Say("play.start")
	case pace.Running:
		button.Icon, button.Label, button.Emphasis = look.Pause, f.Say("play.pause"), ui.Plain
	}
	if !phase.Over() && phase != sim.Choosing {
		button = s.hostOnly(f, button)
	}
	switch {
	case !f.Button("run", r, button):
	case phase.Over() || phase == sim.Choosing:
		s.result.dismissed = false
	case phase == sim.Planning:
		s.Shift.Begin()
		s.board.Hold(board.Tool{})
	default:
		s.Shift.SetPace(shift.Pace{Running: !pace.Running, Speed: pace.Speed})
	}
}

func (s *Scene) speedButtons(f *ui.Frame, r geom.Rect) {
	pace := s.Shift.Pace()
	switch {
	case !s.Company.Hosts():
	case f.Input.Did(input.Slower):
		pace.Speed = max(pace.Speed-1, 0)
	case f.Input.Did(input.Faster):
		pace.Speed = min(pace.Speed+1, len(shift.Speeds)-1)
	}
	for i, speed := range shift.Speeds {
		button := ui.Button{Label: fmt.Sprint(speed, "×"), Emphasis: ui.Quiet, Chosen: i == pace.Speed}
		cell := r.Column(i, len(shift.Speeds), 2)
		if button = s.hostOnly(f, button); button.Disabled && button.Chosen {
			f.Outline(cell, 8, 1, look.Faint)
		}
		if f.Button(fmt.Sprint("speed/", speed), cell, button) {
			pace.Speed = i
		}
	}
	if pace != s.Shift.Pace() {
		s.Shift.SetPace(pace)
	}
}
