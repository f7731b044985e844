package editor

import (
	"cmp"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
)

const checkTab audit.Section = "check"

var tabs = []audit.Section{audit.Site, audit.Rules, audit.Recipes, audit.Goals, audit.Events, audit.Teaching, checkTab}

// tabOf is the tab that has a page.
func tabOf(page audit.Section) audit.Section {
	if page == audit.Orders {
		return audit.Recipes
	}
	return page
}

// drawTopBar holds the tabs on a small screen, where the sheet's handle has the verdict.
func (s *Scene) drawTopBar(f *ui.Frame, l *hud.Layout) {
	bar := hud.TopBar(f, l, f.Say("menu.editor"), cmp.Or(f.LevelName(s.world().Terms()), f.Say("shelf.untitled")))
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
	case hud.Wide:
		s.drawVerdict(f, bar)
	case hud.Upright:
		s.drawTabs(f, l, l.Status.Inset(2, 0), tabs)
	case hud.Sideways:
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
func (s *Scene) drawTabBlock(f *ui.Frame, l *hud.Layout) {
	const rim, upper = 3, 4
	area := l.Side.CutTop(2 * (f.Reach(30) + rim))
	l.Side.CutTop(hud.PanelGap)
	f.Area("tabs", area)
	f.Plate(area, ui.Corner, look.Floor, look.Edge)
	area = area.Inset(rim, rim)
	s.drawTabs(f, l, area.CutTop(area.H/2), tabs[:upper])
	s.drawTabs(f, l, area, tabs[upper:])
}

// drawTabs shares a row out by the lengths of the labels, since a phone has none to spare.
func (s *Scene) drawTabs(f *ui.Frame, l *hud.Layout, row geom.Rect, tabs []audit.Section) {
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
		button := ui.Button{Label: f.Say("tab." + string(tab)), Emphasis: ui.Quiet, Chosen: showing && tab == tabOf(s.tab)}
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
func (s *Scene) peek(f *ui.Frame) hud.Peek {
	if peek, ok := s.inspector.Peek(f, s.world()); ok {
		return peek
	}
	if s.area.chosen {
		tool := board.Tool{Use: board.Mark, Area: s.area.kind}
		return hud.Peek{Icon: tool.Icon(), Colour: look.Soft, Caption: f.Say("inspect.selection"), Text: f.Say("tool." + tool.Key())}
	}
	icon, colour, verdict := s.review.verdict(f)
	return hud.Peek{Icon: icon, Colour: colour, Caption: f.Say("tab." + string(tabOf(s.tab))), Text: verdict}
}

// moveSheet clears the board for a tool that is picked up, and comes back for a form that is waiting.
func (s *Scene) moveSheet(f *ui.Frame) {
	switch tool := s.board.Tool(); {
	case tool == s.held:
	case tool.Use != board.Select:
		if s.sheet.Shut(); tool == spotTool && hud.ShapeOf(f).Compact() {
			s.toast.Show(f, look.Pin, look.Teal, f.Say("about.spot"))
		}
	case s.held == spotTool || s.fresh:
		s.sheet.Open()
	}
	s.held = s.board.Tool()
}
