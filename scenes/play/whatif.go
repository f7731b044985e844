package play

import (
	"cmp"
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// This file is the controls and the words of the preview and of the weak points.

func (s *Scene) hearWhatIfKeys(f *ui.Frame) {
	switch subject := s.board.Subject(); {
	case !f.Input.Did(input.Fail):
	case f.Input.Shift:
		s.toggleWeakPoints()
	case subject.In(s.shown()):
		s.toggleOutage(subject)
	}
}

// toggleWeakPoints comes back to them from a preview, which hides them.
func (s *Scene) toggleWeakPoints() { s.weak.on = s.closePreview() || !s.weak.on }

// drawWhatIfButton fails or restores what is selected. With nothing selected, it shows the weak points.
func (s *Scene) drawWhatIfButton(f *ui.Frame, area geom.Rect) {
	f.Panel("whatif", area)
	tip := func(key, modifier string) string {
		if f.Fingered {
			return f.Say(key)
		}
		return f.Sentences(f.Say(key), f.Phrase("inspect.shortcut", i18n.With{"Key": modifier + f.Input.LabelOn(input.Keyboard, input.Fail)}))
	}
	target, selected := s.board.Selection.Single()
	if !selected {
		button := ui.Button{Label: f.Say("whatif.weak-points"), Icon: look.Eye, Emphasis: ui.Quiet, Chosen: s.board.WeakPoints != nil}
		if f.MayTip("weak-points") {
			button.Tip = tip("whatif.weak-points-tip", "Shift+")
		}
		if f.Button("weak-points", area, button) {
			s.toggleWeakPoints()
		}
		return
	}
	button := ui.Button{Label: f.Say("whatif.fail"), Icon: look.Question, Emphasis: ui.Quiet, Tip: tip("whatif.fail-tip", "")}
	if s.isOut(target) {
		button.Label, button.Icon, button.Chosen = f.Say("whatif.restore"), look.Undo, true
	}
	if f.Button("fail", area, button) {
		s.toggleOutage(target)
	}
}

// drawPreviewBar takes the toolbar's place, and frames the board, so that a preview is never taken for the site.
func (s *Scene) drawPreviewBar(f *ui.Frame, l *hud.Layout) {
	f.Outline(l.Focus, ui.Corner, 2, look.Sky.Fade(0.7*f.Appear("preview")))
	bar := l.Tools
	f.Panel("preview", bar)
	f.Outline(bar, ui.Corner, 1.5, look.Sky)
	back := ui.Button{Label: f.Say("whatif.back"), Emphasis: ui.Primary}
	var place geom.Rect
	if bar = bar.Inset(ui.Gap, 6); l.Shape == hud.Sideways { // it is a narrow rail
		place = bar.CutBottom(f.Reach(36))
		c := f.Column(bar)
		c.Caption(f.Say("whatif.title"))
		c.Paragraph(s.previewSummary(f), ui.Note.In(look.Ink))
	} else {
		place = geom.Around(bar.CutRight(104).Centre(), 104, f.Reach(36))
		bar = bar.Inset(6, 0)
		f.Label(s.previewSummary(f), geom.R(bar.X, bar.Centre().Y-20, bar.W, 22), ui.Strong.In(look.Sky))
		f.Label(f.Say("whatif.unchanged"), geom.R(bar.X, bar.Centre().Y+2, bar.W, 18), ui.Note)
	}
	if f.Button("preview/back", place, back) {
		s.closePreview()
	}
}

func (s *Scene) previewSummary(f *ui.Frame) string {
	if !s.preview.current {
		return f.Say("work.pending")
	}
	world := s.shown()
	return f.Phrase("whatif.summary", i18n.With{"Time": s.clock(), "N": i18n.Number(world.InService()), "Of": i18n.Number(world.Devices())})
}

// drawPreview fills the side panel while nothing is selected.
func (s *Scene) drawPreview(c *ui.Column) {
	const mostListed = 6
	p, world := &s.preview, s.shown()
	c.Caption(c.Say("whatif.title"))
	for i, outage := range p.outages {
		target := explain.TargetOf(outage)
		if !target.In(world) {
			continue
		}
		text := c.Phrase("whatif.fails", i18n.With{"Name": explain.OutageName(c.Words, world, outage)})
		if c.Link(fmt.Sprint("outage/", i), look.Cross, look.Sky, text) {
			s.board.Visit(world, target)
		}
	}
	if len(p.outages) == 0 {
		c.Paragraph(c.Say("whatif.hour-help"), ui.Body)
	}
	if !p.current {
		c.Pending("preview", &p.figure)
		return
	}
	var listed int
	for _, down := range p.downs {
		if target, ok := explain.Scene(world, down); ok && !down.Cut && listed < mostListed {
			if listed++; c.Link(fmt.Sprint("drop/", listed), look.Because, look.Red, explain.Event(c.Words, world, down)) {
				s.board.Visit(world, target)
			}
		}
	}
	c.Rule()
	if s.drawProblems(c, world) && len(s.check.problems) == 0 {
		c.Bullet(look.Tick, look.Teal, c.Say("play.all-well"), ui.Body.In(look.Ink))
	}
}

// previewsHours reports whether the timeline looks ahead, and does not rewind.
func (s *Scene) previewsHours() bool {
	return s.preview.open || s.Shift.End().Tick == s.Shift.Origin().Tick && !s.world().Phase().Over()
}

func (s *Scene) scrubPreview(f *ui.Frame, r hud.Ruler, id string, area geom.Rect, tip string) {
	const stride = 5 * sim.TicksPerMinute
	touch, step := f.Track(id, area)
	f.Tip(id, area, cmp.Or(tip, f.Say("whatif.timeline-tip")), "")
	if touch.Hovered || touch.Held {
		f.Cursor = ui.Hand
	}
	switch following := (touch.Pressed || touch.Held) && (!f.Fingered || f.Input.Dragging); {
	case step != 0:
		s.previewHour(r.TickAt(r.At(s.thumb()).X+float64(step)*r.Track.W/48) / stride * stride)
	case following || touch.Released:
		s.previewHour(r.TickAt(f.Input.Pointer.X) / stride * stride)
	}
	if (touch.Released || step != 0) && len(s.preview.outages) == 0 && s.preview.tick <= s.world().Tick() {
		s.closePreview()
	}
}

// thumb is the tick that the timeline's handle is on.
func (s *Scene) thumb() int64 { return max(s.tick, s.preview.tick) }
