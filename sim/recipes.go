package sim

import (
	"cmp"
	"slices"

	"busbar/sim/usererr"
)

// Limits on a level's recipes.
const (
	MaxRecipes = 16
	// MaxInputs is how many different goods a recipe may take.
	MaxInputs = 3
	// MaxBatch is the most of one good that a batch may take or make.
	MaxBatch = 100
	// MaxBatchTicks is the longest that a batch may take at full pace.
	MaxBatchTicks = TicksPerDay
	MaxHops       = 100
)

// Recipe is how a kind of machine makes one good. No two of a level have both the same Machine and the same Output.
type Recipe struct {
	Machine Kind
	// A batch takes the Inputs when it starts, and gives Count of the Output after Ticks at full pace.
	Inputs Amounts
	Output Good
	Count  int64
	Ticks  int64
	// Draw is the kW that the machine takes while it holds a batch.
	Draw int64
	// Hops is the most cables between the machine and its controller. With none, there is no limit.
	Hops int64
	// Spoils means that a batch is lost if the machine loses power.
	Spoils bool
}

// UsualRecipes is the chain that sandboxes and the editor start with. It makes clocks from ore and sand.
// One furnace that runs for half of the day can feed one press for all of it, given two stores.
func UsualRecipes() []Recipe {
	return []Recipe{
		{Machine: Furnace, Inputs: Amounts{Ore: 4}, Output: Ingot, Count: 4, Ticks: 30 * TicksPerMinute, Draw: 600},
		{Machine: Press, Inputs: Amounts{Ingot: 1}, Output: Gear, Count: 1, Ticks: 15 * TicksPerMinute, Draw: 120, Hops: 2},
		{Machine: Kiln, Inputs: Amounts{Sand: 2}, Output: Glass, Count: 2, Ticks: 40 * TicksPerMinute, Draw: 250, Spoils: true},
		{Machine: Assembler, Inputs: Amounts{Gear: 2, Glass: 1}, Output: Clock, Count: 1, Ticks: 24 * TicksPerMinute, Draw: 80},
	}
}

// HasFactory reports whether the level has any recipe.
func (t *Terms) HasFactory() bool { return len(t.Recipes) > 0 }

// RecipesOf returns those that a kind of machine can follow, in the level's order.
func (t *Terms) RecipesOf(kind Kind) []Recipe {
	return slices.DeleteFunc(slices.Clone(t.Recipes), func(r Recipe) bool { return r.Machine != kind })
}

// RecipeOf returns the one that a machine follows: that for the good that it [Part.Makes], or else the first of its kind.
func (t *Terms) RecipeOf(part Part) (recipe Recipe, ok bool) {
	for _, r := range t.Recipes {
		if r.Machine == part.Kind && (!ok || r.Output == part.Makes) {
			recipe, ok = r, true
		}
	}
	return recipe, ok
}

// IsRaw reports whether no recipe makes a good, so that it is always at hand.
func (t *Terms) IsRaw(good Good) bool {
	return !slices.ContainsFunc(t.Recipes, func(r Recipe) bool { return r.Output == good })
}

// hasWorkFor is false of a part of the factory that would stand useless, for want of a recipe.
func (t *Terms) hasWorkFor(kind Kind) bool {
	if kind.FollowsRecipes() {
		return slices.ContainsFunc(t.Recipes, func(r Recipe) bool { return r.Machine == kind })
	}
	return !kind.HoldsGoods() || t.HasFactory()
}

// Stages returns the recipes with each after all that make its inputs, and otherwise in the level's order.
func (t *Terms) Stages() []Recipe {
	depths, _ := depthsOf(t.Recipes)
	stages := slices.Clone(t.Recipes)
	slices.SortStableFunc(stages, func(a, b Recipe) int { return cmp.Compare(depths[a.Output], depths[b.Output]) })
	return stages
}

// depthsOf counts the stages on the longest way to each good. It is not ok if some good is needed to make itself.
func depthsOf(recipes []Recipe) (depths Amounts, ok bool) {
	for range GoodCount { // no way without a circle is longer
		before := depths
		for i := range recipes {
			r := &recipes[i]
			depths[r.Output] = max(depths[r.Output], 1)
			for input := range r.Inputs.All() {
				depths[r.Output] = max(depths[r.Output], depths[input]+1)
			}
		}
		if depths == before {
			return depths, true
		}
	}
	return depths, false
}

func (t *Terms) checkRecipes() error {
	if err := checkCount("recipes", len(t.Recipes), MaxRecipes); err != nil {
		return err
	}
	for i := range t.Recipes {
		if err := t.Recipes[i].checkAfter(t.Recipes[:i]); err != nil {
			return &LevelError{"recipes", i, err}
		}
	}
	return nil
}

func (r *Recipe) checkAfter(earlier []Recipe) error {
	if err := r.check(); err != nil {
		return err
	}
	if r.HasTwinIn(earlier) {
		return usererr.Errorf("a %v has two recipes for %v", r.Machine, r.Output)
	}
	if r.ClosesCircleIn(earlier) {
		return usererr.Errorf("%v would be needed to make itself", r.Output)
	}
	return nil
}

// HasTwinIn reports whether one of some recipes has the same machine make the same good.
func (r *Recipe) HasTwinIn(others []Recipe) bool {
	return slices.ContainsFunc(others, func(other Recipe) bool { return other.Machine == r.Machine && other.Output == r.Output })
}

// ClosesCircleIn reports whether, beside some recipes, it would have a good be needed to make itself.
func (r *Recipe) ClosesCircleIn(others []Recipe) bool {
	_, ok := depthsOf(append(slices.Clone(others), *r))
	return !ok
}

func (r *Recipe) check() error {
	if r.Machine >= KindCount {
		return usererr.Errorf("there is no kind of part numbered %d", r.Machine)
	}
	if !r.Machine.FollowsRecipes() {
		return usererr.Errorf("a %v cannot have %q", r.Machine, "recipes")
	}
	inputs := 0
	for good, count := range r.Inputs.All() {
		if err := firstError(good.check("inputs"), bound{good.String(), count, 1, MaxBatch, 1}.check()); err != nil {
			return err
		}
		inputs++
	}
	if inputs > MaxInputs {
		return usererr.Errorf("a recipe may have at most %d inputs", MaxInputs)
	}
	return firstError(
		r.Output.check("output"),
		bound{"count", r.Count, 1, MaxBatch, 1}.check(),
		bound{"minutes", r.Ticks, TicksPerMinute, MaxBatchTicks, TicksPerMinute}.check(),
		bound{"draw", r.Draw, 0, MaxPower, 1}.check(),
		bound{"hops", r.Hops, 0, MaxHops, 1}.check(),
	)
}
