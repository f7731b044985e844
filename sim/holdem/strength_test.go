package holdem_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim/holdem"
)

// plainFive scores five cards by counting and sorting: the category, and then each rank, as digits.
func plainFive(five [5]holdem.Card) int {
	var counts [holdem.Ace + 1]int
	flush := true
	for _, card := range five {
		counts[card.Rank()]++
		flush = flush && card.Suit() == five[0].Suit()
	}
	shape, ranks := 0, 0
	for count := 4; count > 0; count-- {
		for rank := holdem.Ace; rank >= holdem.Two; rank-- {
			if counts[rank] == count {
				shape, ranks = shape*10+count, ranks<<4|int(rank)
			}
		}
	}
	if ranks == 0xe5432 {
		ranks = 0x54321
	}
	straight := shape == 11111 && ranks>>16-ranks&15 == 4
	is := [...]bool{true, shape == 2111, shape == 221, shape == 311, straight, flush, shape == 32, shape == 41, straight && flush}
	category := len(is) - 1
	for !is[category] {
		category--
	}
	return category<<20 | ranks
}

// plainBest tries all 21 ways to leave out two of seven cards.
func plainBest(seven []holdem.Card) (best int) {
	for i := range seven {
		for j := range i {
			var five [5]holdem.Card
			_ = append(append(append(five[:0], seven[:j]...), seven[j+1:i]...), seven[i+1:]...)
			best = max(best, plainFive(five))
		}
	}
	return best
}

func TestHandsAreNamedOrderedAndPicked(t *testing.T) {
	var weaker holdem.Strength
	for _, c := range []struct {
		seven    string
		category holdem.Category
		named    string
	}{
		{"2c3d4h5s7c8d9h", holdem.HighCard, "[9 8 7 5 4] [9h 8d 7c 5s 4h]"},
		{"QcKdAh2s3c8d9h", holdem.HighCard, "[14 13 12 9 8] [Ah Kd Qc 9h 8d]"},
		{"2c2dAhKs7c8d9h", holdem.Pair, "[2 14 13 9] [2c 2d Ah Ks 9h]"},
		{"4c4d9h9sKcKd2h", holdem.TwoPair, "[13 9 4] [Kc Kd 9h 9s 4c]"},
		{"4c4d9h9sKcKd5h", holdem.TwoPair, "[13 9 5] [Kc Kd 9h 9s 5h]"},
		{"2c2d2hKs7c8d9h", holdem.ThreeOfAKind, "[2 13 9] [2c 2d 2h Ks 9h]"},
		{"Ac2d3h4s5cAdAh", holdem.Straight, "[5] [5c 4s 3h 2d Ac]"},
		{"Ac2d3h4s5c6dKh", holdem.Straight, "[6] [6d 5c 4s 3h 2d]"},
		{"AcKdQhJsTc9d8h", holdem.Straight, "[14] [Ac Kd Qh Js Tc]"},
		{"2h3h4h5h6c7h9h", holdem.Flush, "[9 7 5 4 3] [9h 7h 5h 4h 3h]"},
		{"2c2d2hKsKcAdAh", holdem.FullHouse, "[2 14] [2c 2d 2h Ad Ah]"},
		{"2c2d2h3s3c3dAh", holdem.FullHouse, "[3 2] [3s 3c 3d 2c 2d]"},
		{"2c2d2h2s3c3d4h", holdem.FourOfAKind, "[2 4] [2c 2d 2h 2s 4h]"},
		{"As2s3s4s5s6dKs", holdem.StraightFlush, "[5] [5s 4s 3s 2s As]"},
		{"9sTsJsQsKsAsAd", holdem.StraightFlush, "[14] [As Ks Qs Js Ts]"},
	} {
		seven := cards(c.seven)
		got := holdem.Evaluate(holdem.SetOf(seven...))
		if named := fmt.Sprintf("%d %v", got.Ranks(), holdem.BestFive(seven...)); got.Category() != c.category || named != c.named || got <= weaker {
			t.Errorf("%s is category %d, %s, and beats the one before: %v", c.seven, got.Category(), named, got > weaker)
		}
		weaker = got
	}
}

func TestFewerThanFiveCardsHaveAStrengthToo(t *testing.T) {
	if got := holdem.Evaluate(holdem.SetOf(cards("9s9h??")...)); got.Category() != holdem.Pair || !slices.Equal(got.Ranks(), []holdem.Rank{holdem.Nine}) {
		t.Errorf("two nines are category %d of %v", got.Category(), got.Ranks())
	}
	if got := holdem.BestFive(cards("2cKdKh????")...); !slices.Equal(got, cards("KdKh2c")) {
		t.Errorf("got %v", got)
	}
}

func TestTheEvaluatorOrdersHandsAsThePlainOneDoes(t *testing.T) {
	type scored struct {
		seven []holdem.Card
		plain int
		fast  holdem.Strength
	}
	random := rand.New(rand.NewPCG(1, 1))
	var hands []scored
	for i := range 60_000 {
		// Decks of two suits or five ranks make the rare categories common.
		deck := holdem.Shuffled(random)
		seven := slices.DeleteFunc(deck[:], func(c holdem.Card) bool {
			return i%3 == 1 && c.Suit() > holdem.Diamonds || i%3 == 2 && (int(c.Rank())+i)%13 > 4
		})[:7]
		hand := scored{seven, plainBest(seven), holdem.Evaluate(holdem.SetOf(seven...))}
		if plainFive([5]holdem.Card(holdem.BestFive(seven...))) != hand.plain || int(hand.fast.Category()) != hand.plain>>20 {
			t.Fatalf("%v is category %d with %v, want %x", seven, hand.fast.Category(), holdem.BestFive(seven...), hand.plain)
		}
		hands = append(hands, hand)
	}
	slices.SortFunc(hands, func(a, b scored) int { return a.plain - b.plain })
	for i, b := range hands[1:] {
		if a := hands[i]; cmp.Compare(a.fast, b.fast) != cmp.Compare(a.plain, b.plain) {
			t.Fatalf("%v and %v are out of order", a.seven, b.seven)
		}
	}
}

var ordered = holdem.NewDeck()

// eachHand visits every way to add some of the first cards of the deck to those held.
func eachHand(held holdem.CardSet, add, first int, visit func(holdem.CardSet)) {
	for i := add - 1; i < first; i++ {
		if more := held | holdem.SetOf(ordered[i]); add == 1 {
			visit(more)
		} else {
			eachHand(more, add-1, i, visit)
		}
	}
}

type census [holdem.CategoryCount]int

func checkEveryHand(tb testing.TB, size int, want census, wantDistinct int) {
	var got census
	seen, distinct := make([]uint64, holdem.Evaluate(holdem.SetOf(cards("AsKsQsJsTs")...))/64+1), 0
	eachHand(0, size, len(ordered), func(hand holdem.CardSet) {
		strength := holdem.Evaluate(hand)
		got[strength.Category()]++
		if bit := uint64(1) << (strength % 64); seen[strength/64]&bit == 0 {
			seen[strength/64] |= bit
			distinct++
		}
	})
	if got != want || distinct != wantDistinct {
		tb.Errorf("there are %d, of %d strengths; want %d, of %d", got, distinct, want, wantDistinct)
	}
}

func TestEveryFiveCardHandGivesTheKnownCounts(t *testing.T) {
	checkEveryHand(t, 5, census{1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40}, 7462)
}

func reportRate(b *testing.B, handsEach int) {
	b.ReportMetric(float64(b.N)*float64(handsEach)/b.Elapsed().Seconds()/1e6, "Mhands/s")
}

func BenchmarkEverySevenCardHandGivesTheKnownCounts(b *testing.B) {
	for b.Loop() {
		checkEveryHand(b, 7, census{23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 41_584}, 4824)
	}
	reportRate(b, 133_784_560)
}

// BenchmarkRandomHands has too many hands for the processor to learn their branches, and starts from seven separate cards.
func BenchmarkRandomHands(b *testing.B) {
	random, hands := rand.New(rand.NewPCG(2, 2)), make([][7]holdem.Card, 1<<20)
	for i := range hands {
		deck := holdem.Shuffled(random)
		hands[i] = [7]holdem.Card(deck[:])
	}
	for name, evaluate := range map[string]func([]holdem.Card) int{
		"evaluate": func(seven []holdem.Card) int { return int(holdem.Evaluate(holdem.SetOf(seven...))) },
		"plain":    plainBest,
	} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				evaluate(hands[i&(1<<20-1)][:])
			}
			reportRate(b, 1)
		})
	}
}
