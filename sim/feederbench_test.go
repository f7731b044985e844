package sim_test

import (
	"fmt"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// Each turn changes the island, and runs a whole tick.
func BenchmarkIsland(b *testing.B) {
	for _, busbars := range []int{2000, 20_000, sim.MaxBusbars} {
		level := simtest.Country(busbars)
		bench := func(name string, change func(b *testing.B, w *sim.World, turn int)) {
			b.Run(fmt.Sprint(name, "/", busbars), func(b *testing.B) {
				w := running(b, level)
				w.Step()
				b.ReportAllocs()
				for turn := 0; b.Loop(); turn++ {
					change(b, w, turn)
					w.Step()
				}
				equal(b, "drops", w.Ledger().Drops, 0)
			})
		}
		setDraws := func(count int) func(*testing.B, *sim.World, int) {
			return func(_ *testing.B, w *sim.World, turn int) {
				for i := range count {
					w.SetDraw(sim.ID(4*((turn*count+i)%busbars)+2), int64(100+turn%47))
				}
			}
		}
		bench("steady", func(*testing.B, *sim.World, int) {})
		bench("one-demand", setDraws(1))
		bench("every-demand", setDraws(busbars))
		// Any feeder may go, so some of these split the island.
		span := func(w *sim.World, turn int) (from, to sim.Tile) {
			return w.Span(level.Cables[turn/2*31%len(level.Cables)].Ends)
		}
		bench("trip", func(b *testing.B, w *sim.World, turn int) {
			from, to := span(w, turn)
			edit(b, w, sim.EditCable{From: from, To: to, Down: turn%2 == 0, Capacity: sim.MaxCapacity})
		})
		bench("edit", func(b *testing.B, w *sim.World, turn int) {
			if from, to := span(w, turn); turn%2 == 0 {
				edit(b, w, sim.Disconnect{From: from, To: to})
			} else {
				edit(b, w, sim.Connect{From: from, To: to, Kind: sim.Heavy}, sim.EditCable{From: from, To: to, Capacity: sim.MaxCapacity})
			}
		})
	}
}
