package sim

import (
	"math"
	"slices"
)

// agenda is what the events and goals come to on a stretch of ticks in which nothing
// starts or ends. A tick reads it, and so costs the same however many the level has.
type agenda struct {
	// It holds from one tick until just before another, so the zero agenda holds on none.
	from, until int64

	due               []*Scheduled // in the level's order; the stretch is then one tick
	demand, broadcast int64        // the scales
	dark              bool
	stopped, broken   []ID   // by StopsSource and by BreaksPart, in order
	newcomers         []Tile // of the arrivals that are within their graceTicks
	devicesToCome     int64
	breaksAny         bool // at any time

	hardest                  []Goal // of each kind, since a figure that meets it meets the rest
	readsStress, triesLosses bool

	followed bool // both systems have been told of stopped and broken
}

// agenda returns that of the coming tick, whichever way the clock has moved.
func (w *World) agenda() *agenda {
	if a := &w.lastAgenda; w.tick < a.from || w.tick >= a.until {
		w.spend(w.terms.readingEffort())
		*a = w.terms.agendaOn(w.tick)
	}
	return &w.lastAgenda
}

// Eventful reports whether an event starts or ends, or a breaker is due to act, on the coming tick or within so many after it.
func (w *World) Eventful(ticks int64) bool {
	return w.agenda().until <= w.tick+ticks || w.switchesWithin(ticks)
}

// readingEffort is for a look through all the events and goals.
func (t *Terms) readingEffort() int {
	return len(t.Events)/64 + (len(t.Goals)+len(t.Challenges))/128
}

func (t *Terms) agendaOn(tick int64) agenda {
	a := agenda{
		until: math.MaxInt64, dark: t.InForce(HidesSun, tick), hardest: hardestOf(t.Goals),
		readsStress: t.asksFor((*GoalSpec).readsStress), triesLosses: t.asksFor((*GoalSpec).triesLosses),
	}
	a.demand, a.broadcast = t.Scales(tick)
	for i := range t.Events {
		a.note(&t.Events[i], tick)
	}
	slices.Sort(a.stopped)
	slices.Sort(a.broken)
	return a
}

// note takes in an event as it stands on a tick.
func (a *agenda) note(event *Scheduled, tick int64) {
	// within also narrows the stretch to the ticks that would get the same answer.
	within := func(from, until int64) bool {
		switch {
		case tick < from:
			a.until = min(a.until, from)
		case tick >= until:
			a.from = max(a.from, until)
		default:
			a.from, a.until = max(a.from, from), min(a.until, until)
			return true
		}
		return false
	}
	if within(event.Tick, event.Tick+1) {
		a.due = append(a.due, event)
	}
	switch inForce := event.Lasts() && within(event.Tick, event.end()); {
	case inForce && event.What.Does(StopsSource):
		a.stopped = append(a.stopped, event.Part)
	case inForce && event.What.Does(BreaksPart):
		a.broken = append(a.broken, event.Part)
	}
	a.breaksAny = a.breaksAny || event.What.Does(BreaksPart)
	if !event.What.Does(BringsPart) {
		return
	}
	if within(event.Tick, event.Tick+graceTicks) {
		a.newcomers = append(a.newcomers, event.At)
	}
	if within(0, event.Tick+1) && event.Kind.IsDevice() {
		a.devicesToCome++
	}
}

// sun is [Terms.Sun] on the coming tick.
func (w *World) sun() int64 {
	if w.agenda().dark {
		return 0
	}
	return w.terms.SunAt(w.terms.TimeOfDay(w.tick))
}
