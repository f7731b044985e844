package endless

import (
	"strings"

	"busbar/internal/typed"
	"busbar/sim"
)

// firstTools are those of a replay that names none, as none of version 1 does.
var firstTools, _ = toolsNamed(strings.Fields("thin thick hub switch pole pylon substation breaker generator solar battery"))

func namesOf(tools sim.Tools) (names []string) {
	for _, kind := range sim.CableKinds() {
		if tools.HasCable(kind) {
			names = append(names, kind.String())
		}
	}
	for _, kind := range sim.KindsThat(tools.HasPart) {
		names = append(names, kind.String())
	}
	return names
}

// toolsNamed takes only what a new run has, so that no replay can score by building devices.
func toolsNamed(names []string) (sim.Tools, error) {
	tools, allowed, chosen := sim.Tools{Listed: true}, namesOf(sim.BuildersTools()), map[string]bool{}
	for _, name := range names {
		i, err := typed.Choose("tool", name, allowed)
		if err != nil {
			return tools, err
		}
		chosen[allowed[i]] = true
	}
	for kind := range sim.CableKindCount {
		tools.Cables[kind] = chosen[kind.String()]
	}
	for kind := range sim.KindCount {
		tools.Parts[kind] = chosen[kind.String()]
	}
	return tools, nil
}
