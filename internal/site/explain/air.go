package explain

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// unjoined traces an access point that a laptop would join if it were awake.
func (t *tracer) unjoined(laptop sim.Part, service sim.Service) {
	point, ok := usualPoint(t.world, laptop)
	if !ok {
		t.add("no-point", nil, plan.Part(laptop.ID), Unjoined).service = service
		return
	}
	t.add("no-point-awake", nil, plan.Part(laptop.ID), Unjoined).service = service
	t.trace(plan.Part(point.ID))
}

// crowded traces an access point whose laptops have come over to another, and reports whether there is one.
func (t *tracer) crowded(point sim.ID) bool {
	for _, id := range t.world.LaptopsOf(point) {
		laptop, _ := t.world.Part(id)
		if usual, ok := usualPoint(t.world, laptop); ok && usual.ID != point {
			t.add("came-over", i18n.With{"Part": PartName(t.words, t.world, usual)}, plan.Part(point), NoFault)
			t.trace(plan.Part(usual.ID))
			return true
		}
	}
	return false
}

// Moved counts the laptops that would have joined an access point if it were awake, and have joined another.
func Moved(world *sim.World, point sim.Part) (count int64) {
	for _, laptop := range laptopsAround(world, point.At, point.Kind.Spec().Range) {
		usual, ok := usualPoint(world, laptop)
		if now, joined := world.PointOf(laptop.ID); ok && usual.ID == point.ID && joined && now != point.ID {
			count++
		}
	}
	return count
}

var (
	pointKinds   = sim.KindsThat(sim.Kind.IsAccessPoint)
	longestRange = slices.MaxFunc(pointKinds, func(a, b sim.Kind) int { return cmp.Compare(a.Spec().Range, b.Spec().Range) }).Spec().Range
)

// usualPoint is the one that a laptop would join if all were awake.
func usualPoint(world *sim.World, laptop sim.Part) (sim.Part, bool) {
	points := world.PartsIn(nil, sim.BoxOf(laptop.At, laptop.At).Grow(longestRange))
	world.Spend(1 + len(points)/16)
	points = slices.DeleteFunc(points, func(part sim.Part) bool { return !world.Terms().InRange(part.Kind, part.At, laptop.At) })
	if len(points) == 0 {
		return sim.Part{}, false
	}
	return slices.MinFunc(points, func(a, b sim.Part) int {
		return cmp.Or(cmp.Compare(squaredDistance(laptop.At, a.At), squaredDistance(laptop.At, b.At)), cmp.Compare(a.ID, b.ID))
	}), true
}

func laptopsAround(world *sim.World, at sim.Tile, radius int32) []sim.Part {
	return slices.DeleteFunc(world.PartsIn(nil, sim.BoxOf(at, at).Grow(radius)), func(part sim.Part) bool { return !part.Kind.Roams() })
}

// reach gives an access point to a laptop, and to as many others that lack one as it can.
func (p *proposer) reach(laptop sim.Part) {
	stranded := slices.DeleteFunc(laptopsAround(p.world, laptop.At, longestRange), func(other sim.Part) bool {
		_, joined := p.world.PointOf(other.ID)
		return joined
	})
	p.addPoint("fix.add-ap", laptop.At, nil, func(kind sim.Kind, at sim.Tile) (miss int, ok bool) {
		if !p.world.Terms().InRange(kind, at, laptop.At) {
			return 0, false
		}
		p.world.Spend(len(stranded) / 16)
		for _, other := range stranded {
			if !p.world.Terms().InRange(kind, at, other.At) {
				miss++
			}
		}
		return miss, true
	})
}

// shareAir adds an access point that takes about half of another's laptops.
func (p *proposer) shareAir(point sim.Part, repairs sim.Batch) {
	var crowd []sim.Tile
	for _, id := range p.world.LaptopsOf(point.ID) {
		laptop, _ := p.world.Part(id)
		crowd = append(crowd, laptop.At)
	}
	p.addPoint(repairing("fix.add-ap", repairs), point.At, repairs, func(kind sim.Kind, at sim.Tile) (miss int, ok bool) {
		p.world.Spend(len(crowd) / 16)
		taken := 0
		for _, laptop := range crowd {
			if squaredDistance(at, laptop) < squaredDistance(point.At, laptop) && p.world.Terms().InRange(kind, at, laptop) {
				taken++
			}
		}
		return max(2*taken-len(crowd), len(crowd)-2*taken), taken > 0
	})
}

// addPoint builds an access point on the tile round a centre that misses its aim by least, and of those the nearest to a port.
func (p *proposer) addPoint(key string, centre sim.Tile, first sim.Batch, aim func(sim.Kind, sim.Tile) (miss int, ok bool)) {
	for _, kind := range pointKinds {
		p.install(key, kind, centre, p.serves, first, func(port sim.Tile) (best sim.Tile, found bool) {
			var least []int
			for _, tile := range tilesOf(sim.BoxOf(centre, centre).Grow(kind.Spec().Range)) {
				p.world.Spend(1)
				miss, ok := aim(kind, tile)
				if !ok || !p.world.IsFree(tile) {
					continue
				}
				rank := []int{trueFirst(p.spans(tile, port), true), miss, trueFirst(p.lit(tile), true), int(squaredDistance(tile, port))}
				if !found || slices.Compare(rank, least) < 0 {
					best, least, found = tile, rank, true
				}
			}
			return best, found
		})
	}
}
