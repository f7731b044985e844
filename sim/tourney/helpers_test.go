package tourney

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim/holdem"
)

func seeded(seed uint64) Chance {
	return func(draw int64) holdem.Rand { return rand.New(rand.NewPCG(seed, uint64(draw))) }
}

func testConfig() Config {
	return Config{
		Name: "Test", Starts: Minute, LeastPlayers: 2, MostPlayers: MaxPlayers, Stack: 1000,
		Levels:       []Level{{SmallBlind: 5, BigBlind: 10, Length: Hour}},
		LeastAtTable: 3, MostAtTable: 9, StackRatio: 5,
		ActionClock: 10 * Second, TimeBank: 30 * Second, Timeouts: 2, RemoveAfter: 5 * Minute, KeepResults: Day,
	}
}

// game is a tournament with the short-hand that tests want.
type game struct {
	*Tournament
	t testing.TB
}

// registered makes a tournament and enters some people.
func registered(t testing.TB, players int, edits ...func(*Config)) game {
	t.Helper()
	config := testConfig()
	for _, edit := range edits {
		edit(&config)
	}
	tournament, err := New(config, seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	g := game{tournament, t}
	for range players {
		g.enter()
	}
	return g
}

// started goes on to the first deal.
func started(t testing.TB, players int, edits ...func(*Config)) game {
	t.Helper()
	g := registered(t, players, edits...)
	g.Advance(g.config.Starts + seatingPause)
	return g
}

func (g game) registration() Command {
	n := len(g.players) + 1
	return Command{Kind: Register, At: g.now, Account: fmt.Sprint("account-", n), Name: fmt.Sprint("P", n)}
}

func (g game) enter() *player {
	g.t.Helper()
	g.must(g.registration())
	return g.players[len(g.players)-1]
}

func (g game) must(c Command) {
	g.t.Helper()
	if err := g.Apply(c); err != nil {
		g.t.Fatalf("%+v: %v", c, err)
	}
}

func (g game) command(kind Kind, p *player) Command {
	return Command{Kind: kind, At: g.now, Player: p.id}
}

func (g game) do(kind Kind, p *player) {
	g.t.Helper()
	g.must(g.command(kind, p))
}

// choice is a way of playing.
type choice func(holdem.Legal) holdem.Action

func folding(holdem.Legal) holdem.Action   { return holdem.Action{Kind: holdem.Fold} }
func calling(l holdem.Legal) holdem.Action { return l.CheckOrCall() }
func shoving(l holdem.Legal) holdem.Action { return l.RaiseTo(MaxBlind) }

func (g game) play(tb *table, choose choice) {
	g.t.Helper()
	g.must(g.turnAt(tb).Act(g.now, choose(tb.deal.hand.Legal())))
}

// finish plays a table's hand to its end, and takes no time.
func (g game) finish(tb *table, choose choice) {
	g.t.Helper()
	for tb.handInPlay() {
		g.play(tb, choose)
	}
}

// resume lets a table's clock run out.
func (g game) resume(tb *table) { g.Advance(tb.clock.at) }

// foldRound folds a table's hand, and goes on to the next.
func (g game) foldRound(tb *table) {
	g.t.Helper()
	g.finish(tb, folding)
	g.resume(tb)
}

func (g game) step() {
	at, _ := g.NextDeadline()
	g.Advance(at)
}

// setStack gives a player who is not in a hand some chips.
func (g game) setStack(p *player, stack holdem.Chips) {
	g.stats.Issued += stack - p.stack
	g.ladder.move(p, stack, 0)
}

// arranged starts a tournament with these stacks at these tables, and has yet to deal. Nothing times out.
func arranged(t testing.TB, stacks [][]holdem.Chips, edits ...func(*Config)) game {
	t.Helper()
	patient := func(c *Config) { c.ActionClock, c.LateEntry = 10*Minute, Hour }
	g := registered(t, len(slices.Concat(stacks...)), append(edits, patient)...)
	g.Advance(g.config.Starts)
	for len(g.tables) > 0 {
		g.dissolve(g.tables[0])
	}
	g.tablesOpened, g.waiting = 0, nil
	rest := g.players
	for _, group := range stacks {
		for i, stack := range group {
			rest[i].table, rest[i].blindDue = 0, 0
			g.setStack(rest[i], stack)
		}
		g.formTable(rest[:len(group)])
		rest = rest[len(group):]
	}
	return g
}

// even is n like stacks.
func even(n int, stack holdem.Chips) []holdem.Chips { return slices.Repeat([]holdem.Chips{stack}, n) }

func (g game) sizes() (sizes []int) {
	for _, tb := range g.tables {
		sizes = append(sizes, tb.size)
	}
	return sizes
}

func (g game) wantSizes(want ...int) {
	g.t.Helper()
	if got := g.sizes(); !slices.Equal(got, want) {
		g.t.Fatalf("the tables hold %v, with %d waiting; want %v", got, len(g.waiting), want)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

// refused checks that a command gets a refusal, and changes nothing.
func (g game) refused(c Command, want Refusal) {
	g.t.Helper()
	g.Advance(c.At)
	before := string(g.Snapshot())
	equal[error](g.t, "the refusal", g.Apply(c), want)
	equal(g.t, "whether the state is as it was", string(g.Snapshot()) == before, true)
}
