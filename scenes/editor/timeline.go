package editor

import (
	"fmt"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// drawTransport is the playtest button, and the timeline along which events are dragged.
func (s *Scene) drawTransport(f *ui.Frame, l *hud.Layout) {
	f.Panel("transport", l.Transport)
	height := f.Reach(34)
	rim := (l.Transport.H - height) / 2
	bar := l.Transport.Inset(rim, rim)
	playtest := ui.Button{Label: f.Say("editor.playtest"), Icon: look.Play, Emphasis: ui.Primary, Key: input.Playtest, Tip: f.Say("editor.playtest-tip")}
	width, margin := 124.0, 16.0
	if l.Compact() {
		width, margin = f.Width(playtest.Label, ui.Strong)+44, ui.Gap
	}
	if bar.W-width < 200 {
		width, playtest.Label = 52, ""
	}
	if f.Button("playtest", bar.CutLeft(width), playtest) {
		s.Playtest(f.Input.Label(input.Playtest))
	}
	if !l.Compact() {
		s.board.FitButton(f, bar.CutRight(bar.H))
	}

	terms := s.latestTerms().Clone()
	r := hud.NewRuler(f, bar.Inset(margin, 0), &terms, 0)
	dropped := false
	for i := range terms.Events {
		if event := &terms.Events[i]; r.Holds(event.Tick) && s.Company.Builds() {
			dropped = s.dragEvent(f, r, i, event) || dropped
		}
	}
	r.DrawEvents(f, &terms, terms.Events)
	if dropped {
		s.amend(terms)
	}
}

// dragEvent moves an event with its handle, and reports whether it was let go somewhere new.
// Its form opens only then, since the sheet may move the timeline.
func (s *Scene) dragEvent(f *ui.Frame, r hud.Ruler, index int, event *sim.Scheduled) (dropped bool) {
	const snap, tremble = 5 * sim.TicksPerMinute, 4
	touch := f.Area(fmt.Sprint("timeline/handle/", index), geom.Around(r.At(event.Tick), f.Reach(16), f.Reach(24)))
	if touch.Pressed {
		s.grabbed = f.Input.Pointer.X
	}
	if way := f.Input.Pointer.X - s.grabbed; (touch.Held || touch.Released) && math.Abs(way) > tremble {
		event.Tick, dropped = (r.TickAt(r.At(event.Tick).X+way)+snap/2)/snap*snap, touch.Released
	}
	if touch.Released {
		s.show(audit.Events, index)
	}
	if touch.Hovered || touch.Held {
		f.Cursor = ui.Grab
	}
	if touch.Hovered || touch.Held || s.tab == audit.Events && s.open == index {
		f.Ring(r.At(event.Tick), 8, 2, look.White)
	}
	return dropped
}
