package bound_test

import (
	"fmt"
	"testing"

	"busbar/internal/work"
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
	for _, r := range refusals {
		b.Run(r.name, func(b *testing.B) {
			if measure(b, r.make()) == nil {
				b.Fatal("it was not refused")
			}
		})
	}
}
