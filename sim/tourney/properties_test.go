package tourney

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"busbar/sim/holdem"
)

// crowd plays a tournament at random, and checks it from outside after every step.
type crowd struct {
	game
	random *rand.Rand
	// rowdy crowds also enter late, re-enter, sit out, disconnect and resign.
	rowdy   bool
	journal []byte
	// afterStep is called, if set, each time the tournament has moved.
	afterStep func()

	lastHand map[TableID]*deal
	// missed counts, for each player without a seat, the hands that each table has begun.
	missed map[PlayerID]map[TableID]int
}

func newCrowd(t *testing.T, players int, seed uint64, edit func(*Config)) *crowd {
	random := rand.New(rand.NewPCG(seed, 99))
	g := registered(t, players, func(c *Config) {
		c.Levels = []Level{{10, 20, 0, 2 * Minute, 20 * Second}, {20, 40, 5, 2 * Minute, 0}}
		c.BigBlindAnte, c.Reentries, c.LateEntry, c.RemoveAfter = random.IntN(2) == 0, 2, 3*Minute, Minute
		c.MostPlayers = players + 12
	}, edit)
	g.chance = seeded(seed)
	return &crowd{game: g, random: random, lastHand: map[TableID]*deal{}, missed: map[PlayerID]map[TableID]int{}}
}

func (c *crowd) try(command Command) {
	if c.Apply(command) == nil {
		c.journal = AppendCommands(c.journal, command)
	}
}

func (c *crowd) choose(legal holdem.Legal) holdem.Action {
	switch n := c.random.IntN(40); {
	case n < 1:
		return shoving(legal)
	case n < 6:
		return legal.RaiseTo(0)
	case n < 22:
		return legal.CheckOrCall()
	}
	return legal.CheckOrFold()
}

// move makes one command, or lets time do one thing.
func (c *crowd) move() {
	next, _ := c.NextDeadline()
	if wait := Millis(c.random.IntN(3000 / max(len(c.tables), 1))); c.phase != Running || c.now+wait >= next {
		c.Advance(next)
		return
	} else if c.Advance(c.now + wait); c.rowdy && c.random.IntN(8) == 0 {
		kinds := []Kind{Register, SitOut, SitIn, SitIn, Disconnect, Connect, Connect, Reenter, Reenter, Reenter, Reenter, Resign}
		command := c.registration()
		command.Kind, command.Player = kinds[c.random.IntN(len(kinds))], PlayerID(1+c.random.IntN(len(c.players)))
		if command.Kind != Resign || c.random.IntN(3) == 0 {
			c.try(command)
		}
		return
	}
	if tb := c.tables[c.random.IntN(len(c.tables))]; tb.handInPlay() && !tb.deal.toAct().disconnected {
		c.try(c.turnAt(tb).Act(c.now, c.choose(tb.deal.hand.Legal())))
	}
}

func (c *crowd) playOut() {
	for c.phase != Finished {
		if c.now > 6*Hour {
			c.t.Fatalf("no end after %d hands, with tables of %v and %d waiting", c.stats.Hands, c.sizes(), len(c.waiting))
		}
		c.move()
		if c.phase >= Running {
			c.checkSeats()
			c.checkDeals()
			c.checkLadder()
		}
		if c.afterStep != nil {
			c.afterStep()
		}
	}
	rankings := c.Standings(0, MaxPlayers)
	equal(c.t, "the number ranked", len(rankings), len(c.players))
	seen := map[PlayerID]bool{}
	for i, line := range rankings {
		equal(c.t, "a place", line.Rank, i+1)
		equal(c.t, "whether a player has an exit", line.Exit != 0, i > 0)
		seen[line.Player] = true
	}
	equal(c.t, "the number of different players ranked", len(seen), len(c.players))
	equal(c.t, "the winner's stack", rankings[0].Stack, c.stats.Issued-c.stats.Removed)
	if c.stats.LongestWait > 3 {
		c.t.Fatalf("someone waited %d hands", c.stats.LongestWait)
	}
}

func (c *crowd) checkSeats() {
	seated := 0
	for _, tb := range c.tables {
		for seat, p := range tb.seats {
			if p != nil && (p.status != Seated || p.table != tb.id || p.seat != seat) {
				c.t.Fatalf("seat %d of table %d holds %+v", seat, tb.id, p)
			}
			if tb.handInPlay() && tb.deal.players[seat] != nil && tb.deal.players[seat] != p {
				c.t.Fatalf("a player left seat %d of table %d during a hand", seat, tb.id)
			}
			if p != nil {
				seated++
			}
		}
	}
	equal(c.t, "the number seated or waiting", seated+len(c.waiting), c.left)
}

// checkDeals looks at each hand that has just begun.
func (c *crowd) checkDeals() {
	for id := range c.missed {
		if c.player(id).status != Waiting || c.player(id).waitingSince == c.stats.Hands {
			delete(c.missed, id)
		}
	}
	for _, tb := range c.tables {
		d, last := tb.deal, c.lastHand[tb.id]
		if d == nil || d == last {
			continue
		}
		c.lastHand[tb.id] = d
		c.checkDeal(tb, d, last)
		for _, p := range c.waiting {
			if c.missed[p.id] == nil {
				c.missed[p.id] = map[TableID]int{}
			}
			if d.number > p.waitingSince {
				c.missed[p.id][tb.id]++
			}
			if n := c.missed[p.id][tb.id]; n > c.stats.LongestWait {
				c.t.Fatalf("table %d has dealt %d hands without player %d, but the longest wait is %d", tb.id, n, p.id, c.stats.LongestWait)
			}
		}
	}
}

func (c *crowd) checkDeal(tb *table, d, last *deal) {
	blinds := d.hand.View(holdem.Nobody).Setup.Blinds
	equal(c.t, "the seat that posts the big blind", d.seats[slices.Index(blinds, c.config.Level(d.level).BigBlind)], d.big)
	if last != nil && last.big == d.big && last.players[last.big] == d.players[d.big] {
		c.t.Fatalf("the big blind was posted twice at table %d", tb.id)
	}
	if !tb.handInPlay() {
		return // it ended at once, so the field is no longer as it was at the deal
	}
	if c.onBreak {
		c.t.Fatal("a hand was dealt in a break")
	}
	if c.fitsOneTable() && tb.size != c.left && d.number == c.stats.Hands {
		c.t.Fatalf("%d players were dealt to, though all %d would fit", tb.size, c.left)
	}
	if !c.fitsOneTable() && tb.size < c.config.viable() {
		c.t.Fatalf("a table of %d was dealt to", tb.size)
	}
}

func (c *crowd) checkLadder() {
	var chips holdem.Chips
	entries := 0
	for _, p := range c.players {
		chips, entries = chips+p.stack, entries+p.entries
		equal(c.t, "whether a player has chips", p.stack > 0, p.inPlay())
	}
	equal(c.t, "the chips in play and removed", chips+c.stats.Removed, holdem.Chips(entries)*c.config.Stack)
	equal(c.t, "whether the standings are in order", slices.IsSortedFunc(c.ladder, byStanding), true)
}

var tableSizes = [][2]int{{3, 9}, {2, 3}, {3, 3}, {3, 5}, {6, 7}, {9, 9}, {2, 10}}

func TestChipsSeatsRanksAndTheEndAtAwkwardSizes(t *testing.T) {
	var seed uint64
	for _, players := range []int{2, 3, 4, 9, 10, 11, 19, 28, 55} {
		for _, size := range tableSizes {
			for kind := range 4 {
				seed++
				policy, rowdy := Policy(kind%2), kind >= 2
				t.Run(fmt.Sprintf("%d players at %v, %v, rowdy %v", players, size, policy, rowdy), func(t *testing.T) {
					c := newCrowd(t, players, seed, func(c *Config) {
						c.LeastAtTable, c.MostAtTable, c.Policy, c.StackRatio = size[0], size[1], policy, 1+int(seed%5)
					})
					c.rowdy = rowdy
					c.playOut()
				})
			}
		}
	}
}

func TestASnapshotAndItsJournalGiveTheSameCardsAndChips(t *testing.T) {
	type cut struct {
		snapshot []byte
		journal  int
		now      Millis
		views    []View
	}
	for seed := range uint64(12) {
		c := newCrowd(t, 14, seed, func(c *Config) { c.MostAtTable, c.Policy = 5, Policy(seed%2) })
		c.rowdy = true
		views := func(of *Tournament) (all []View) {
			for _, p := range of.players {
				all = append(all, of.View(p.id))
			}
			return all
		}
		var cuts []cut
		cutHere := func() { cuts = append(cuts, cut{c.Snapshot(), len(c.journal), c.now, views(c.Tournament)}) }
		cutHere()
		c.afterStep = func() {
			if c.random.IntN(50) == 0 || len(c.waiting) > 0 && c.random.IntN(10) == 0 || c.phase == Finished {
				c.Advance(c.now)
				cutHere()
			}
		}
		c.playOut()
		for i, from := range cuts {
			to := cuts[min(i+c.random.IntN(8), len(cuts)-1)]
			again, err := Restore(from.snapshot, seeded(seed))
			equal(t, "the error from Restore", err, nil)
			commands, err := ReadCommands(c.journal[from.journal:to.journal])
			equal(t, "the error from ReadCommands", err, nil)
			for _, command := range commands {
				game{again, t}.must(command)
			}
			again.Advance(to.now)
			if !bytes.Equal(again.Snapshot(), to.snapshot) || !reflect.DeepEqual(views(again), to.views) {
				t.Fatalf("seed %d: the replay from %d ms to %d ms differs", seed, from.now, to.now)
			}
		}
	}
}

func TestChangesNameEveryoneWhoseViewChanged(t *testing.T) {
	for seed := range uint64(4) {
		c := newCrowd(t, 10, seed, func(c *Config) { c.MostAtTable, c.Policy = 4, Policy(seed%2) })
		c.rowdy = true
		last := map[PlayerID]View{}
		c.afterStep = func() {
			changes := c.Changes()
			for _, p := range c.players {
				full := c.View(p.id)
				view := View{You: full.You, Table: full.Table}
				view.Phase, view.Level, view.OnBreak, view.You.Rank = full.Phase, full.Level, full.OnBreak, 0
				if p.status == Out {
					view.Table, view.You.Seat = nil, -1
				} else if view.Table != nil && view.Table.Hand == nil {
					view.Table.Resumes = 0
				}
				told := changes.Everyone || slices.Contains(changes.Players, p.id)
				if !told && !reflect.DeepEqual(view, last[p.id]) {
					t.Fatalf("seed %d: player %d was not told of\n%+v, after\n%+v", seed, p.id, view, last[p.id])
				}
				last[p.id] = view
			}
		}
		c.playOut()
	}
}

func TestNoViewOrRecordHoldsACardThatItsReaderMayNotSee(t *testing.T) {
	c := newCrowd(t, 12, 5, func(c *Config) { c.MostAtTable = 5 })
	c.rowdy = true
	own, records := 0, 0
	check := func(reader PlayerID, table *TableView) {
		if table == nil || table.Hand == nil {
			return
		}
		hand := table.Hand
		mine := func(i int) bool { return table.Seats[hand.Seats[i]].Player == reader }
		for i, p := range hand.View.Players {
			equal(t, "whether a player's cards can be seen", p.Cards[0] != holdem.Unknown, p.Shown || mine(i))
			if mine(i) {
				own++
			}
		}
		for _, e := range hand.View.Events {
			if e.Kind == holdem.DealtHole && !mine(e.Player) && !hand.View.Players[e.Player].Shown {
				equal(t, "the cards in another's deal", e.Cards, [3]holdem.Card{})
			}
		}
	}
	c.afterStep = func() {
		for id := range PlayerID(len(c.players) + 1) {
			check(id, c.View(id).Table)
			check(id, c.Watch(id, c.tablesOpened).Table)
		}
		for _, record := range c.Changes().Hands {
			check(record.Player, &record.Table)
			records++
		}
	}
	c.playOut()
	if own == 0 || records < 2*int(c.stats.Hands) {
		t.Fatalf("%d hands gave %d records, and %d views of a player's own cards", c.stats.Hands, records, own)
	}
}
