package simtest

import "busbar/sim"

var machineKinds = sim.KindsThat(sim.Kind.FollowsRecipes)

// Factory is a Level with recipes, in which most parts are machines, stores and what keeps them in service.
func (g Gen) Factory() *sim.Level {
	terms := g.terms()
	g.addFactory(&terms)
	level := g.level(terms, 15+g.IntN(25), func(t *sim.Terms) sim.Kind {
		for {
			kind := pick(g,
				pick(g, machineKinds...), pick(g, machineKinds...), pick(g, sim.Switch, sim.Switch, sim.Store), pick(g, sim.Controller, sim.Wan),
				pick(g, sim.Substation, sim.Generator), pick(g, sim.Substation, sim.Generator, g.kind(t)),
			)
			if t.Admits(kind) {
				return kind
			}
		}
	})
	return g.controlled(level)
}

// controlled has most of a level's machines use a controller alone, and send what is usual.
func (g Gen) controlled(level *sim.Level) *sim.Level {
	for i := range level.Parts {
		if part := &level.Parts[i]; part.Kind.FollowsRecipes() && !g.OneIn(4) {
			part.Demand, part.Uses = sim.Optional{}, sim.ServicesOf(sim.Control)
		}
	}
	return level
}

// addFactory gives a level recipes and orders that are quick enough for a short test to see them end.
func (g Gen) addFactory(t *sim.Terms) {
	t.Recipes, t.Orders = nil, nil
	for good := range sim.Goods() {
		if good == sim.Ore || g.OneIn(6) {
			continue
		}
		recipe := sim.Recipe{
			Machine: pick(g, machineKinds...), Output: good, Count: 1 + g.Int64N(3), Ticks: sim.TicksPerMinute + g.Int64N(40),
			Draw: g.Int64N(700), Hops: g.optional(3, 3).Or(0), Spoils: g.OneIn(3),
		}
		for range g.IntN(3) { // earlier goods only, so that there is no circle
			recipe.Inputs[1+g.IntN(int(good)-1)] = 1 + g.Int64N(3)
		}
		if t.Recipes = append(t.Recipes, recipe); g.OneIn(2) {
			order := sim.Order{Good: good, Count: 1 + g.Int64N(12), Opens: pick(g, 0, g.Int64N(200)), Pay: g.Int64N(100)}
			order.Deadline = pick(g, 0, order.Opens+1+g.Int64N(400))
			t.Orders = append(t.Orders, order)
		}
	}
}

// makes is a good for a machine to make, for which it may have no recipe.
func (g Gen) makes(kind sim.Kind) sim.Good {
	if !kind.FollowsRecipes() {
		return sim.NoGood
	}
	return sim.Good(g.IntN(int(sim.GoodCount)))
}

func (g Gen) pickRecipe(w *sim.World) sim.Move {
	recipe := pick(g, w.Terms().Recipes...)
	return sim.Make{At: g.tileOf(w, func(kind sim.Kind) bool { return kind == recipe.Machine }), Good: max(recipe.Output, sim.Ore)}
}

// factoryFigures is all that the rules derive for a factory.
func factoryFigures(w *sim.World) (figures []any) {
	for id, status := range w.MachineStatuses() {
		if status.Recipe != nil {
			figures = append(figures, *status.Recipe)
		}
		status.Recipe = nil // whose address would differ
		figures = append(figures, id, status, w.DrawOf(id))
	}
	for good := range sim.Goods() {
		figures = append(figures, w.StockOf(good))
	}
	for i := range w.Terms().Orders {
		figures = append(figures, w.OrderStatus(i))
	}
	return figures
}
