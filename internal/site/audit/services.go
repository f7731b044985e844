package audit

import (
	"slices"

	"busbar/sim"
)

// serviceProblems finds what devices use and can never have: a provider, which is told of once, or an access point.
func serviceProblems(m *inventory) (problems []Problem) {
	if !m.terms.LAN || !m.detailed || m.most(sim.Kind.Provides) == 0 { // which is a problem of the goals
		return nil
	}
	for service := range sim.ServiceCount {
		provider := service.Provider()
		user := slices.IndexFunc(m.parts, func(part piece) bool { return part.Locked && part.Needs().Has(service) })
		if user >= 0 && m.mostOf(provider) == 0 {
			problems = append(problems, m.parts[user].problem("lacks-"+provider.String()))
		}
	}
	if m.placeable(sim.Kind.IsAccessPoint) {
		return problems
	}
	s := &survey{inventory: m}
	points := slices.DeleteFunc(slices.Clone(m.parts), func(part piece) bool { return !part.Kind.IsAccessPoint() })
	for _, laptop := range m.parts {
		if !laptop.Kind.Roams() || !laptop.Locked || len(problems) == mostStranded || s.spent() {
			continue
		}
		s.steps += len(points) + len(m.terms.Walls)
		if !slices.ContainsFunc(points, func(point piece) bool { return m.terms.InRange(point.Kind, point.At, laptop.At) }) {
			problems = append(problems, laptop.problem("beyond-air"))
		}
	}
	return problems
}
