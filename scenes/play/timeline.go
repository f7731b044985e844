package play

import (
	"fmt"
	"math"
	"slices"

	"busbar/internal/explain"
	"busbar/internal/geom"
	"busbar/internal/i18n"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/sim"
)

// ruler lays a stretch of ticks along a track.
type ruler struct {
	track       geom.Rect
	first, span int64
}

func (r ruler) holds(tick int64) bool { return r.first <= tick && tick <= r.first+r.span }

func (r ruler) at(tick int64) geom.Vec {
	return r.track.At(geom.Clamp(ratio(tick-r.first, r.span), 0, 1), 0.5)
}

func (r ruler) between(from, to int64) geom.Rect {
	return geom.R(r.at(from).X, r.track.Y, r.at(to).X-r.at(from).X, r.track.H)
}

func (r ruler) tickAt(x float64) int64 {
	return r.first + int64(math.Round(geom.Clamp((x-r.track.X)/r.track.W, 0, 1)*float64(r.span)))
}

// rewinds reports whether time can be turned back. A scored run's cannot.
func (s *Scene) rewinds() bool { return !s.world().Terms().Endless }

// drawTimeline shows the shift, or with no end the day: what is to come, and what has gone wrong.
func (s *Scene) drawTimeline(f *ui.Frame, area geom.Rect) {
	terms, end := s.world().Terms(), s.History.End().Tick
	r := ruler{span: terms.Ticks}
	if r.span == 0 {
		r.first, r.span = max(end-1, 0)/sim.TicksPerDay*sim.TicksPerDay, sim.TicksPerDay
	}
	line, style := area.Move(geom.V(0, 3)), ui.Note.Sized(11)
	f.Label(i18n.Clock(terms.TimeOfDay(r.first)), line.CutLeft(42), style)
	f.Label(i18n.Clock(terms.TimeOfDay(r.first+r.span)), line.CutRight(42), style.Right())
	r.track = geom.Around(line.Centre(), line.W, 6)

	if s.rewinds() {
		s.scrub(f, r)
	}
	f.Fill(r.track, 3, look.Edge)
	f.Fill(r.between(r.first, end), 3, look.Faint)
	f.Fill(r.between(r.first, s.world().Tick()), 3, look.Soft)
	s.drawSchedule(f, r)
	s.drawIncidents(f, r)
	f.Disc(r.at(s.world().Tick()), 8.5, look.Panel)
	f.Disc(r.at(s.world().Tick()), 7, look.Ink)
}

func (s *Scene) scrub(f *ui.Frame, r ruler) {
	touch := f.Area("timeline", r.track.Inset(-8, -14))
	if s.History.End().Tick == s.History.Origin().Tick {
		return
	}
	f.Tip("timeline", r.track, f.Say("play.timeline-tip"), "")
	if touch.Hovered || touch.Held {
		f.Cursor = ui.Hand
	}
	// A large site takes too long to follow the pointer, and waits for it to let go.
	following := (touch.Pressed || touch.Held) && explain.Small(s.world())
	if tick := r.tickAt(f.Input.Pointer.X); (following || touch.Released) && s.History.At(tick) != s.History.Now() {
		s.RewindTo(tick)
	}
}

func (s *Scene) drawSchedule(f *ui.Frame, r ruler) {
	terms, style := s.world().Terms(), ui.Note.Sized(10.5).Centred()
	events := slices.SortedStableFunc(slices.Values(terms.Events), func(a, b sim.Scheduled) int { return int(a.Tick - b.Tick) })
	written := math.Inf(-1)
	for i, event := range events {
		if !r.holds(event.Tick) {
			continue
		}
		at, colour := r.at(event.Tick), look.Yellow
		if event.What == sim.Arrival {
			colour = look.Sky
		}
		if event.Lasts() {
			until := event.Tick + event.Ticks
			if event.Ticks == 0 {
				until = r.first + r.span
			}
			f.Fill(r.between(event.Tick, until).Inset(0, 2), 1, colour)
		}
		f.Disc(at, 4, colour)
		name := f.Say("schedule." + event.What.String())
		if half := f.Width(name, style) / 2; at.X-half > written {
			written = at.X + half + ui.Gap
			f.Text(name, at.Sub(geom.V(0, 14)), style)
		}
		id, mark := fmt.Sprint("timeline/event/", i), geom.Around(at.Sub(geom.V(0, 12)), 16, 16)
		if f.Area(id, mark); f.Hovers(id) {
			f.Tip(id, mark, i18n.Clock(terms.TimeOfDay(event.Tick))+" · "+name, "")
		}
	}
}

func (s *Scene) drawIncidents(f *ui.Frame, r ruler) {
	const apart = 7
	drawn := math.Inf(-1)
	for i, event := range s.History.Events() {
		at := r.at(event.Tick).Add(geom.V(0, 11))
		if !isIncident(event) || !r.holds(event.Tick) || at.X-drawn < apart {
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
			f.Tip(id, mark, s.timed(f.Words, event), "")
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
	if s.rewinds() {
		s.RewindTo(event.Tick - runUp)
	}
	if target, ok := explain.Scene(s.world(), event); ok {
		s.board.Visit(s.world(), target)
	}
}
