package play

import (
	"fmt"
	"math"

	"busbar/internal/explain"
	"busbar/internal/geom"
	"busbar/internal/i18n"
	"busbar/internal/look"
	"busbar/internal/shift"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// drawTimeline shows the shift, or with no end the day: what is to come, and what has gone wrong.
func (s *Scene) drawTimeline(f *ui.Frame, area geom.Rect) {
	terms, end := s.world().Terms(), s.Shift.End().Tick
	today := end
	if s.world().Phase() == sim.Choosing {
		today-- // the day that has just ended
	}
	r := board.NewRuler(f, area, terms, today)
	if shift.CanRewind(s.world()) {
		s.scrub(f, r)
	}
	f.Fill(r.Between(0, end), 3, look.Faint)
	f.Fill(r.Between(0, s.world().Tick()), 3, look.Soft)
	r.DrawEvents(f, terms, terms.Events)
	s.drawIncidents(f, r)
	f.Disc(r.At(s.world().Tick()), 8.5, look.Panel)
	f.Disc(r.At(s.world().Tick()), 7, look.Ink)
}

func (s *Scene) scrub(f *ui.Frame, r board.Ruler) {
	touch := f.Area("timeline", r.Track.Inset(-8, -14))
	if !s.Company.Hosts() {
		f.Tip("timeline", r.Track, f.Say("company.host-only"), "")
		return
	}
	if s.Shift.End().Tick == s.Shift.Origin().Tick {
		return
	}
	f.Tip("timeline", r.Track, f.Say("play.timeline-tip"), "")
	if touch.Hovered || touch.Held {
		f.Cursor = ui.Hand
	}
	// A large site takes too long to follow the pointer, and waits for it to let go.
	following := (touch.Pressed || touch.Held) && explain.Small(s.world())
	tick := min(max(r.TickAt(f.Input.Pointer.X), s.Shift.Origin().Tick), s.Shift.End().Tick)
	if (following || touch.Released) && tick != s.world().Tick() {
		s.RewindTo(tick)
	}
	if later := s.Shift.MovesAhead(); touch.Released && later > 0 {
		s.toast.Show(f, look.Rewind, look.Soft, f.Count("play.later-moves", int64(later)))
	}
}

func (s *Scene) drawIncidents(f *ui.Frame, r board.Ruler) {
	const apart = 7
	drawn := math.Inf(-1)
	for i, event := range s.Shift.Events() {
		at := r.At(event.Tick).Add(geom.V(0, 11))
		if !isIncident(event) || !r.Holds(event.Tick) || at.X-drawn < apart {
			continue
		}
		drawn = at.X
		id, mark := fmt.Sprint("timeline/incident/", i), geom.Around(at, 10, 12)
		f.Icon(look.Cross, at, 11, look.Red)
		if f.Area(id, mark).Clicked() {
			s.revisit(event)
		}
		if f.Hovers(id) {
			f.Cursor = ui.Hand
			f.Tip(id, mark.Inset(0, -28), s.timed(f.Words, event), "")
		}
	}
}

// isIncident leaves out an overload, which may yet pass without harm.
func isIncident(event sim.Event) bool { return event.What.IsFailure() && event.What != sim.Overload }

func (s *Scene) timed(words *i18n.Words, event sim.Event) string {
	return i18n.Clock(s.world().Terms().TimeOfDay(event.Tick)) + " · " + explain.Event(words, s.world(), event)
}

// revisit goes to just before an event, if time can be turned back, and to where it happened.
func (s *Scene) revisit(event sim.Event) {
	const runUp = sim.TicksPerSecond
	if shift.CanRewind(s.world()) && s.Company.Hosts() {
		s.RewindTo(event.Tick - runUp)
	}
	if target, ok := explain.Scene(s.world(), event); ok {
		s.board.Visit(s.world(), target)
	}
}
