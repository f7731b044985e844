package play

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/shift"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// drawTimeline shows the shift, or with no end the day: what is to come, and what has gone wrong.
func (s *Scene) drawTimeline(f *ui.Frame, area geom.Rect) {
	terms, end := s.world().Terms(), s.Shift.End().Tick
	today := end
	if s.world().Phase() == sim.Choosing {
		today-- // the day that has just ended
	}
	var r hud.Ruler
	f.Clip(area, func() {
		if area.W < 260 { // the track also takes the room of the time at its start
			area.CutLeft(-42)
		}
		r = hud.NewRuler(f, area, terms, today)
	})
	// A mouse can pick out the small marks, so they lie over the track. A finger gets the nearest.
	if !f.Fingered {
		s.scrub(f, r)
	}
	if s.showsPrices() {
		r.DrawPrices(f, terms, func(x float64) bool { _, near := s.incidentAt(r, x); return near })
	}
	f.Fill(r.Between(0, end), 3, look.Faint)
	f.Fill(r.Between(0, s.world().Tick()), 3, look.Soft)
	s.drawTimetable(f, r)
	r.DrawEvents(f, terms, terms.Events)
	s.drawDeadlines(f, r)
	s.drawIncidents(f, r)
	if f.Fingered {
		s.scrub(f, r)
	}
	f.Disc(r.At(s.tick), 8.5, look.Panel)
	f.Disc(r.At(s.tick), 7, look.Ink)
	if s.thumb() != s.tick {
		f.Disc(r.At(s.thumb()), 9.5, look.Panel)
		f.Ring(r.At(s.thumb()), 6.5, 3, look.Sky)
	}
}

// markReach is how near along the track, in points, counts as at a mark.
const markReach = 12

func (s *Scene) scrub(f *ui.Frame, r hud.Ruler) {
	const id = "timeline"
	area := geom.Around(r.Track.Centre().Sub(geom.V(0, 3)), r.Track.W+16, f.Reach(40))
	x := f.Input.Pointer.X
	if f.Focused() == id {
		x = r.At(s.thumb()).X
	}
	incident, near := s.incidentAt(r, x)
	tip := s.scheduledAt(f, r, x)
	if near {
		tip = s.timed(f.Words, incident)
	}
	if f.Input.Device == input.Mouse {
		tip = "" // each mark has its own
	}
	switch {
	case !shift.CanRewind(s.world()):
		if tip != "" || len(s.world().Terms().Events) > 0 && f.Fingered {
			f.Explain("schedule", area, tip)
		}
		return
	case s.previewsHours():
		s.scrubPreview(f, r, id, area, tip)
		return
	case !s.Company.Hosts():
		f.Explain(id, area, cmp.Or(tip, f.Say("company.host-only")))
		return
	}
	touch, step := f.Track(id, area)
	if tip == "" && touch.Focused {
		tip = f.Say("play.timeline-keys")
	}
	f.Tip(id, area, cmp.Or(tip, f.Say("play.timeline-tip")), "")
	if touch.Hovered || touch.Held {
		f.Cursor = ui.Hand
	}
	// A finger that has only landed may be about to rest.
	following := (touch.Pressed || touch.Held) && (!f.Fingered || f.Input.Dragging)
	switch {
	case near && touch.Clicked() && (touch.Focused || f.Fingered && !f.Input.Dragging):
		s.revisit(incident)
		s.toast.Show(f, look.Cross, look.Red, tip)
		return
	case step != 0:
		s.scrubTo(r.TickAt(x + float64(step)*min(r.Track.W/48, markReach)))
	case following || touch.Released:
		s.scrubTo(r.TickAt(x))
	}
	if touch.Released || step != 0 {
		s.onArrival(func() {
			if later := s.Shift.MovesAhead(); later > 0 {
				s.toast.Show(f, look.Rewind, look.Soft, f.Count("play.later-moves", int64(later)))
			}
		})
	}
}

// onArrival does something once any rewind that is under way is done.
func (s *Scene) onArrival(do func()) {
	if s.arrive == nil {
		do()
	} else {
		s.arrive = do
	}
}

func (s *Scene) scrubTo(tick int64) {
	if tick = min(max(tick, s.Shift.Origin().Tick), s.Shift.End().Tick); tick != s.tick {
		s.RewindTo(tick)
	}
}

// incidentAt returns the incident that is nearest to a place across the screen, if any is in reach.
func (s *Scene) incidentAt(r hud.Ruler, x float64) (nearest sim.Event, ok bool) {
	least := float64(markReach)
	for _, event := range s.Shift.Events() {
		if distance := math.Abs(r.At(event.Tick).X - x); isIncident(event) && r.Holds(event.Tick) && distance < least {
			nearest, least, ok = event, distance, true
		}
	}
	return nearest, ok
}

// scheduledAt names the scheduled events that are in reach of a place across the screen.
func (s *Scene) scheduledAt(f *ui.Frame, r hud.Ruler, x float64) string {
	names := s.deadlinesAt(f, r, x)
	terms := s.world().Terms()
	for _, event := range terms.Events {
		if r.Holds(event.Tick) && math.Abs(r.At(event.Tick).X-x) < markReach {
			names = append(names, i18n.Clock(terms.TimeOfDay(event.Tick))+" "+f.Say("schedule."+event.What.String()))
		}
	}
	if s.showsPrices() {
		names = append(names, hud.MainsNews(f.Words, terms, r.TickAt(x)))
	}
	return strings.Join(slices.Compact(names), " · ")
}

func (s *Scene) drawIncidents(f *ui.Frame, r hud.Ruler) {
	const apart = 7
	drawn := math.Inf(-1)
	for i, event := range s.Shift.Events() {
		at := r.At(event.Tick).Add(geom.V(0, 11))
		if !isIncident(event) || !r.Holds(event.Tick) || at.X-drawn < apart {
			continue
		}
		drawn = at.X
		id, mark := fmt.Sprint("timeline/incident/", i), geom.Around(at, 10, 12)
		if event.What == sim.Brownout && event.Share >= sim.Whole/2 { // which only slows machines
			f.Icon(look.Bolt, at, 11, look.Orange)
		} else {
			f.Icon(look.Cross, at, 11, look.Red)
		}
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
	s.onArrival(func() {
		if target, ok := explain.Scene(s.world(), event); ok {
			s.board.Visit(s.world(), target)
		}
	})
}
