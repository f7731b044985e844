package bots

import (
	"sync"

	"busbar/sim/holdem"
)

// startingHand is one of the 169 kinds of hole cards, as a cell of the usual chart: aces
// first, pairs on the diagonal, suited hands above it and the others below.
type startingHand struct{ row, column int }

const (
	chartSize = 13
	allHands  = 52 * 51 / 2
)

// chart has a share for each starting hand.
type chart [chartSize][chartSize]int16

func (c *chart) at(h startingHand) share { return share(c[h.row][h.column]) }

func startingHandOf(cards [2]holdem.Card) startingHand {
	a, b := int(holdem.Ace-cards[0].Rank()), int(holdem.Ace-cards[1].Rank())
	if cards[0].Suit() == cards[1].Suit() {
		return startingHand{min(a, b), max(a, b)}
	}
	return startingHand{max(a, b), min(a, b)}
}

func eachStartingHand(yield func(startingHand) bool) {
	for cell := range chartSize * chartSize {
		if !yield(startingHand{cell / chartSize, cell % chartSize}) {
			return
		}
	}
}

// ways is how many pairs of cards make the hand.
func (h startingHand) ways() int {
	switch {
	case h.row == h.column:
		return 6
	case h.row < h.column:
		return 4
	}
	return 12
}

// The ranges that the charts of equity were measured against, besides any two cards.
const (
	goodRange share = 200
	bestRange share = 40
)

// equityAgainst one player who holds any of the best hands, as many as width, if all the cards are dealt.
func (h startingHand) equityAgainst(width share) share {
	between := func(narrow, wide *chart, from, to share) share {
		return narrow.at(h) + (wide.at(h)-narrow.at(h))*(min(max(width, from), to)-from)/(to-from)
	}
	if width < goodRange {
		return between(&againstBest, &againstGood, bestRange, goodRange)
	}
	return between(&againstGood, &againstAny, goodRange, whole)
}

// place is the part of all hands that are better than this one. It is 0 for two aces.
func (h startingHand) place() share { return places().at(h) }

// Equity against any two cards alone would put a weak ace above suited connectors, which play better against a caller.
var places = sync.OnceValue(func() *chart {
	return placesBy(func(h startingHand) share { return againstAny.at(h) + 2*againstGood.at(h) })
})

func placesBy(worth func(startingHand) share) *chart {
	var places chart
	for hand := range eachStartingHand {
		better := 0
		for other := range eachStartingHand {
			if worth(other) > worth(hand) {
				better += other.ways()
			}
		}
		places[hand.row][hand.column] = int16(better * int(whole) / allHands)
	}
	return &places
}
