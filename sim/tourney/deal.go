package tourney

import (
	"cmp"
	"slices"

	"busbar/sim/holdem"
)

// Pauses, which give a scene time to show what happened.
const (
	// seatingPause is before a new table's first hand.
	seatingPause = 3 * Second
	// handPause follows every hand, and the next three add to it.
	handPause   = 2 * Second
	showPause   = 1200 // for each hand shown
	streetPause = 1500 // for each street run out
	potPause    = 1000 // for each side pot
	// holdPause is how often a table that is waiting for the rest of the field looks again.
	holdPause = Second
)

// deal is one hand at a table.
type deal struct {
	number int64
	level  int
	positions
	// players are by seat, with nil for a seat that is not dealt in.
	players []*player
	// seats, stacks and counts are by the hand's own numbering. The stacks are
	// those at the start, and a count is the player's hands, with this one.
	seats  []int
	stacks []holdem.Chips
	counts []int
	hand   *holdem.Hand
	// turn and turnBegan are of the decision that the hand is waiting for.
	turn      int
	turnBegan Millis
}

// index returns a player's number in the hand, or holdem.Nobody.
func (d *deal) index(p *player) int {
	return slices.IndexFunc(d.seats, func(seat int) bool { return d.players[seat] == p })
}

func (d *deal) toAct() *player { return d.players[d.seats[d.hand.Turn()]] }

// orderSeats numbers the seats as a hand does: from the left of the button, which heads-up is the big blind.
func (d *deal) orderSeats() {
	for step := range d.players {
		if seat := (d.button + 1 + step) % len(d.players); d.players[seat] != nil {
			d.seats = append(d.seats, seat)
		}
	}
}

func (t *Tournament) shuffleAndDeal(d *deal) (err error) {
	setup := t.config.Stakes(d.level).Setup(d.stacks, d.players[d.small] == nil)
	d.hand, err = holdem.Deal(setup, holdem.Shuffled(t.chance(d.number)))
	return err
}

// wake is called when a table's clock runs out.
func (t *Tournament) wake(tb *table) {
	if tb.handInPlay() {
		t.timeOut(tb)
		return
	}
	if tb.deal != nil {
		t.clear(tb)
	}
	mayDeal := t.rebalance(tb)
	switch {
	case tb.size == 0: // dissolved
	case !mayDeal:
		t.timers.set(&tb.clock, t.now+holdPause)
	case t.onBreak:
		t.timers.set(&tb.clock, t.levelClock.at)
	default:
		t.dealAt(tb)
	}
}

// clear takes a finished hand off its table.
func (t *Tournament) clear(tb *table) {
	for _, p := range tb.deal.players {
		if p != nil && p.table == tb.id && p == tb.seats[p.seat] {
			p.movedFrom = 0
		}
	}
	t.changes.tables.add(tb.id)
	tb.deal = nil
}

func (t *Tournament) dealAt(tb *table) {
	t.stats.Hands++
	tb.positions, tb.hasDealt = tb.nextPositions(), true
	d := &deal{number: t.stats.Hands, level: t.level, positions: tb.positions, players: slices.Clone(tb.seats)}
	for p := range tb.players() {
		if tb.waitsForButton(p.seat, tb.positions) {
			d.players[p.seat] = nil
			t.miss(p)
		} else {
			p.missed = 0
		}
	}
	d.orderSeats()
	d.stacks, d.counts = make([]holdem.Chips, len(d.seats)), make([]int, len(d.seats))
	for i, seat := range d.seats {
		p := d.players[seat]
		p.hands++
		d.stacks[i], d.counts[i] = p.stack, p.hands
	}
	must(t.shuffleAndDeal(d))
	tb.deal = d
	t.countWaits(tb)
	t.carryOn(tb)
}

// must guards a call that the rules of the tournament keep from failing.
func must(err error) {
	if err != nil {
		panic("tourney: " + err.Error())
	}
}

// settle pays out a hand that has just ended, and takes out those who are to go.
func (t *Tournament) settle(tb *table) {
	d := tb.deal
	var going []int
	for i, seat := range d.seats {
		p, stack := d.players[seat], d.hand.Stack(i)
		if stack == 0 {
			p.exit = cmp.Or(p.exit, Busted)
		} else if stack != p.stack {
			t.ladder.move(p, stack, 0)
		}
		if p.exit != 0 {
			going = append(going, i)
		}
	}
	next := t.now + t.pauseAfter(d)
	t.timers.set(&tb.clock, next)
	t.changes.finish(tb.id, d, t.now)

	// The lowest place goes first: by chips left, then by starting stack, and then to whoever acts later.
	slices.SortFunc(going, func(a, b int) int {
		return cmp.Or(cmp.Compare(d.hand.Stack(a), d.hand.Stack(b)), cmp.Compare(d.stacks[a], d.stacks[b]), b-a)
	})
	for _, i := range going {
		t.retire(d.players[d.seats[i]], d.hand.Stack(i))
	}
	t.endIfWon(next)
}

// pauseAfter grows with all that happened after the last choice.
func (t *Tournament) pauseAfter(d *deal) Millis {
	d.hand.ViewInto(&t.scratch, holdem.Nobody)
	pause, lastPot := handPause, 0
	for _, event := range t.scratch.Events[d.turn:] {
		switch event.Kind {
		case holdem.Showed:
			pause += showPause
		case holdem.DealtBoard:
			pause += streetPause
		case holdem.Awarded:
			lastPot = max(lastPot, event.Pot)
		default:
		}
	}
	return pause + Millis(lastPot)*potPause
}
