// Package bots plays Hold'em. A bot sees only a [holdem.View], remembers
// nothing between decisions and works in whole numbers, so the same view and the
// same chance give the same action on every platform.
package bots

import "busbar/sim/holdem"

// Style is a way of playing.
type Style uint8

// The styles.
const (
	// Shark plays few hands, and plays them hard.
	Shark Style = iota
	// Rock waits for strong hands, and seldom bluffs.
	Rock
	// Fox plays many hands, steals and sets traps.
	Fox
	// Bull raises often and bets big.
	Bull
	// Limpet likes to see a flop, and is hard to bluff.
	Limpet
	StyleCount
)

// share is a chance, or a part of something, in thousandths.
type share int

const whole share = 1000

func (s share) times(t share) share { return s * t / whole }

func (s share) of(chips holdem.Chips) holdem.Chips {
	return chips * holdem.Chips(s) / holdem.Chips(whole)
}

func ratio(part, of holdem.Chips) share { return share(part * holdem.Chips(whole) / of) }

// temper is all that tells one style from another.
type temper struct {
	name string
	// looseness scales the range of hands that it opens with.
	looseness share
	// aggression is how often it bets or raises a hand that is good, but not among the best.
	aggression share
	// bluffing is how often it bets a weak hand in a good spot, and trapping how often it checks a very strong one.
	bluffing, trapping share
	// caution is the equity that it wants beyond the pot odds.
	caution share
	// suspicion is how often it takes a bet to mean nothing.
	suspicion share
	// opening is its first raise as a part of the big blind, and betting its usual bet as a part of the pot.
	opening, betting share
}

var tempers = [StyleCount]temper{
	Shark:  {name: "shark", looseness: 950, aggression: 920, bluffing: 300, trapping: 100, caution: 20, suspicion: 220, opening: 2500, betting: 660},
	Rock:   {name: "rock", looseness: 550, aggression: 650, bluffing: 50, trapping: 50, caution: 45, suspicion: 150, opening: 3000, betting: 600},
	Fox:    {name: "fox", looseness: 1400, aggression: 800, bluffing: 450, trapping: 450, caution: 0, suspicion: 280, opening: 2000, betting: 500},
	Bull:   {name: "bull", looseness: 1900, aggression: 1000, bluffing: 600, trapping: 0, caution: -10, suspicion: 330, opening: 3000, betting: 950},
	Limpet: {name: "limpet", looseness: 2300, aggression: 200, bluffing: 40, trapping: 200, caution: -50, suspicion: 450, opening: 2500, betting: 500},
}

// String is the style's key in files and in the string catalogue.
func (s Style) String() string { return tempers[s].name }

// Decide returns a legal action for the view's reader, whose turn it must be.
// It neither changes the view nor keeps it, and it draws once from random.
func Decide(style Style, view *holdem.View, random holdem.Rand) holdem.Action {
	s := spot{temper: &tempers[style], view: view, dice: dice(random.IntN(1 << 30))}
	s.survey()
	if view.Street == holdem.Preflop {
		return s.preflop()
	}
	return s.postflop()
}
