package dealer

import (
	"bytes"
	"slices"
	"testing"

	"busbar/internal/online/tournament"
	"busbar/sim/tourney"
)

var register = tournament.Ask{What: tourney.Register}

// inOneRoom has the first three of four people at one address.
func inOneRoom(t *testing.T, public bool) *stage {
	s := newStage(t, tournament.Setup{Config: shortGame(), Public: public}, 4)
	s.people[1].from, s.people[2].from = s.people[0].from, s.people[0].from
	s.reload()
	return s
}

func (s *stage) wantRefused(p *person, when string, want tourney.Refusal) {
	s.t.Helper()
	if got := s.ask(p, register); got != string(want) {
		s.t.Fatalf("%s, registering gave %q, want %q", when, got, want)
	}
}

func TestAPublicTournamentTakesOneEntryFromAnAddress(t *testing.T) {
	s := inOneRoom(t, true)
	first, second, third, elsewhere := s.people[0], s.people[1], s.people[2], s.people[3]
	s.must(first, register)
	s.wantRefused(first, "a second time", tourney.AlreadyEntered)
	s.wantRefused(second, "with another token", tournament.AddressTaken)
	s.reload()
	s.wantRefused(second, "after a crash", tournament.AddressTaken)

	s.must(first, tournament.Ask{What: tourney.Withdraw})
	s.must(second, register)
	s.rules.Close(s.now)
	s.check(s.out.Deliver(s))
	s.reload()
	s.wantRefused(first, "after a stop", tournament.AddressTaken)

	s.must(elsewhere, register)
	s.must(first, tournament.Ask{What: tourney.StartNow})
	s.must(second, tournament.Ask{What: tourney.Resign})
	s.wantRefused(third, "in place of one who has left", tournament.AddressTaken)
	if stored := slices.Concat(append(s.records, s.snapshot)...); bytes.Contains(stored, []byte("192.0.2")) {
		t.Errorf("an address is stored in %q", stored)
	}
}

func TestAnAddressIsFreeOnceItsEntrantHasRegisteredFromAnother(t *testing.T) {
	s := inOneRoom(t, true)
	mover := s.people[0]
	s.must(mover, register)
	s.must(mover, tournament.Ask{What: tourney.Withdraw})
	mover.from = s.people[3].from
	s.reload()
	s.must(mover, register)
	s.must(s.people[1], register)
	s.wantRefused(s.people[3], "at the new address", tournament.AddressTaken)
}

func TestAClassAtOneAddressAllEnterAPrivateTournament(t *testing.T) {
	s := inOneRoom(t, false)
	for _, p := range s.people {
		s.must(p, register)
	}
}
