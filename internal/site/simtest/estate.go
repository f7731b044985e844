package simtest

import "busbar/sim"

// Estate is a Level in which everything meets: yards that feeders join, each with a bay behind a breaker,
// and in those a factory, a LAN with PoE, and UPSes. Its sources fail for a time.
func (g Gen) Estate() *sim.Level {
	terms := g.terms()
	terms.Power, terms.Size = true, terms.Size.Add(sim.Tile{X: 22, Y: 14})
	g.addFactory(&terms)
	for i := range terms.Recipes {
		terms.Recipes[i].Spoils = g.OneIn(2)
	}
	level := &sim.Level{Terms: terms}
	add := func(kind sim.Kind, at sim.Tile) {
		g.addPart(level, sim.Part{ID: sim.ID(len(level.Parts)), Kind: kind, At: at})
	}
	for len(level.Parts) < idCount {
		yard := g.tile(&terms)
		bay := yard.Add(sim.Tile{X: 7})
		add(sim.Busbar, yard.Add(sim.Tile{Y: 2}))
		add(sim.Breaker, yard.Add(sim.Tile{X: 4}))
		add(pick(g, sim.Solar, sim.Battery), yard.Add(sim.Tile{X: -2, Y: -2}))
		failure := sim.Scheduled{What: sim.SourceFails, Part: sim.ID(len(level.Parts)), Tick: g.Int64N(200), Ticks: 1 + g.Int64N(200)}
		level.Events = append(level.Events, failure)
		add(pick(g, sim.Generator, sim.Mains), yard.Add(sim.Tile{X: -2, Y: 2}))
		for _, pole := range []sim.Tile{yard, bay} {
			add(sim.Pole, pole)
			for range 2 + g.IntN(4) {
				machine := pick(g, machineKinds...)
				kind := pick(g, machine, machine, sim.UPS, pick(g, sim.PoESwitch, sim.Controller), pick(g, sim.PoESwitch, sim.Camera, sim.Wan, sim.Machine))
				add(kind, pole.Add(sim.Tile{X: g.Int32N(3) - 1, Y: g.Int32N(3) - 1}))
			}
		}
	}
	for i := range level.Parts {
		level.Parts[i].Open = level.Parts[i].Open && g.OneIn(4)
	}
	return g.controlled(g.cabled(level))
}
