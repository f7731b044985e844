package annals

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

// BenchmarkRecord is the cost of one sample of a site of 100,000 parts, with the counting on the ticks before it.
func BenchmarkRecord(b *testing.B) {
	level, err := sitegen.Generate(100_000, 1)
	if err != nil {
		b.Fatal(err)
	}
	var a Annals
	world := simtest.World(b, level)
	apply(b, world, sim.Start{})
	b.ReportAllocs()
	for b.Loop() {
		for range Step {
			b.StopTimer()
			world.Step()
			b.StartTimer()
			a.Record(world)
		}
	}
}
