package editor

import "busbar/sim"

// daylight is a switch for the level's own sunrise and sunset, and a field for each while it is on.
func (fm *form) daylight() {
	day := &fm.terms.Daylight
	own := !day.Always()
	switch fm.flag("daylight", &own); {
	case !own:
		*day = sim.Hours{}
		return
	case day.Always():
		*day = sim.UsualDaylight
	}
	fm.minute("sunrise", &day.From)
	fm.minute("sunset", &day.Until)
}

// minute is a time of day that is held in minutes after midnight.
func (fm *form) minute(key string, minutes *int16) {
	ticks := int64(*minutes) * sim.TicksPerMinute
	fm.clock(key, &ticks, 0)
	*minutes = int16(ticks / sim.TicksPerMinute)
}
