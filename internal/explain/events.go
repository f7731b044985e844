package explain

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

// Event says what happened, and why.
func Event(words *i18n.Words, world *sim.World, event sim.Event) string {
	with := i18n.With{"Cable": CableName(words, world, event.Ends), "Stress": i18n.Percent(event.Stress)}
	if event.Bus != sim.NoID {
		with["Part"] = NameOf(words, world, event.Bus)
		return words.Phrase("event.bus-down", with)
	}
	return words.Phrase("event.cable-down", with)
}
