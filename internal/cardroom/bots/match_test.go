package bots

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim/holdem"
)

const bigBlind = 100

type player func(*holdem.View, holdem.Rand) holdem.Action

func (s Style) player() player {
	return func(v *holdem.View, random holdem.Rand) holdem.Action { return Decide(s, v, random) }
}

var baselines = []struct {
	name string
	play player
}{
	{"always-call", func(v *holdem.View, _ holdem.Rand) holdem.Action { return v.Legal.CheckOrCall() }},
	{"always-min-raise", func(v *holdem.View, _ holdem.Rand) holdem.Action { return v.Legal.RaiseTo(0) }},
	{"always-pot-raise", func(v *holdem.View, _ holdem.Rand) holdem.Action {
		return v.Legal.RaiseTo(v.Players[v.Reader].Bet + v.Total() + 2*v.Legal.Call)
	}},
	{"always-all-in", func(v *holdem.View, _ holdem.Rand) holdem.Action { return v.Legal.RaiseTo(holdem.MaxChips) }},
}

func evenTable(players int, blinds holdem.Chips) holdem.Setup {
	return holdem.Stakes{SmallBlind: bigBlind / 2, BigBlind: bigBlind}.Setup(slices.Repeat([]holdem.Chips{blinds * bigBlind}, players), false)
}

func playHand(tb testing.TB, setup holdem.Setup, random holdem.Rand, seated func(int) player) *holdem.Hand {
	hand, err := holdem.Deal(setup, holdem.Shuffled(random))
	var view holdem.View
	for err == nil && !hand.Over() {
		turn := hand.Turn()
		hand.ViewInto(&view, turn)
		err = hand.Act(turn, seated(turn)(&view, random))
	}
	if err != nil {
		tb.Fatalf("%v, in %+v", err, view)
	}
	return hand
}

// match moves the first of a line-up through every position, with 100 big blinds each on every hand.
// It returns that one's winnings in big blinds per 100 hands, and half the width of their 95% interval.
func match(tb testing.TB, hands int, lineUp ...player) (mean, margin float64) {
	random, n := rand.New(rand.NewPCG(1, 2)), len(lineUp)
	setup := evenTable(n, 100)
	var sum, squares float64
	for i := range hands {
		hero := i % n
		hand := playHand(tb, setup, random, func(p int) player { return lineUp[(p-hero+n)%n] })
		won := float64(hand.Stack(hero)-setup.Stacks[hero]) / bigBlind
		sum, squares = sum+won, squares+won*won
	}
	mean = sum / float64(hands)
	return 100 * mean, 100 * 1.96 * math.Sqrt((squares/float64(hands)-mean*mean)/float64(hands-1))
}

func against(style Style, others int, baseline player) []player {
	return append([]player{style.player()}, slices.Repeat([]player{baseline}, others)...)
}

func TestEveryStyleBeatsPlayersWhoAlwaysCallOrAlwaysRaise(t *testing.T) {
	for style := range StyleCount {
		for _, baseline := range baselines {
			if mean, margin := match(t, 6000, against(style, 1, baseline.play)...); mean <= margin {
				t.Errorf("%v wins %.0f ± %.0f big blinds per 100 hands from %s", style, mean, margin, baseline.name)
			}
		}
	}
}

func reportMatch(b *testing.B, name string, lineUp []player) {
	b.Run(name, func(b *testing.B) {
		mean, margin := match(b, max(b.N, 2), lineUp...)
		b.ReportMetric(mean, "bb/100")
		b.ReportMetric(margin, "±95%")
	})
}

// BenchmarkWinnings plays one hand for each iteration, so give it -benchtime 60000x.
func BenchmarkWinnings(b *testing.B) {
	for style := range StyleCount {
		for _, players := range []int{2, 6} {
			for _, baseline := range baselines {
				reportMatch(b, fmt.Sprint(style, "/", players, "/", baseline.name), against(style, players-1, baseline.play))
			}
		}
		var mixed []player
		for i := range StyleCount {
			mixed = append(mixed, ((style + i) % StyleCount).player())
		}
		reportMatch(b, fmt.Sprint(style, "/5/other-styles"), mixed)
	}
}

// BenchmarkHand is a table of nine, with the shuffle, the views and the rules.
func BenchmarkHand(b *testing.B) {
	for name, seated := range map[string]func(int) player{
		"bots":        func(p int) player { return Style(p % int(StyleCount)).player() },
		"always-call": func(int) player { return baselines[0].play },
	} {
		b.Run(name, func(b *testing.B) {
			random, setup, decisions := rand.New(rand.NewPCG(1, 2)), evenTable(9, 100), 0
			for b.Loop() {
				playHand(b, setup, random, func(p int) player { decisions++; return seated(p) })
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(decisions), "ns/decision")
		})
	}
}
