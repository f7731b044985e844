package hud

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// Ruler lays a shift along a track, or in a level with no end, one day.
type Ruler struct {
	Track       geom.Rect
	first, span int64
}

// NewRuler draws an empty track between its two times. today is a tick of the day to show.
func NewRuler(f *ui.Frame, area geom.Rect, terms *sim.Terms, today int64) Ruler {
	r := Ruler{span: terms.Ticks}
	if r.span == 0 {
		r.first, r.span = today/sim.TicksPerDay*sim.TicksPerDay, sim.TicksPerDay
	}
	line, style := area.Move(geom.V(0, 3)), ui.Note.Sized(11)
	f.Label(i18n.Clock(terms.TimeOfDay(r.first)), line.CutLeft(42), style)
	f.Label(i18n.Clock(terms.TimeOfDay(r.first+r.span)), line.CutRight(42), style.Right())
	r.Track = geom.Around(line.Centre(), line.W, 6)
	if terms.Power {
		r.shadeNight(f, terms)
	}
	f.Fill(r.Track, 3, look.Edge)
	return r
}

// shadeNight darkens the hours in which solar panels give less.
func (r Ruler) shadeNight(f *ui.Frame, terms *sim.Terms) {
	const steps = 48
	for i := range int64(steps) {
		from, to := r.first+r.span*i/steps, r.first+r.span*(i+1)/steps
		if sun := terms.Sun((from + to) / 2); sun < sim.Whole {
			f.Fill(r.Between(from, to).Inset(0, -6), 0, look.DeepViolet.Fade(1-float64(sun)/sim.Whole))
		}
	}
}

// Holds reports whether a tick is on the ruler.
func (r Ruler) Holds(tick int64) bool { return r.first <= tick && tick <= r.first+r.span }

// At is a tick's place on the track, or the nearer end.
func (r Ruler) At(tick int64) geom.Vec {
	return r.Track.At(geom.Clamp(float64(tick-r.first)/float64(r.span), 0, 1), 0.5)
}

// Between is the stretch of track from one tick to another.
func (r Ruler) Between(from, to int64) geom.Rect {
	left := r.At(from).X
	return geom.R(left, r.Track.Y, r.At(to).X-left, r.Track.H)
}

// TickAt is the tick at a place across the screen.
func (r Ruler) TickAt(x float64) int64 {
	return r.first + int64(math.Round(geom.Clamp((x-r.Track.X)/r.Track.W, 0, 1)*float64(r.span)))
}

// DrawEvents marks scheduled events, and names as many as there is room for.
func (r Ruler) DrawEvents(f *ui.Frame, terms *sim.Terms, events []sim.Scheduled) {
	style, written := ui.Note.Sized(10.5).Centred(), math.Inf(-1)
	if byTick := func(a, b sim.Scheduled) int { return cmp.Compare(a.Tick, b.Tick) }; !slices.IsSortedFunc(events, byTick) {
		events = slices.SortedStableFunc(slices.Values(events), byTick)
	}
	for i := range events {
		event := &events[i]
		if !r.Holds(event.Tick) {
			continue
		}
		at, colour := r.At(event.Tick), look.Yellow
		if event.What.Does(sim.BringsPart) {
			colour = look.Sky
		}
		if event.Lasts() {
			f.Fill(r.Between(event.Tick, event.Tick+cmp.Or(event.Ticks, r.span)).Inset(0, 2), 1, colour)
		}
		f.Disc(at, 4, colour)
		name := f.Say("schedule." + event.What.String())
		if half := f.Width(name, style) / 2; at.X-half > written {
			written = at.X + half + ui.Gap
			f.Text(name, at.Sub(geom.V(0, 14)), style)
		}
		id, mark := "timeline/event/"+strconv.Itoa(i), geom.Around(at.Sub(geom.V(0, 12)), 16, 16)
		if f.Area(id, mark); f.Hovers(id) {
			f.Tip(id, mark, i18n.Clock(terms.TimeOfDay(event.Tick))+" · "+name, "")
		}
	}
}
