package bots

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"busbar/sim/holdem"
)

func TestBotsActLegallyAtAnyTableAndTheSameEachTime(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 4000 {
		big := []holdem.Chips{1, 2, 7, 100, holdem.MaxChips / 200}[random.IntN(5)]
		stacks := make([]holdem.Chips, 2+random.IntN(9))
		for i := range stacks {
			stacks[i] = 1 + holdem.Chips(random.Int64N(int64(big)*[]int64{2, 15, 200}[random.IntN(3)]))
		}
		stakes := holdem.Stakes{SmallBlind: big / 2, BigBlind: big, Ante: big * holdem.Chips(random.IntN(2)), BigBlindAnte: random.IntN(2) == 0}
		playHand(t, stakes.Setup(stacks, random.IntN(4) == 0), random, func(int) player {
			return func(v *holdem.View, _ holdem.Rand) holdem.Action {
				style, seed, before := Style(random.IntN(int(StyleCount))), random.Uint64(), v.At(len(v.Events))
				action := Decide(style, v, rand.New(rand.NewPCG(seed, 0)))
				if again := Decide(style, before, rand.New(rand.NewPCG(seed, 0))); again != action {
					t.Fatalf("%v chose %v and then %v", style, action, again)
				}
				if !reflect.DeepEqual(v.Players, before.Players) || action.Kind == holdem.Fold && v.Legal.Call == 0 {
					t.Fatalf("%v changed the view, or folded for nothing: %v in %+v", style, action, v)
				}
				return action
			}
		})
	}
}

// viewAfter deals the hero's cards and plays on until it is the hero's turn again.
// Each step is a raise to that amount, or 0 to check or call, or -1 to fold.
func viewAfter(t *testing.T, setup holdem.Setup, hero int, cardsThenBoard string, steps ...holdem.Chips) *holdem.View {
	t.Helper()
	cards, _ := holdem.ParseCards(cardsThenBoard)
	deck, n := holdem.NewDeck(), len(setup.Stacks)
	for i, place := range []int{hero, n + hero, 2 * n, 2*n + 1, 2*n + 2, 2*n + 3, 2*n + 4}[:len(cards)] {
		at := slices.Index(deck[:], cards[i])
		deck[place], deck[at] = deck[at], deck[place]
	}
	hand, err := holdem.Deal(setup, deck)
	for i := 0; err == nil && i < len(steps); i++ {
		action := holdem.Action{Kind: holdem.Raise, To: steps[i]}
		if steps[i] == 0 {
			action = hand.Legal().CheckOrCall()
		} else if steps[i] < 0 {
			action = holdem.Action{Kind: holdem.Fold}
		}
		err = hand.Act(hand.Turn(), action)
	}
	if err != nil || hand.Turn() != hero {
		t.Fatalf("the hand did not come to player %d: %v", hero, err)
	}
	return hand.View(hero)
}

func TestSharkWeighsPositionEquityAndPotOdds(t *testing.T) {
	folds := func(n int) []holdem.Chips { return slices.Repeat([]holdem.Chips{-1}, n) }
	nine, two := evenTable(9, 100), evenTable(2, 100)
	for _, c := range []struct {
		name  string
		view  *holdem.View
		folds bool
	}{
		{"king-nine, first of nine", viewAfter(t, nine, 2, "Kh9s"), true},
		{"king-nine on the button", viewAfter(t, nine, 8, "Kh9s", folds(6)...), false},
		{"aces against an all-in", viewAfter(t, nine, 3, "AhAs", 10000), false},
		{"king-jack against an all-in", viewAfter(t, nine, 3, "KhJs", 10000), true},
		{"a flush draw at five to one", viewAfter(t, two, 1, "9h8hAhKh2s3d", 300, 0, 0, 0, 100), false},
		{"a flush draw at even money", viewAfter(t, two, 1, "9h8hAhKh2s3d", 300, 0, 0, 0, 9700), true},
		{"a set at even money", viewAfter(t, two, 1, "KsKdAhKh2s3d", 300, 0, 0, 0, 9700), false},
	} {
		random, folded := rand.New(rand.NewPCG(5, 6)), 0
		for range 100 {
			if Decide(Shark, c.view, random).Kind == holdem.Fold {
				folded++
			}
		}
		if c.folds && folded < 90 || !c.folds && folded > 10 {
			t.Errorf("%s: it folded %d times in 100", c.name, folded)
		}
	}
}

func TestShortStacksPushOrFoldAndPushMoreAsTheyShrink(t *testing.T) {
	for style := range StyleCount {
		random, before := rand.New(rand.NewPCG(7, 8)), 0
		for _, blinds := range []holdem.Chips{12, 7, 3} {
			pushes := 0
			for range 1000 {
				for _, e := range playHand(t, evenTable(6, blinds), random, func(int) player { return style.player() }).View(holdem.Nobody).Events {
					if (e.Kind == holdem.Called || e.Kind == holdem.Raised) && !e.AllIn {
						t.Fatalf("%v kept chips back from %d big blinds: %+v", style, blinds, e)
					}
					if e.Kind == holdem.Raised && e.Player == 2 {
						pushes++
					}
				}
			}
			if pushes <= before {
				t.Errorf("%v pushed %d times with %d big blinds, and %d with more", style, pushes, blinds, before)
			}
			before = pushes
		}
	}
}

// habits are what an opponent would notice, in percent: of the choices before the flop, and of those after it.
type habits struct{ plays, raises, bets, folds int }

func habitsOf(t *testing.T, style Style) habits {
	random, setup := rand.New(rand.NewPCG(9, 10)), evenTable(6, 100)
	var before, after [holdem.Resign]int
	facing := 0
	for i := range 5000 {
		playHand(t, setup, random, func(p int) player {
			if seat := (p + i) % 6; seat < int(StyleCount) {
				return Style(seat).player()
			}
			return func(v *holdem.View, random holdem.Rand) holdem.Action {
				action := Decide(style, v, random)
				if v.Street == holdem.Preflop {
					before[action.Kind]++
				} else if after[action.Kind]++; v.Legal.Call > 0 {
					facing++
				}
				return action
			}
		})
	}
	percent := func(n int, of [holdem.Resign]int) int {
		return 100 * n / (of[holdem.Fold] + of[holdem.Check] + of[holdem.Call] + of[holdem.Raise])
	}
	return habits{
		plays: percent(before[holdem.Call]+before[holdem.Raise], before), raises: percent(before[holdem.Raise], before),
		bets: percent(after[holdem.Raise], after), folds: 100 * after[holdem.Fold] / facing,
	}
}

func TestTheStylesCanBeToldApart(t *testing.T) {
	var h [StyleCount]habits
	for style := range StyleCount {
		h[style] = habitsOf(t, style)
		t.Logf("%v: %+v", style, h[style])
	}
	for what, rising := range map[string][]int{
		"hands played": {h[Rock].plays, h[Shark].plays, h[Fox].plays, h[Limpet].plays},
		"raises":       {h[Rock].raises, h[Shark].raises, h[Bull].raises},
		"bets":         {h[Limpet].bets, h[Shark].bets, h[Bull].bets},
		"folds":        {h[Limpet].folds, h[Rock].folds},
	} {
		for i := 1; i < len(rising); i++ {
			if rising[i] < rising[i-1]+4 {
				t.Errorf("%s: %d should rise by 4 points or more at each step", what, rising)
			}
		}
	}
}
