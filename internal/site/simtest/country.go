package simtest

import (
	"math"

	"busbar/sim"
)

// Country is one island of so many busbars, with 27 feeders for every 20. As in a real grid, they join places that are near.
// The nth busbar has the id 4n, and after it come a pole, a machine, and at every fifth a generator. Nothing is overloaded.
func Country(busbars int) *sim.Level {
	const apart = 12
	g, side := New(1), int(math.Sqrt(float64(busbars)))
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: sim.MaxSide, Y: sim.MaxSide}, Power: true, GridRating: 1000}}
	join := func(a, b int) sim.Cable {
		return sim.Cable{Ends: sim.EndsOf(sim.ID(4*a), sim.ID(4*b)), Kind: sim.Heavy, Capacity: sim.MaxCapacity, Reactance: 1000 + g.Int64N(99_000)}
	}
	var unused []sim.Cable
	for n := range busbars {
		for i, kind := range []sim.Kind{sim.Busbar, sim.Pole, sim.Machine, sim.Generator} {
			if at := (sim.Tile{X: int32(n%side*apart + i), Y: int32(n / side * apart)}); n%5 == 0 || !kind.IsSource() {
				level.Parts = append(level.Parts, sim.Part{ID: sim.ID(4*n + i), Kind: kind, At: at})
			}
		}
		var ways []sim.Cable
		if n%side > 0 {
			ways = append(ways, join(n, n-1))
		}
		if n >= side {
			ways = append(ways, join(n, n-side))
		}
		if g.Shuffle(len(ways), func(i, j int) { ways[i], ways[j] = ways[j], ways[i] }); n > 0 {
			level.Cables, unused = append(level.Cables, ways[0]), append(unused, ways[1:]...)
		}
	}
	for _, i := range g.Perm(len(unused))[:min(busbars*27/20-len(level.Cables), len(unused))] {
		level.Cables = append(level.Cables, unused[i])
	}
	return level
}

// Knot is a Country with feeders at random in place of its own, so many for each busbar. No order of solving keeps that sparse.
func Knot(busbars, feedersEach int) *sim.Level {
	g, level := New(2), Country(busbars)
	level.Cables = nil
	for i := range level.Parts {
		if level.Parts[i].Kind.TakesFeeders() {
			level.Parts[i].Ports = sim.Some(sim.MaxPorts)
		}
	}
	for laid := map[sim.Ends]bool{}; len(laid) < busbars*feedersEach; {
		if ends := sim.EndsOf(sim.ID(4*g.IntN(busbars)), sim.ID(4*g.IntN(busbars))); ends[0] != ends[1] && !laid[ends] {
			laid[ends], level.Cables = true, append(level.Cables, sim.Cable{Ends: ends, Kind: sim.Heavy})
		}
	}
	return level
}
