package sitegen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim"
)

// oneTree hangs a whole LAN from one wan, in one domain, which a generated site
// never does. Each switch has fanOut parts below it. With no demand and the least
// broadcast, no cable drops.
func oneTree(parts, fanOut int) *sim.Level {
	const side = 1000
	level := &sim.Level{
		Terms: sim.Terms{Size: sim.Tile{X: side, Y: side}, LAN: true, DemandScale: sim.Some(0), BroadcastScale: sim.Some(1)},
		Parts: []sim.Part{{Kind: sim.Wan}},
	}
	for n := 1; n < parts; n++ {
		part := sim.Part{ID: sim.ID(n), Kind: sim.PC, At: sim.Tile{X: int32(n % side), Y: int32(n / side)}}
		if fanOut*(n-1)+2 < parts {
			part.Kind = sim.Switch
		}
		parent := sim.ID((n + fanOut - 2) / fanOut)
		level.Parts = append(level.Parts, part)
		level.Cables = append(level.Cables, sim.Cable{Ends: sim.Ends{parent, part.ID}, Kind: sim.Thick})
	}
	return level
}

// recableUplink takes all of a tree offline, and brings it back.
func (e *editor) recableUplink() {
	from, to := e.world.Span(e.level.Cables[0].Ends)
	e.editAndUndo(sim.Disconnect{From: from, To: to})
}

func BenchmarkEditOneTree(b *testing.B) {
	for _, c := range []struct {
		name          string
		fanOut, edits int
		edit          func(*editor)
	}{
		{"bushy", 7, 500, (*editor).recable},
		{"bushy-uplink", 7, 5, (*editor).recableUplink},
		{"chain", 1, 5, (*editor).recable},
	} {
		for _, parts := range benchmarkSizes {
			b.Run(fmt.Sprint(c.name, "/", parts), func(b *testing.B) {
				newEditor(b, oneTree(parts, c.fanOut)).measure(func(e *editor) {
					e.load()
					for range c.edits {
						c.edit(e)
					}
				})
			})
		}
	}
}

// BenchmarkStepBothSystems shows what edits leave for the ticks to pay: a tick of
// a fresh site, one that comes with a cable removed and laid again, and one after
// many of those.
func BenchmarkStepBothSystems(b *testing.B) {
	atEachSize(b, benchmarkSizes, func(b *testing.B, level *sim.Level) {
		e := newEditor(b, level)
		e.load()
		steady := func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				e.world.Step()
			}
		}
		b.Run("fresh", steady)
		b.Run("editing", func(b *testing.B) {
			for b.Loop() {
				e.recable()
				e.world.Step()
			}
		})
		for range len(level.Parts) {
			e.recable()
		}
		b.Run("worn", steady)
	})
}

// BenchmarkServices times a tick, and a cable's removal or return, on a site with all four kinds of traffic. The baseline has one.
func BenchmarkServices(b *testing.B) {
	slowing := func(tb testing.TB, parts int, seed int64) *sim.Level {
		level := generateWithServices(tb, parts, seed)
		level.Overload = sim.OverloadSlows
		return level
	}
	for _, c := range []struct {
		name     string
		generate func(testing.TB, int, int64) *sim.Level
	}{{"baseline", generate}, {"services", generateWithServices}, {"slow", slowing}} {
		for _, parts := range benchmarkSizes {
			b.Run(fmt.Sprint("tick/", c.name, "/", parts), func(b *testing.B) {
				world := start(b, c.generate(b, parts, benchmarkSeed))
				b.ReportAllocs()
				for b.Loop() {
					world.Step()
				}
			})
			b.Run(fmt.Sprint("edit/", c.name, "/", parts), func(b *testing.B) {
				e := newEditor(b, c.generate(b, parts, benchmarkSeed))
				e.load()
				e.measure((*editor).recable)
			})
		}
	}
}

func TestOnlyMachinesInServiceWorkAfterEdits(t *testing.T) {
	level := generate(t, 1000, 1)
	for _, power := range []bool{true, false} {
		if level.Power = power; !power {
			level.Parts = slices.DeleteFunc(level.Parts, func(part sim.Part) bool { return !part.Kind.IsLAN() })
		}
		world, rng := start(t, level), rand.New(rand.NewPCG(1, 0))
		atFirst := workOfATick(world)
		for range 40 {
			cables := world.Cables()
			from, to := world.Span(cables[rng.IntN(len(cables))].Ends)
			apply(t, world, apply(t, world, sim.Disconnect{From: from, To: to})...)
			apply(t, world, []sim.Move{sim.Disconnect{From: from, To: to}, sim.Remove{At: to}}[rng.IntN(2)])
			if got, want := workOfATick(world), machinesInService(world)*sim.Whole; got != want {
				t.Fatalf("with power %t, a tick's work is %d, want %d", power, got, want)
			}
		}
		if workOfATick(world) >= atFirst {
			t.Fatalf("with power %t, no edit stopped a machine", power)
		}
	}
}

func machinesInService(world *sim.World) (machines int64) {
	for _, part := range world.Parts() {
		if part.Kind == sim.Machine && world.PartStatus(part.ID).Condition == sim.Fine {
			machines++
		}
	}
	return machines
}

func workOfATick(world *sim.World) int64 {
	before := world.Ledger().Work
	world.Step()
	return world.Ledger().Work - before
}
