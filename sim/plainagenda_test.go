package sim

import (
	"fmt"
	"slices"
)

// Agenda is all that the coming tick reads of the events and goals, as text to compare.
func (w *World) Agenda() string {
	a := w.agenda()
	return fmt.Sprint(a.due, a.demand, a.broadcast, w.sun(), a.stopped, a.newcomers, a.devicesToCome,
		slices.ContainsFunc(a.hardest, w.Hopeless), a.readsStress)
}

// PlainAgenda is Agenda from a look through every event and goal.
func (w *World) PlainAgenda() string {
	var due []*Scheduled
	var stopped []ID
	var newcomers []Tile
	var devicesToCome int
	for event := range w.terms.EventsThat(^Effects(0)) {
		if event.Tick == w.tick {
			due = append(due, event)
		}
		if event.What.Does(StopsSource) && event.ActiveOn(w.tick) {
			stopped = append(stopped, event.Part)
		}
		if event.What.Does(BringsPart) && event.Tick <= w.tick && w.tick < event.Tick+graceTicks {
			newcomers = append(newcomers, event.At)
		}
		if event.What.Does(BringsPart) && event.Kind.IsDevice() && event.Tick >= w.tick {
			devicesToCome++
		}
	}
	slices.Sort(stopped)
	demand, broadcast := w.terms.Scales(w.tick)
	return fmt.Sprint(due, demand, broadcast, w.terms.Sun(w.tick), stopped, newcomers, devicesToCome,
		slices.ContainsFunc(w.terms.Goals, w.Hopeless), w.terms.asksFor((*GoalSpec).readsStress))
}
