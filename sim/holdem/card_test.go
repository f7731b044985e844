package holdem_test

import (
	"math/rand/v2"
	"testing"

	"busbar/sim/holdem"
)

func TestCardsReadAsTheyAreWritten(t *testing.T) {
	for _, card := range append(ordered[:], holdem.Unknown) {
		if back := cards(card.String()); back[0] != card {
			t.Errorf("%v reads as %v", card, back)
		}
	}
	if got := cards("tS")[0]; got != holdem.NewCard(holdem.Ten, holdem.Spades) {
		t.Errorf("tS reads as %v", got)
	}
	for _, text := range []string{"A", "AsK", "1s", "Ax", "A?", "10s", "A♠", "é", "\xff\xff"} {
		if got, err := holdem.ParseCards(text); err == nil {
			t.Errorf("%q reads as %v", text, got)
		}
	}
}

func TestAShuffleLeavesEachCardEverywhereEquallyOften(t *testing.T) {
	const each = 400
	random := rand.New(rand.NewPCG(3, 3))
	var counts [52][64]float64
	for range 52 * each {
		for place, card := range holdem.Shuffled(random) {
			counts[place][card]++
		}
	}
	chiSquared := 0.0
	for place := range counts {
		for _, card := range ordered {
			off := counts[place][card] - each
			chiSquared += off * off / each
		}
	}
	// A fair shuffle gives 52 × 51 on average, give or take 74.
	if chiSquared < 2350 || chiSquared > 2950 {
		t.Errorf("chi squared is %.0f", chiSquared)
	}
}
