package tourney

import (
	"testing"

	"busbar/sim/holdem"
)

func TestAnActionOutOfTurnRepeatedOrStaleChangesNothing(t *testing.T) {
	g := started(t, 4)
	tb := g.tables[0]
	call := g.turnAt(tb).Act(g.now, holdem.Action{Kind: holdem.Call})
	with := func(edit func(*Command)) Command {
		c := call
		edit(&c)
		return c
	}
	g.refused(with(func(c *Command) { c.Player = tb.seats[tb.big].id }), OutOfTurn)
	g.refused(with(func(c *Command) { c.Player = 5 }), NoPlayer)
	g.refused(with(func(c *Command) { c.Player = -1 }), NoPlayer)
	g.refused(with(func(c *Command) { c.Hand++ }), Stale)
	g.refused(with(func(c *Command) { c.Turn++ }), Stale)
	g.refused(with(func(c *Command) { c.At-- }), BadCommand)
	g.refused(with(func(c *Command) { c.Kind = kindCount }), BadCommand)
	for _, action := range []holdem.Action{{}, {Kind: holdem.Check}, {Kind: holdem.Resign}, {Kind: holdem.Raise, To: 11}, {Kind: holdem.Raise, To: -5}} {
		g.refused(with(func(c *Command) { c.Action = action }), IllegalAction)
	}
	g.must(call)
	g.refused(call, Stale)

	late := g.turnAt(tb)
	g.refused(late.Act(late.BankEnds, call.Action), Stale)
}

func TestTheTimeBankIsSpentOnlyOnceTheClockRunsOut(t *testing.T) {
	g := started(t, 3)
	tb := g.tables[0]
	for _, c := range []struct{ takes, leaves Millis }{{10 * Second, 30 * Second}, {22 * Second, 18 * Second}} {
		turn := *g.View(0).Table.Turn
		equal(t, "the clocks", [2]Millis{turn.ClockEnds - g.now, turn.BankEnds - g.now}, [2]Millis{10 * Second, 40 * Second})
		g.Advance(g.now + c.takes)
		g.play(tb, calling)
		equal(t, "the time bank", g.View(turn.Player).You.TimeBank, c.leaves)
	}
}

func TestATimeoutChecksOrFolds(t *testing.T) {
	g := started(t, 3)
	tb := g.tables[0]
	first, big := tb.deal.toAct(), tb.seats[tb.big]
	g.resume(tb)
	g.play(tb, calling)
	g.resume(tb)
	hand := g.View(0).Table.Hand.View
	equal(t, "whether the player who faced a bet folded", hand.Players[tb.deal.index(first)].Folded, true)
	equal(t, "whether the big blind folded", hand.Players[tb.deal.index(big)].Folded, false)
	equal(t, "the street", hand.Street, holdem.Flop)
	equal(t, "the time bank", first.bank, 0)
}

func TestTimeoutsInARowSitAPlayerOut(t *testing.T) {
	g := started(t, 2)
	tb := g.tables[0]
	idle := tb.seats[tb.big]
	comeRound := func() {
		for tb.deal.toAct() != idle {
			g.play(tb, calling)
		}
	}
	comeRound()
	g.resume(tb)
	g.play(tb, calling) // which starts the count again
	comeRound()
	g.resume(tb)
	equal(t, "sitting out after one timeout in a row", idle.sittingOut, false)
	comeRound()
	g.resume(tb)
	equal(t, "sitting out after two", g.View(0).Table.Seats[idle.seat].SittingOut, true)

	g.foldRound(tb)
	comeRound()
	equal(t, "the time that is waited for them", tb.clock.at-g.now, awayPause)
	g.do(SitIn, idle)
	equal(t, "the time after sitting in", tb.clock.at-g.now, g.config.ActionClock)
}

func TestSittingOutAndInGainsNoTime(t *testing.T) {
	g := started(t, 2)
	turn := g.turnAt(g.tables[0])
	g.Advance(turn.BankEnds - 1)
	for _, kind := range []Kind{SitOut, SitIn, Disconnect, Connect} {
		g.do(kind, g.player(turn.Player))
		equal(t, "the deadline", g.tables[0].clock.at, turn.BankEnds)
	}
}

func TestADisconnectedPlayerComesBackToTheSameHand(t *testing.T) {
	g := started(t, 3)
	tb := g.tables[0]
	p := tb.deal.toAct()
	before := g.View(p.id).Table.Hand
	g.do(Disconnect, p)
	equal(t, "the mark on the seat", g.View(0).Table.Seats[p.seat].Disconnected, true)
	g.Advance(g.now + 25*Second)
	g.do(Connect, p)
	equal(t, "the cards", g.View(p.id).Table.Hand.View.Players[2].Cards, before.View.Players[2].Cards)
	g.play(tb, calling)
	g.Advance(g.now + 2*g.config.RemoveAfter)
	equal(t, "the status", p.status, Seated)
}

func TestADisconnectedPlayerPostsBlindsAndIsRemovedInTime(t *testing.T) {
	g := registered(t, 3)
	p := g.players[0]
	g.do(Disconnect, p) // the time runs only from the start
	g.Advance(Minute + seatingPause)
	tb := g.tables[0]
	for p.status == Seated {
		equal(t, "whether the player is going", p.exit != 0, g.now >= Minute+g.config.RemoveAfter)
		if tb.handInPlay() && tb.deal.toAct() != p {
			g.play(tb, func(l holdem.Legal) holdem.Action {
				if l.Call > 10 || !l.CanRaise() {
					return folding(l)
				}
				return l.RaiseTo(30)
			})
		} else {
			g.step()
		}
	}
	equal(t, "the player", g.View(p.id).You, You{ID: p.id, Status: Out, Seat: p.seat, Rank: 3, Exit: Removed, SittingOut: true})
	if removed := g.Stats().Removed; removed <= 0 || removed >= 1000 || removed+g.players[1].stack+g.players[2].stack != 3000 {
		t.Errorf("%d chips were removed, and the others have %d and %d", removed, g.players[1].stack, g.players[2].stack)
	}
}

func TestResigningInAHandFoldsAndTakesEffectAtItsEnd(t *testing.T) {
	g := started(t, 3)
	tb := g.tables[0]
	big, turn := tb.seats[tb.big], g.turnAt(tb)
	g.do(Resign, big)
	g.refused(g.command(Resign, big), NotPlaying)
	equal(t, "the turn", g.turnAt(tb), turn)
	equal(t, "the status", big.status, Seated)
	g.finish(tb, calling)
	equal(t, "the last place", g.Standings(2, 1)[0], Standing{Rank: 3, Player: big.id, Name: big.name, Exit: Resigned})
	equal(t, "the chips removed", g.Stats().Removed, 990)
	equal(t, "the mark on the seat", g.View(big.id).Table.Seats[big.seat].Out, true)
}

func TestThereIsAWinnerEvenIfEveryoneResigns(t *testing.T) {
	for _, inHand := range []bool{false, true} {
		g := registered(t, 3)
		if g.Advance(Minute); inHand {
			g.step()
		}
		for _, p := range g.players {
			g.do(Resign, p)
		}
		g.Advance(g.now + Minute)
		winner := g.Standings(0, 1)[0]
		equal(t, "the phase", g.Phase(), Finished)
		equal(t, "the chips", winner.Stack+g.stats.Removed, 3000)
		equal(t, "the winner's exit", winner.Exit, 0)
	}
}

func TestLevelsRiseOnTimeAndNoHandIsDealtInABreak(t *testing.T) {
	g := started(t, 3, func(c *Config) {
		c.Levels = []Level{{5, 10, 0, 20 * Second, Minute}, {10, 20, 2, Minute, 0}}
	})
	tb, s := g.tables[0], g.Summary()
	equal(t, "what comes next", [3]int64{int64(s.LevelEnds), int64(s.BreakNext), int64(s.NextStakes.BigBlind)}, [3]int64{80_000, 60_000, 20})
	g.Advance(85 * Second)
	equal(t, "whether it is a break", g.Summary().OnBreak, true)
	g.finish(tb, calling)
	g.Advance(140*Second - 1)
	equal(t, "the hand in the break", g.View(1).Table.Hand, nil)
	g.Advance(140 * Second)
	equal(t, "the stakes after it", g.View(1).Table.Hand.Stakes, holdem.Stakes{SmallBlind: 10, BigBlind: 20, Ante: 2})
}

func TestBlindsDoubleAfterTheLastLevelSoThatEvenAnIdleFieldEnds(t *testing.T) {
	g := started(t, 19, func(c *Config) { c.Levels[0] = Level{5, 10, 1, Minute, Minute} })
	equal(t, "the fourth level", g.config.Level(4), Level{40, 80, 8, Minute, 0})
	equal(t, "a far level", g.config.Level(1_000_000).BigBlind, MaxBlind)
	g.Advance(Hour)
	equal(t, "the phase", g.Phase(), Finished)
	equal(t, "the winner's stack", g.Standings(0, 1)[0].Stack, 19_000)
}
