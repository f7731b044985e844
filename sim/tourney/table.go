package tourney

import (
	"iter"

	"busbar/sim/holdem"
)

// TableID names a table. They count from 1, and none is used twice.
type TableID int32

// positions is where the button and the blinds are, by seat. The first two may be on empty seats.
type positions struct{ button, small, big int }

type table struct {
	id    TableID
	seats []*player
	size  int
	// positions are those of the last hand, if there has been one.
	positions
	hasDealt bool
	// deal is the hand in play, or the finished one that is still on show.
	deal *deal
	// dealtPast is the numbers of the hands that began here while those now waiting had no seat.
	dealtPast []int64
	// clock runs for the player to act, or else until the next hand.
	clock timer
}

func (tb *table) handInPlay() bool { return tb.deal != nil && !tb.deal.hand.Over() }

func (tb *table) players() iter.Seq[*player] {
	return func(yield func(*player) bool) {
		for _, p := range tb.seats {
			if p != nil && !yield(p) {
				return
			}
		}
	}
}

// free reports whether a seat can be given. One that was left during the hand on show cannot, until that is cleared.
func (tb *table) free(seat int) bool {
	return tb.seats[seat] == nil && (tb.deal == nil || tb.deal.players[seat] == nil)
}

func (tb *table) room() (n int) {
	for seat := range tb.seats {
		if tb.free(seat) {
			n++
		}
	}
	return n
}

func (tb *table) largestStack() (largest holdem.Chips) {
	for p := range tb.players() {
		largest = max(largest, p.stack)
	}
	return largest
}

// nextTaken returns the first seat with a player, going round from a seat by a step of 1 or -1.
func (tb *table) nextTaken(seat, step int) int {
	for {
		seat = (seat + step + len(tb.seats)) % len(tb.seats)
		if tb.seats[seat] != nil {
			return seat
		}
	}
}

// between reports whether a seat is passed on the way clockwise from one seat to another.
func (tb *table) between(seat, from, to int) bool {
	n := len(tb.seats)
	steps := (seat - from + n) % n
	return steps > 0 && steps < (to-from+n)%n
}

// nextPositions follows the dead-button rule. The big blind moves on by one
// player, so that no one misses it or posts it twice, and the small blind and
// the button follow in its track, whether or not anyone is still there.
func (tb *table) nextPositions() positions {
	if !tb.hasDealt {
		big := tb.nextTaken(-1, 1)
		small := tb.nextTaken(big, -1)
		if tb.size == 2 {
			return positions{button: small, small: small, big: big}
		}
		return positions{button: tb.nextTaken(small, -1), small: small, big: big}
	}
	next := positions{button: tb.small, small: tb.big, big: tb.nextTaken(tb.big, 1)}
	if tb.size == 2 {
		next.small = tb.nextTaken(next.big, 1)
		next.button = next.small
		return next
	}
	dealtIn, overdue := tb.size, false
	for p := range tb.players() {
		if tb.waitsForButton(p.seat, next) {
			dealtIn, overdue = dealtIn-1, overdue || p.missed > patience
		}
	}
	// The button skips ahead to newcomers who cannot be left to wait for it.
	if dealtIn < 3 || overdue || !tb.between(next.button, next.big, next.small) {
		next.button = tb.nextTaken(next.small, -1)
	}
	return next
}

// waitsForButton reports whether a seat is left out of a hand. A newcomer between the button and the small blind is.
func (tb *table) waitsForButton(seat int, at positions) bool {
	return tb.between(seat, at.button, at.small)
}

// blindDue counts the hands that will be dealt before a seat posts the big blind.
func (tb *table) blindDue(seat int) (hands int) {
	last := -1
	if tb.hasDealt {
		last = tb.big
	}
	for s := (last + 1) % len(tb.seats); s != seat; s = (s + 1) % len(tb.seats) {
		if tb.seats[s] != nil {
			hands++
		}
	}
	return hands
}

// seatFor chooses the free seat that keeps a player's turn for the big blind
// most nearly as it was. One that must wait for the button comes last.
func (tb *table) seatFor(p *player) int {
	best, leastCost := -1, 0
	for seat := range tb.seats {
		if !tb.free(seat) {
			continue
		}
		late := tb.blindDue(seat) - p.blindDue
		cost := max(2*late+1, -2*late) // a hand early is better than a hand late
		if tb.hasDealt && (seat == tb.big || tb.between(seat, tb.small, tb.big)) {
			cost += 4 * MaxSeats
		}
		if best < 0 || cost < leastCost {
			best, leastCost = seat, cost
		}
	}
	return best
}
