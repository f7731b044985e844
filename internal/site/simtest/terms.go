package simtest

import "busbar/sim"

func (g Gen) terms() sim.Terms {
	systems := g.IntN(6)
	t := sim.Terms{
		Name: pick(g, "", "Six desks", `Завод "北"`), Brief: pick(g, "", "Two\nlines"),
		Size: sim.Tile{X: 10 + g.Int32N(8), Y: 8 + g.Int32N(6)},
		LAN:  systems != 0, Power: systems < 4,
		Seed: g.Int64(), Start: g.Int64N(24*60) * sim.TicksPerMinute,
		DemandScale: g.optional(3, 8*sim.Whole), BroadcastScale: g.optional(3, 60*sim.Whole),
		Budget: g.optional(2, 1500), LongestCable: g.optional(5, 12),
		Loops: pick(g, sim.LoopsAreSafe, sim.LoopsStorm), Overload: pick(g, sim.OverloadDrops, sim.OverloadDrops, sim.OverloadSlows),
	}
	if g.OneIn(3) {
		t.Daylight = g.hours(&t)
	}
	t.GridRating = g.optional(3, 900).Or(0)
	for _, minute := range g.Perm(24 * 60)[:pick(g, 0, 0, 1, 3)] {
		t.MainsRates = append(t.MainsRates, sim.MainsRate{From: int16(minute), Price: g.Int64N(50 * sim.Whole)})
	}
	if t.Budget.Set {
		t.Par = g.optional(2, 500)
	}
	if g.OneIn(4) {
		t.Tools.SetPart(sim.Kind(g.IntN(int(sim.KindCount))), false)
		t.Tools.SetCable(g.cableKind(), !g.OneIn(2))
	}
	if g.OneIn(4) {
		t.Ticks = 200 + g.Int64N(1000)
		t.Goals, t.Challenges = []sim.Goal{g.goal()}, []sim.Goal{g.goal(), g.goal()}
	}
	if g.OneIn(3) {
		corner := g.tile(&t)
		t.Walls = []sim.Box{sim.BoxOf(corner, sim.Tile{X: corner.X, Y: g.Int32N(t.Size.Y)})}
		t.Rooms = []sim.Room{{Name: "Shop", Box: g.box(&t)}}
	}
	if g.OneIn(2) {
		t.Tariff = g.tariff()
	}
	if g.OneIn(2) {
		t.Events = g.events(&t)
	}
	if g.OneIn(5) {
		corner := g.tile(&t)
		t.KeepClear, t.Prompts = []sim.Box{sim.BoxOf(corner, sim.Tile{X: g.Int32N(t.Size.X), Y: corner.Y})}, []sim.Prompt{g.prompt(&t)}
		t.Hints, t.Solution, t.SecondSolution = []string{"Try a switch"}, []string{"0 place hub 1,1", "0 start"}, []string{"0 start"}
	}
	if g.OneIn(4) {
		g.addFactory(&t)
	}
	if t.Endless = t.LAN && t.Power && t.Budget.Set && t.Ticks == 0 && g.OneIn(2); t.Endless {
		t.Floor, t.Patience = g.optional(2, sim.Whole), g.optional(2, sim.TicksPerDay)
	}
	return t
}

func (g Gen) goal() sim.Goal {
	return sim.Goal{Kind: sim.GoalKind(g.IntN(int(sim.GoalKindCount))), Target: g.Int64N(20)}
}

func (g Gen) tariff() (t sim.Tariff) {
	for range 3 {
		t.Prices[g.IntN(len(t.Prices))], t.Stock[g.IntN(len(t.Stock))] = g.optional(2, 100), g.optional(2, 2)
	}
	t.CablePrices[g.cableKind()], t.CableStock[g.cableKind()] = g.optional(2, 12), g.optional(3, 30)
	t.RepairPrice, t.GoodsPrice = g.optional(2, 50), g.optional(2, 9)
	t.Surcharge, t.FuelPrice = g.optional(2, 2*sim.Whole), g.optional(2, 50*sim.Whole)
	t.ServicePay, t.BuildTicks, t.RepairTicks = g.Int64N(500), g.Int64N(150), g.Int64N(150)
	return t
}

// events are of the kinds that the level's systems allow, and early enough for a short test to meet them.
func (g Gen) events(t *sim.Terms) (events []sim.Scheduled) {
	for range 2 + g.IntN(8) {
		event := sim.Scheduled{What: sim.Happening(g.IntN(int(sim.ScheduledCount))), Tick: pick(g, 0, g.Int64N(100), g.Int64N(500))}
		if event.Lasts() {
			event.Ticks = pick(g, 0, g.Int64N(200), g.Int64N(200))
		}
		if event.What.Does(sim.Scaling) {
			event.Scale = g.optional(1, 6*sim.Whole)
		}
		if event.What.Does(sim.CutsCables) {
			event.Area = g.box(t)
		}
		if event.What.Does(sim.Failing) {
			event.Part = sim.ID(g.IntN(idCount))
		}
		walledIn := false
		if event.What.Does(sim.BringsPart) {
			part := g.part(t, 0)
			event.Kind, event.At, event.Demand, event.Uses, walledIn = part.Kind, part.At, part.Demand, part.Uses, inWall(t, part.At)
		}
		if t.Has(event.Needs()) && !walledIn {
			events = append(events, event)
		}
	}
	return events
}

// aimFailures points most failures at a part that can have them, where chance alone would seldom hit one.
func (g Gen) aimFailures(level *sim.Level) {
	for i, event := range level.Events {
		for _, part := range level.Parts {
			if (event.What.Does(sim.StopsSource) && part.Kind.IsSource() || event.What.Does(sim.BreaksPart)) && g.OneIn(2) {
				level.Events[i].Part = part.ID
			}
		}
	}
}

func (g Gen) prompt(t *sim.Terms) sim.Prompt {
	prompt := sim.Prompt{Text: "Wire the desk", When: g.trigger(), Until: g.trigger(), Tool: pick(g, "", "hub", "thick")}
	if g.OneIn(2) {
		prompt.At, prompt.Points = g.tile(t), true
	}
	return prompt
}

func (g Gen) trigger() sim.Trigger {
	if kind := sim.TriggerKind(g.IntN(int(sim.TriggerKindCount))); kind != sim.NoTrigger {
		return sim.Trigger{Kind: kind, Value: g.Int64N(20)}
	}
	return sim.Trigger{}
}

func (g Gen) box(t *sim.Terms) sim.Box { return sim.BoxOf(g.tile(t), g.tile(t)) }

func inWall(t *sim.Terms, at sim.Tile) bool {
	for _, wall := range t.Walls {
		if wall.Holds(at) {
			return true
		}
	}
	return false
}

// Plain strips a level of its events, delays and recipes, which leaves the rules of the LAN and the grid alone.
func Plain(level *sim.Level) *sim.Level {
	level.Events, level.BuildTicks, level.RepairTicks = nil, 0, 0
	level.Recipes, level.Orders = nil, nil
	return level
}
