package holdem_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"busbar/sim/holdem"
)

// randomHand has tiny stacks, and often few ranks, so that all-ins, ties and odd chips are common.
func randomHand(random *rand.Rand) (*holdem.Hand, holdem.Deck) {
	amount := func(most int) holdem.Chips { return holdem.Chips(random.IntN(most + 1)) }
	stacks := make(chips, 2+random.IntN(9))
	for i := range stacks {
		stacks[i] = 1 + amount([]int{6, 25, 90}[random.IntN(3)])
	}
	stakes := holdem.Stakes{BigBlind: 1 + amount(5), Ante: amount(1) * amount(5), BigBlindAnte: random.IntN(2) == 0}
	stakes.SmallBlind = amount(int(stakes.BigBlind))
	setup := stakes.Setup(stacks, random.IntN(5) == 0)
	if random.IntN(5) == 0 { // whatever a hand history may say
		setup.TrimAntes = random.IntN(2) == 0
		for i := range stacks {
			setup.Antes[i], setup.Blinds[i] = amount(1)*amount(9), amount(1)*amount(9)
		}
	}
	deck := holdem.Shuffled(random)
	if random.IntN(2) == 0 {
		slices.SortStableFunc(deck[:], func(a, b holdem.Card) int { return int(a.Rank()/9) - int(b.Rank()/9) })
	}
	return must(holdem.Deal(setup, deck)), deck
}

func randomMove(random *rand.Rand, hand *holdem.Hand, players int) (int, holdem.Action) {
	legal := hand.Legal()
	switch roll := random.IntN(60); {
	case roll == 0:
		return random.IntN(players), holdem.Action{Kind: holdem.Resign}
	case roll < 10:
		return hand.Turn(), holdem.Action{Kind: holdem.Fold}
	case roll < 15:
		return hand.Turn(), legal.RaiseTo(legal.MaxRaiseTo)
	case roll < 27:
		return hand.Turn(), legal.RaiseTo(legal.MinRaiseTo + holdem.Chips(random.IntN(4)))
	}
	return hand.Turn(), legal.CheckOrCall()
}

// forHands plays random hands, and calls check after the deal and after each action.
func forHands(t *testing.T, count int, check func(*holdem.Hand, holdem.Deck)) {
	for seed := range uint64(count) {
		random := rand.New(rand.NewPCG(seed, 0))
		hand, deck := randomHand(random)
		players := len(hand.View(0).Setup.Stacks)
		for actions := 0; ; actions++ {
			if check(hand, deck); t.Failed() || actions > 1000 {
				t.Fatalf("seed %d, after %d actions: %+v", seed, actions, hand.Moves())
			}
			if hand.Over() {
				break
			}
			if err := hand.Act(randomMove(random, hand, players)); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}

func TestEveryHandEndsAndNoChipIsMadeOrLostAtAnyEvent(t *testing.T) {
	forHands(t, 3000, func(hand *holdem.Hand, _ holdem.Deck) {
		if !hand.Over() {
			return
		}
		end := hand.View(holdem.Nobody)
		for n := range len(end.Events) + 1 {
			view := end.At(n)
			var middle, paidIn holdem.Chips
			for i, p := range view.Players {
				middle, paidIn = middle+p.Bet, paidIn+view.Setup.Stacks[i]-p.Stack
				if p.Stack < 0 || p.Bet < 0 {
					t.Errorf("player %d is in debt: %+v", i, p)
				}
			}
			for _, pot := range view.Pots {
				middle += pot.Amount
			}
			if middle != paidIn || middle != view.Total() || view.Over && middle != 0 {
				t.Errorf("after %d events %d are in the middle, of %d paid in", n, middle, paidIn)
			}
		}
	})
}

// plainStacks settles a hand one layer of one chip at a time. It knows only what
// each player put in and who folded: not the engine's pots, returns, shows or evaluator.
func plainStacks(view *holdem.View, deck holdem.Deck) chips {
	n := len(view.Players)
	stacks, staked, folded := slices.Clone(view.Setup.Stacks), make(chips, n), make([]bool, n)
	var dead holdem.Chips
	for _, e := range view.Events {
		switch e.Kind {
		case holdem.Folded:
			folded[e.Player] = true
		case holdem.PostedAnte, holdem.PostedBlind, holdem.Called, holdem.Bet, holdem.Raised:
			if stacks[e.Player] -= e.Amount; e.Kind == holdem.PostedAnte && !view.Setup.TrimAntes {
				dead += e.Amount
			} else {
				staked[e.Player] += e.Amount
			}
		default:
		}
	}
	var pots chips
	var claimants [][]int
	for level := range slices.Max(staked) + 1 {
		var payers, claims []int
		for p := range n {
			if staked[p] >= level {
				payers = append(payers, p)
				if !folded[p] {
					claims = append(claims, p)
				}
			}
		}
		switch {
		case level == 0:
			pots, claimants = chips{dead}, [][]int{claims}
		case len(payers) == 1:
			stacks[payers[0]]++
		case len(claims) == 0 || slices.Equal(claims, claimants[len(pots)-1]):
			pots[len(pots)-1] += holdem.Chips(len(payers))
		default:
			pots, claimants = append(pots, holdem.Chips(len(payers))), append(claimants, claims)
		}
	}
	worth := func(p int) int { return plainBest(append([]holdem.Card{deck[p], deck[n+p]}, deck[2*n:2*n+5]...)) }
	for i, pot := range pots {
		best := worth(slices.MaxFunc(claimants[i], func(a, b int) int { return worth(a) - worth(b) }))
		winners := slices.DeleteFunc(claimants[i], func(p int) bool { return worth(p) < best })
		for chip := range int(pot) {
			stacks[winners[chip%len(winners)]]++
		}
	}
	return stacks
}

func TestPotsAreSettledAsAPlainCountSettlesThem(t *testing.T) {
	sidePots, splits := 0, 0
	forHands(t, 8000, func(hand *holdem.Hand, deck holdem.Deck) {
		if !hand.Over() {
			return
		}
		view := hand.View(holdem.Nobody)
		// The plain count would match one player's bet with another's ante.
		if view.Setup.TrimAntes && slices.Min(view.Setup.Antes) != slices.Max(view.Setup.Antes) {
			return
		}
		for p, want := range plainStacks(view, deck) {
			if hand.Stack(p) != want {
				t.Errorf("player %d ends with %d, want %d", p, hand.Stack(p), want)
			}
		}
		if len(view.Pots) > 2 {
			sidePots++
		}
		if last := view.Events[len(view.Events)-2]; last.Kind == holdem.Awarded && last.Pot == 0 {
			splits++
		}
	})
	if sidePots < 1000 || splits < 300 {
		t.Errorf("only %d hands had two side pots, and %d a split", sidePots, splits)
	}
}

func TestAViewHoldsOnlyTheCardsThatItsReaderMaySee(t *testing.T) {
	var reused holdem.View
	forHands(t, 120, func(hand *holdem.Hand, deck holdem.Deck) {
		n := len(hand.View(0).Setup.Stacks)
		for reader := holdem.Nobody; reader < n; reader++ {
			hand.ViewInto(&reused, reader)
			var may holdem.CardSet
			for p, player := range reused.Players {
				if p == reader || player.Shown && player.InHand() {
					may |= holdem.SetOf(deck[p], deck[n+p])
				}
			}
			may |= holdem.SetOf(deck[2*n:][:[]int{0, 3, 4, 5}[reused.Street]]...)
			var sent holdem.CardSet
			for word := range strings.SplitSeq(string(must(json.Marshal(reused))), `"`) {
				if card := holdem.Unknown; len(word) == 2 && card.UnmarshalText([]byte(word)) == nil {
					sent |= holdem.SetOf(card)
				}
			}
			if sent != may {
				t.Errorf("reader %d is sent the cards %x, and may see %x", reader, sent, may)
			}
		}
	})
}

func sameJSON(a, b any) bool { return slices.Equal(must(json.Marshal(a)), must(json.Marshal(b))) }

func throughJSON[T any](value *T) *T {
	back := new(T)
	return must(back, json.Unmarshal(must(json.Marshal(value)), back))
}

func TestAHandComesBackFromItsMovesAndAViewFromJSON(t *testing.T) {
	forHands(t, 150, func(hand *holdem.Hand, deck holdem.Deck) {
		again := must(holdem.Deal(hand.View(0).Setup, deck))
		for _, move := range hand.Moves() {
			must(again, again.Act(move.Player, move.Action))
		}
		if !reflect.DeepEqual(again, hand) {
			t.Error("the hand differs when it is played again")
		}
		if view := hand.View(1); !reflect.DeepEqual(throughJSON(view), view) {
			t.Error("the view differs")
		}
	})
}

func TestSteppingThroughAViewShowsWhatItsReaderSawThen(t *testing.T) {
	var seen []*holdem.View
	forHands(t, 200, func(hand *holdem.Hand, _ holdem.Deck) {
		if seen = append(seen, hand.View(0)); !hand.Over() {
			return
		}
		for _, then := range seen {
			got := hand.View(0).At(len(then.Events))
			if got.Turn, got.Legal = then.Turn, then.Legal; !sameJSON(got, then) {
				t.Errorf("got %+v, want %+v", got, then)
			}
		}
		seen = nil
	})
}

func TestAViewIsFreeToTakeAgainAndSharesNothing(t *testing.T) {
	stacks := chips{1000, 1000, 1000}
	h := deal(t, blinds, stacks, descending).play("2 call, 0 call, 1 check")
	view, before := h.View(0), h.View(0)
	if allocations := testing.AllocsPerRun(10, func() { h.ViewInto(view, 1) }); allocations > 0 {
		t.Errorf("ViewInto allocated %v times", allocations)
	}
	clear(stacks)
	clear(view.Setup.Stacks)
	clear(view.Players)
	clear(view.Board)
	clear(view.Pots)
	clear(view.Events)
	clear(h.Moves())
	if !reflect.DeepEqual(h.View(0), before) {
		t.Error("changing a view changed the hand")
	}
	h.checkDown().ends(1200, 900, 900)
}
