package sim_test

import (
	"testing"

	"busbar/sim"
)

// bays is 100,000 parts in 4,000 islands. Each has a generator with some kW, a machine on a UPS, and PCs behind a breaker.
func bays(output int32, priority uint8, backup sim.Kind) *sim.Level {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 2000, Y: 400}, Power: true}}
	for bay := range int32(4000) {
		put := func(part sim.Part, x, y int32) {
			part.ID, part.At = sim.ID(len(level.Parts)), sim.Tile{X: bay%100*20 + x, Y: bay/100*10 + y}
			level.Parts = append(level.Parts, part)
		}
		put(sim.Part{Kind: sim.Generator, Output: sim.Some(output)}, 0, 2)
		put(sim.Part{Kind: sim.Pole}, 2, 2)
		put(sim.Part{Kind: sim.Machine}, 2, 3)
		put(sim.Part{Kind: backup}, 3, 3)
		put(sim.Part{Kind: sim.Breaker, Priority: priority}, 6, 2)
		put(sim.Part{Kind: sim.Pole}, 10, 2)
		for pc := range int32(19) {
			put(sim.Part{Kind: sim.PC}, 8+pc%5, [...]int32{0, 1, 3, 4}[pc/5])
		}
	}
	return level
}

func BenchmarkAutomaticParts(b *testing.B) {
	for _, c := range []struct {
		name  string
		level *sim.Level
	}{{"none", bays(900, 0, sim.PC)}, {"standing by", bays(900, 1, sim.UPS)}, {"all shed and carrying", bays(140, 1, sim.UPS)}} {
		b.Run(c.name, func(b *testing.B) {
			w := running(b, c.level)
			run(w, 2)
			b.ReportAllocs()
			for b.Loop() {
				w.Step()
			}
		})
	}
}
