package explain

import (
	"busbar/internal/i18n"
	"busbar/internal/site/plan"
)

// lowSun says why panels give less than their rating. A level's own daylight is full only at its middle, so there that need not be nightfall.
func (t *tracer) lowSun(here plan.Target) {
	terms := t.world.Terms()
	if sun := terms.Sun(t.world.Tick()); sun > 0 && !terms.Daylight.Always() {
		t.add("low-sun", i18n.With{"Share": i18n.Percent(sun)}, here, NoFault)
	} else {
		t.add("night", nil, here, NoFault)
	}
}
