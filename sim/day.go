package sim

// DayBreak is the time of day at which the sun is fully up, in ticks after midnight.
const DayBreak = 6 * TicksPerHour

// TimeOfDay is the clock on a tick, in ticks after midnight.
func (t *Terms) TimeOfDay(tick int64) int64 { return (DayBreak + t.Start + tick) % TicksPerDay }

// Sun is the share of their rating that solar panels give on a tick.
func (t *Terms) Sun(tick int64) int64 {
	if t.InForce(HidesSun, tick) {
		return 0
	}
	return t.SunAt(t.TimeOfDay(tick))
}

// UsualDaylight is the [Terms.Daylight] that new levels and sandboxes start with.
var UsualDaylight = Hours{From: 5 * 60, Until: 19 * 60}

// SunAt is the sun at a time of day, with no event to hide it.
func (t *Terms) SunAt(timeOfDay int64) int64 {
	if t.Daylight.Always() {
		return longDay(timeOfDay)
	}
	since, length := t.Daylight.into(timeOfDay), t.Daylight.Ticks()
	if since >= length {
		return 0
	}
	// Half a sine wave, by Bhaskara's approximation, which needs no fractions.
	arch := since * (length - since)
	return share(16*arch, 5*length*length-4*arch)
}

// longDay is the sun of a level that sets no daylight. It is half sun, a fifth dusk, a tenth dark and a fifth dawn.
func longDay(timeOfDay int64) int64 {
	const tenth = TicksPerDay / 10
	switch sinceDayBreak := (timeOfDay - DayBreak + TicksPerDay) % TicksPerDay; {
	case sinceDayBreak < 5*tenth:
		return Whole
	case sinceDayBreak < 7*tenth:
		return share(7*tenth-sinceDayBreak, 2*tenth)
	case sinceDayBreak < 8*tenth:
		return 0
	default:
		return share(sinceDayBreak-8*tenth, 2*tenth)
	}
}
