package tourney

import (
	"slices"
	"testing"

	"busbar/sim/holdem"
)

type tables = [][]holdem.Chips

func balanced(c *Config) { c.Policy = Balanced }

// queue puts players with these stacks on the waiting list together.
func (g game) queue(stacks ...holdem.Chips) (queued []*player) {
	for _, stack := range stacks {
		p := &player{name: "Waiter", stack: g.config.Stack}
		g.remember(p)
		g.ladder.add(p)
		g.buyIn(p)
		g.setStack(p, stack)
		g.enlist(p)
		queued = append(queued, p)
	}
	return queued
}

func stacksAt(tb *table) (stacks []holdem.Chips) {
	for p := range tb.players() {
		stacks = append(stacks, p.stack)
	}
	slices.Sort(stacks)
	return stacks
}

func (g game) wantStacks(tb *table, want ...holdem.Chips) {
	g.t.Helper()
	if got := stacksAt(tb); !slices.Equal(got, want) {
		g.t.Fatalf("table %d has stacks of %v, want %v", tb.id, got, want)
	}
}

func TestTheFieldIsDrawnEvenlyOverTheFewestTables(t *testing.T) {
	started(t, 10).wantSizes(5, 5)
	started(t, 19).wantSizes(6, 6, 7)
	g := started(t, 27)
	g.wantSizes(9, 9, 9)
	together := !slices.ContainsFunc(g.players[:9], func(p *player) bool { return p.table != g.players[0].table })
	equal(t, "whether the first to register sit together", together, false)
}

func TestSoundTablesAreLeftAlone(t *testing.T) {
	g := arranged(t, tables{{10_000, 100, 100}, even(9, 1000), even(4, 1000)})
	g.Advance(g.now + seatingPause)
	for _, tb := range g.tables {
		g.foldRound(tb)
	}
	g.wantSizes(3, 9, 4)
	equal(t, "the moves", g.Stats().Moves, 0)
}

func TestATableUnderTheLeastSizeIsDissolvedOnlyAfterItsHand(t *testing.T) {
	g := arranged(t, tables{even(3, 1000), even(5, 1000), even(5, 1000)})
	g.Advance(g.now + seatingPause)
	g.do(Resign, g.players[0])
	g.finish(g.tables[0], folding)
	g.wantSizes(2, 5, 5)
	g.resume(g.tables[0])
	equal(t, "the tables", len(g.tables), 2)

	view := g.View(2)
	equal(t, "the notice", view.You.MovedFrom, 1)
	equal(t, "whether the newcomer is in the running hand", slices.Contains(view.Table.Hand.Seats, view.You.Seat), false)
	g.foldRound(g.table(view.Table.ID))
	equal(t, "the notice in the first hand", g.View(2).You.MovedFrom, 1)
	g.foldRound(g.table(view.Table.ID))
	equal(t, "the notice after it", g.View(2).You.MovedFrom, 0)
}

func TestLikeStacksFormANewTableLargestFirst(t *testing.T) {
	g := arranged(t, tables{even(6, 1000)})
	g.queue(199, 500, 90_000, 1000, 200)
	slices.SortFunc(g.waiting, byStanding)
	g.formLikeStacks()
	g.wantStacks(g.tables[1], 200, 500, 1000)
}

func TestAShortStackGoesToTheTableWhoseLargestStackIsSmallest(t *testing.T) {
	g := arranged(t, tables{{100, 100, 3000}, {900, 900, 900}, {100, 100, 100, 5000}})
	queued := g.queue(50, 4000)
	g.seatWaiting()
	equal(t, "the short stack's table", queued[0].table, 2)
	equal(t, "the large stack's table", queued[1].table, 3)
}

func TestANewTableStartsOnlyAfterItsEmptySeatsAreOffered(t *testing.T) {
	g := arranged(t, tables{even(9, 1000)})
	g.queue(1000, 900, 800, 10)
	g.seatWaiting()
	g.wantStacks(g.tables[1], 10, 800, 900, 1000)
	g.resume(g.tables[1])
	equal(t, "the number dealt in", len(g.tables[1].deal.seats), 4)
}

func TestNoOneWaitsLongerThanThreeHandsThoughEverySeatIsTaken(t *testing.T) {
	g, tb := dealtTable(t, even(9, 1000))
	late := g.enter()
	for range patience {
		g.foldRound(tb)
		if view := g.View(late.id); view.You.Status != Waiting || view.Table != nil {
			t.Fatalf("the late entrant sees %+v", view)
		}
	}
	g.foldRound(tb)
	g.wantSizes(7, 3)
	equal(t, "the longest wait", g.Stats().LongestWait, 2)
}

func TestUnlikeStacksAreSeatedWhenNoTableIsLeft(t *testing.T) {
	g := arranged(t, tables{{10, 1000}}, func(c *Config) { c.MostAtTable, c.StackRatio = 5, 2 })
	g.queue(100, 10_000, 100_000, 30)
	g.step()
	g.wantSizes(3, 3)
}

func TestTheFieldJoinsOneTableAsSoonAsItFits(t *testing.T) {
	for policy := range PolicyCount {
		g := arranged(t, tables{even(5, 1000), even(5, 50_000)}, func(c *Config) { c.Policy = policy })
		g.Advance(g.now + seatingPause)
		first, second := g.tables[0], g.tables[1]
		g.do(Resign, g.players[0])
		g.finish(first, folding)
		equal(t, "whether the field is gathering", g.Summary().Gathering, true)
		g.finish(second, folding)
		g.resume(second)
		g.wantSizes(9)
		equal(t, "the hands", g.Stats().Hands, 3)
		equal(t, "the number dealt in", len(second.deal.seats)+g.Stats().LongestWait, 9)
	}
}

func TestTheFinalTableWaitsForAHandThatIsStillInPlay(t *testing.T) {
	g := arranged(t, tables{even(6, 1000), even(4, 1000)})
	g.Advance(g.now + seatingPause)
	final, other := g.tables[0], g.tables[1]
	g.do(Resign, g.players[0])
	g.finish(final, folding)
	g.Advance(g.now + Minute)
	g.wantSizes(5, 4)
	equal(t, "the hands", g.Stats().Hands, 2)
	g.foldRound(other)
	g.wantSizes(9)
}

func TestATableOfHalfIsKeptWhileTheRestHaveNoRoom(t *testing.T) {
	g := started(t, 10, func(c *Config) { c.LeastAtTable = 8 })
	for range 3 {
		g.foldRound(g.tables[0])
	}
	g.wantSizes(5, 5)
	equal(t, "the moves", g.Stats().Moves, 0)
}

func TestBalancingMovesWhoeverIsDueForTheBigBlindUntilTablesAreWithinOneSeat(t *testing.T) {
	g := arranged(t, tables{even(9, 1000), even(6, 1000), even(8, 1000)}, balanced)
	for _, tb := range g.tables {
		g.dealAt(tb)
	}
	from, to := g.tables[0], g.tables[1]
	due := after(from, from.seats[from.big])
	g.foldRound(from)
	g.wantSizes(8, 7, 8)
	g.foldRound(to) // no seat was free ahead of the next big blind
	g.foldRound(to)
	equal(t, "the big blind at the other table", to.seats[to.big], due)
}

func TestBalancingBreaksATableAsSoonAsTheRestHaveRoom(t *testing.T) {
	g := arranged(t, tables{even(6, 1000), even(6, 1000), even(6, 1000)}, balanced)
	g.step()
	g.wantSizes(9, 9)
}

func TestBalancingOpensATableAtOnceForALateEntrant(t *testing.T) {
	g, tb := dealtTable(t, even(9, 1000), balanced)
	g.enter()
	g.foldRound(tb)
	g.wantSizes(5, 5)
	equal(t, "the longest wait", g.Stats().LongestWait, 0)
}

func TestBalancingLeavesATableEnoughToPlayOn(t *testing.T) {
	g := arranged(t, tables{even(5, 1000), even(2, 1000), even(9, 1000)},
		balanced, func(c *Config) { c.LeastAtTable = 5 })
	g.evenOut(g.tables[0])
	g.wantSizes(5, 2, 9)
}
