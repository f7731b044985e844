package bots

import "busbar/sim/holdem"

// dice is SplitMix64. One decision rolls hundreds of times, which would be slow
// through an interface and would drain a source that is costly to draw from.
type dice uint64

// below returns a number from 0 to n-1.
func (d *dice) below(n int) int {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int(z >> 32 * uint64(n) >> 32)
}

func (d *dice) chance(of share) bool { return share(d.below(int(whole))) < of }

var deck = holdem.NewDeck()

// draw returns n cards that are not among those gone.
func (d *dice) draw(n int, gone holdem.CardSet) (cards holdem.CardSet) {
	for n > 0 {
		if card := deck[d.below(len(deck))]; !(gone | cards).Has(card) {
			cards |= holdem.SetOf(card)
			n--
		}
	}
	return cards
}
