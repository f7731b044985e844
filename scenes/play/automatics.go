package play

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// This file is how the screen tells of UPSes, and of parts that keep hours or shed load.

type mark struct {
	icon   *look.Icon
	colour look.Colour
}

var noticeMarks = map[explain.Trouble]mark{
	explain.Carrying:  {look.PartIcon(sim.UPS), look.Violet},
	explain.Shedding:  {look.OpenBreaker, look.Orange},
	explain.OffHours:  {look.Clock, look.Violet},
	explain.Uncharged: {look.PartIcon(sim.UPS), look.Yellow},
	explain.NoWards:   {look.PartIcon(sim.UPS), look.Muted},
	explain.PassedBy:  {look.Warning, look.Yellow},
}

// automaticActs has the sound and the mark of each thing that a part does by itself.
var automaticActs = map[sim.Happening]struct {
	cue sound.Cue
	mark
}{
	sim.LoadShed:   {sound.Shed, mark{look.OpenBreaker, look.Orange}},
	sim.HoursEnded: {sound.Shed, mark{look.Clock, look.Violet}},
	sim.Reclosed:   {sound.Reclose, mark{look.PartIcon(sim.Breaker), look.Teal}},
	sim.HoursBegan: {sound.Reclose, mark{look.Clock, look.Violet}},
	sim.TookOver:   {sound.Beep, mark{look.PartIcon(sim.UPS), look.Violet}},
	sim.RanOut:     {sound.Fail, mark{look.PartIcon(sim.UPS), look.Red}},
}

func isAutomatic(event sim.Event) bool { return automaticActs[event.What].icon != nil }

// announceAutomatic tells of the first such thing on a tick, after the failure that led to it.
func (s *Scene) announceAutomatic(f *ui.Frame, events []sim.Event, act sim.Event) {
	news := explain.Event(f.Words, s.world(), act)
	if first := events[0]; first != act && first.What.IsFailure() {
		news = explain.Event(f.Words, s.world(), first) + " · " + news
	}
	s.toast.Show(f, automaticActs[act.What].icon, automaticActs[act.What].colour, news)
}

// adviceFor is the key of the advice for a problem. If a breaker has opened by itself, a lack of power is put down to that.
func (check *siteCheck) adviceFor(problem explain.Problem) string {
	trouble := problem.Trouble
	for _, notice := range check.Notices {
		if trouble == explain.Asleep && (notice.Trouble == explain.Shedding || notice.Trouble == explain.OffHours) {
			return "advice." + string(notice.Trouble)
		}
	}
	return "advice." + problem.Key()
}

// drawTimetable brackets on the timeline each stretch of hours that some part keeps.
func (s *Scene) drawTimetable(f *ui.Frame, r hud.Ruler) {
	const mostDays = 7 // on a longer timeline the marks would run together
	terms, first, last := s.world().Terms(), r.TickAt(r.Track.X), r.TickAt(r.Track.Max().X)
	if last-first > mostDays*sim.TicksPerDay {
		return
	}
	for i, hours := range s.check.Timetable {
		for tick := first + hours.ChangeIn(terms.TimeOfDay(first)); tick < last; tick += hours.ChangeIn(terms.TimeOfDay(tick)) {
			at, key, lean := r.At(tick), "automate.hours-end", -1.0
			if hours.Hold(terms.TimeOfDay(tick)) {
				key, lean = "automate.hours-begin", 1
			}
			top, foot := at.Sub(geom.V(0, 7)), at.Add(geom.V(0, 7))
			f.Line(top, foot, 2, look.Violet)
			f.Line(top, top.Add(geom.V(4*lean, 0)), 2, look.Violet)
			f.Line(foot, foot.Add(geom.V(4*lean, 0)), 2, look.Violet)
			id, place := fmt.Sprint("timeline/hours/", i, "/", tick), geom.Around(at.Add(geom.V(0, 11)), 10, 12)
			if f.Fingered {
				continue
			}
			if f.Area(id, place); f.Hovers(id) {
				f.Tip(id, place.Inset(0, -28), f.Phrase(key, i18n.With{"Time": i18n.Clock(terms.TimeOfDay(tick)), "Hours": explain.Hours(hours)}), "")
			}
		}
	}
}
