package audit

import (
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/sim"
)

func promptProblems(m *inventory) (problems []Problem) {
	for i, prompt := range m.terms.Prompts {
		if f := m.promptFault(prompt); f.found() {
			problem := f.in(Teaching, i)
			if prompt.Points {
				problem = problem.at(prompt.At)
			}
			problems = append(problems, problem)
		}
	}
	if slices.ContainsFunc(m.terms.Hints, func(hint string) bool { return strings.TrimSpace(hint) == "" }) {
		problems = append(problems, fault{key: "hint-blank"}.in(Teaching, -1))
	}
	return problems
}

func (m *inventory) promptFault(prompt sim.Prompt) fault {
	when, until := prompt.When, prompt.Until
	switch {
	case strings.TrimSpace(prompt.Text) == "":
		return fault{key: "prompt-blank"}
	case prompt.Tool != "" && !m.offersTool(prompt.Tool):
		return fault{key: "prompt-tool", with: i18n.With{"Tool": prompt.Tool}}
	case !m.canReach(when):
		return fault{key: "prompt-never-due"}
	case when.Kind == sim.NoTrigger && m.world.Reached(until),
		when.Kind != sim.NoTrigger && until.Kind == when.Kind && until.Value <= when.Value:
		return fault{key: "prompt-never-seen"}
	case until.Kind != sim.TimePassed && !m.canReach(until): // the shift's end takes a prompt away too
		return fault{key: "prompt-never-done"}
	default:
		return fault{}
	}
}

func (m *inventory) offersTool(name string) bool {
	if part, ok := sim.KindNamed(name); ok {
		return m.stock[part] > 0
	}
	cable, ok := sim.CableKindNamed(name)
	return ok && m.terms.OffersCable(cable) && m.terms.CableStock[cable].Or(plenty) > 0
}

func (m *inventory) canReach(trigger sim.Trigger) bool {
	if trigger.Value == 0 {
		return true
	}
	switch trigger.Kind {
	case sim.PartsBuilt:
		return trigger.Value <= total(&m.stock, anyKind)
	case sim.CableLaid:
		// Moving a part stretches its cables, which counts as laying.
		return trigger.Value <= m.cableTiles || m.terms.LAN && (!m.detailed || len(m.cables) > 0)
	case sim.DevicesOnline:
		return m.terms.Endless || !m.partsFault(sim.Goal{Kind: sim.Online}, need{trigger.Value, sim.Kind.IsDevice}).found()
	case sim.TimePassed:
		return m.inShift(trigger.Value)
	case sim.StressReached, sim.CablesDropped:
		return m.terms.LAN
	case sim.GridsShort:
		return m.terms.Power
	case sim.NoTrigger:
	}
	return true
}
