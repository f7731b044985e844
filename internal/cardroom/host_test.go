package cardroom

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"busbar/internal/cardroom/bots"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func quickGame(t testing.TB, seed int64) *Host {
	t.Helper()
	h, err := Solo(QuickGame("Quick"), SeedKey(seed), "Me")
	check(t, err)
	return h
}

// playFor moves a solo game on, with a person who plays as a bot would and takes four seconds over each turn.
func playFor(t testing.TB, h *Host, length tourney.Millis) {
	t.Helper()
	h.Advance(h.Now() + length)
	table := h.View(SoloPlayer).Table
	if table != nil && table.Turn != nil && table.Turn.Player == SoloPlayer && h.Now() >= table.Turn.Began+4*tourney.Second {
		action := bots.Decide(bots.Shark, table.Hand.View, rand.New(rand.NewPCG(1, uint64(h.Now()))))
		check(t, h.Apply(table.Turn.Act(h.Now(), action)))
	}
}

func TestAQuickGamePlaysToItsEndAndNoBotTimesOut(t *testing.T) {
	h := quickGame(t, 1)
	hands := 0
	for h.Phase() == tourney.Running {
		playFor(t, h, 300)
		hands += len(h.Changes().Hands)
		if turn := h.View(0).Table.Turn; turn != nil && h.Now() >= turn.Began+5*tourney.Second {
			t.Fatalf("a turn has outlasted the shortest action clock: %+v", turn)
		}
	}
	names, styles := map[string]bool{}, map[bots.Style]bool{}
	for _, line := range h.Standings(0, 100) {
		names[line.Name], styles[h.Style(line.Player)] = true, true
	}
	if len(names) != 12 || len(styles) != int(bots.StyleCount) || hands == 0 || h.Now() > 30*tourney.Minute {
		t.Errorf("it took %d ms, with %d hands recorded, %d styles and the names %v", h.Now(), hands, len(styles), names)
	}
}

func TestHowTimeIsCutUpMakesNoDifference(t *testing.T) {
	whole, pieces := quickGame(t, 2), quickGame(t, 2)
	random := rand.New(rand.NewPCG(2, 2))
	for pieces.Now() < 8*tourney.Minute {
		pieces.Advance(pieces.Now() + tourney.Millis(random.IntN(2000)))
	}
	if whole.Advance(pieces.Now()); !bytes.Equal(whole.Snapshot(), pieces.Snapshot()) || whole.Stats().Hands < 10 {
		t.Errorf("after %d hands the two differ", whole.Stats().Hands)
	}
}

func TestAfterACrashPlayGoesOnAsIfThereHadBeenNone(t *testing.T) {
	for seed := range int64(3) {
		random := rand.New(rand.NewPCG(3, uint64(seed)))
		unbroken, h := quickGame(t, seed), quickGame(t, seed)
		h.Changes()
		snapshot, journal := h.Snapshot(), []byte(nil)
		for unbroken.Phase() == tourney.Running {
			length := tourney.Millis(random.IntN(3000))
			playFor(t, unbroken, length)
			playFor(t, h, length)
			journal = tourney.AppendCommands(journal, h.Changes().Journal...)
			switch random.IntN(30) {
			case 0:
				snapshot, journal = h.Snapshot(), nil
			case 1, 2:
				commands, err := tourney.ReadCommands(journal)
				check(t, err)
				h, err = Restore(snapshot, commands...)
				check(t, err)
				if got, want := h.View(SoloPlayer).Table, unbroken.View(SoloPlayer).Table; !reflect.DeepEqual(got, want) {
					t.Fatalf("seed %d: the table came back as %+v, not %+v", seed, got, want)
				}
				h.Advance(unbroken.Now())
			}
		}
		if !bytes.Equal(h.Snapshot(), unbroken.Snapshot()) {
			t.Errorf("seed %d: the two ended differently", seed)
		}
	}
}

func TestADamagedSaveIsRefused(t *testing.T) {
	snapshot := quickGame(t, 1).Snapshot()
	for i := 1; i < len(snapshot); i++ {
		flipped := slices.Clone(snapshot)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{snapshot[:i], flipped} {
			if _, err := Restore(damaged); !errors.Is(err, tourney.ErrDamaged) && !errors.Is(err, tourney.ErrVersion) {
				t.Fatalf("damage at byte %d gives %v", i, err)
			}
		}
	}
	if _, err := Restore(snapshot, tourney.Command{Kind: tourney.StartNow}); !errors.Is(err, tourney.ErrDamaged) {
		t.Errorf("another tournament's journal gives %v", err)
	}
}

func TestBotsFillTheFieldAtTheStartUnlessNobodyCame(t *testing.T) {
	for people, want := range map[int]int{0: 0, 2: 12, 12: 12} {
		config := QuickGame("Private")
		h, err := New(config, SeedKey(1))
		check(t, err)
		for i := range people {
			check(t, h.Apply(tourney.Command{Kind: tourney.Register, At: config.Starts - 2, Account: fmt.Sprint(i), Name: "Guest"}))
		}
		h.Advance(config.Starts)
		if s := h.Summary(); s.Left != want || (s.Phase == tourney.Cancelled) != (want == 0) {
			t.Errorf("with %d people: %+v", people, s)
		}
	}
}

func TestARefusalAddsNoBots(t *testing.T) {
	config := QuickGame("Private")
	config.FillTo, config.LeastPlayers = 4, 5
	h, err := New(config, SeedKey(1))
	check(t, err)
	check(t, h.AddBots(0, 1))
	tooMany, tooSoon := h.AddBots(0, 12), h.Apply(tourney.Command{Kind: tourney.StartNow})
	if !errors.Is(tooMany, tourney.FieldFull) || !errors.Is(tooSoon, tourney.TooFewPlayers) || len(h.Changes().Journal) != 1 {
		t.Errorf("got %v and %v, and %d entrants", tooMany, tooSoon, h.Summary().Entrants)
	}
}

// A save holds the key and not the cards, so this deal must never change.
func TestAKeyAlwaysDealsTheSameCards(t *testing.T) {
	deck := holdem.Shuffled(SeedKey(1).chance()(1))
	if got := fmt.Sprintf("%v", deck[:6]); got != "[6s 6c Ks Kd 9h 4d]" {
		t.Errorf("got %s", got)
	}
}

func TestEveryCardIsAsLikelyInEveryPlace(t *testing.T) {
	const each = 400
	chance, order := SeedKey(1).chance(), holdem.NewDeck()
	var counts [52][52]float64
	for hand := range int64(52 * each) {
		for place, card := range holdem.Shuffled(chance(hand)) {
			counts[place][slices.Index(order[:], card)]++
		}
	}
	var chiSquared float64
	for _, place := range counts {
		for _, count := range place {
			chiSquared += (count - each) * (count - each) / each
		}
	}
	if mean, deviation := 52.0*51, 74.0; chiSquared < mean-4*deviation || chiSquared > mean+4*deviation {
		t.Errorf("chi squared is %.0f, and should be near %.0f", chiSquared, mean)
	}
}

func TestSecretKeysDifferAndAreNotPrinted(t *testing.T) {
	a, b := SecretKey(), SecretKey()
	if printed := fmt.Sprintf("%v %+v", a, b); a == b || strings.ContainsAny(printed, "0123456789") {
		t.Errorf("two keys print as %s", printed)
	}
}

func TestAStructureIsSoundFromAnyFirstBlind(t *testing.T) {
	config := Default("Any")
	for _, first := range []holdem.Chips{2, 3, 7, 25, 100, 9999} {
		config.Levels = Levels(first, tourney.Minute, tourney.MaxLevels)
		check(t, config.Validate())
	}
	var blinds []holdem.Chips
	for _, level := range Levels(50, tourney.Minute, 8) {
		blinds = append(blinds, level.BigBlind)
	}
	if want := []holdem.Chips{50, 100, 150, 200, 300, 400, 600, 1000}; !slices.Equal(blinds, want) {
		t.Errorf("got %v, want %v", blinds, want)
	}
}
