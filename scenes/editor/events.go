package editor

import (
	"fmt"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/internal/site/explain"
	"busbar/internal/typed"
	"busbar/sim"
)

func (fm *form) eventsPage() {
	t := fm.terms
	fm.Paragraph(fm.Say("editor.events-help"), ui.Note)
	fm.Space(ui.Gap)
	each(fm, "event", &t.Events, func(i int, event *sim.Scheduled) bool {
		open, deleted := fm.fold(i, i18n.Clock(t.TimeOfDay(event.Tick))+" · "+fm.Say("event-kind."+event.What.String()))
		if open {
			fm.event(i, event)
		}
		return deleted
	})

	var kinds []sim.Happening
	var names []string
	for kind := range sim.ScheduledCount {
		if event := (sim.Scheduled{What: kind}); t.Has(event.Needs()) && (!kind.Does(sim.Failing) || fm.world().CountThat(stoppedBy(kind)) > 0) {
			kinds, names = append(kinds, kind), append(names, fm.Say("event-kind."+kind.String()))
		}
	}
	if picked, ok := fm.Picker(fm.id("add-event"), fm.line(), fm.Say("editor.add-event"), -1, names); ok {
		fm.open, t.Events, fm.changed = len(t.Events), append(t.Events, usualEvent(fm.world(), kinds[picked])), true
		if kinds[picked].Does(sim.CutsCables | sim.BringsPart | sim.BreaksPart) {
			fm.wantSpot(fm.placeEvent(fm.open))
		}
	}
}

// stoppedBy tests for the kinds of part that a failure can befall.
func stoppedBy(what sim.Happening) func(sim.Kind) bool {
	return func(kind sim.Kind) bool { return what.Does(sim.BreaksPart) || kind.Generates() }
}

// addFailure schedules one for a part, and turns to its form.
func (s *Scene) addFailure(id sim.ID) {
	terms, event := s.latestTerms().Clone(), usualEvent(s.world(), sim.PartFails)
	event.Part = id
	terms.Events = append(terms.Events, event)
	s.amend(terms)
	s.show(audit.Events, len(terms.Events)-1)
}

func usualEvent(world *sim.World, what sim.Happening) sim.Scheduled {
	terms := world.Terms()
	event := sim.Scheduled{What: what, Tick: min(sim.TicksPerHour, terms.Ticks/2/sim.TicksPerMinute*sim.TicksPerMinute)}
	if terms.Ticks == 0 {
		event.Tick = sim.TicksPerHour
	}
	if event.Lasts() {
		event.Ticks = sim.TicksPerHour
	}
	if what.Does(sim.Scaling) {
		event.Scale = sim.Some(what.Spec().UsualScale)
	}
	if what.Does(sim.Failing) {
		parts := world.Parts()
		if i := slices.IndexFunc(parts, func(part sim.Part) bool { return stoppedBy(what)(part.Kind) }); i >= 0 {
			event.Part = parts[i].ID
		}
	}
	for what.Does(sim.BringsPart) && event.At.X < terms.Size.X-1 && !world.IsFree(event.At) {
		event.At.X++
	}
	return event
}

func (fm *form) event(index int, event *sim.Scheduled) {
	fm.clock("time", &event.Tick, fm.terms.TimeOfDay(0))
	if fm.terms.Ticks == 0 || fm.terms.Ticks > sim.TicksPerDay {
		day := event.Tick/sim.TicksPerDay + 1
		fm.number("day", &day, 1, "")
		event.Tick = (day-1)*sim.TicksPerDay + event.Tick%sim.TicksPerDay
	}
	if event.What.Does(sim.BreaksPart) {
		fm.number("mends", &event.Ticks, sim.TicksPerHour, fm.Say("editor.never"))
	} else if event.Lasts() {
		fm.number("lasts", &event.Ticks, sim.TicksPerHour, fm.Say("editor.for-good"))
	}
	if event.What.Does(sim.Scaling) {
		fm.optional("scale", &event.Scale, sim.Whole, "")
	}
	where := ""
	switch {
	case event.What.Does(sim.CutsCables):
		where = fmt.Sprint(event.Area.Min, " – ", event.Area.Max)
	case event.What.Does(sim.Failing):
		where = explain.NameOf(fm.Words, fm.world(), event.Part)
	case event.What.Does(sim.BringsPart):
		if pickIn(fm, "kind", fm.row("kind", 160), &event.Kind, labels(fm, "tool.", typed.Names(sim.KindCount))) {
			event.Demand, event.Uses = sim.Optional{}, event.Kind.Spec().Uses
		}
		if event.Kind.IsDevice() {
			fm.optional("demand", &event.Demand, sim.Mbit, fm.Say("editor.varies"))
		}
		if arriving := []sim.Part{{Kind: event.Kind, Uses: event.Uses}}; fm.terms.LAN {
			fm.uses(arriving)
			event.Uses = arriving[0].Uses
		}
		where = event.At.String()
	}
	if place, ok := fm.world().PlaceOf(*event); ok {
		fm.board.Highlight(place)
	}
	if where != "" {
		fm.askForSpot(fm.row("where", 190), where, fm.placeEvent(index))
	}
	fm.Space(ui.Gap)
}

func (s *Scene) placeEvent(index int) func(*sim.Terms, sim.Box) {
	return func(terms *sim.Terms, box sim.Box) {
		if index >= len(terms.Events) {
			return
		}
		switch event := &terms.Events[index]; {
		case event.What.Does(sim.CutsCables):
			event.Area = box
		case event.What.Does(sim.BringsPart):
			event.At = box.Min
		case event.What.Does(sim.Failing):
			if part, ok := s.world().PartAt(box.Min); ok {
				event.Part = part.ID
			}
		}
	}
}
