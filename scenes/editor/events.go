package editor

import (
	"fmt"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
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
	for kind := range sim.ScheduledKinds {
		if plan.Suits(t, sim.Scheduled{What: kind}) && (kind != sim.SourceFails || fm.world().Count(sim.Generator)+fm.world().Count(sim.Solar) > 0) {
			kinds, names = append(kinds, kind), append(names, fm.Say("event-kind."+kind.String()))
		}
	}
	if picked, ok := fm.Picker(fm.id("add-event"), fm.line(), fm.Say("editor.add-event"), -1, names); ok {
		fm.open, t.Events, fm.changed = len(t.Events), append(t.Events, usualEvent(fm.world(), kinds[picked])), true
		if what := kinds[picked]; what == sim.CableCut || what == sim.Arrival {
			fm.wantSpot(fm.placeEvent(fm.open))
		}
	}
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
	switch what {
	case sim.RushHour:
		event.Scale = sim.Some(1500)
	case sim.Storm:
		event.Scale = sim.Some(10 * sim.Whole)
	case sim.SourceFails:
		parts := world.Parts()
		if i := slices.IndexFunc(parts, func(part sim.Part) bool { return part.Kind == sim.Generator || part.Kind == sim.Solar }); i >= 0 {
			event.Part = parts[i].ID
		}
	case sim.Arrival:
		for event.At.X < terms.Size.X-1 && !world.IsFree(event.At) {
			event.At.X++
		}
	default:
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
	if event.Lasts() {
		fm.number("lasts", &event.Ticks, sim.TicksPerHour, fm.Say("editor.for-good"))
	}
	where := ""
	switch event.What {
	case sim.RushHour, sim.Storm:
		fm.optional("scale", &event.Scale, sim.Whole, "")
	case sim.CableCut:
		where = fmt.Sprint(event.Area.Min, " – ", event.Area.Max)
		fm.board.Highlight(event.Area)
	case sim.SourceFails:
		where = explain.NameOf(fm.Words, fm.world(), event.Part)
		if part, ok := fm.world().Part(event.Part); ok {
			fm.board.Highlight(sim.BoxOf(part.At, part.At))
		}
	case sim.Arrival:
		if pickIn(fm, "kind", fm.row("kind", 160), &event.Kind, labels(fm, "tool.", typed.Names(sim.KindCount))) {
			event.Demand = sim.Optional{}
		}
		if event.Kind.IsDevice() {
			fm.optional("demand", &event.Demand, sim.Mbit, fm.Say("editor.varies"))
		}
		where = event.At.String()
		fm.board.Highlight(sim.BoxOf(event.At, event.At))
	default:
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
		switch event := &terms.Events[index]; event.What {
		case sim.CableCut:
			event.Area = box
		case sim.Arrival:
			event.At = box.Min
		case sim.SourceFails:
			if part, ok := s.world().PartAt(box.Min); ok {
				event.Part = part.ID
			}
		default:
		}
	}
}
