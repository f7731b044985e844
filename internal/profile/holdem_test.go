package profile

import (
	"fmt"
	"testing"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/store"
	"busbar/sim/tourney"
)

func soloHost(t *testing.T) *cardroom.Host {
	host, err := cardroom.Solo(cardroom.QuickGame("Test"), cardroom.SeedKey(1), "Ann")
	if err != nil {
		t.Fatal(err)
	}
	return host
}

// handDealer adds hands to a profile, each a second after the last.
func handDealer(t *testing.T, p *Profile) func(id string, number int64) {
	host, clock := soloHost(t), int64(0)
	host.Advance(5 * tourney.Minute)
	finished := host.Changes().Hands[0]
	return func(id string, number int64) {
		finished.Table.Hand.Number, clock = number, clock+1
		if err := p.AddHoldemHand(id, finished, time.Unix(clock, 0)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAResumedTournamentKeepsItsHandsAndTheLongestUnplayedGoToTheBin(t *testing.T) {
	saves := store.Memory{}
	p := Open(saves)
	add := handDealer(t, p)
	add("b", 1)
	for n := range MostHoldemHands - 2 { // copied, as that is quicker
		saves[fmt.Sprintf("%sb.%010d", holdemHandPrefix, n+1)] = saves[holdemHandPrefix+"b.0000000001"]
	}
	add("c", 1)
	add("a", 1)
	add("a", 1)
	wantBin(t, p)
	for n := range int64(50) {
		add("a", n+1)
	}
	hands := p.HoldemHands()
	if binned := wantBin(t, p, HoldemHandsKind)[0]; len(hands) != 51 || binned.Figure != MostHoldemHands-2 || !p.Restore(binned) {
		t.Fatalf("%d hands are kept, and %d binned", len(hands), binned.Figure)
	}
	if hand := hands[0]; hand.Players[hand.View.Reader] != "Ann" || len(p.HoldemHands()) != MostHoldemHands+49 {
		t.Errorf("the reader is %d of %q, and %d hands came back", hand.View.Reader, hand.Players, len(p.HoldemHands()))
	}
}

func TestATournamentPastTheCapGoesToTheBin(t *testing.T) {
	p := Open(store.Memory{})
	for n := range MostHoldemGames + 1 {
		p.KeepHoldem(&HoldemGame{ID: NewHoldemID(hour(n))}, soloHost(t))
	}
	if told := p.NewlyBinned(); len(told) != 1 || !told[0].Saved.Equal(hour(0)) || len(p.HoldemGames()) != MostHoldemGames {
		t.Fatalf("the player is told of %+v", told)
	}
	p.Restore(wantBin(t, p, HoldemGameKind)[0])
	if _, ok := p.HoldemHost(&p.HoldemGames()[MostHoldemGames]); !ok {
		t.Error("the oldest does not open")
	}
}

func TestAnExportCarriesATournamentButCannotBringBackOneThatIsOver(t *testing.T) {
	here, there := Open(store.Memory{}), Open(store.Memory{})
	game := HoldemGame{ID: NewHoldemID(time.Unix(1e9, 0))}
	here.KeepHoldem(&game, soloHost(t))
	here.SetHoldemOptions(HoldemOptions{FourColours: true})
	file := here.Export()
	here.NoteHoldemResult(HoldemResult{ID: game.ID, Place: 7})
	here.ForgetHoldem(game.ID)

	for p, want := range map[*Profile]int{here: 0, there: 1} {
		if _, err := p.Import(file); err != nil || len(p.HoldemGames()) != want || !p.HoldemOptions().FourColours {
			t.Errorf("%d games are in hand, and %d should be: %v", len(p.HoldemGames()), want, err)
		}
	}
	if _, ok := there.HoldemHost(&game); !ok {
		t.Errorf("the imported game does not open: %v", there.Notices())
	}
}

func TestAHandThatCouldNotHaveBeenPlayedIsSetAside(t *testing.T) {
	p := Open(store.Memory{})
	write(&p.shelf, holdemHandPrefix+"a.1", holdemHandData{PHH: "variant = 'NT'"})
	if hands, notices := p.HoldemHands(), p.Notices(); len(hands) != 0 || len(notices) != 1 || notices[0].Trouble != SetAside {
		t.Errorf("it gave %v and %v", hands, notices)
	}
}
