package history

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

// BenchmarkSeek rewinds a ten-minute shift on 200 parts, with a move every second.
func BenchmarkSeek(b *testing.B) {
	const shift = 10 * 60 * sim.TicksPerSecond
	level, err := sitegen.Generate(200, 1)
	if err != nil {
		b.Fatal(err)
	}
	before, g := simtest.LiveBytes(), simtest.New(1)
	h := New(simtest.World(b, level), sim.Player)
	h.Submit(start)
	for h.world.Tick() < shift {
		sequence := h.sequence
		if h.Submit(g.Batch(h.world)); h.sequence > sequence {
			h.run(sim.TicksPerSecond)
			h.Undo() // so that the site stays whole
			h.run(sim.TicksPerSecond)
		}
		h.Outcomes()
	}
	held := float64(simtest.LiveBytes()-before) / 1e6

	// The tick before a checkpoint is the furthest from the one before it.
	worst := h.At(shift - 1)
	seek := func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			h.Rewind(h.Origin())
			b.StartTimer()
			h.Rewind(worst)
		}
	}
	b.Run("checkpoints", func(b *testing.B) {
		seek(b)
		b.ReportMetric(held, "MB-held")
	})
	h.checkpoints.keep(func(int, checkpoint) bool { return false })
	b.Run("from-tick-0", seek)
}
