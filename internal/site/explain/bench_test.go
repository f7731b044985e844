package explain

import (
	"slices"
	"testing"

	"busbar/assets"
	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

func benchmarkTargets(b *testing.B, s *site, targets ...plan.Target) {
	var chains [][]Cause
	for _, target := range targets {
		chains = append(chains, s.chain(target))
	}
	b.Run("chain", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			s.chain(targets[i%len(targets)])
		}
	})
	b.Run("fixes", func(b *testing.B) {
		var found int
		for i := 0; b.Loop(); i++ {
			found += len(Fixes(words, s.World, chains[i%len(chains)], sim.Player))
		}
		b.ReportMetric(float64(found)/float64(b.N), "fixes/op")
	})
}

// BenchmarkLargestLevel takes each of the first failures in turn, untouched and with the level's pitfall.
func BenchmarkLargestLevel(b *testing.B) {
	level := slices.MaxFunc(assets.Campaign(), func(a, b assets.Level) int { return len(a.File) - len(b.File) })
	for _, folder := range []string{"untouched", "pitfalls"} {
		if s, ok := campaignSite(b, level, folder); ok {
			for len(s.failures()) == 0 && !s.Phase().Over() {
				s.run(sim.TicksPerHour)
			}
			if failures := s.failures(); len(failures) > 0 {
				b.Run(level.Key+"/"+folder, func(b *testing.B) { benchmarkTargets(b, s, failures...) })
			}
		}
	}
}

// BenchmarkHundredThousand breaks a generated site in one way at a time, round one PC.
func BenchmarkHundredThousand(b *testing.B) {
	for _, fault := range []string{"unwired", "cable down", "overloaded", "uncovered", "no supply"} {
		b.Run(fault, func(b *testing.B) {
			level, err := sitegen.Generate(100_000, 1)
			if err != nil {
				b.Fatal(err)
			}
			target := spoil(level, fault)
			benchmarkTargets(b, (&site{World: simtest.World(b, level)}).run(10), target)
		})
	}
}

func spoil(level *sim.Level, fault string) plan.Target {
	later := level.Parts[len(level.Parts)/2:]
	pc := &later[slices.IndexFunc(later, func(part sim.Part) bool { return part.Kind == sim.PC })]
	i := slices.IndexFunc(level.Cables, func(cable sim.Cable) bool { return slices.Contains(cable.Ends[:], pc.ID) })
	target := plan.Part(pc.ID)
	switch fault {
	case "unwired":
		level.Cables = slices.Delete(level.Cables, i, i+1)
	case "cable down":
		level.Cables[i].Down = true
	case "overloaded":
		pc.Demand, target = sim.Some(250*sim.Mbit), plan.Cable(level.Cables[i].Ends)
	case "uncovered":
		round := sim.BoxOf(pc.At, pc.At).Grow(8)
		level.Parts = slices.DeleteFunc(level.Parts, func(part sim.Part) bool { return part.Kind.Spec().Cover > 0 && round.Holds(part.At) })
	default:
		level.Parts = slices.DeleteFunc(level.Parts, func(part sim.Part) bool { return part.Kind.IsSource() })
	}
	return target
}
