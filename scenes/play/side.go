package play

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// side is what the sheet last saw, to know when to move.
type side struct {
	begun, showing bool
	tool           board.Tool
}

// moveSheet opens on the job, unless prompts teach it, and gets out of the way of a tool.
func (s *Scene) moveSheet() {
	terms := s.world().Terms()
	if !s.side.begun && terms.Brief != "" && len(terms.Prompts) == 0 && s.world().Tick() == 0 && s.Shift.Gestures() == 0 {
		s.sheet.Open()
	}
	if tool := s.board.Tool(); tool != s.side.tool && tool.Use != board.Select {
		s.sheet.Shut()
	}
	s.side.begun, s.side.tool = true, s.board.Tool()
}

func (s *Scene) drawSide(f *ui.Frame, l *hud.Layout) {
	if l.Compact() {
		peek, ok := s.inspector.Peek(f, s.shown())
		if !ok {
			peek = s.peek(f)
		}
		s.sheet.Draw(f, peek)
	}
	area, wasShowing := l.Side, s.side.showing
	if s.side.showing = area.H > 0; !s.side.showing {
		return
	}
	if target, ok := s.board.Selection.Single(); ok && !wasShowing && l.Compact() {
		s.board.Point(s.shown(), target) // the sheet may have covered it
	}
	if terms := s.world().Terms(); terms.LAN && terms.Power && !l.Compact() {
		s.board.LayerChoice(f, area.CutTop(f.Reach(30)+6))
		area.CutTop(hud.PanelGap)
	}
	const roomForWhatIf = 190
	var whatIf geom.Rect
	if area.H >= roomForWhatIf {
		whatIf = area.CutBottom(f.Reach(36))
		area.CutBottom(l.Gap())
	}
	overview := s.drawBriefing
	if s.inspector.Page = ""; s.preview.open {
		s.inspector.Page, overview = "preview", s.drawPreview
	} else if s.board.WeakPoints != nil {
		s.inspector.Page, overview = "weak-points", func(c *ui.Column) { s.drawWeakPoints(c); s.drawBriefing(c) }
	} else if page := s.factoryPage(); page != "" {
		s.inspector.Page, overview = page, s.drawFactoryHeading
	}
	s.submit(s.inspector.Frame(f, s.shownSite(), area, overview))
	if whatIf.H > 0 {
		if hasCharts(s.world().Terms()) && !l.Compact() {
			s.placeCharts(f, &whatIf)
		}
		s.drawWhatIfButton(f, whatIf)
	}
}

// peek is the most pressing line of the briefing.
func (s *Scene) peek(f *ui.Frame) hud.Peek {
	world := s.world()
	goals := world.Terms().Goals
	switch {
	case len(goals) > 0 && !s.preview.open && world.Phase() == sim.Planning && s.Shift.Gestures() == 0:
		return hud.Peek{Icon: look.Page, Colour: look.Soft, Caption: f.Say("play.goals"), Text: explain.Goal(f.Words, goals[0])}
	case !s.check.known:
		return hud.Peek{Icon: look.Pending, Colour: look.Muted, Caption: f.Say("play.check"), Text: f.Say("work.pending")}
	case len(s.check.problems) > 0:
		problem := s.check.problems[0]
		mark := troubleMarks[problem.Trouble]
		return hud.Peek{Icon: mark.icon, Colour: mark.colour, Caption: f.Say("play.check"), Text: problem.Text(f.Words)}
	case len(s.doomedOrders()) > 0:
		return hud.Peek{Icon: look.Warning, Colour: look.Orange, Caption: f.Say("play.check"), Text: f.Count("problem.doomed", int64(len(s.doomedOrders())))}
	case world.Devices() == 0:
		return hud.Peek{Icon: look.Bulb, Colour: look.Soft, Caption: f.Say("play.check"), Text: f.Say("advice.empty")}
	default:
		return hud.Peek{Icon: look.Tick, Colour: look.Teal, Caption: f.Say("play.check"), Text: f.Say("play.all-well")}
	}
}
