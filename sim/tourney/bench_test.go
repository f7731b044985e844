package tourney

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"busbar/sim/holdem"
)

var fields = []int{90, 10_000}

// BenchmarkAction plays a turn at a random table, with the dealing and paying out
// that follow, and learns who is to be told. The small field is the baseline.
func BenchmarkAction(b *testing.B) {
	for _, players := range fields {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			g := started(b, players, func(c *Config) {
				c.Stack, c.ActionClock, c.Levels[0] = MaxStack, 10*Minute, Level{5, 10, 1, Day, 0}
			})
			random := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				tb := g.tables[random.IntN(len(g.tables))]
				if !tb.handInPlay() {
					g.wake(tb)
				}
				action := tb.deal.hand.Legal().CheckOrCall()
				if random.IntN(2) == 0 {
					action = holdem.Action{Kind: holdem.Fold}
				}
				if err := g.Apply(g.turnAt(tb).Act(g.now, action)); err != nil {
					b.Fatal(err)
				}
				g.Changes()
			}
		})
	}
}

func BenchmarkView(b *testing.B) {
	for _, players := range fields {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			g := started(b, players)
			for i := 0; b.Loop(); i++ {
				g.View(PlayerID(1 + i%players))
			}
		})
	}
}

func BenchmarkSnapshot(b *testing.B) {
	for _, players := range fields {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			g := started(b, players)
			for b.Loop() {
				g.Snapshot()
			}
			b.ReportMetric(float64(len(g.Snapshot())), "bytes")
		})
	}
}
