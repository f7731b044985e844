package bound_test

import (
	"fmt"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/internal/work"
	"busbar/sim"
)

// BenchmarkCosts shows any cost that grows faster than its input, and whether a step is about the same time in all.
func BenchmarkCosts(b *testing.B) {
	for _, cost := range costs {
		for _, n := range []int{cost.usual, 10 * cost.usual} {
			b.Run(fmt.Sprintf("%d %s", n, cost.name), func(b *testing.B) {
				if err := measure(b, cost.make(n)); err != nil {
					b.Fatal(err)
				}
			})
		}
	}
}

func measure(b *testing.B, in input) (err error) {
	b.ReportAllocs()
	var meter *work.Meter
	for b.Loop() {
		meter = new(work.Meter)
		err = in.run(meter)
	}
	b.ReportMetric(float64(meter.Spent()), "steps")
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(max(meter.Spent(), 1)), "ns/step")
	return err
}

func BenchmarkRefusals(b *testing.B) {
	run := func(name string, build func() input) {
		b.Run(name, func(b *testing.B) {
			if measure(b, build()) == nil {
				b.Fatal("it was not refused")
			}
		})
	}
	for _, r := range refusals {
		run(r.name, r.make)
	}
	// No estimate shows these, so they are the slowest.
	run("shifts of many cables", func() input { return shifts(100_000) })
	run("a tangle", func() input { return files(simtest.Tangle(500), "") })
	run("a knot of feeders", func() input { return files(simtest.Knot(sim.MaxBusbars, 2), "") })
}
