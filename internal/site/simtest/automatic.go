package simtest

import (
	"slices"

	"busbar/sim"
)

// automated gives a part hours, a priority or neither, as far as its kind can have them.
func (g Gen) automated(t *sim.Terms, part sim.Part) sim.Part {
	switch part.Hours, part.Priority = (sim.Hours{}), 0; {
	case part.Kind.Opens() && g.OneIn(2):
		part.Priority = pick[uint8](g, 1, 2, sim.MaxPriority)
	case part.Kind.KeepsHours() && g.OneIn(2):
		part.Hours = g.hours(t)
	}
	return part
}

// hours begin or end early enough in the shift for a short test to meet that.
func (g Gen) hours(t *sim.Terms) sim.Hours {
	soon := t.TimeOfDay(g.Int64N(sim.TicksPerHour)) / sim.TicksPerMinute
	later := (soon + 1 + g.Int64N(pick[int64](g, 30, sim.MinutesPerDay-1))) % sim.MinutesPerDay
	return pick(g, sim.Hours{From: int16(soon), Until: int16(later)}, sim.Hours{From: int16(later), Until: int16(soon)})
}

// Blackouts is a Level with too little power, in which UPSes take over and run out, and breakers shed. It has no PoE and no arrivals.
func (g Gen) Blackouts() *sim.Level {
	terms := g.terms()
	terms.Power, terms.Endless, terms.Floor, terms.Patience = true, false, sim.Optional{}, sim.Optional{}
	terms.Events = slices.DeleteFunc(terms.Events, func(event sim.Scheduled) bool { return event.What.Does(sim.BringsPart) })
	kinds := []sim.Kind{sim.UPS, sim.UPS, sim.Breaker, sim.Pole, sim.Pole, sim.Generator, sim.Battery, sim.Machine, sim.PC, sim.Switch, sim.Wan}
	terms.Tools = sim.ToolsThat(func(kind sim.Kind) bool { return slices.Contains(kinds, kind) })
	return g.level(terms, 40+g.IntN(20), func(*sim.Terms) sim.Kind { return pick(g, kinds...) })
}
