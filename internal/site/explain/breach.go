package explain

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/sim"
)

// Breach is a goal's limit, such as the bill's, that will be passed if nobody makes a move. The zero Breach is none.
type Breach struct {
	sim.Goal
	Tick int64
}

// ForeseeBreach runs a site that [HasOutlook] ahead, as far as the first limit that it passes.
func ForeseeBreach(site *sim.Frozen, ceilings []sim.Goal, meter sim.Meter) Breach {
	f, _, err := futureOf(site, nil, meter)
	if err != nil {
		return Breach{}
	}
	for until := f.Tick() + outlookTicks; f.Tick() < until && f.Phase() == sim.Running; {
		f.Step()
		if i := slices.IndexFunc(ceilings, f.Hopeless); i >= 0 {
			return Breach{ceilings[i], f.Tick()}
		}
	}
	return Breach{}
}

// Ceilings lists the goals that set a limit which has not been passed yet.
func Ceilings(world *sim.World) []sim.Goal {
	return slices.DeleteFunc(slices.Clone(world.Terms().Goals), func(goal sim.Goal) bool { return !goal.Kind.Spec().Ceiling || world.Hopeless(goal) })
}

// Text says it, as in "Bill will pass $80 at 17:20, which loses the shift."
func (b Breach) Text(words *i18n.Words, terms *sim.Terms) string {
	return words.Phrase("order.breach", i18n.With{
		"Gauge": words.Say("gauge." + b.Kind.String()), "Most": GoalFigure(b.Kind, b.Target), "Time": i18n.Clock(terms.TimeOfDay(b.Tick)),
	})
}
