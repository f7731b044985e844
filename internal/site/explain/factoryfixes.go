package explain

import (
	"slices"

	"busbar/sim"
)

// bringControl brings a machine and a controller closer together.
func (p *proposer) bringControl(machine sim.Part) {
	if !machine.Needs().Has(sim.Control) {
		p.propose("fix.use-controller", sim.Batch{sim.Use{At: machine.At, Services: machine.Needs() | sim.ServicesOf(sim.Control)}})
		return
	}
	route := p.world.Routes(machine.ID)[sim.Control]
	if route.Hops() < 2 {
		return
	}
	own, _ := p.world.Part(route[1])
	for _, id := range route[2 : len(route)-1] {
		if nearer, _ := p.world.Part(id); p.spare(nearer) {
			p.propose("fix.plug-nearer", sim.Batch{sim.Disconnect{From: machine.At, To: own.At}, p.join(machine.At, nearer.At)})
		}
	}
	p.addHost("fix.add-controller", sim.Control, machine.At, []sim.ID{own.ID})
}

// addMaker builds a machine for a good near a tile, with its cable and its power.
func (p *proposer) addMaker(good sim.Good, near sim.Tile) {
	for _, recipe := range p.world.Terms().Recipes {
		if recipe.Output == good && p.offers(recipe.Machine) {
			p.addMachine(recipe, near)
		}
	}
}

func (p *proposer) addMachine(recipe sim.Recipe, near sim.Tile) {
	const beside, mostSpots, mostPorts = 3, 48, 2
	key := "fix.add-" + recipe.Machine.String()
	build := func(spot sim.Tile, way wayIn) {
		batch := sim.Batch{sim.Place{Kind: recipe.Machine, At: spot}}
		if first, _ := p.world.Terms().RecipeOf(sim.Part{Kind: recipe.Machine}); first.Output != recipe.Output {
			batch = append(batch, sim.Make{At: spot, Good: recipe.Output})
		}
		p.propose(key, p.powering(append(way.junctions, spot), append(batch, way.moves...)))
	}
	// It stands a little way off, since the nearest tiles may be needed for a junction or a pole.
	site := func(by sim.Tile) (sim.Tile, bool) {
		spots := slices.DeleteFunc(p.freeAround(by, beside, near, mostSpots), func(at sim.Tile) bool {
			return at.Distance(by) < 2 || at.Distance(near) < 2 || p.world.Terms().LAN && !p.spans(at, by)
		})
		if len(spots) == 0 {
			return sim.Tile{}, false
		}
		return spots[max(slices.IndexFunc(spots, p.lit), 0)], true
	}
	if !p.world.Terms().LAN {
		if spot, ok := site(near); ok {
			build(spot, wayIn{})
		}
		return
	}
	ports := p.controlPorts(recipe, near)
	for _, port := range ports[:min(len(ports), mostPorts)] {
		if spot, ok := site(port.At); ok && p.wants(key) {
			for _, way := range p.waysIn(port, spot) {
				build(spot, way)
			}
		}
	}
}

// controlPorts lists the parts near a tile that lead to a controller: first those with a free port, and of those first the ones that it is cabled to.
func (p *proposer) controlPorts(recipe sim.Recipe, near sim.Tile) []sim.Part {
	p.service = sim.Control
	ports := p.nearest(near, p.serves)
	isClose := func(port sim.Part) bool {
		return recipe.Hops == 0 || slices.ContainsFunc(p.world.CablesOf(port.ID), func(cable sim.Cable) bool {
			far, _ := p.world.Part(farEnd(cable.Ends, port.ID))
			return far.Kind == sim.Control.Provider()
		})
	}
	slices.SortStableFunc(ports, func(a, b sim.Part) int {
		if order := trueFirst(p.spare(a), p.spare(b)); order != 0 {
			return order
		}
		return trueFirst(isClose(a), isClose(b))
	})
	return ports
}

// hourlyOutput is what a cause of the factory is judged by: all that is made of its good, or what its machine could make.
func hourlyOutput(world *sim.World, cause Cause) float64 {
	if cause.Fault == Unmade {
		rate, _ := PlantOf(world).outputOf(cause.good)
		return rate
	}
	if status := world.MachineStatus(cause.sufferer); status.Recipe != nil && hitchOf(status) != stopped {
		return HourlyRate(status.Recipe) * float64(world.Pace(cause.sufferer)) / sim.Whole
	}
	return 0
}
