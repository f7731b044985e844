package tourney

import (
	"slices"
	"testing"

	"busbar/sim/holdem"
)

// dealtTable returns the one table of a tournament, with its first hand dealt.
func dealtTable(t *testing.T, stacks []holdem.Chips, edits ...func(*Config)) (game, *table) {
	t.Helper()
	g := arranged(t, [][]holdem.Chips{stacks}, edits...)
	g.resume(g.tables[0])
	return g, g.tables[0]
}

// posted returns what a player put up before the cards, by the hand's own account.
func posted(tb *table, p *player) (blind, ante holdem.Chips) {
	setup, i := tb.deal.hand.View(holdem.Nobody).Setup, tb.deal.index(p)
	return setup.Blinds[i], setup.Antes[i]
}

func (g game) wantBlinds(tb *table, small, big *player) {
	g.t.Helper()
	for p := range tb.players() {
		if tb.deal.index(p) != holdem.Nobody {
			got, _ := posted(tb, p)
			equal(g.t, p.name+"'s blind", got, map[*player]holdem.Chips{small: 5, big: 10}[p])
		}
	}
}

func after(tb *table, p *player) *player { return tb.seats[tb.nextTaken(p.seat, 1)] }

func TestTheBlindsGoRoundOnceEach(t *testing.T) {
	g, tb := dealtTable(t, even(5, 1000))
	for range 5 {
		g.foldRound(tb)
	}
	for _, p := range g.players {
		equal(t, "a stack after a round of walks", p.stack, 1000)
	}
}

func TestTheSmallBlindAndThenTheButtonAreDeadWhenTheBigBlindGoesOut(t *testing.T) {
	g, tb := dealtTable(t, even(6, 1000))
	gone := tb.seats[tb.big]
	next := after(tb, gone)
	g.do(Resign, gone)
	g.foldRound(tb)
	g.wantBlinds(tb, nil, next)
	g.foldRound(tb)
	g.wantBlinds(tb, next, after(tb, next))
	equal(t, "the button", g.View(next.id).Table.Button, gone.seat)
}

func TestTheButtonIsDeadWhenTheSmallBlindGoesOut(t *testing.T) {
	g, tb := dealtTable(t, even(6, 1000))
	button, gone, big := tb.seats[tb.button], tb.seats[tb.small], tb.seats[tb.big]
	g.do(Resign, gone)
	g.foldRound(tb)
	g.wantBlinds(tb, big, after(tb, big))
	equal(t, "the button", tb.button, gone.seat)
	equal(t, "the place of the last button in the order of play", tb.deal.index(button), 4)
}

func TestNoOnePostsTheBigBlindTwiceWhenPlayBecomesHeadsUp(t *testing.T) {
	for i := range 3 {
		g, tb := dealtTable(t, even(3, 1000))
		lastBig := tb.seats[tb.big]
		g.do(Resign, g.players[i])
		g.foldRound(tb)
		big := after(tb, lastBig)
		small := after(tb, big)
		g.wantBlinds(tb, small, big)
		equal(t, "whether the big blind is the same", big == lastBig, false)
		equal(t, "the button", tb.button, small.seat)
		equal(t, "the first to act", tb.deal.toAct(), small)
		g.foldRound(tb)
		g.wantBlinds(tb, big, small)
	}
}

func TestAThirdPlayerCanJoinAHeadsUpGameInAnySeat(t *testing.T) {
	for seat := range 9 {
		g, tb := dealtTable(t, even(2, 1000))
		if !tb.free(seat) {
			continue
		}
		p, lastBig := g.enter(), tb.seats[tb.big]
		g.vacate(p, tb)
		g.seatAt(p, tb, seat)
		g.foldRound(tb)
		g.wantBlinds(tb, lastBig, after(tb, lastBig))
		equal(t, "the button", tb.seats[tb.button], after(tb, after(tb, lastBig)))
	}
}

func TestANewcomerBetweenTheButtonAndTheSmallBlindWaitsOneHand(t *testing.T) {
	g, tb := dealtTable(t, even(3, 1000))
	p := g.enter()
	g.vacate(p, tb)
	g.seatAt(p, tb, tb.small+1)
	g.foldRound(tb)
	equal(t, "the newcomer's place in the hand", tb.deal.index(p), holdem.Nobody)
	equal(t, "the longest wait", g.Stats().LongestWait, 1)
	g.foldRound(tb)
	equal(t, "the number dealt in", len(tb.deal.seats), 4)
}

func TestAMovedPlayerNeitherDodgesNorDoublesTheBigBlind(t *testing.T) {
	g := arranged(t, [][]holdem.Chips{even(3, 1000), even(4, 1000)}, func(c *Config) { c.MostAtTable = 10 })
	from, to := g.tables[0], g.tables[1]
	g.dealAt(from)
	g.dealAt(to)
	justPaid := from.seats[from.big]
	due := after(from, justPaid)
	g.finish(from, folding)
	g.resume(from)
	g.wantSizes(7)
	var bigBlinds []*player
	for range 7 {
		g.foldRound(to)
		bigBlinds = append(bigBlinds, to.seats[to.big])
	}
	if first, last := slices.Index(bigBlinds, due), slices.Index(bigBlinds, justPaid); first != 0 || last < 2 {
		t.Errorf("the player who was due posted after %d hands, and the one who had just paid after %d", first, last)
	}
}

func TestAntesArePostedByEachPlayerOrByTheBigBlind(t *testing.T) {
	for bigBlindAnte, want := range map[bool]holdem.Chips{false: 8, true: 2} {
		_, tb := dealtTable(t, even(4, 1000), func(c *Config) { c.Levels[0].Ante, c.BigBlindAnte = 2, bigBlindAnte })
		_, own := posted(tb, tb.seats[tb.big])
		equal(t, "the big blind's ante", own, 2)
		equal(t, "the antes", tb.deal.hand.View(holdem.Nobody).Total()-15, want)
	}
}

func TestTwoPlayersOutInOneHandRankByTheirStartingStacks(t *testing.T) {
	seen := 0
	for seed := range uint64(40) {
		stacks := []holdem.Chips{1000, 200, 300}
		if seed%2 == 0 {
			stacks = []holdem.Chips{1000, 300, 200}
		}
		g := arranged(t, [][]holdem.Chips{stacks})
		g.chance = seeded(seed)
		g.resume(g.tables[0])
		if g.finish(g.tables[0], shoving); g.left == 1 {
			seen++
			places := g.Standings(1, 2)
			equal(t, "the runner-up's starting stack", stacks[places[0].Player-1], 300)
			equal(t, "the last place", places[1].Rank, 3)
		}
	}
	equal(t, "whether it happened several times", seen > 5, true)
}

func TestThePauseGrowsWithTheShowdownAndTheRunOut(t *testing.T) {
	pause := func(choose choice) Millis {
		g, tb := dealtTable(t, []holdem.Chips{300, 200, 300})
		g.finish(tb, choose)
		return g.View(1).Table.Resumes - g.now
	}
	equal(t, "the pause after a walk", pause(folding), handPause)
	if showdown := pause(calling); showdown < handPause+showPause || showdown > handPause+3*showPause {
		t.Errorf("a showdown pauses for %d ms", showdown)
	}
	equal(t, "the pause after a run-out", pause(shoving), handPause+3*showPause+3*streetPause+potPause)
}
