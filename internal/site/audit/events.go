package audit

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

func eventProblems(m *means) (problems []Problem) {
	awaited := map[sim.Tile]bool{}
	for i, event := range m.terms.Events {
		var f fault
		place, hasPlace := event.Area, event.What == sim.CableCut
		switch event.What {
		case sim.SourceFails:
			part, exists := m.world.Part(event.Part)
			place, hasPlace = sim.BoxOf(part.At, part.At), exists
			if !exists {
				f = fault{key: "part-gone"}
			} else if !part.Kind.IsSource() {
				f = faultAt("not-a-source", part.At)
			}
		case sim.Arrival:
			place, hasPlace = sim.BoxOf(event.At, event.At), true
			if _, taken := m.world.PartAt(event.At); taken {
				f = faultAt("arrival-tile-taken", event.At)
			} else if awaited[event.At] {
				f = faultAt("arrivals-share-tile", event.At)
			}
			awaited[event.At] = awaited[event.At] || m.inShift(event.Tick)
		default:
		}
		if !m.inShift(event.Tick) {
			f = fault{key: "event-too-late"}
		}
		if f.found() {
			problem := f.in(Events, i)
			if hasPlace {
				problem = problem.over(place)
			}
			problems = append(problems, problem)
		}
	}
	return problems
}

func faultAt(key string, tile sim.Tile) fault { return fault{key, i18n.With{"At": tile.String()}} }
