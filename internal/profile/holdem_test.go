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

func TestOnlyTheLatestHandsAreKeptAndEachOnce(t *testing.T) {
	saves := store.Memory{}
	p, host := Open(saves), soloHost(t)
	host.Advance(5 * tourney.Minute)
	finished := host.Changes().Hands[0]
	add := func(number int64) {
		finished.Table.Hand.Number = number
		if err := p.AddHoldemHand("a", finished, time.Unix(number, 0)); err != nil {
			t.Fatal(err)
		}
	}
	add(1)
	for n := range MostHoldemHands { // copied, as that is quicker
		saves[fmt.Sprintf("%sa.%010d", holdemHandPrefix, n+1)] = saves[holdemHandPrefix+"a.0000000001"]
	}
	add(MostHoldemHands + 1)
	add(MostHoldemHands + 1)
	hands := p.HoldemHands()
	if len(hands) != MostHoldemHands || hands[0].Number != MostHoldemHands+1 || hands[1].Number != 1 || saves[holdemHandPrefix+"a.0000000001"] != nil {
		t.Fatalf("%d hands are kept, and the latest is number %d", len(hands), hands[0].Number)
	}
	if hand := hands[0]; hand.Players[hand.View.Reader] != "Ann" {
		t.Errorf("the reader is %d of %q", hand.View.Reader, hand.Players)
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
