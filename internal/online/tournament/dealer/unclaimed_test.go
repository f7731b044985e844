package dealer

import (
	"reflect"
	"testing"
	"time"

	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim/tourney"
)

// recalled is the hands that a person is sent on asking for those that they missed.
func (s *stage) recalled(p *person) (hands []tourney.HandRecord) {
	p.heard = nil
	s.check(s.hear(p, tournament.Recall{}))
	s.pass(0)
	for _, message := range p.heard {
		if message.Kind == tournament.KindRecall {
			return hands
		}
		hand, err := wire.Read[tournament.Hand](message)
		s.check(err)
		hands = append(hands, hand.HandRecord)
	}
	s.t.Fatal("the recall did not come back")
	return nil
}

func TestHandsWaitForAPlayerThroughCrashesUntilTheyActAgain(t *testing.T) {
	config := shortGame()
	config.Stack, config.RemoveAfter = 100_000, 0
	s := started(t, config, 3)
	away, spectator := s.people[2], s.people[3]
	s.must(away, tournament.Ask{What: tourney.SitOut})
	play := func() *person {
		p := s.next()
		for ; p.view.You.SittingOut; p = s.next() {
			s.pass(time.Second)
		}
		table := p.view.Table
		s.must(p, tournament.Ask{What: tourney.Act, Hand: table.Turn.Hand, Turn: table.Turn.Number, Action: table.Hand.View.Legal.CheckOrFold()})
		return p
	}
	const missed = 6
	for s.dealer().host.Stats().Hands < missed {
		if play(); s.random.IntN(2) == 0 {
			s.rules.Close(s.now)
			s.check(s.out.Deliver(s))
		}
		s.reload()
	}

	var live []tourney.HandRecord
	for _, message := range away.heard {
		if hand, err := wire.Read[tournament.Hand](message); err == nil {
			live = append(live, hand.HandRecord)
		}
	}
	if hands := s.recalled(away); len(hands) < missed-1 || !reflect.DeepEqual(hands, live) {
		t.Fatalf("%d hands came again, and should be the %d that were sent as they ended", len(hands), len(live))
	}
	if hands := s.recalled(spectator); hands != nil {
		t.Errorf("a spectator was sent %+v", hands)
	}

	s.must(away, tournament.Ask{What: tourney.SitIn})
	for p := play(); p != away; {
		p = play()
	}
	if s.reload(); len(s.recalled(away)) > 1 {
		t.Error("hands are kept for a player who has acted since")
	}
}

func TestTheHandsKeptForAbsentPlayersAreBounded(t *testing.T) {
	for entrants, want := range map[int]int{2: 500, 10_000: 10} {
		u := unclaimedOf(nil)
		for number := range int64(600) {
			u.follow([]tourney.HandRecord{{Player: 1, Table: tourney.TableView{Hand: &tourney.HandView{Number: number + 1}}}}, nil, entrants)
		}
		if hands := u.byPlayer[1]; len(hands) != want || u.count != want || hands[want-1].Number != 600 {
			t.Errorf("in a field of %d, %d hands are kept", entrants, len(hands))
		}
	}
}
