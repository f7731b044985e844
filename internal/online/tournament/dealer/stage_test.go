package dealer

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"testing"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/online/room"
	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// stage runs a dealer on a clock of its own, and is its journal.
type stage struct {
	t      *testing.T
	random *rand.Rand
	now    time.Time
	out    *room.Outbox
	rules  room.Rules
	people []*person

	snapshot, notice []byte
	records          [][]byte
}

func (s *stage) Append(records [][]byte) error {
	s.records = append(s.records, records...)
	return nil
}

func (s *stage) Replace(snapshot []byte, records [][]byte) error {
	s.snapshot, s.records = snapshot, records
	return nil
}

func (s *stage) Post(notice []byte) error {
	s.notice = notice
	return nil
}

// person is a peer that keeps every byte that it is sent.
type person struct {
	token   wire.Token
	from    netip.Prefix
	heard   []wire.Message
	view    tourney.View
	answer  tournament.Answer
	refusal *wire.Refusal
}

func (p *person) Send(frame wire.Frame) {
	messages, _ := frame.Split()
	for _, message := range messages {
		switch p.heard = append(p.heard, message); message.Kind {
		case tournament.KindView, tournament.KindYourTurn:
			p.view = tourney.View{}
			_ = json.Unmarshal(message.Body, &p.view)
		case tournament.KindAnswer:
			p.answer, _ = wire.Read[tournament.Answer](message)
		}
	}
}

func (p *person) Close(why *wire.Refusal) { p.refusal = why }

func (p *person) Ping() time.Duration { return 0 }

func (p *person) due() bool { return tournament.View{View: p.view}.Kind() == tournament.KindYourTurn }

func shortGame() tourney.Config {
	config := cardroom.Default("Test")
	config.Stack, config.MostAtTable, config.LeastAtTable = 1500, 4, 2
	return config
}

// newStage opens a tournament, and lets some people in. The first organises it.
func newStage(t *testing.T, setup tournament.Setup, people int) *stage {
	s := &stage{t: t, random: rand.New(rand.NewPCG(1, 2)), now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
	body, err := json.Marshal(setup)
	if s.check(err); err == nil {
		s.snapshot, err = found(body)
	}
	s.check(err)
	for i := range people {
		s.people = append(s.people, &person{token: wire.NewToken(), from: netip.MustParsePrefix(fmt.Sprintf("192.0.2.%d/32", i))})
	}
	s.reload()
	return s
}

// started is newStage with so many players in play, and one spectator.
func started(t *testing.T, config tourney.Config, players int) *stage {
	s := newStage(t, tournament.Setup{Config: config}, players+1)
	for _, p := range s.people[:players] {
		s.must(p, tournament.Ask{What: tourney.Register})
	}
	s.must(s.people[0], tournament.Ask{What: tourney.StartNow})
	return s
}

func (s *stage) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// reload forgets all that is not in the journal, as a crash does, and has everyone connect again.
func (s *stage) reload() {
	var err error
	s.out = new(room.Outbox)
	s.rules, err = load(s.now, s.out, s.snapshot, s.records)
	s.check(err)
	for i, p := range s.people {
		s.check(s.rules.Join(s.now, p, wire.Hello{Code: "AAAA-BBBB-CCCC", Token: p.token, Name: fmt.Sprint("Player ", i), From: p.from}))
	}
	s.pass(0)
}

// pass moves time on, and lets every view go out.
func (s *stage) pass(span time.Duration) {
	for ; span > longestBeat; span -= longestBeat {
		s.now = s.now.Add(longestBeat)
		s.rules.Beat(s.now)
	}
	s.now = s.now.Add(span)
	for s.rules.Beat(s.now); len(s.dealer().queue) > 0; {
		s.rules.Beat(s.now)
	}
	s.check(s.out.Deliver(s))
}

func (s *stage) dealer() *dealer {
	d, _ := s.rules.(*dealer)
	return d
}

func (s *stage) hear(p *person, letter wire.Letter) error {
	messages, _ := wire.Of(letter).Split()
	return s.rules.Hear(s.now, p, messages[0])
}

// ask returns why a command was refused, if it was.
func (s *stage) ask(p *person, ask tournament.Ask) string {
	s.t.Helper()
	s.check(s.hear(p, ask))
	s.pass(0)
	return p.answer.Refused
}

func (s *stage) must(p *person, ask tournament.Ask) {
	s.t.Helper()
	if refused := s.ask(p, ask); refused != "" {
		s.t.Fatalf("%+v was refused: %s", ask, refused)
	}
}

// next lets time pass until someone is to act, or the tournament is over.
func (s *stage) next() *person {
	for s.dealer().host.Phase() == tourney.Running {
		for _, p := range s.people {
			if p.due() {
				return p
			}
		}
		s.pass(time.Second)
	}
	return nil
}

// anyAction is a legal one for someone who is to act.
func (s *stage) anyAction(p *person) tournament.Ask {
	table := p.view.Table
	legal := table.Hand.View.Legal
	actions := []holdem.Action{legal.CheckOrFold(), legal.CheckOrCall(), legal.CheckOrCall(), legal.RaiseTo(0)}
	return tournament.Ask{What: tourney.Act, Hand: table.Turn.Hand, Turn: table.Turn.Number, Action: actions[s.random.IntN(len(actions))]}
}
