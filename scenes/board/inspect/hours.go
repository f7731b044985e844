package inspect

import (
	"math"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// The controls set hours to the half hour. A level or a moves file may give any minute.
const (
	hoursStep  = 30
	hoursSteps = sim.MinutesPerDay / hoursStep
)

var halfHours = func() (labels []string) {
	for step := range int16(hoursSteps) {
		labels = append(labels, explain.Minute(step*hoursStep))
	}
	return labels
}()

// hours is a day whose lit stretch can be dragged by either end, over a list for each end. done is false during a drag.
func (s *sheet) hours(now sim.Hours) (wanted sim.Hours, done bool) {
	const knob = 8
	area := s.Strip(46)
	band := geom.R(area.X+knob, area.Y+12, area.W-2*knob, 12)
	wanted, done = s.dragHours(now, area, band)
	s.drawDay(band, wanted, knob)

	row := s.Strip(32)
	s.Space(6)
	for i, end := range [...]struct {
		key     string
		minutes *int16
	}{{"from", &wanted.From}, {"until", &wanted.Until}} {
		label := s.Phrase("automate."+end.key, i18n.With{"Time": explain.Minute(*end.minutes)})
		if picked, ok := s.Picker("hours/"+end.key, row.Column(i, 2, 6), label, int(*end.minutes/hoursStep), halfHours); ok {
			*end.minutes = int16(picked * hoursStep)
		}
	}
	if wanted.From == wanted.Until { // one end has been put on the other, which gives way
		if wanted.From != now.From {
			wanted.Until = later(wanted.Until, hoursStep)
		} else {
			wanted.From = later(wanted.From, -hoursStep)
		}
	}
	return wanted, done
}

func later(minutes int16, by int) int16 {
	return int16((int(minutes) + by + sim.MinutesPerDay) % sim.MinutesPerDay)
}

// dragHours moves the end that is nearer to a press. The left and right arrows move both.
func (s *sheet) dragHours(hours sim.Hours, area, band geom.Rect) (_ sim.Hours, done bool) {
	const id = "hours/day"
	touch, step := s.Track(id, area)
	if touch.Hovered || touch.Held {
		s.Cursor = ui.Hand
	}
	if touch.Focused {
		s.Tip(id, area, s.Say("automate.day-keys"), "")
	}
	d, pointed := &s.memos.draft, geom.Clamp((s.Input.Pointer.X-band.X)/band.W, 0, 1)*sim.MinutesPerDay
	if touch.Pressed {
		d.movesEnd = math.Abs(pointed-float64(shownEnd(hours))) < math.Abs(pointed-float64(hours.From))
	}
	// A finger that has only landed may be about to scroll.
	dragging := touch.Held && (s.Input.Device != input.Finger || s.Input.Dragging)
	moved := sim.Hours{From: later(hours.From, step*hoursStep), Until: later(hours.Until, step*hoursStep)}
	switch at := later(int16(math.Round(pointed/hoursStep))*hoursStep, 0); {
	case !dragging && !touch.Released:
	case d.movesEnd && at != moved.From:
		moved.Until = at
	case !d.movesEnd && at != moved.Until:
		moved.From = at
	}
	return moved, !dragging || touch.Released
}

// shownEnd puts an end at midnight on the right of the day.
func shownEnd(hours sim.Hours) int16 {
	if hours.Until == 0 {
		return sim.MinutesPerDay
	}
	return hours.Until
}

// drawDay shows the hours within a day, with the sun above them and a mark for now.
func (s *sheet) drawDay(band geom.Rect, hours sim.Hours, knob float64) {
	terms := s.world.Terms()
	at := func(minutes int16) geom.Vec { return band.At(float64(minutes)/sim.MinutesPerDay, 0.5) }
	light := func(from, until int16) {
		s.Fill(geom.R(at(from).X, band.Y, at(until).X-at(from).X, band.H), 3, look.Violet.Fade(0.75))
	}
	for step := range int16(hoursSteps) {
		sun := float64(terms.SunAt(int64(step*hoursStep+hoursStep/2)*sim.TicksPerMinute)) / sim.Whole
		if height := 9 * sun; terms.Power {
			s.Fill(geom.R(at(step*hoursStep).X, band.Y-2-height, band.W/hoursSteps-1, height), 0, look.Yellow.Fade(0.3))
		}
	}
	s.Fill(band, 3, look.Edge)
	if end := shownEnd(hours); hours.From < end {
		light(hours.From, end)
	} else {
		light(0, end)
		light(hours.From, sim.MinutesPerDay)
	}
	for hour := int16(0); hour <= 24; hour += 6 {
		s.Text(i18n.Number(int64(hour)), at(hour*60).Add(geom.V(0, band.H+4)), ui.Note.Sized(10.5).Centred())
	}
	now := at(int16(terms.TimeOfDay(s.world.Tick()) / sim.TicksPerMinute))
	s.Line(now.Sub(geom.V(0, band.H+3)), now.Add(geom.V(0, band.H/2)), 2, look.Teal)
	for _, end := range [...]int16{hours.From, shownEnd(hours)} {
		s.Disc(at(end), knob+1.5, look.Panel)
		s.Disc(at(end), knob, look.Ink)
	}
}
