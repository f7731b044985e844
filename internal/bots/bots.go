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

// String is the style's key in files and in the string catalogue.
func (s Style) String() string { return [...]string{"shark", "rock", "fox", "bull", "limpet"}[s] }

// Decide returns a legal action for the view's reader, whose turn it must be.
// It neither changes the view nor keeps it.
func Decide(style Style, view *holdem.View, random holdem.Rand) holdem.Action {
	me := view.Players[view.Reader]
	made := holdem.Evaluate(holdem.SetOf(view.Board...) | holdem.SetOf(me.Cards[:]...)).Category()
	switch luck := random.IntN(10 + int(style)); {
	case made > holdem.HighCard && luck < 4:
		return view.Legal.RaiseTo(view.Total())
	case made > holdem.HighCard || luck < 3:
		return view.Legal.CheckOrCall()
	}
	return view.Legal.CheckOrFold()
}
