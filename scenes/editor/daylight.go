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
	fm.minuteIn("sunrise", fm.row("sunrise", fieldWidth), &day.From)
	fm.minuteIn("sunset", fm.row("sunset", fieldWidth), &day.Until)
}
