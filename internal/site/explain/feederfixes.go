package explain

import (
	"slices"

	"busbar/internal/site/plan"
	"busbar/sim"
)

// relieveFeeder mends a feeder that is down or overloaded. A fix is judged by the worst feeder of the island, since flow is only ever moved.
func (p *proposer) relieveFeeder(feeder sim.Cable) {
	repair := plan.Mend(p.world, feeder, feeder.Kind)
	p.propose("deed.repair", repair)
	if all := p.repairsAround(feeder); len(all) > 1 {
		p.propose("fix.repair-feeders", all)
	}
	var up sim.CableStatus
	var overloads []sim.CableStatus
	var line sim.Ends
	var hasLine bool
	var senders, receivers []sim.Part
	_, _ = p.world.Preview(repair, sim.Editor, func() { // an editor may make any repair
		p.world.Suppose(sim.Finished, func() {
			if up, _ = p.world.CableStatus(feeder.Ends); up.Stress > sim.Whole {
				overloads = overloadsAround(p.world, feeder.Ends[0])
				line, hasLine = lineToRemove(p.world, feeder.Ends, p.cause.laid)
				senders, receivers = p.sidesOf(up)
			}
		})
	})
	if overloads == nil {
		return
	}
	if hasLine && line != feeder.Ends {
		p.propose(repairing("fix.remove-line", repair), plan.Removal(p.world, plan.Cable(line)), repair)
	} else if hasLine && !feeder.Down {
		p.propose("fix.remove-line", plan.Removal(p.world, plan.Cable(line)))
	}
	p.upgradeFeeders(feeder, overloads, repair)
	p.secondPath(senders, receivers, repair)
	p.supplyBeyond(up, receivers[0], repair)
}

// repairsAround brings up a feeder, and the nearest others that are down in its islands.
func (p *proposer) repairsAround(feeder sim.Cable) (repairs sim.Batch) {
	const most = 32
	down := downAround(p.world, feeder.Ends)
	for _, cable := range down[:min(len(down), most)] {
		repairs = append(repairs, plan.Mend(p.world, cable, cable.Kind)...)
	}
	return repairs
}

// upgradeFeeders makes a feeder heavier, and failing that all that are overloaded with it. No flow changes with a kind.
func (p *proposer) upgradeFeeders(feeder sim.Cable, overloads []sim.CableStatus, repair sim.Batch) {
	const most = 32
	heavier, ok := feeder.Kind.Upgrade()
	if !ok {
		return
	}
	key, batch := repairing("fix."+heavier.String(), repair), plan.Mend(p.world, feeder, heavier)
	p.propose(key, batch)
	for _, other := range overloads[:min(len(overloads), most)] {
		if kind, ok := other.Kind.Upgrade(); ok && other.Ends != feeder.Ends && !other.Locked {
			batch = append(batch, plan.Mend(p.world, other.Cable, kind)...)
		}
	}
	if len(batch) > 1+len(repair) && p.wants(key) {
		p.propose(repairing("fix.heavy-all", repair), batch)
	}
}

// sidesOf lists the busbar that sends down a feeder and some from which its grid receives, and likewise for the one that receives.
func (p *proposer) sidesOf(feeder sim.CableStatus) (senders, receivers []sim.Part) {
	const most = 3
	side := func(end sim.ID, outwards int) []sim.Part {
		busbar, _ := p.world.Part(end)
		found := []sim.Part{busbar}
		for _, mate := range p.nearest(busbar.At, p.onGridOf(end, sim.Kind.TakesFeeders)) {
			for _, cable := range p.world.CablesOf(mate.ID) {
				status, _ := p.world.CableStatus(cable.Ends)
				from, to := status.Direction()
				if far, _ := p.world.Part([...]sim.ID{from, to}[outwards]); status.Flow != 0 && far.ID != mate.ID && len(found) < most {
					found = append(found, far)
				}
			}
		}
		return found
	}
	from, to := feeder.Direction()
	return side(from, 0), side(to, 1)
}

// onGridOf is a test for the parts of some kinds that are on the same grid as another.
func (p *proposer) onGridOf(id sim.ID, is func(sim.Kind) bool) func(sim.Part) bool {
	grid, _ := p.world.GridOf(id)
	return func(part sim.Part) bool {
		if !is(part.Kind) {
			return false
		}
		own, ok := p.world.GridOf(part.ID)
		return ok && own.ID == grid.ID
	}
}

// secondPath lays a feeder from one side of an overload to the other: between two busbars, or to a new one beside the overloaded feeder's end.
func (p *proposer) secondPath(senders, receivers []sim.Part, repair sim.Batch) {
	key := repairing("fix.second-path", repair)
	for _, kind := range p.feederKinds() {
		for _, from := range senders {
			for _, to := range receivers {
				if _, joined := p.world.Cable(sim.EndsOf(from.ID, to.ID)); !joined && from.ID != to.ID {
					p.propose(key, repair, sim.Batch{sim.Connect{From: from.At, To: to.At, Kind: kind}})
				}
			}
		}
		for _, pair := range [][2]sim.Part{{senders[0], receivers[0]}, {receivers[0], senders[0]}} {
			for _, spot := range p.freeAround(pair[1].At, 2, pair[0].At, 1) {
				p.propose(key, repair, sim.Batch{sim.Place{Kind: sim.Busbar, At: spot}, sim.Connect{From: pair[0].At, To: spot, Kind: kind}})
			}
		}
	}
}

// feederKinds lists those that the maker of the fix may lay, the lightest first.
func (p *proposer) feederKinds() []sim.CableKind {
	return slices.DeleteFunc(sim.CableKindsOf(sim.PowerSystem), func(kind sim.CableKind) bool {
		return p.rights != sim.Editor && !p.world.Terms().OffersCable(kind)
	})
}

// supplyBeyond adds generators where a feeder leads, one more at a time. Every generator gives the same share, so it can take several.
func (p *proposer) supplyBeyond(feeder sim.CableStatus, receiver sim.Part, repair sim.Batch) {
	const most = 4
	key, batch := repairing("fix.supply-beyond", repair), slices.Clone(repair)
	if feeder.FullestBus == receiver.ID || !p.offers(sim.Generator) {
		return
	}
	for _, spot := range p.freeAround(receiver.At, 2, receiver.At, most) {
		batch = append(batch, sim.Place{Kind: sim.Generator, At: spot})
		p.propose(key, batch)
	}
}

// importSupply brings a short grid more over a feeder: from another island, or from a switchyard of its own.
func (p *proposer) importSupply(anchor sim.Part, grid sim.Grid) {
	if !p.offers(sim.Busbar) && p.world.FeederCount() == 0 {
		return
	}
	for _, donor := range p.donors(anchor.At, grid.ID) {
		if other, _ := p.world.GridOf(donor.ID); other.Island != grid.Island && p.wants("fix.add-feeder") {
			for _, batch := range p.feedersBetween(anchor, donor) {
				p.propose("fix.add-feeder", batch)
			}
		}
	}
	if curtailed, ok := curtailedIn(p.world, grid.Island); ok {
		p.freeSwitchyard(curtailed)
	}
}

// feedersBetween lists ways to join the grids of two power parts by one feeder, with any busbars that it needs.
func (p *proposer) feedersBetween(a, b sim.Part) (ways []sim.Batch) {
	from, first, okA := p.busbarOn(a, b.At)
	to, second, okB := p.busbarOn(b, a.At)
	for _, kind := range p.feederKinds() {
		if okA && okB {
			ways = append(ways, slices.Concat(first, second, sim.Batch{sim.Connect{From: from, To: to, Kind: kind}}))
		}
	}
	return ways
}

// busbarOn finds a busbar with a free port on the grid of a part, or else builds one that links to that grid alone.
func (p *proposer) busbarOn(part sim.Part, towards sim.Tile) (at sim.Tile, build sim.Batch, ok bool) {
	const mostSpots = 24
	for _, busbar := range p.nearest(towards, p.onGridOf(part.ID, sim.Kind.TakesFeeders)) {
		if p.spare(busbar) {
			return busbar.At, nil, true
		}
	}
	onGrid := p.onGridOf(part.ID, sim.Kind.IsPower)
	for _, spot := range p.freeAround(part.At, 2, towards, mostSpots) {
		if links := p.world.Links(sim.Busbar, spot); len(links) > 0 && !slices.ContainsFunc(links, func(link sim.Part) bool { return !onGrid(link) }) {
			return spot, sim.Batch{sim.Place{Kind: sim.Busbar, At: spot}}, true
		}
	}
	return at, nil, false
}

// freeSwitchyard removes the few poles and spare busbars that keep a grid of sources under the rating.
func (p *proposer) freeSwitchyard(grid sim.Grid) {
	oldest, _ := p.world.Part(grid.ID)
	var batch sim.Batch
	for _, pole := range p.nearest(oldest.At, p.onGridOf(grid.ID, func(kind sim.Kind) bool { return kind.IsCarrier() && !kind.TakesFeeders() })) {
		batch = append(batch, sim.Remove{At: pole.At})
	}
	busbars := p.nearest(oldest.At, p.onGridOf(grid.ID, sim.Kind.TakesFeeders))
	for _, kept := range busbars {
		p.propose("fix.switchyard", batch, p.gathering(kept, busbars))
	}
}

// gathering removes all of some busbars but one, and gives that their feeders.
func (p *proposer) gathering(kept sim.Part, busbars []sim.Part) (batch sim.Batch) {
	for _, busbar := range busbars {
		if busbar.ID == kept.ID {
			continue
		}
		batch = append(batch, sim.Remove{At: busbar.At})
		for _, feeder := range p.world.CablesOf(busbar.ID) {
			from, far := p.world.Span(feeder.Ends)
			if far == busbar.At {
				far = from
			}
			if !slices.ContainsFunc(busbars, func(other sim.Part) bool { return other.At == far }) {
				batch = append(batch, sim.Connect{From: kept.At, To: far, Kind: feeder.Kind})
			}
		}
	}
	return batch
}

// divide splits a grid that is past the rating at one of its poles, and runs a feeder to the side that this leaves with no supply.
func (p *proposer) divide(anchor sim.Part) {
	const key = "fix.divide"
	if !p.offers(sim.Busbar) {
		return
	}
	for _, pole := range p.nearest(p.loadCentre(anchor), p.onGridOf(anchor.ID, func(kind sim.Kind) bool { return kind.IsCarrier() && !kind.TakesFeeders() })) {
		cut, links := sim.Batch{sim.Remove{At: pole.At}}, p.world.Links(pole.Kind, pole.At)
		var ways []sim.Batch
		_, _ = p.world.Preview(cut, p.rights, func() { ways = p.rejoining(links) })
		for _, way := range ways {
			p.propose(key, cut, way)
		}
	}
}

// rejoining lists ways to feed the first of some power parts that has no supply: from the nearest switchyard, or from one of the others.
func (p *proposer) rejoining(parts []sim.Part) (ways []sim.Batch) {
	gridOf := func(part sim.Part) sim.Grid {
		grid, _ := p.world.GridOf(part.ID)
		return grid
	}
	dead := slices.IndexFunc(parts, func(part sim.Part) bool { return !gridOf(part).Live })
	live := slices.IndexFunc(parts, func(part sim.Part) bool { return gridOf(part).Live })
	if dead < 0 || live < 0 {
		return nil
	}
	yards := p.nearest(parts[dead].At, func(part sim.Part) bool {
		return part.Kind.TakesFeeders() && gridOf(part).Switchyard && gridOf(part).OwnOffer > 0
	})
	for _, source := range append(yards[:min(len(yards), 1)], parts[live]) {
		ways = append(ways, p.feedersBetween(parts[dead], source)...)
	}
	return ways
}

// loadCentre is the middle of what draws from the grid of a part, as far as that is near.
func (p *proposer) loadCentre(anchor sim.Part) sim.Tile {
	draws := p.onGridOf(anchor.ID, sim.Kind.IsConsumer)
	var x, y, total int64
	for _, part := range p.world.PartsIn(nil, Around(p.world, anchor.At)) {
		if p.world.Spend(1); draws(part) {
			x, y, total = x+int64(part.At.X)*part.Draws(), y+int64(part.At.Y)*part.Draws(), total+part.Draws()
		}
	}
	if total == 0 {
		return anchor.At
	}
	return sim.Tile{X: int32(x / total), Y: int32(y / total)}
}
