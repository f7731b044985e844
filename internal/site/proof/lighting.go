package proof

import (
	"slices"

	"busbar/sim"
)

// light brings power to a consumer that has no source behind it, by the cheapest line from the nearest live pole.
func (b *bot) light(dark sim.Part) bool {
	terms := b.world.Terms()
	if !terms.Power || !dark.Kind.IsConsumer() {
		return false
	}
	if supplier, fed := b.world.FedBy(dark.ID); fed {
		dark, _ = b.world.Part(supplier)
	}
	live, lit := b.liveParts(dark.ID)
	if lit {
		return false
	}
	var best sim.Batch
	var bestCost int64
	consider := func(batch sim.Batch) {
		cost, err := b.world.Preview(batch, sim.Player, nil)
		if len(batch) > 0 && err == nil && (best == nil || cost < bestCost) {
			best, bestCost = batch, cost
		}
	}
	carriers := offered(terms, carrierKinds)
	for _, kind := range carriers {
		consider(b.lineTo(dark.At, kind, live))
	}
	if spots := freeAround(b.world, dark.At, 1); best == nil && len(spots) > 1 {
		for _, source := range sim.KindsThat(sim.Kind.Generates) {
			for _, kind := range carriers {
				consider(sim.Batch{sim.Place{Kind: kind, At: spots[0]}, sim.Place{Kind: source, At: spots[1]}})
			}
			if best != nil {
				break
			}
		}
	}
	return submit(b.game, best)
}

// liveParts lists the power parts of every grid that has a source, and says whether a consumer draws from one.
func (b *bot) liveParts(consumer sim.ID) (live []sim.Part, lit bool) {
	fed := func(id sim.ID) bool {
		grid, ok := b.world.GridOf(id)
		return ok && (grid.Capacity > 0 || grid.Offer > 0)
	}
	b.world.Spend(b.world.PartCount())
	b.world.Suppose(sim.Finished, func() {
		if lit = fed(consumer); !lit {
			live = slices.DeleteFunc(b.world.Parts(), func(p sim.Part) bool { return p.Kind.IsLAN() || !fed(p.ID) })
		}
	})
	return live, lit
}

// lineTo is the fewest carriers of a kind that cover a tile and link to a live part.
func (b *bot) lineTo(dark sim.Tile, kind sim.Kind, live []sim.Part) sim.Batch {
	const mostTiles = 20_000
	spec := kind.Spec()
	if len(live) == 0 {
		return nil
	}
	linked := func(at sim.Tile) bool {
		b.look(4 * len(live))
		return slices.ContainsFunc(live, func(p sim.Part) bool { return within(at, p.At, min(spec.Reach, p.Kind.Spec().Reach)) })
	}
	towardsDark := map[sim.Tile]sim.Tile{}
	line := func(end sim.Tile) (batch sim.Batch) {
		for at := end; at != dark; at = towardsDark[at] {
			batch = append(batch, sim.Place{Kind: kind, At: at})
		}
		return batch
	}
	queue := freeAround(b.world, dark, spec.Cover/2)
	for _, at := range queue {
		if towardsDark[at] = dark; linked(at) {
			return line(at)
		}
	}
	// Long reaches cross a board in a hop or two, so they need few tiles to hop from.
	for i := 0; i < len(queue) && i < mostTiles/int(spec.Reach*spec.Reach); i++ {
		b.look(int(4*spec.Reach*spec.Reach) * (16 + len(b.world.Terms().Walls)))
		for y := -spec.Reach; y <= spec.Reach; y++ {
			for x := -spec.Reach; x <= spec.Reach; x++ {
				at := queue[i].Add(sim.Tile{X: x, Y: y})
				if _, seen := towardsDark[at]; seen || !within(at, queue[i], spec.Reach) || !b.world.IsFree(at) {
					continue
				}
				if towardsDark[at] = queue[i]; linked(at) {
					return line(at)
				}
				queue = append(queue, at)
			}
		}
	}
	return nil
}
