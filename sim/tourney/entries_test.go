package tourney

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"busbar/sim/holdem"
)

func TestRegistrationOpensAndClosesOnTime(t *testing.T) {
	g := registered(t, 0, func(c *Config) { c.Opens, c.LateEntry = 10*Second, Minute })
	g.Advance(10*Second - 1)
	g.refused(g.registration(), NotOpenYet)
	g.step()
	g.enter()
	g.enter()
	g.Advance(2*Minute - 1)
	late := g.enter()
	equal(t, "a late entrant's stack and status", [2]int{int(late.stack), int(late.status)}, [2]int{1000, int(Seated)})
	equal(t, "the chips issued", g.Stats().Issued, 3000)
	g.Advance(2 * Minute)
	g.refused(g.registration(), EntryClosed)
}

func TestAnAccountEntersOnceAndMayWithdrawBeforeTheStart(t *testing.T) {
	g := registered(t, 2, func(c *Config) { c.MostPlayers = 3 })
	third := g.registration()
	for _, name := range []string{"", " ", "\u200d\u00a0", "a\nb", "\xff", "\u202eabc", strings.Repeat("é", MaxName+1)} {
		g.refused(Command{Kind: Register, Account: "x", Name: name}, BadName)
	}
	g.refused(Command{Kind: Register, Name: "No account"}, BadCommand)
	g.must(third)
	g.refused(third, AlreadyEntered)
	g.refused(g.registration(), FieldFull)
	p := g.player(g.Find(third.Account))
	g.do(Withdraw, p)
	equal(t, "the status", g.View(p.id).You.Status, Absent)
	equal(t, "the entrants", g.Summary().Entrants, 2)
	g.must(third)
	equal(t, "the id on coming back", g.Find(third.Account), 3)
	g.must(Command{Kind: StartNow})
	g.refused(g.command(Withdraw, p), AlreadyStarted)
	g.refused(Command{Kind: StartNow}, AlreadyStarted)
	equal(t, "the time of the start", g.Summary().Starts, 0)
}

func TestTooFewPlayersAtTheStartCancelIt(t *testing.T) {
	g := registered(t, 2, func(c *Config) { c.LeastPlayers = 3 })
	g.refused(Command{Kind: StartNow}, TooFewPlayers)
	g.step()
	equal(t, "the phase", g.View(1).Phase, Cancelled)
	g.step()
	equal(t, "the phase a day later", g.Phase(), Expired)
}

// knockOut plays heads-up until someone is out, and returns them.
func (g game) knockOut() *player {
	for tb := g.tables[0]; g.left > 1; {
		if tb.handInPlay() {
			g.finish(tb, shoving)
		} else {
			g.step()
		}
	}
	return g.ladder[1]
}

func TestAPlayerMayReenterSoOftenAndTheEndWaitsForIt(t *testing.T) {
	g := started(t, 2, func(c *Config) { c.Reentries, c.LateEntry = 1, Hour })
	g.refused(g.command(Reenter, g.players[0]), NoReentry)
	p := g.knockOut()
	g.Advance(g.now + reentryGrace)
	equal(t, "whether they may re-enter", g.View(p.id).You.MayReenter, true)
	g.do(Reenter, p)
	you := g.View(p.id).You
	equal(t, "the player", you, You{ID: p.id, Status: Seated, Seat: you.Seat, Stack: 1000, Rank: 2, TimeBank: 30 * Second})
	equal(t, "the average stack", g.Summary().AverageStack, 1500)
	g.Advance(g.now + 2*holdPause)
	equal(t, "whether play goes on", g.tables[0].handInPlay(), true)
	g.do(Resign, p)
	g.finish(g.tables[0], folding)
	g.refused(g.command(Reenter, p), NoReentry)
}

func TestReentryEndsWithLateEntry(t *testing.T) {
	g := started(t, 3, func(c *Config) { c.Reentries, c.LateEntry = 1, Minute })
	g.do(Resign, g.players[0])
	g.finish(g.tables[0], folding)
	equal(t, "the place", g.View(1).You.Rank, 3)
	g.enter()
	equal(t, "the place after a late entry", g.View(1).You.Rank, 4)
	g.Advance(2 * Minute)
	g.refused(g.command(Reenter, g.players[0]), NoReentry)
}

func TestFinalRankingsAreKeptForTheSetTime(t *testing.T) {
	g := started(t, 2)
	loser := g.knockOut()
	equal(t, "the phase while the last hand is shown", g.Phase(), Running)
	g.step()
	equal(t, "whether the last hand is still shown", g.View(loser.id).Table.Hand.View.Over, true)
	g.Advance(g.Summary().Ended + Day - 1)
	equal(t, "the runner-up", g.Standings(0, 10)[1], Standing{Rank: 2, Player: loser.id, Name: loser.name, Exit: Busted})
	g.step()
	_, more := g.NextDeadline()
	if view := g.View(loser.id); more || view.Phase != Expired || view.Leaders != nil || g.Standings(0, 10) != nil {
		t.Errorf("after its time the tournament shows %+v", view)
	}
}

func TestLiveStandings(t *testing.T) {
	g := arranged(t, [][]holdem.Chips{{300, 900, 500, 900, 100, 200, 600}})
	view := g.View(3)
	equal(t, "own rank", view.You.Rank, 4)
	equal(t, "the players left", view.Left, 7)
	equal(t, "the average stack", view.AverageStack, 500)
	var ranks [leaders]int
	for i, line := range view.Leaders {
		ranks[i] = line.Rank
	}
	equal(t, "the leaders' ranks", ranks, [leaders]int{1, 1, 3, 4, 5})
	equal(t, "the last line", g.Standings(6, 100)[0].Stack, 100)
	equal(t, "the lines past the end", len(g.Standings(7, 1))+len(g.Standings(-1, 1))+len(g.Standings(0, -1)), 0)
}

func TestOnlyAPlayerWhoIsOutChoosesWhichTableToWatch(t *testing.T) {
	g := arranged(t, [][]holdem.Chips{even(4, 1000), even(6, 1000), even(6, 2000)})
	equal(t, "the table of a player who is in", g.Watch(1, 2).Table.ID, 1)
	g.do(Resign, g.players[0])
	equal(t, "the table after going out", g.View(1).Table.ID, 1)
	equal(t, "the chosen table", g.Watch(1, 2).Table.ID, 2)
	g.do(Resign, g.players[1])
	g.step()
	equal(t, "the table once that has closed", g.View(1).Table.ID, 3)
}

func TestAnActionChangesOnlyItsOwnTable(t *testing.T) {
	g := started(t, 90)
	g.Changes()
	g.play(g.tables[3], calling)
	if changes := g.Changes(); changes.Everyone || !reflect.DeepEqual(changes.Tables, []TableID{4}) || len(changes.Players) != 9 {
		t.Errorf("got %+v", changes)
	}
	equal(t, "whether nothing more has changed", reflect.DeepEqual(g.Changes(), Changes{}), true)
}

func TestABadConfigNamesItsField(t *testing.T) {
	for want, edit := range map[ConfigError]func(*Config){
		{FieldName, 0, 1, MaxName, false}:                 func(c *Config) { c.Name = "\t" },
		{FieldStarts, 0, 61_000, int64(MaxTime), true}:    func(c *Config) { c.Opens = c.Starts },
		{FieldLateEntry, 0, 1000, int64(Day), true}:       func(c *Config) { c.Reentries = 1 },
		{FieldLeastAtTable, 0, 2, 9, false}:               func(c *Config) { c.LeastAtTable = 10 },
		{FieldFillTo, 0, 0, 5, false}:                     func(c *Config) { c.MostPlayers, c.FillTo = 5, 6 },
		{FieldLevels, 0, 1, MaxLevels, false}:             func(c *Config) { c.Levels = nil },
		{FieldBigBlind, 1, 2, 9, false}:                   func(c *Config) { c.Stack = 9 },
		{FieldSmallBlind, 1, 1, 10, false}:                func(c *Config) { c.Levels[0].SmallBlind = 11 },
		{FieldBigBlind, 2, 10, int64(MaxBlind), false}:    func(c *Config) { c.Levels = append(c.Levels, Level{4, 8, 0, Hour, 0}) },
		{FieldActionClock, 0, 5000, 10 * 60 * 1000, true}: func(c *Config) { c.ActionClock = 0 },
	} {
		config := testConfig()
		edit(&config)
		_, err := New(config, nil)
		if got, ok := errors.AsType[*ConfigError](err); !ok || *got != want {
			t.Errorf("got %v, want %v", err, &want)
		}
	}
}

func TestEntryIsSaidToCloseWhenItDoesOnceOnePlayerIsLeft(t *testing.T) {
	g := started(t, 2, func(c *Config) { c.LateEntry, c.Reentries = Hour, 1 })
	closes := g.Summary().LateEntryEnds
	bust := func() {
		for g.left > 1 {
			if tb := g.tables[0]; tb.handInPlay() {
				g.finish(tb, shoving)
			} else {
				g.step()
			}
		}
	}
	bust()
	g.Advance(g.Summary().LateEntryEnds - 1)
	g.do(Reenter, g.ladder[1])
	equal(t, "the close after a re-entry", g.Summary().LateEntryEnds, closes)

	bust()
	closes = g.Summary().LateEntryEnds
	g.Advance(closes)
	equal(t, "the end", g.Summary().Ended, closes)
}
