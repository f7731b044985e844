package cardroom

import (
	"fmt"
	"slices"
	"testing"

	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// BenchmarkPolicies compares the policies over the same seeds, one for each iteration.
func BenchmarkPolicies(b *testing.B) {
	for _, players := range []int{28, 180, 1000} {
		for policy := range tourney.PolicyCount {
			b.Run(fmt.Sprintf("%d/%v", players, policy), func(b *testing.B) {
				config := Default("Bench")
				config.Policy = policy
				var total tourney.Stats
				var tables sampled
				for seed := int64(1); b.Loop(); seed++ {
					h, err := Simulate(config, players, seed, tables.sample)
					check(b, err)
					s := h.Stats()
					total.Hands, total.Moves, total.HandsMissed = total.Hands+s.Hands, total.Moves+s.Moves, total.HandsMissed+s.HandsMissed
					total.LongestWait = max(total.LongestWait, s.LongestWait)
				}
				slices.Sort(tables.spreads)
				entries := float64(players * b.N)
				b.ReportMetric(float64(total.Hands)/float64(b.N), "hands")
				b.ReportMetric(float64(total.Moves)/entries, "moves/player")
				b.ReportMetric(float64(total.HandsMissed)/entries, "missed/player")
				b.ReportMetric(float64(total.LongestWait), "longest-wait")
				b.ReportMetric(tables.spreads[len(tables.spreads)/2], "median-spread")
				b.ReportMetric(float64(tables.seated)/float64(len(tables.spreads)), "players/table")
			})
		}
	}
}

// sampled is the tables, as seen once a minute while there are several.
type sampled struct {
	// spreads are the largest stack over the smallest.
	spreads []float64
	seated  int
}

func (s *sampled) sample(state State) {
	stacks := map[tourney.TableID][]holdem.Chips{}
	for _, line := range state.Standings(0, state.Summary().Left) {
		if line.Table != 0 {
			stacks[line.Table] = append(stacks[line.Table], line.Stack)
		}
	}
	if len(stacks) < 2 {
		return
	}
	for _, table := range stacks {
		s.spreads = append(s.spreads, float64(slices.Max(table))/float64(slices.Min(table)))
		s.seated += len(table)
	}
}

// BenchmarkQuickGame reports how long a quick game lasts on its own clock.
func BenchmarkQuickGame(b *testing.B) {
	var minutes []float64
	for seed := int64(1); b.Loop(); seed++ {
		h := quickGame(b, seed)
		for h.Phase() == tourney.Running {
			playFor(b, h, 250)
		}
		minutes = append(minutes, float64(h.Now())/float64(tourney.Minute))
	}
	slices.Sort(minutes)
	b.ReportMetric(minutes[0], "shortest-min")
	b.ReportMetric(minutes[len(minutes)/2], "median-min")
	b.ReportMetric(minutes[len(minutes)-1], "longest-min")
}
