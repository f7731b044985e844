package audit

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

func eventProblems(m *inventory) (problems []Problem) {
	awaited := map[sim.Tile]bool{}
	for i, event := range m.terms.Events {
		var f fault
		if event.What.Does(sim.Failing) {
			if part, exists := m.world.Part(event.Part); !exists {
				f = fault{key: "part-gone"}
			} else if event.What.Does(sim.StopsSource) && !part.Kind.Generates() {
				f = faultAt("not-a-source", part.At)
			}
		}
		if event.What.Does(sim.BringsPart) {
			if _, taken := m.world.PartAt(event.At); taken {
				f = faultAt("arrival-tile-taken", event.At)
			} else if awaited[event.At] {
				f = faultAt("arrivals-share-tile", event.At)
			}
			awaited[event.At] = awaited[event.At] || m.inShift(event.Tick)
		}
		if !m.inShift(event.Tick) {
			f = fault{key: "event-too-late"}
		}
		if f.found() {
			problem := f.in(Events, i)
			if place, ok := m.world.PlaceOf(event); ok {
				problem = problem.over(place)
			}
			problems = append(problems, problem)
		}
	}
	return problems
}

func faultAt(key string, tile sim.Tile) fault {
	return fault{key: key, with: i18n.With{"At": tile.String()}}
}
