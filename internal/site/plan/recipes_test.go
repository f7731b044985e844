package plan

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func rulesAllow(recipes []sim.Recipe) bool {
	_, err := sim.NewWorld(&sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 4, Y: 4}, LAN: true, Recipes: recipes}})
	return err == nil
}

func TestAClashIsWhatTheRulesRefuse(t *testing.T) {
	machines := sim.KindsThat(sim.Kind.FollowsRecipes)
	simtest.Seeds(t, 20, func(t *testing.T, g simtest.Gen) {
		good := func() sim.Good { return 1 + sim.Good(g.IntN(int(sim.GoodCount)-1)) }
		var recipes []sim.Recipe
		for range sim.MaxRecipes {
			recipe := sim.Recipe{Machine: machines[g.IntN(len(machines))], Output: good(), Count: 1, Ticks: sim.TicksPerHour}
			recipe.Inputs[good()], recipe.Inputs[good()] = 1, 2
			clash := ClashOf(recipe, recipes)
			if allowed := rulesAllow(append(recipes, recipe)); allowed != (clash == NoClash) {
				t.Fatalf("%+v after %+v: the clash is %q", recipe, recipes, clash)
			} else if allowed {
				recipes = append(recipes, recipe)
			}
		}
	})
}

func TestANewRecipeFitsUntilItsMachineMakesEverything(t *testing.T) {
	recipes := sim.UsualRecipes()
	for range int(sim.GoodCount) - 2 {
		recipe, ok := NewRecipe(sim.Press, recipes)
		if recipes = append(recipes, recipe); !ok || !rulesAllow(recipes) {
			t.Fatalf("the recipes are %+v", recipes)
		}
	}
	if recipe, ok := NewRecipe(sim.Press, recipes); ok {
		t.Errorf("a press that makes every good is given %+v", recipe)
	}
}
