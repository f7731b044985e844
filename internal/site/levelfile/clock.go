package levelfile

import (
	"errors"
	"fmt"

	"busbar/internal/typed"
	"busbar/sim"
	"busbar/sim/usererr"
)

// clock is a time such as "08:30", which is got and set in minutes after midnight.
func clock(get func() int16, set func(int16), blank func() bool) value {
	parse := func(key, text string) error {
		minutes, ok := typed.Clock(text)
		if !ok {
			return usererr.Errorf("%s is %s, but %w", key, typed.Quote(text), errors.New(`must be a time of day such as "08:30"`))
		}
		set(minutes)
		return nil
	}
	format := func() string { return fmt.Sprintf("%02d:%02d", get()/60, get()%60) }
	return textual(parse, format, blank).narrowed(schema{"pattern": "^(([01]?[0-9]|2[0-3]):[0-5][0-9]|24:00)$"})
}

// timeOfDay is a clock that is held as ticks after daybreak.
func timeOfDay(variable *int64) value {
	return clock(
		func() int16 { return int16((*variable + sim.DayBreak) % sim.TicksPerDay / sim.TicksPerMinute) },
		func(minutes int16) {
			*variable = (int64(minutes)*sim.TicksPerMinute - sim.DayBreak + sim.TicksPerDay) % sim.TicksPerDay
		},
		isZero(variable))
}

// minuteOfDay is a clock that is held as minutes after midnight.
func minuteOfDay(minutes *int16) value {
	return clock(func() int16 { return *minutes }, func(read int16) { *minutes = read }, isZero(minutes))
}

// hoursValue is two different times of day. The rules would take 00:00 to 00:00 for no hours at all.
func hoursValue(key usererr.Phrase, h *sim.Hours) value {
	return pairOf(`two times such as ["09:00", "16:00"]`, minuteOfDay(&h.From), minuteOfDay(&h.Until)).then(func() error {
		if h.From == h.Until {
			return usererr.Errorf("%s must be two different times of day", key)
		}
		return nil
	})
}
