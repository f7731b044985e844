package explain

import (
	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Event says what happened, and why.
func Event(words *i18n.Words, world *sim.World, event sim.Event) string {
	key := event.What.String()
	with := i18n.With{"Share": i18n.Percent(event.Share), "Part": NameOf(words, world, event.Part)}
	switch event.What {
	case sim.CableDown, sim.Overload:
		with["Cable"] = CableName(words, world, event.Ends)
		if joinsBusbars(world, event.Ends) {
			return feederEvent(words, world, event, with)
		}
		if event.Cut {
			key += "-cut"
		} else if event.Storm {
			key += "-storm"
		} else if part, ok := world.Part(event.Part); ok && part.Kind.IsAccessPoint() {
			key += "-air"
		} else if event.Part != sim.NoID {
			key += "-bus"
		}
	case sim.Brownout:
		with["Part"] = GridName(words, world, event.Part)
	case sim.FellAsleep, sim.LoadShed, sim.Reclosed, sim.TookOver, sim.RanOut, sim.HoursEnded, sim.HoursBegan:
		if event.Count > 1 {
			return words.Count("event."+key+"-many", event.Count)
		}
	case sim.OrderFilled, sim.OrderLate:
		with["Order"], with["N"] = orderName(words, world, event.Order), i18n.Number(event.Count)
	case sim.BatchSpoilt:
		if event.Count > 1 {
			return words.Count("event.spoilt-many", event.Count)
		}
	default:
	}
	return words.Phrase("event."+key, with)
}

// Scene returns where an event happened, if that is still on the board.
func Scene(world *sim.World, event sim.Event) (plan.Target, bool) {
	target := plan.Part(event.Part)
	if event.Part == sim.NoID {
		target = plan.Cable(event.Ends)
	}
	return target, (event.Part != sim.NoID || event.Ends[0] != event.Ends[1]) && target.In(world)
}

// Headlines thins events to one for each thing that a player would call one: a
// hub's four cables dropping together, say, or a row of new desks.
func Headlines(events []sim.Event) []sim.Event {
	var kept []sim.Event
	for _, event := range events {
		if last := len(kept) - 1; last < 0 || kept[last].What != event.What || event.Tick-kept[last].Tick > sim.TicksPerMinute {
			kept = append(kept, event)
		}
	}
	return kept
}

// FirstFailure is the first thing to go wrong that mattered: the overload that
// led to the first drop, and not one that passed without harm.
func FirstFailure(events []sim.Event) (sim.Event, bool) {
	began := map[sim.Ends]sim.Event{}
	for _, event := range events {
		overload, overloaded := began[event.Ends]
		switch {
		case event.What == sim.Overload:
			began[event.Ends] = event
		case event.What == sim.CableDown && overloaded && !event.Cut:
			return overload, true
		case event.What.IsFailure():
			return event, true
		}
	}
	for _, event := range events {
		if event.What == sim.Overload { // enough to break a ceiling on stress
			return event, true
		}
	}
	return sim.Event{}, false
}
