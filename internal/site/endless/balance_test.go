package endless

import (
	"slices"
	"testing"

	"busbar/sim"
)

// longestRun is more days than any bot should last.
const longestRun = 40

// lives is how many days a strategy lasts on each of the first seeds, from the shortest.
func (s strategy) lives(t testing.TB, seeds int64) (days []float64) {
	for seed := range seeds {
		w := s.play(t, seed, longestRun).World()
		if w.Phase() != sim.Lost {
			t.Errorf("seed %d is still going after %d days", seed, longestRun)
		}
		days = append(days, float64(w.Tick())/sim.TicksPerDay)
	}
	slices.Sort(days)
	return days
}

func TestGreedLastsAFewDaysAndCareSeveralTimesAsLong(t *testing.T) {
	short, long := greedy.lives(t, 5), careful.lives(t, 3)
	if short[0] < 2 || short[2] > 6 || long[1] < 3*short[2] {
		t.Errorf("the greedy bot lasts %.1f days, and the careful one %.1f", short, long)
	}
}

func BenchmarkBots(b *testing.B) {
	const seeds = 40
	for name, s := range map[string]strategy{"greedy": greedy, "careful": careful} {
		b.Run(name, func(b *testing.B) {
			var days []float64
			for b.Loop() {
				days = s.lives(b, seeds)
			}
			b.ReportMetric(days[0], "least-days")
			b.ReportMetric(days[seeds/2], "median-days")
			b.ReportMetric(days[seeds-1], "most-days")
		})
	}
}
