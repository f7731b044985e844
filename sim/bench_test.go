package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"busbar/sim"
)

// shape is a way to hang switches and PCs from one wan.
type shape struct {
	name string
	// hang gives the kind of the nth part, and the part that it hangs from.
	hang func(n, parts int) (kind sim.Kind, parent int)
}

var shapes = []shape{
	{"bushy", func(n, parts int) (sim.Kind, int) { // seven below each switch
		parent := (n + 5) / 7
		if 7*n-5 < parts {
			return sim.Switch, parent
		}
		return sim.PC, parent
	}},
	{"chain", func(n, _ int) (sim.Kind, int) { // a PC and the next switch below each switch
		if n%2 == 1 {
			return sim.Switch, max(n-2, 0)
		}
		return sim.PC, n - 1
	}},
}

// site has the least scales above zero, so that no cable drops. Past 10,000
// parts even those overload the uplink, so only a share of the PCs have demand.
func (s shape) site(parts int) *sim.Level {
	const side = 1000
	level := &sim.Level{
		Terms: sim.Terms{Size: sim.Tile{X: side, Y: side}, LAN: true, DemandScale: sim.Some(1), BroadcastScale: sim.Some(1)},
		Parts: []sim.Part{{Kind: sim.Wan}},
	}
	for n := 1; n < parts; n++ {
		kind, parent := s.hang(n, parts)
		part := sim.Part{ID: sim.ID(n), Kind: kind, At: sim.Tile{X: int32(n % side), Y: int32(n / side)}}
		if kind == sim.PC && n/2%max(parts/10_000, 1) != 0 {
			part.Demand = sim.Some(0)
		}
		level.Parts = append(level.Parts, part)
		level.Cables = append(level.Cables, sim.Cable{Ends: sim.Ends{sim.ID(parent), part.ID}, Kind: sim.Thick})
	}
	return level
}

// withHosts is the costliest case: the last three PCs become hosts, and all the others use all four services.
func withHosts(level *sim.Level) *sim.Level {
	unhosted := sim.ServiceCount - 1
	for i := range slices.Backward(level.Parts) {
		switch part := &level.Parts[i]; {
		case !part.Kind.IsDevice():
		case unhosted != sim.Outside:
			part.Kind, part.Demand = unhosted.Provider(), sim.Optional{}
			unhosted--
		default:
			part.Uses = sim.ServicesOf(sim.Outside, sim.Files, sim.Video, sim.Control)
		}
	}
	return level
}

func benchmarkTicks(b *testing.B, level *sim.Level) {
	w := running(b, level)
	w.Step()
	b.ReportAllocs()
	for b.Loop() {
		w.Step()
	}
	equal(b, "drops", w.Ledger().Drops, 0)
	equal(b, "devices in service", w.InService(), w.Devices())
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(level.Parts)), "ns/part")
}

func BenchmarkLANTick(b *testing.B) {
	for _, shape := range shapes {
		for _, parts := range []int{1000, 10_000, 100_000} {
			b.Run(fmt.Sprint(shape.name, "/", parts), func(b *testing.B) { benchmarkTicks(b, shape.site(parts)) })
		}
		b.Run(shape.name+"/100000/hosts", func(b *testing.B) { benchmarkTicks(b, withHosts(shape.site(100_000))) })
		b.Run(shape.name+"/100000/congested", func(b *testing.B) { // every device is behind one overloaded cable
			level := shape.site(100_000)
			level.Overload, level.Cables[0].Capacity = sim.OverloadSlows, 1
			w := running(b, level)
			b.ReportAllocs()
			w.Step()
			for b.Loop() {
				w.Step()
			}
			equal(b, "devices in service", w.InService(), 0)
		})
		b.Run(shape.name+"/10000/plain", func(b *testing.B) {
			level := shape.site(10_000)
			plain := newPlainLAN(level)
			plain.stepBeside(b, running(b, level), sightings{})
			b.ReportAllocs()
			for b.Loop() {
				equal(b, "drops", len(plain.step(nil)), 0)
			}
		})
	}
}

// The plain tick looks through every event and goal, as one does on which an event starts or ends.
func BenchmarkTickWithEventsAndGoals(b *testing.B) {
	for _, c := range []struct {
		name  string
		count int
		plain bool
	}{{"none", 0, false}, {"2000", sim.MaxAreas, false}, {"2000/plain", sim.MaxAreas, true}} {
		b.Run(c.name, func(b *testing.B) {
			w := running(b, crowdedTerms(c.count, 0))
			w.Step()
			for b.Loop() {
				if w.SetTick(w.Tick()%sim.TicksPerDay + 1); c.plain { // so that the shift never ends
					w.ForgetAgenda()
				}
				w.Step()
			}
			equal(b, "phase", w.Phase(), sim.Running)
		})
	}
}
