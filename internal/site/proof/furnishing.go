package proof

import (
	"slices"

	"busbar/sim"
)

// furnish builds one machine for each recipe that none follows, beside the site's first pole or device.
func (b *bot) furnish() {
	terms, parts := b.world.Terms(), b.world.Parts()
	first := slices.IndexFunc(parts, func(part sim.Part) bool { return part.Kind.Covers() || part.Kind.IsDevice() })
	if first == none {
		return
	}
	for _, recipe := range terms.Recipes {
		if b.follows(recipe) {
			continue
		}
		if machine, ok := b.install(recipe.Machine, parts[first].At); ok {
			submit(b.game, sim.Batch{sim.Make{At: machine.At, Good: recipe.Output}})
		}
	}
}

func (b *bot) follows(recipe sim.Recipe) bool {
	for _, machine := range b.world.MachineStatuses() {
		if machine.Recipe != nil && machine.Recipe.Output == recipe.Output {
			return true
		}
	}
	return false
}
