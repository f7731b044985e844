package audit

import (
	"slices"

	"busbar/sim"
)

func factoryProblems(m *inventory) []Problem {
	m.world.Spend(len(m.parts))
	return slices.Concat(machineProblems(m), recipeProblems(m), orderProblems(m))
}

// recipeProblems passes over a recipe that there is no machine for. That is a problem only for whatever needs its good.
func recipeProblems(m *inventory) (problems []Problem) {
	for i, recipe := range m.terms.Recipes {
		if m.mostOf(recipe.Machine) == 0 {
			continue
		}
		f := m.recipeFault(recipe)
		for input := range recipe.Inputs.All() {
			unmade := !slices.ContainsFunc(m.terms.Recipes, func(r sim.Recipe) bool { return r.Output == input && m.mostOf(r.Machine) > 0 })
			if unmade && !m.terms.IsRaw(input) {
				f = fault{key: "missing-stage"}.about(input)
			}
		}
		if f.found() {
			problems = append(problems, f.in(Recipes, i))
		}
	}
	return problems
}

// machineProblems tells of each problem once for each kind.
func machineProblems(m *inventory) (problems []Problem) {
	type telling struct {
		key  string
		kind sim.Kind
	}
	told := map[telling]bool{}
	for _, part := range m.parts {
		if !part.Kind.IsFactory() {
			continue
		}
		key, section := m.machineFault(part)
		if key == "" || told[telling{key, part.Kind}] {
			continue
		}
		told[telling{key, part.Kind}] = true
		problem := part.problem(key)
		if section == Recipes {
			problem.Section, problem.Index = Recipes, -1
		}
		problems = append(problems, problem)
	}
	return problems
}

func (m *inventory) machineFault(part piece) (key string, mended Section) {
	recipe, hasRecipe := m.terms.RecipeOf(part.Part)
	switch {
	case !part.Kind.FollowsRecipes() && m.terms.HasFactory():
		return "", ""
	case !part.Kind.FollowsRecipes():
		return "idle-store", Recipes
	case !hasRecipe:
		return "no-recipe", Recipes
	case part.Makes != sim.NoGood && part.Makes != recipe.Output:
		return "no-such-recipe", Site
	case m.terms.LAN && part.Locked && !part.Needs().Has(sim.Control) && recipe.Hops > 0 && m.terms.Budget.Set && !m.hasLooseRecipe(part.Kind):
		return "uses-no-controller", Site // with no budget, the player may change what it uses
	default:
		return "", ""
	}
}

// hasLooseRecipe reports whether a kind of machine can work without a controller.
func (m *inventory) hasLooseRecipe(kind sim.Kind) bool {
	return slices.ContainsFunc(m.terms.Recipes, func(r sim.Recipe) bool { return r.Machine == kind && r.Hops == 0 })
}
