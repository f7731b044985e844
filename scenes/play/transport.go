package play

import (
	"fmt"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/shift"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// drawTransport is the bar that starts, pauses and speeds up the shift.
func (s *Scene) drawTransport(f *ui.Frame, bar geom.Rect) {
	f.Panel("transport", bar)
	rim := (bar.H - f.Reach(34)) / 2
	bar = bar.Inset(min(rim, 6), rim)
	// No button moves when the shift starts. Where room is short, the way back to planning then takes the start of the timeline.
	roomy, side := bar.W >= 560, f.Reach(38)
	begun := s.world().Tick() > s.Shift.Origin().Tick
	rewinds := shift.CanRewind(s.world()) && s.world().Terms().Ticks > 0 && (roomy || begun && bar.W >= 330)
	if roomy {
		s.runButton(f, "run", bar.CutLeft(124))
		bar.CutLeft(ui.Gap)
		s.speedButtons(f, bar.CutLeft(3*f.Reach(41)+4))
		bar.CutLeft(4)
	} else {
		s.runButton(f, "run", bar.CutLeft(2*side))
		s.speedButton(f, bar.CutLeft(side))
	}
	if !hud.ShapeOf(f).Compact() {
		s.board.FitButton(f, bar.CutRight(bar.H))
	}
	back := ui.Button{Icon: look.Rewind, Emphasis: ui.Quiet, Tip: f.Say("play.replan-tip"), Disabled: !begun}
	if rewinds && f.Button("replan", bar.CutLeft(side), s.hostOnly(f, back)) {
		s.RewindTo(0)
	}
	bar.CutLeft(12)
	bar.CutRight(6)
	s.drawTimeline(f, bar)
}

func (s *Scene) runButton(f *ui.Frame, id string, r geom.Rect) {
	phase, pace := s.world().Phase(), s.Shift.Pace()
	button := ui.Button{Icon: look.Play, Label: f.Say("play.resume"), Emphasis: ui.Primary, Key: input.RunOrPause, Tip: f.Say("action.run")}
	switch {
	case phase.Over():
		button.Icon, button.Label, button.Tip = look.Page, f.Say("play.result"), ""
	case phase == sim.Choosing:
		button.Icon, button.Label, button.Tip = look.Plus, f.Say("endless.choose"), ""
	case phase == sim.Planning:
		button.Label = f.Say("play.start")
	case pace.Running:
		button.Icon, button.Label, button.Emphasis = look.Pause, f.Say("play.pause"), ui.Plain
	}
	switch {
	case r.W >= 100:
	case phase == sim.Planning:
		button.Label = f.Say("play.go")
	default:
		button.Label, button.Tip = "", button.Label
	}
	if !phase.Over() && phase != sim.Choosing {
		button = s.hostOnly(f, button)
	}
	if !f.Button(id, r, button) {
		return
	}
	switch s.closePreview(); {
	case phase.Over() || phase == sim.Choosing:
		s.result.dismissed = false
	case phase == sim.Planning:
		s.Shift.Begin()
		s.board.Hold(board.Tool{})
		s.sheet.Shut()
	default:
		s.Shift.SetPace(shift.Pace{Running: !pace.Running, Speed: pace.Speed})
	}
}

// keyedPace is the pace, as the keys have just changed it.
func (s *Scene) keyedPace(f *ui.Frame) shift.Pace {
	pace := s.Shift.Pace()
	switch {
	case !s.Company.Hosts():
	case f.Input.Did(input.Slower):
		pace.Speed = max(pace.Speed-1, 0)
	case f.Input.Did(input.Faster):
		pace.Speed = min(pace.Speed+1, len(shift.Speeds)-1)
	}
	return pace
}

func (s *Scene) setPace(pace shift.Pace) {
	if pace != s.Shift.Pace() {
		s.Shift.SetPace(pace)
	}
}

var speedNames = func() (names [len(shift.Speeds)]struct{ id, label string }) {
	for i, speed := range shift.Speeds {
		names[i].id, names[i].label = fmt.Sprint("speed/", speed), fmt.Sprint(speed, "×")
	}
	return names
}()

// speedButton goes round the speeds.
func (s *Scene) speedButton(f *ui.Frame, r geom.Rect) {
	pace := s.keyedPace(f)
	button := ui.Button{Label: speedNames[pace.Speed].label, Emphasis: ui.Quiet, Tip: f.Say("play.speed-tip")}
	if f.Button("speed", r, s.hostOnly(f, button)) {
		pace.Speed = (pace.Speed + 1) % len(shift.Speeds)
	}
	s.setPace(pace)
}

func (s *Scene) speedButtons(f *ui.Frame, r geom.Rect) {
	pace := s.keyedPace(f)
	for i, speed := range speedNames {
		button := ui.Button{Label: speed.label, Emphasis: ui.Quiet, Chosen: i == pace.Speed}
		cell := r.Column(i, len(shift.Speeds), 2)
		if button = s.hostOnly(f, button); button.Disabled && button.Chosen {
			f.Outline(cell, 8, 1, look.Faint)
		}
		if f.Button(speed.id, cell, button) {
			pace.Speed = i
		}
	}
	s.setPace(pace)
}
