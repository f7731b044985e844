package plan

import (
	"slices"

	"busbar/sim"
)

// Clash is why a recipe cannot stand beside a level's others. It is a key under "clash" in the string catalogue.
type Clash string

// The clashes. The rules refuse both.
const (
	NoClash Clash = ""
	// Twin is a second recipe of one machine for one good.
	Twin Clash = "twin"
	// Circle is a good that would be needed to make itself.
	Circle Clash = "circle"
)

// ClashOf tests a recipe against some that have no clash among them.
func ClashOf(recipe sim.Recipe, others []sim.Recipe) Clash {
	switch {
	case recipe.HasTwinIn(others):
		return Twin
	case recipe.ClosesCircleIn(others):
		return Circle
	default:
		return NoClash
	}
}

// NewRecipe is a machine's usual one, changed as far as it must be to join some others.
// There is none if the machine has a recipe for every good.
func NewRecipe(machine sim.Kind, others []sim.Recipe) (sim.Recipe, bool) {
	usual := sim.UsualRecipes()
	recipe := usual[max(slices.IndexFunc(usual, func(r sim.Recipe) bool { return r.Machine == machine }), 0)]
	recipe.Machine = machine
	outputs := slices.Collect(sim.Goods())
	slices.Reverse(outputs) // the raw stock of the usual chain comes last
	unheardOf := slices.DeleteFunc(slices.Clone(outputs), func(good sim.Good) bool {
		return slices.ContainsFunc(others, func(r sim.Recipe) bool { return r.Output == good || r.Inputs[good] > 0 })
	})
	outputs = slices.Concat([]sim.Good{recipe.Output}, unheardOf, outputs)
	for _, recipe.Inputs = range []sim.Amounts{recipe.Inputs, {}} {
		for _, recipe.Output = range outputs {
			if ClashOf(recipe, others) == NoClash {
				return recipe, true
			}
		}
	}
	return sim.Recipe{}, false
}
