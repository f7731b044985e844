package explain

import (
	"slices"

	"busbar/internal/site/plan"
	"busbar/sim"
)

// carriers are the kinds that a line can be made of, with the labels for covering a part and for linking grids.
var carriers = []struct {
	kind        sim.Kind
	cover, link string
}{
	{sim.Pole, "fix.poles", "fix.link"},
	{sim.Pylon, "fix.pylons", "fix.link-pylons"},
	{sim.Substation, "tool.substation", "tool.substation"},
}

// cover brings power to a part that no pole covers.
func (p *proposer) cover(dark sim.Part) {
	p.feed(dark)
	for _, donor := range p.donors(dark.At, sim.NoID) {
		for _, carrier := range carriers {
			if p.offers(carrier.kind) && p.wants(carrier.cover) {
				p.propose(carrier.cover, p.lineToCover(carrier.kind, donor.At, dark.At))
			}
		}
	}
	if spots := p.freeAround(dark.At, sim.Pole.Spec().Cover/2, dark.At, 2); len(spots) == 2 {
		p.propose("fix.own-generator", sim.Batch{sim.Place{Kind: sim.Pole, At: spots[0]}, sim.Place{Kind: sim.Generator, At: spots[1]}})
	}
}

// lineToCover runs a line from a power part, no further than it takes to cover a tile.
func (p *proposer) lineToCover(kind sim.Kind, from, dark sim.Tile) sim.Batch {
	for _, end := range p.freeAround(dark, kind.Spec().Cover/2, from, 1) {
		return plan.LineOfPoles(p.world, kind, from, end)
	}
	return nil
}

// powering adds to a batch the lines that its new junctions need.
func (p *proposer) powering(junctions []sim.Tile, batch sim.Batch) sim.Batch {
	for _, junction := range junctions {
		if p.lit(junction) {
			continue
		}
		donors := p.donors(junction, sim.NoID)
		var line sim.Batch
		// The line is planned on the board as the batch leaves it. If the batch is refused here, it will be again.
		_, _ = p.world.Preview(batch, p.rights, func() {
			for _, carrier := range carriers {
				if line == nil && len(donors) > 0 && p.offers(carrier.kind) && !p.lit(junction) {
					line = p.lineToCover(carrier.kind, donors[0].At, junction)
				}
			}
		})
		batch = slices.Concat(batch, line)
	}
	return batch
}

// donors returns the nearest part of each of a few grids that have a supply, those with some to spare first.
func (p *proposer) donors(at sim.Tile, except sim.ID) (donors []sim.Part) {
	const most = 3
	taken := []sim.ID{except}
	for _, needsSpare := range []bool{true, false} {
		for len(donors) < most {
			found := p.nearest(at, func(part sim.Part) bool {
				if part.Kind.IsLAN() {
					return false
				}
				grid, ok := p.world.GridOf(part.ID)
				return ok && grid.Offer > 0 && (grid.Offer > grid.Demand || !needsSpare) && !slices.Contains(taken, grid.ID)
			})
			if len(found) == 0 {
				break
			}
			grid, _ := p.world.GridOf(found[0].ID)
			donors, taken = append(donors, found[0]), append(taken, grid.ID)
		}
	}
	return donors
}

// supply eases the grid of a pole or a source.
func (p *proposer) supply(anchor sim.Part) {
	grid, _ := p.world.GridOf(anchor.ID)
	onGrid := p.onGridOf(anchor.ID, func(kind sim.Kind) bool { return !kind.IsLAN() })
	if breaker, ok := cutOffBy(p.world, anchor.At, grid); ok {
		p.reclose(breaker, grid)
	}
	poles := p.nearest(anchor.At, func(part sim.Part) bool { return !part.Kind.IsSource() && onGrid(part) })
	if grid.Capped() {
		p.divide(anchor)
	}
	island := pooled(p.world, grid)
	p.addSources(sim.Generator, island, poles)
	p.importSupply(anchor, grid)
	p.addSources(sim.Mains, island, poles)
	for _, donor := range p.donors(anchor.At, grid.ID) {
		own := p.nearest(donor.At, onGrid)
		for _, carrier := range carriers {
			if len(own) > 0 && p.offers(carrier.kind) && p.wants(carrier.link) {
				p.propose(carrier.link, plan.LineOfPoles(p.world, carrier.kind, own[0].At, donor.At))
			}
		}
	}
	if p.world.Terms().Sun(p.world.Tick()) > 0 {
		p.addSources(sim.Solar, island, poles)
	}
	var all sim.Batch
	breakers := p.nearest(anchor.At, func(part sim.Part) bool { return part.Kind.Opens() && onGrid(part) })
	for _, breaker := range breakers {
		p.propose("fix.shed", sim.Batch{sim.Toggle{At: breaker.At}})
		all = append(all, sim.Toggle{At: breaker.At})
	}
	p.propose("fix.shed", all) // a ring takes two
	p.shedByPriority(breakers)
	p.economise(anchor, grid)
}

// economise makes hubs, which draw less, of as few of a grid's half-empty switches as it takes.
func (p *proposer) economise(anchor sim.Part, grid sim.Grid) {
	var batch sim.Batch
	for _, part := range p.nearest(anchor.At, func(part sim.Part) bool {
		if !part.Kind.IsJunction() || part.Draws() <= sim.Hub.Spec().Draw || part.Locked || p.world.PartStatus(part.ID).PortsUsed > sim.Hub.Spec().Ports {
			return false
		}
		own, ok := p.world.GridOf(part.ID)
		return ok && own.ID == grid.ID
	}) {
		batch = append(batch, sim.Replace{Kind: sim.Hub, At: part.At})
		p.propose("fix.shed", batch)
	}
}

// addSources stands enough sources beside some poles to meet a grid's demand, or failing that, one.
func (p *proposer) addSources(kind sim.Kind, grid sim.Grid, poles []sim.Part) {
	const most, beside = 24, 2
	key, output := "fix.add-"+kind.String(), kind.Spec().Output
	if !p.offers(kind) || !p.wants(key) {
		return
	}
	if kind.UsesSun() {
		output = max(output*p.world.Terms().Sun(p.world.Tick())/sim.Whole, 1)
	}
	needed := int(min(max(grid.Demand-grid.Offer-1, 0)/output+1, most))
	var batch sim.Batch
	for _, pole := range poles {
		for _, spot := range p.freeAround(pole.At, beside, pole.At, needed) {
			if move := (sim.Place{Kind: kind, At: spot}); len(batch) < needed && !slices.Contains(batch, sim.Move(move)) {
				batch = append(batch, move)
			}
		}
	}
	p.propose(key, batch)
	if _, err := p.world.Preview(batch, p.rights, nil); err != nil && len(batch) > 1 {
		p.propose(key, batch[:1])
	}
}
