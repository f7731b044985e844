package dealer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"testing"
	"time"

	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

var cardText = regexp.MustCompile(`"[2-9TJQKA][cdhs]"`)

// The search is of the bytes, so a card in any field, new or old, is found.
func TestNoMessageHoldsACardThatItsReaderMayNotSee(t *testing.T) {
	config := shortGame()
	config.FillTo = 9
	s := started(t, config, 6)
	for p := s.next(); p != nil; p = s.next() {
		s.must(p, s.anyAction(p))
		s.check(s.hear(p, tournament.Watch{Table: tourney.TableID(s.random.IntN(4))}))
		s.check(s.hear(p, tournament.TurnPage{Count: 10}))
		s.check(s.hear(s.people[s.random.IntN(len(s.people))], tournament.Recall{}))
	}

	told := map[holdem.EventKind]int{}
	for i, p := range s.people {
		for _, message := range p.heard {
			var holder struct{ Table *tourney.TableView }
			s.check(json.Unmarshal(message.Body, &holder))
			allowed := visible(holder.Table, fmt.Sprint("Player ", i), told)
			for _, text := range cardText.FindAll(message.Body, -1) {
				if cards, _ := holdem.ParseCards(string(bytes.Trim(text, `"`))); !slices.Contains(allowed, cards[0]) {
					t.Fatalf("person %d was sent %s in %s", i, text, message.Body)
				}
			}
			for _, other := range s.people {
				if bytes.Contains(message.Body, []byte(other.token)) || bytes.Contains(message.Body, []byte(other.token.Digest())) {
					t.Fatalf("person %d was sent a token", i)
				}
			}
		}
	}
	if told[holdem.DealtHole] < 100 || told[holdem.Showed] < 100 {
		t.Errorf("too few cards were seen: %v", told)
	}
}

func TestTheSameSetupAtTheSameMomentDealsOtherCards(t *testing.T) {
	config := shortGame()
	config.MostAtTable = 9
	dealt := func() (cards []holdem.Card) {
		s := started(t, config, 9)
		s.next()
		for _, p := range s.people[:9] {
			hand := p.view.Table.Hand.View
			cards = append(cards, hand.Cards(hand.Reader)...)
		}
		return cards
	}
	if first := dealt(); slices.Equal(first, dealt()) {
		t.Errorf("both dealt %v", first)
	}
}

// visible is the board, the cards that were shown and the reader's own. It counts the events that told them.
func visible(table *tourney.TableView, reader string, told map[holdem.EventKind]int) (cards []holdem.Card) {
	if table == nil || table.Hand == nil {
		return nil
	}
	for _, event := range table.Hand.View.Events {
		own := event.Kind == holdem.DealtHole && table.Seats[table.Hand.Seats[event.Player]].Name == reader
		if own || event.Kind == holdem.Showed || event.Kind == holdem.DealtBoard {
			cards = append(cards, event.Dealt()...)
			told[event.Kind]++
		}
	}
	return cards
}

func TestAnActionOutOfTurnRepeatedOrStaleChangesNothing(t *testing.T) {
	s := started(t, shortGame(), 3)
	refuse := func(p *person, ask tournament.Ask, want tourney.Refusal) {
		t.Helper()
		before := s.dealer().host.Snapshot()
		if got := s.ask(p, ask); got != string(want) || !bytes.Equal(s.dealer().host.Snapshot(), before) {
			t.Errorf("%+v gave %q, want %q and no change", ask, got, want)
		}
	}
	p := s.next()
	first, other := s.anyAction(p), s.people[(slices.Index(s.people, p)+1)%3]
	refuse(other, first, tourney.OutOfTurn)
	refuse(s.people[3], first, tourney.NoPlayer)
	s.must(p, first)
	refuse(p, first, tourney.Stale)
	for q := s.next(); q != p || p.view.Table.Turn.Hand == first.Hand; q = s.next() {
		s.must(q, tournament.Ask{What: tourney.Act, Hand: q.view.Table.Turn.Hand, Turn: q.view.Table.Turn.Number, Action: q.view.Table.Hand.View.Legal.CheckOrFold()})
	}
	refuse(p, first, tourney.Stale)
}

func TestOnlyTheOrganiserStartsEarlyAndNobodyGivesTheHostsCommands(t *testing.T) {
	s := newStage(t, tournament.Setup{Config: shortGame()}, 2)
	for _, p := range s.people {
		s.must(p, tournament.Ask{What: tourney.Register})
	}
	if refused := s.ask(s.people[1], tournament.Ask{What: tourney.StartNow}); refused != string(tournament.NotOrganiser) {
		t.Errorf("a guest's start gave %q", refused)
	}
	for _, kind := range []tourney.Kind{0, tourney.Tick, tourney.Connect, tourney.Disconnect, 99} {
		if s.hear(s.people[0], tournament.Ask{What: kind}) == nil {
			t.Errorf("command %d was taken", kind)
		}
	}
	s.reload()
	s.must(s.people[0], tournament.Ask{What: tourney.StartNow})
}

func TestACrashKeepsEveryCardAndChipAndChargesItsTimeToNoOne(t *testing.T) {
	config := shortGame()
	config.FillTo = 8
	s := started(t, config, 5)
	crashes := 0
	for p := s.next(); p != nil; p = s.next() {
		if s.must(p, s.anyAction(p)); s.random.IntN(8) > 0 || s.dealer().host.Phase() != tourney.Running {
			continue
		}
		var before []tourney.View
		for id := range 5 {
			before = append(before, s.dealer().host.View(tourney.PlayerID(id+1)))
		}
		s.now, crashes = s.now.Add(time.Hour), crashes+1
		s.reload()
		s.pass(returnTime)
		for id, want := range before {
			if got := s.dealer().host.View(tourney.PlayerID(id + 1)); !reflect.DeepEqual(got, want) {
				t.Fatalf("after a crash, player %d has\n%s\nwant\n%s", id+1, wire.Of(tournament.View{View: got}), wire.Of(tournament.View{View: want}))
			}
		}
	}
	if crashes < 3 {
		t.Errorf("there were only %d crashes", crashes)
	}
}

func TestADisconnectedPlayerComesBackToTheSameHandOrIsRemovedInTime(t *testing.T) {
	config := shortGame()
	config.RemoveAfter = tourney.Minute
	s := started(t, config, 3)
	p := s.next()
	before := p.view.Table.Hand.View
	s.rules.Part(s.now, p)
	s.pass(5 * time.Second)
	if seat := s.people[3].view.Table.Seats[p.view.You.Seat]; !seat.Disconnected {
		t.Errorf("a spectator sees %+v", seat)
	}

	back := &person{token: p.token}
	s.check(s.rules.Join(s.now, back, wire.Hello{Token: p.token, Name: "Back"}))
	if s.pass(0); !back.due() || !reflect.DeepEqual(back.view.Table.Hand.View, before) {
		t.Fatalf("the player came back to %+v", back.view.Table.Hand.View)
	}
	again := &person{token: p.token}
	s.check(s.rules.Join(s.now, again, wire.Hello{Token: p.token, Name: "Again"}))
	if s.pass(0); back.refusal == nil || back.refusal.Reason != wire.Replaced || !again.due() {
		t.Fatalf("a second connection left the first with %v", back.refusal)
	}

	s.rules.Part(s.now, again)
	s.pass(3 * time.Minute)
	if you := s.dealer().host.View(p.view.You.ID).You; you.Exit != tourney.Removed {
		t.Errorf("after three minutes away the player is %+v", you)
	}
}

func TestOnlyAPublicTournamentIsListedAndResultsLastTheirPeriod(t *testing.T) {
	config := shortGame()
	config.KeepResults = tourney.Day
	if s := newStage(t, tournament.Setup{Config: config}, 1); s.notice == nil || len(s.notice) > 0 || bytes.Contains(s.snapshot, []byte("AAAA-BBBB")) {
		t.Errorf("a private tournament posted %q, or stored its code", s.notice)
	}
	s := newStage(t, tournament.Setup{Config: config, Public: true}, 2)
	if !bytes.Contains(s.notice, []byte("AAAA-BBBB-CCCC")) {
		t.Errorf("a public tournament posted %q", s.notice)
	}
	for _, p := range s.people {
		s.must(p, tournament.Ask{What: tourney.Register})
	}
	s.must(s.people[0], tournament.Ask{What: tourney.StartNow})
	for p := s.next(); p != nil; p = s.next() {
		s.must(p, s.anyAction(p))
	}
	if s.notice != nil {
		t.Errorf("a finished tournament still posts %q", s.notice)
	}

	s.now = s.now.Add(23 * time.Hour)
	if s.reload(); len(s.dealer().host.Standings(0, 10)) != 2 || s.people[0].view.Phase != tourney.Finished {
		t.Errorf("within the day, it is %+v", s.people[0].view.Summary)
	}
	s.rules.Close(s.now)
	s.check(s.out.Deliver(s))
	s.now, s.people = s.now.Add(2*time.Hour), nil
	s.reload()
	err := s.rules.Join(s.now, &person{}, wire.Hello{Token: wire.NewToken()})
	if refusal, ok := errors.AsType[*wire.Refusal](err); !ok || refusal.Reason != wire.NoRoom {
		t.Errorf("after the day, joining gave %v", err)
	}
}

func FuzzATournamentTakesAnyMessage(f *testing.F) {
	for _, letter := range []wire.Letter{
		tournament.Ask{What: tourney.Act, Hand: 1, Turn: 5, Action: holdem.Action{Kind: holdem.Raise, To: 300}},
		tournament.Ask{What: tourney.Resign}, tournament.Watch{Table: -1}, tournament.Recall{}, tournament.TurnPage{Skip: 1, Count: 5},
	} {
		f.Add([]byte(wire.Of(letter)))
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		s := started(t, shortGame(), 2)
		p := s.next()
		messages, _ := wire.Frame(frame).Split()
		for _, message := range messages {
			_ = s.rules.Hear(s.now, p, message)
		}
		s.pass(0)
		want := s.dealer().host.Standings(0, 10)
		if s.reload(); !slices.Equal(s.dealer().host.Standings(0, 10), want) {
			t.Errorf("the journal does not lead to %+v", want)
		}
	})
}

func TestAStartKeepsItsHourThroughACrashUnlessThatIsTooNear(t *testing.T) {
	config := shortGame()
	config.Starts = tourney.Hour
	s := newStage(t, tournament.Setup{Config: config}, 1)
	for _, want := range []tourney.Millis{40 * tourney.Minute, tourney.Hour - leastNotice} {
		s.now = s.now.Add(40 * time.Minute)
		if s.reload(); s.people[0].view.Now != want || s.people[0].view.Phase != tourney.Registering {
			t.Errorf("it is %+v, and should be open at %d", s.people[0].view.Summary, want)
		}
	}
}

func TestAStalledServerCostsNoPlayerTheirTurn(t *testing.T) {
	s := started(t, shortGame(), 3)
	due := s.next()
	before := s.dealer().host.Now()
	s.now = s.now.Add(5 * time.Minute)
	if s.pass(0); !due.due() || s.dealer().host.Now() != before {
		t.Errorf("the clock went from %d to %d", before, s.dealer().host.Now())
	}
	if s.pass(3 * time.Second); s.dealer().host.Now() != before+3*tourney.Second {
		t.Errorf("three seconds later the clock has gone from %d to %d", before, s.dealer().host.Now())
	}
}
