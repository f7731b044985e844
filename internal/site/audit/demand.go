package audit

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

// demandProblems finds devices whose fixed demand alone is more than any cable carries.
func demandProblems(m *inventory) (problems []Problem) {
	const largestSite, mostListed = 20_000, 50
	if !m.terms.LAN || m.world.PartCount() > largestSite {
		return nil
	}
	scale := m.terms.DemandScale.Or(sim.Whole)
	for event := range m.terms.EventsThat(sim.ScalesDemand) { // a lull may last for as long as the goals need
		scale = scale * min(event.Scale.Or(sim.Whole), sim.Whole) / sim.Whole
	}
	for _, part := range m.world.Parts() {
		onOneCable := part.Kind.TakesCables() && (part.Uses == 0 || part.PortCount() < 2)
		if !part.Demand.Set || !onOneCable || len(problems) == mostListed {
			continue
		}
		capacity := m.terms.PlainCable().Spec().Capacity
		for _, kind := range sim.CableKindsOf(sim.LANSystem) {
			if m.terms.OffersCable(kind) {
				capacity = max(capacity, kind.Spec().Capacity)
			}
		}
		for _, laid := range m.world.CablesOf(part.ID) {
			capacity = max(capacity, laid.Carries())
		}
		demand := part.Demand.Or(0) * scale / sim.Whole
		if m.terms.Overload == sim.OverloadSlows && demand*sim.Whole/capacity <= sim.ChokingStress {
			continue
		}
		if f := shortfall("too-much-demand", demand, capacity, i18n.Mbit); f.found() {
			problems = append(problems, f.in(Site, -1).at(part.At))
		}
	}
	return problems
}
