package inspect

import (
	"cmp"
	"math"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board/hud"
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

// drawDay shows the hours within a day, with the sun and the price of the mains above them, and a mark for now.
func (s *sheet) drawDay(band geom.Rect, hours sim.Hours, knob float64) {
	terms := s.world.Terms()
	at := func(minutes int16) geom.Vec { return band.At(float64(minutes)/sim.MinutesPerDay, 0.5) }
	light := func(from, until int16) {
		s.Fill(geom.R(at(from).X, band.Y, at(until).X-at(from).X, band.H), 3, look.Violet.Fade(0.75))
	}
	buys, sunny := s.sources()
	if terms.Power && (sunny || !buys) {
		for step := range int16(hoursSteps) {
			sun := float64(terms.SunAt(int64(step*hoursStep+hoursStep/2)*sim.TicksPerMinute)) / sim.Whole
			height := 9 * sun
			s.Fill(geom.R(at(step*hoursStep).X, band.Y-2-height, band.W/hoursSteps-1, height), 0, look.Yellow.Fade(0.3))
		}
	}
	if buys {
		s.drawPricesOver(band)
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

// sources says whether the site has any that buy power, and any that use the sun.
func (s *sheet) sources() (buys, sunny bool) {
	return s.world.CountThat(sim.Kind.BuysPower) > 0, s.world.CountThat(sim.Kind.UsesSun) > 0
}

// drawPricesOver stands a line of steps on a day's band, which is higher where the mains are dearer.
func (s *sheet) drawPricesOver(band geom.Rect) {
	terms := s.world.Terms()
	midnight, dearest := -terms.TimeOfDay(0), hud.DearestRate(terms)
	for rate := range hud.MainsRates(terms, midnight, midnight+sim.TicksPerDay) {
		height := 1 + 10*float64(rate.Price)/float64(dearest)
		from := band.At(float64(rate.From-midnight)/sim.TicksPerDay, 0)
		step := geom.R(from.X, from.Y-2-height, band.W*float64(rate.Until-rate.From)/sim.TicksPerDay, height)
		s.Fill(step, 0, look.Sand.Fade(0.18))
		s.Fill(step.CutTop(1.5), 0, look.Sand)
	}
}

// cheapHours is the longest stretch at the lowest price of the mains. ok is false if the site has none, or their price never changes.
func (s *sheet) cheapHours() (hours sim.Hours, ok bool) {
	terms := s.world.Terms()
	if buys, _ := s.sources(); !buys {
		return hours, false
	}
	_, first := terms.MainsRateOn(0) // from a change of price on, so that no rate is cut in two
	cheapest := slices.MinFunc(slices.Collect(hud.MainsRates(terms, first, first+sim.TicksPerDay)), func(a, b hud.Rate) int {
		return cmp.Or(cmp.Compare(a.Price, b.Price), cmp.Compare(b.Until-b.From, a.Until-a.From))
	})
	minute := func(tick int64) int16 { return int16(terms.TimeOfDay(tick) / sim.TicksPerMinute) }
	return sim.Hours{From: minute(cheapest.From), Until: minute(cheapest.Until)}, cheapest.Price < hud.DearestRate(terms)
}

// firstHours are those that a part is first given: the cheap ones on a site that has mains and no panels, and otherwise the sunny ones.
func (s *sheet) firstHours() sim.Hours {
	_, sunny := s.sources()
	if cheap, ok := s.cheapHours(); ok && !sunny {
		return cheap
	}
	return sim.Hours{From: 9 * 60, Until: 16 * 60}
}
