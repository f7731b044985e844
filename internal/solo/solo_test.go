package solo

import (
	"testing"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

func start(t testing.TB, saves store.Store, players int) *Seat {
	config := cardroom.Default("Test")
	config.FillTo = players
	seat, err := Start(profile.Open(saves), "test", config, cardroom.SeedKey(1), "Ann")
	if err != nil {
		t.Fatal(err)
	}
	return seat
}

func TestSkippingCostsThePlayerNoTurn(t *testing.T) {
	seat, folds := start(t, store.Memory{}, 20), 0
	for len(seat.hands) < 25 {
		if turn := seat.choice(); turn != (tourney.Turn{}) {
			if waited := seat.View().Now - turn.Began; waited > 0 {
				t.Fatalf("a skip ran %d ms into the player's turn", waited)
			}
			seat.Do(turn.Act(0, holdem.Action{Kind: holdem.Fold}))
			folds++
		}
		seat.Skip()
		seat.Run(0)
	}
	if folds < 20 || len(seat.Refusals()) > 0 {
		t.Errorf("the player folded %d of 25 hands", folds)
	}
}

func TestOnlyAPlayerWhoIsOutSkipsToTheEnd(t *testing.T) {
	seat := start(t, store.Memory{}, 20)
	if seat.SkipToEnd(); seat.Skipping() {
		t.Fatal("a player in the tournament can skip it")
	}
	seat.Do(tourney.Command{Kind: tourney.Resign})
	for seat.SkipToEnd(); seat.Skipping(); {
		seat.Run(0)
	}
	if view := seat.View(); view.Phase != tourney.Finished || view.You.Rank != 20 {
		t.Errorf("the skip ended at %+v", view)
	}
}

// BenchmarkSeat has what a frame and a choice cost in the largest field, beside one table.
func BenchmarkSeat(b *testing.B) {
	for name, players := range map[string]int{"one table": 9, "largest": MostPlayers} {
		saves := store.Memory{}
		seat := start(b, saves, players)
		seat.Run(time.Minute)
		b.Run(name+"/save", func(b *testing.B) {
			for b.Loop() {
				seat.Save()
			}
			b.ReportMetric(float64(len(saves["holdem-game.test"])), "bytes")
		})
		b.Run(name+"/frame", func(b *testing.B) {
			for b.Loop() {
				seat.Run(time.Second / 60)
			}
		})
	}
}
