package sitegen

import (
	"fmt"
	"runtime"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

const benchmarkSeed = 1

var benchmarkSizes = []int{10_000, 100_000}

// powerAlone is the same board without its LAN.
func powerAlone(level *sim.Level) *sim.Level {
	alone := *level
	alone.LAN, alone.Cables = false, nil
	return &alone
}

func atEachSize(b *testing.B, sizes []int, run func(b *testing.B, level *sim.Level)) {
	for _, parts := range sizes {
		b.Run(fmt.Sprint(parts), func(b *testing.B) { run(b, generate(b, parts, benchmarkSeed)) })
	}
}

// BenchmarkFloodFill is what an edit is measured against: labelling the grids
// once. It is given every advantage, with the links found beforehand and packed
// in flat arrays, and no consumers or totals to see to.
func BenchmarkFloodFill(b *testing.B) {
	atEachSize(b, benchmarkSizes, func(b *testing.B, level *sim.Level) {
		world := start(b, powerAlone(level))
		first, links := packedLinks(world)
		labels, queue := make([]int32, len(first)-1), make([]int32, 0, len(first))
		var grids int32
		for b.Loop() {
			clear(labels)
			grids = 0
			for seed := range labels {
				if labels[seed] != 0 {
					continue
				}
				grids++
				labels[seed], queue = grids, append(queue[:0], int32(seed))
				for i := 0; i < len(queue); i++ {
					for _, next := range links[first[queue[i]]:first[queue[i]+1]] {
						if labels[next] == 0 {
							labels[next], queue = grids, append(queue, next)
						}
					}
				}
			}
		}
		if want := len(world.Grids()); int(grids) != want {
			b.Fatalf("found %d grids, want %d", grids, want)
		}
	})
}

// packedLinks numbers the nodes from 0. Node i links to links[first[i]:first[i+1]].
func packedLinks(world *sim.World) (first, links []int32) {
	var nodes []sim.Part
	number := map[sim.ID]int32{}
	for _, part := range world.Parts() {
		if !part.Kind.IsLAN() && !part.Open {
			number[part.ID], nodes = int32(len(nodes)), append(nodes, part)
		}
	}
	for _, node := range nodes {
		first = append(first, int32(len(links)))
		for _, other := range world.Links(node.Kind, node.At) {
			links = append(links, number[other.ID])
		}
	}
	return append(first, int32(len(links))), links
}

// BenchmarkIdleStep times a tick of the power system with no edits, on each site
// as it is and with every hall's breaker closed, which leaves few grids.
func BenchmarkIdleStep(b *testing.B) {
	atEachSize(b, []int{10_000, 100_000, 1_000_000}, func(b *testing.B, level *sim.Level) {
		world := start(b, powerAlone(level))
		step := func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				world.Step()
			}
			b.ReportMetric(float64(len(world.Grids())), "grids")
		}
		b.Run("generated", step)
		var closing sim.Batch
		for _, part := range level.Parts {
			if part.Open {
				closing = append(closing, sim.Toggle{At: part.At})
			}
		}
		apply(b, world, closing...)
		b.Run("joined", step)
	})
}

// BenchmarkLoad times a level becoming a running world, with both systems.
func BenchmarkLoad(b *testing.B) {
	atEachSize(b, []int{10_000, 100_000, 1_000_000}, func(b *testing.B, level *sim.Level) {
		before := simtest.LiveBytes()
		var world *sim.World
		for b.Loop() {
			world = start(b, level)
		}
		b.ReportMetric(float64(simtest.LiveBytes()-before)/1e6, "live-MB")
		runtime.KeepAlive(world)
		runtime.KeepAlive(level)
	})
}

// BenchmarkSplitLattice is a worse first split than a generated site has: 100,000
// poles in two unbroken meshes, with a breaker between them.
func BenchmarkSplitLattice(b *testing.B) {
	const columns, rows = 400, 250
	breaker := sim.Tile{X: 4 * columns / 2}
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 4*columns + 4, Y: 4 * rows}, Power: true}}
	level.Parts = append(level.Parts, sim.Part{Kind: sim.Breaker, At: breaker})
	for i := range int32(columns * rows) {
		at := sim.Tile{X: i % columns * 4, Y: i / columns * 4}
		if at.X >= breaker.X {
			at.X += 4
		}
		level.Parts = append(level.Parts, sim.Part{ID: sim.ID(i + 1), Kind: sim.Pole, At: at})
	}
	b.Run("first", func(b *testing.B) {
		newEditor(b, level).measure(func(e *editor) {
			e.load()
			e.edit(sim.Toggle{At: breaker})
		})
	})
	b.Run("repeated", func(b *testing.B) {
		newEditor(b, level).measure(func(e *editor) {
			e.load()
			apply(e, e.world, sim.Toggle{At: breaker})
			for range 500 {
				e.editAndUndo(sim.Toggle{At: breaker})
			}
		})
	})
}

// BenchmarkLoadPylons loads 10,000 pylons side by side, which the rules give ten million links.
func BenchmarkLoadPylons(b *testing.B) {
	const side = 100
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: side, Y: side}, Power: true}}
	for i := range int32(side * side) {
		level.Parts = append(level.Parts, sim.Part{ID: sim.ID(i), Kind: sim.Pylon, At: sim.Tile{X: i % side, Y: i / side}})
	}
	for b.Loop() {
		start(b, level)
	}
}
