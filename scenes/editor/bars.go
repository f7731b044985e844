package editor

import (
	"cmp"

	"busbar/internal/audit"
	"busbar/internal/explain"
	"busbar/internal/geom"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/scenes/board"
)

const checkTab audit.Section = "check"

var tabs = []audit.Section{audit.Site, audit.Rules, audit.Goals, audit.Events, audit.Teaching, checkTab}

// drawTopBar holds the tabs on a small screen, where the sheet's handle has the verdict.
func (s *Scene) drawTopBar(f *ui.Frame, l *board.Layout) {
	bar := board.TopBar(f, l, f.Say("menu.editor"), cmp.Or(f.LevelName(s.world().Terms()), f.Say("shelf.untitled")))
	share, width := ui.Button{Label: f.Say("share.open"), Icon: look.Export}, 104.0
	if l.Compact() {
		share, width = ui.Button{Tip: share.Label, Icon: look.Export, Emphasis: ui.Quiet}, ui.Fingertip
	}
	if f.Button("share", geom.Around(bar.CutRight(width).Centre(), width, f.Reach(36)), share) {
		s.Share()
	}
	if !l.Compact() {
		bar.CutRight(ui.Gap)
	}
	board.HistoryButtons(f, &bar, s.Site, s.OpenMenu)
	switch l.Shape {
	case board.Wide:
		s.drawVerdict(f, bar)
	case board.Upright:
		s.drawTabs(f, l, l.Status.Inset(2, 0), tabs)
	case board.Sideways:
		s.drawTabs(f, l, bar.CutLeft(min(bar.W, 540)), tabs)
	}
}

func (s *Scene) drawVerdict(f *ui.Frame, bar geom.Rect) {
	icon, colour, text := s.review.verdict(f)
	area := bar.CutLeft(min(f.Width(text, ui.Strong)+52, bar.W))
	area = geom.Around(area.Centre(), area.W, f.Reach(34))
	if f.Card("verdict", area, look.Floor, look.Edge) {
		s.show(checkTab, -1)
	}
	f.Icon(icon, area.CutLeft(36).At(0.55, 0.5), 16, colour)
	f.Label(text, area, ui.Strong)
}

// drawTabBlock takes two rows of tabs off the top of the side panel.
func (s *Scene) drawTabBlock(f *ui.Frame, l *board.Layout) {
	const rim = 3
	area := l.Side.CutTop(2 * (f.Reach(30) + rim))
	l.Side.CutTop(board.PanelGap)
	f.Area("tabs", area)
	f.Plate(area, ui.Corner, look.Floor, look.Edge)
	area = area.Inset(rim, rim)
	s.drawTabs(f, l, area.CutTop(area.H/2), tabs[:len(tabs)/2])
	s.drawTabs(f, l, area, tabs[len(tabs)/2:])
}

// drawTabs shares a row out by the lengths of the labels, since a phone has none to spare.
func (s *Scene) drawTabs(f *ui.Frame, l *board.Layout, row geom.Rect, tabs []audit.Section) {
	showing := l.Side.H > 0 && s.board.Selection.IsEmpty() && !s.area.chosen
	needs := func(tab audit.Section) float64 {
		if !l.Compact() {
			return 1
		}
		return max(f.Width(f.Say("tab."+string(tab)), ui.Strong)+12, ui.Fingertip+6)
	}
	var total float64
	for _, tab := range tabs {
		total += needs(tab)
	}
	row = geom.Around(row.Centre(), row.W, min(row.H, f.Reach(34)))
	stretch := row.W / total
	for _, tab := range tabs {
		button := ui.Button{Label: f.Say("tab." + string(tab)), Emphasis: ui.Quiet, Chosen: showing && tab == s.tab}
		switch {
		case !f.Button("tab/"+string(tab), row.CutLeft(needs(tab)*stretch), button):
		case button.Chosen && l.Compact():
			s.sheet.Shut()
		default:
			s.show(tab, -1)
		}
	}
}

// peek names what the sheet holds: the tool in hand, what is selected, or else the page and the verdict.
func (s *Scene) peek(f *ui.Frame) board.Peek {
	peek := board.Peek{Icon: look.Pencil, Colour: look.Soft, Caption: f.Say("inspect.selection")}
	target, _ := s.board.Selection.Single()
	part, isPart := target.PartIn(s.world())
	cable, isCable := target.CableIn(s.world())
	switch tool := s.board.Tool(); {
	case isPart:
		peek.Text = explain.PartName(f.Words, s.world(), part)
	case isCable:
		peek.Text = explain.CableName(f.Words, s.world(), cable.Ends)
	case s.board.Selection.Len() > 1:
		peek.Text = f.Count("deed.parts", int64(s.board.Selection.Len()))
	case tool == spotTool:
		peek.Icon, peek.Colour, peek.Caption, peek.Text = look.Pin, look.Teal, f.Say("inspect.in-hand"), f.Say("tool.spot")
	case tool.Use != board.Select:
		peek.Icon, peek.Caption, peek.Text = tool.Icon(), f.Say("inspect.in-hand"), f.Say("tool."+tool.Key())
	case s.area.chosen:
		peek.Text = f.Say("tool." + board.Tool{Use: board.Mark, Area: s.area.kind}.Key())
	default:
		peek.Caption = f.Say("tab." + string(s.tab))
		peek.Icon, peek.Colour, peek.Text = s.review.verdict(f)
	}
	return peek
}

// moveSheet clears the board for a tool that is picked up, and comes back for a form that is waiting.
func (s *Scene) moveSheet() {
	switch tool := s.board.Tool(); {
	case tool == s.held:
	case tool.Use != board.Select:
		s.sheet.Shut()
	case s.held == spotTool || s.fresh:
		s.sheet.Open()
	}
	s.held = s.board.Tool()
}
